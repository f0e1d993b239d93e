"""`tgbuild init`."""

import os
import tomllib
from pathlib import Path

import click

from tgbuild.build.project.git_excludes import exclude
from tgbuild.build.project.scaffold import DODO, config_of_build, config_of_sources
from tgbuild.build.settings import CONFIG_NAME, USER_CACHE, nearest_config
from tgbuild.cli.selection import load_config

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=_FOLDER, default=".")
@click.option("-I", "includes", type=_FOLDER, multiple=True, help="An include folder to add.")
@click.option("--from-build", "build", type=_FOLDER, help="Take the commands of this CMake build.")
def init(folder: Path, includes: tuple[Path, ...], build: Path | None) -> int:
    """Write tgbuild.toml and dodo.py from the tablegen() calls in CMakeLists.txt.

    FOLDER is a target's, or the top of an LLVM tree. With --from-build, the outputs are those of
    that build, and FOLDER is any. Nothing is overwritten.
    """
    if (folder / CONFIG_NAME).exists() or (folder / CONFIG_NAME).is_symlink():
        raise click.ClickException(f"{folder / CONFIG_NAME} exists already, so nothing was written")
    if build is not None and includes:
        raise click.UsageError("-I does not go with --from-build, which takes the build's folders")
    # The cache stays where a build in the same place has it now.
    above = nearest_config(str(build or folder))
    cache = USER_CACHE if above is None else load_config(above).settings.written_cache
    if build is None:
        config = config_of_sources(folder, list(includes), cache)
    else:
        config = config_of_build(folder, build, cache)
    for name, text in {CONFIG_NAME: config, "dodo.py": DODO}.items():
        try:
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
            click.echo(f"wrote {folder / name}")
        except FileExistsError:
            click.echo(f"{folder / name} exists already. Add this to it:\n\n{DODO}")
    outputs = [] if build else [each["out"] for each in tomllib.loads(config)["target"].values()]
    excluded = exclude(folder, [*[f"{each}/" for each in outputs], ".doit.db*", "__pycache__/"])
    if excluded is not None:
        click.echo(f"told Git to ignore what builds write, in {os.path.normpath(excluded)}")
    return 0

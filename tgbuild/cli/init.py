"""`tgbuild init`."""

from pathlib import Path

import click

from tgbuild.build.project.scaffold import DODO, scaffold
from tgbuild.build.settings import CONFIG_NAME

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=_FOLDER, default=".")
@click.option("-I", "includes", type=_FOLDER, multiple=True, help="An include folder to add.")
def init(folder: Path, includes: tuple[Path, ...]) -> int:
    """Write tgbuild.toml and dodo.py from the tablegen() calls in CMakeLists.txt.

    FOLDER is a target's, or the top of an LLVM tree. Nothing is overwritten.
    """
    if (folder / CONFIG_NAME).exists() or (folder / CONFIG_NAME).is_symlink():
        raise click.ClickException(f"{folder / CONFIG_NAME} exists already, so nothing was written")
    for name, text in scaffold(folder, list(includes)).items():
        try:
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
            click.echo(f"wrote {folder / name}")
        except FileExistsError:
            click.echo(f"{folder / name} exists already. Add this to it:\n\n{DODO}")
    return 0

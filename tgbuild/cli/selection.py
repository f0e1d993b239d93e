"""Finds the configuration, and the outputs that a command's arguments name."""

import os
import re
from functools import partial

import click

from tgbuild.build.project.config import Config
from tgbuild.build.scheduling.goals import Goal, goals_of
from tgbuild.build.settings import CONFIG_NAME, USER_CACHE, Settings, nearest_config
from tgbuild.build.workspace import trim_cache
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.spelling import suggestion

_BUILD_PLACES = (os.curdir, "build")
config_option = click.option(
    "-f",
    "--file",
    "path",
    type=click.Path(dir_okay=False),
    help=f"The configuration. Default: the nearest {CONFIG_NAME} at or above this folder.",
)
jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes. Default: the `jobs` setting, or one for each core that may be used.",
)


def has_config(path: str | None) -> bool:
    return bool(path or os.path.exists(CONFIG_NAME) or nearest_config())


def has_outputs(path: str | None) -> bool:
    """Whether a configuration or a CMake build says what to build here."""
    from tgbuild.build.project.cmake_build import build_around

    has_targets = has_config(path) and load_config(path).has_targets
    return has_targets or any(map(build_around, _BUILD_PLACES))


def load_config(path: str | None) -> Config:
    if path is None and not os.path.exists(CONFIG_NAME):
        path = nearest_config()
    return Config(path or CONFIG_NAME)


def _config_for(path: str | None, names: tuple[str, ...]) -> Config:
    """The user's, or the commands of a CMake build if that has no outputs of these names."""
    config = load_config(path) if has_config(path) else None
    places = [name for name in names if os.sep in name or os.path.isfile(name)]
    if config is None or not config.has_targets:
        places += _BUILD_PLACES
    elif path or not places or _builds_any(config, places):
        return config
    from tgbuild.build.project.cmake_build import build_around
    from tgbuild.build.project.scaffold import config_of_build

    build = next(filter(None, map(build_around, places)), None)
    if build is None:
        return load_config(path)
    config = Config(str(build / CONFIG_NAME), config_of_build(build, build, USER_CACHE).encode())
    own = nearest_config(str(build))  # The build's calls take their settings from this one.
    config.settings = Settings({}, None) if own is None else Config(own).settings
    return config


def _builds_any(config: Config, paths: list[str]) -> bool:
    outputs = config.outputs()
    written = [os.path.join(config.folder, path) for each in outputs for path in each.job.paths()]
    return not set(map(os.path.abspath, written)).isdisjoint(map(os.path.abspath, paths))


def select(path: str | None, names: tuple[str, ...], jobs: int | None = None) -> list[Goal]:
    """The goals that targets, outputs, `TARGET:OUTPUT` or paths name. Without any, all."""
    config = _config_for(path, names)
    goals = goals_of(config, jobs)
    click.get_current_context().call_on_close(partial(trim_cache, config.settings))
    names = tuple(re.sub(r"(?<=\.inc)\.[0-9]+\.inc$", "", name) for name in names)  # A section.
    known = list(dict.fromkeys(name for goal in goals for name in _names(goal)))
    names = tuple(
        os.path.relpath(name) if os.sep in name and name not in known else name for name in names
    )
    for name in names:
        if name not in known:
            targets = ", ".join(dict.fromkeys(goal.output.target for goal in goals))
            hint = suggestion(name, known) or f"the targets are {targets}"
            raise click.UsageError(f"no target or output is named '{name}'; {hint}")
    return [goal for goal in goals if not names or set(names) & set(_names(goal))]


def complete_names(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    try:
        outputs = load_config(context.params.get("path")).outputs()
    except RefusalError:
        return []
    names = dict.fromkeys(name for output in outputs for name in (output.target, output.name))
    return [name for name in names if name.startswith(start)]


names_argument = click.argument("names", nargs=-1, shell_complete=complete_names)


def _names(goal: Goal) -> list[str]:
    return [goal.output.target, goal.output.name, goal.output.full_name, *goal.paths()]

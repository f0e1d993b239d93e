"""`tgbuild watch`."""

import contextlib
import glob
import os
import subprocess
import sys
from typing import Final

import click
import watchfiles

from tgbuild.build.jobs import Job
from tgbuild.build.llvm_tblgen.locator import signature
from tgbuild.build.workspace import Workspace
from tgbuild.cli.selection import (
    config_option,
    has_config,
    has_outputs,
    jobs_option,
    load_config,
    names_argument,
    select,
)
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.lines import possible_paths

_LOOK_EVERY: Final = 500  # Milliseconds.


@click.command()
@names_argument
@config_option
@jobs_option
def watch(names: tuple[str, ...], path: str | None, jobs: int | None) -> int:
    """Build, and build again whenever a file is saved. Stop with Ctrl-C."""
    if not has_config(path) and has_outputs(path):
        raise click.UsageError("write this build's commands first: tgbuild init --from-build DIR")
    config = load_config(path).path
    # A new process each time also picks up edits to the configuration and to users' backends.
    command = [sys.executable, "-P", "-m", "tgbuild", "build", "-f", config]
    command += [*(["-j", str(jobs)] if jobs else []), "--", *names]
    inputs = _inputs(config, names)
    while True:
        before, built = signature(inputs), inputs
        subprocess.run(command)
        click.echo("watching for changes")
        inputs = _inputs_or(inputs, config, names)
        if set(inputs) <= set(built):  # Otherwise an include came during the build.
            _wait_for_change(built, before)
            inputs = _inputs_or(inputs, config, names)


def _wait_for_change(inputs: list[str], before: str) -> None:
    """The files' own state decides, and events only make us look sooner.

    A watch ends silently when its folder is deleted, as a rebase may do before it makes it again.
    """
    while signature(inputs) == before:
        folders = [each for each in set(map(os.path.dirname, inputs)) if os.path.isdir(each)]
        with contextlib.suppress(FileNotFoundError):  # A folder went just now.
            for _ in watchfiles.watch(
                *folders,
                watch_filter=None,
                recursive=False,
                debounce=300,
                step=30,
                rust_timeout=_LOOK_EVERY,
                yield_on_timeout=True,
            ):
                if signature(inputs) != before:
                    return


def _inputs_or(earlier: list[str], config: str, names: tuple[str, ...]) -> list[str]:
    try:
        return _inputs(config, names)
    except (RefusalError, click.ClickException):
        return earlier  # The build says what is wrong with the configuration.


def _inputs(config: str, names: tuple[str, ...]) -> list[str]:
    """The paths where an input is or could appear."""
    goals = select(config, names)
    sources = goals[0].workspace.sources
    paths = {os.path.abspath(config)}
    for job in {goal.output.job.source.key: goal.output.job for goal in goals}.values():
        paths.update(possible_paths(sources, job.source.root, job.source.folders))
    for job in [goal.output.job for goal in goals]:
        paths.update(job.named_files + _toolchain_files(goals[0].workspace, job))
        if job.plugin:  # It may import any module beside it, or beside the configuration.
            for folder in {"", os.path.dirname(job.plugin.rpartition(":")[0])}:
                paths.update(
                    glob.glob(os.path.join(glob.escape(folder), "*.py"), root_dir=sources.folder)
                )
    inputs = set()
    for path in [os.path.join(sources.folder, each) for each in paths]:
        folder, name = os.path.split(path)
        # A link can be replaced, and so can the file that it leads to.
        inputs.update([path, os.path.join(os.path.realpath(folder), name), os.path.realpath(path)])
    return sorted(inputs)


def _toolchain_files(workspace: Workspace, job: Job) -> list[str]:
    """What llvm-tblgen compiles in, and the binary itself."""
    named = [each for each in [job.llvm_tblgen] if each and os.sep in each]
    try:
        return named + workspace.dispatcher().choices.consulted(job)
    except RefusalError:
        return named

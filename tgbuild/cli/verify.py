"""`tgbuild verify`: compares every output with the real llvm-tblgen's."""

import itertools
import os

import click

from tgbuild.build.console import say, show
from tgbuild.build.failures import failure_text
from tgbuild.build.jobs import DIFFERS
from tgbuild.build.llvm_tblgen.verification import contents
from tgbuild.build.outputs.files import outdated
from tgbuild.build.scheduling.goals import Goal
from tgbuild.cli.selection import config_option, names_argument, select
from tgbuild.emit.request import DelegationError
from tgbuild.releases.known import RELEASES
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text


@click.command()
@names_argument
@config_option
@click.option(
    "--as",
    "release",
    type=click.Choice(sorted(RELEASES)),
    help="Try the native backends of this release, whatever the tree is.",
)
def verify(names: tuple[str, ...], path: str | None, release: str | None) -> int:
    """Compare outputs with llvm-tblgen's, and show the first difference of each."""
    goals = [goal for goal in select(path, names) if not goal.output.job.plugin]
    for goal in goals:
        goal.workspace.dispatcher().choices.pretended = release
        goal.workspace.dispatcher().choices.binary(goal.output.job)  # Without one, say so once.
    if release is not None:
        goals = [goal for goal in goals if goal.workspace.dispatcher().is_own(goal.output.job)]
    identical = 0
    for goal in goals:
        try:
            difference = goal.workspace.healing(lambda: _first_difference(goal))  # noqa: B023
        except RefusalError as refusal:
            say(failure_text(refusal, "tgbuild"))
            show(as_text(f"failed     {goal.paths()[0]}\n"))
            continue
        identical += not difference
        show(
            as_text(f"{'DIFFERS' if difference else 'identical':11}{goal.paths()[0]}\n")
            + difference
        )
    show(f"{identical} of {len(goals)} outputs are identical to llvm-tblgen's\n")
    return int(identical < len(goals))


def _first_difference(goal: Goal) -> str:
    job, workspace = goal.output.job, goal.workspace
    dispatcher = workspace.dispatcher()
    is_trial = dispatcher.choices.pretended is not None  # Then builds must learn nothing from it.
    try:
        own = dispatcher.generate(job, True) if dispatcher.is_own(job) else None
    except DelegationError as error:
        if is_trial:
            return as_text(f"{error}\n")
        own = None
    ours = contents(job, own or workspace.result(job), workspace.store)
    binary = dispatcher.choices.binary(job)
    real = binary.run(workspace.reader, job)
    theirs = contents(job, real, workspace.store)
    if ours == theirs:
        written = [
            suffix
            for suffix in outdated(job, workspace.laid_out(job, real), workspace.sources.folder)
            if os.path.exists(os.path.join(workspace.sources.folder, job.path(suffix)))
        ]
        return (
            as_text(f"{job.path(written[0])} on disk is out of date; run `tgbuild build`\n")
            if written
            else ""
        )
    if own is not None and not is_trial:
        dispatcher.verifier.note(job, binary, DIFFERS)
    for path in theirs | ours:
        if ours.get(path) != theirs.get(path):
            pairs = itertools.zip_longest(
                *[each.get(path, b"").split(b"\n") for each in (ours, theirs)]
            )
            for number, (mine, other) in enumerate(pairs, 1):
                if mine != other:
                    lines = f"  tgbuild:     {_line(mine)}\n  llvm-tblgen: {_line(other)}\n"
                    return f"{as_text(path)}:{number}:\n{lines}"
            return as_text(f"only one of the two writes {path}\n")
    return ""


def _line(line: bytes | None) -> str:
    return "(the file ends)" if line is None else line.decode("latin-1")

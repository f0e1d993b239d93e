"""`tgbuild doctor`: what tgbuild will do in this tree, and why."""

import os
from pathlib import Path

import click

from tgbuild.build.arguments import Arguments
from tgbuild.build.console import show
from tgbuild.build.jobs import DIFFERS, Job
from tgbuild.build.llvm_tblgen.tree_files import TARGET
from tgbuild.build.settings import EXACT, NEVER, SPLIT, Settings
from tgbuild.build.workspace import Workspace
from tgbuild.cli.process import version_text
from tgbuild.cli.selection import (
    config_option,
    has_config,
    has_outputs,
    load_config,
    names_argument,
    select,
)
from tgbuild.emit.backends import ACTIONS
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text


@click.command()
@names_argument
@config_option
def doctor(names: tuple[str, ...], path: str | None) -> int:
    """Say which release this tree is of, and which backends are native.

    It goes by tgbuild.toml, or by the CMake build or the LLVM tree around this folder.
    """
    if names or has_outputs(path):
        goals = select(path, names)
        workspace, jobs = goals[0].workspace, [goal.output.job for goal in goals]
    else:
        settings = load_config(path).settings if has_config(path) else Settings({}, None)
        workspace, jobs = Workspace(settings, "", 1), _jobs_of_tree(settings)
    shared = f"; shared: {workspace.settings.remote}" if workspace.settings.remote else ""
    lines = [version_text(), f"cache     {workspace.store.folder}{shared}"]
    groups: dict[tuple[str, ...], dict[str, str]] = {}
    for job in [job for job in jobs if job.has_original]:
        groups.setdefault(_circumstances(workspace, job), {})[job.action] = _verdict(workspace, job)
    for circumstances, verdicts in groups.items():
        width = max(map(len, verdicts)) + 2
        lines += ["", *circumstances]
        lines += [f"  -{action:{width}}{verdicts[action]}" for action in sorted(verdicts)]
    show(as_text("\n".join(lines) + "\n"))
    return 0


def _jobs_of_tree(settings: Settings) -> list[Job]:
    """One for each action, on the Target.td of the tree that this folder is in."""
    places = [up / inner for up in (Path.cwd(), *Path.cwd().parents) for inner in ("", "llvm")]
    llvm = next((each for each in places if (each / TARGET).is_file()), None)
    jobs = []
    for action in ACTIONS:
        arguments = Arguments()
        arguments.action, arguments.output = action, "Any.inc"
        arguments.input = os.devnull if llvm is None else os.path.relpath(llvm / TARGET)
        arguments.folders = [] if llvm is None else [os.path.relpath(llvm / "include")]
        jobs.append(Job(arguments, settings))
    return jobs


def _circumstances(workspace: Workspace, job: Job) -> tuple[str, ...]:
    choices = workspace.dispatcher().choices
    tree = choices.tree(job)
    try:
        binary = found.path if (found := choices.any_binary(job)) else "none"
    except RefusalError:
        binary = f"{job.llvm_tblgen}, which cannot be run yet"
    changed = dict.fromkeys(os.path.normpath(change.path) for change in tree.changes())
    return (
        f"release   {tree.name} (by {tree.evidence})",
        *[f"changed   {path}" for path in changed],
        f"binary    {binary}",
        f"layout    {SPLIT if job.is_split else EXACT}",
    )


def _verdict(workspace: Workspace, job: Job) -> str:
    dispatcher = workspace.dispatcher()
    choices = dispatcher.choices
    obstacle = choices.obstacle(job)
    is_checked = not obstacle and dispatcher.verify_mode(job) != NEVER
    checker = choices.checker(job) if is_checked else None
    if checker is not None and dispatcher.verifier.verdict(job, checker) == DIFFERS:
        obstacle = f"`verify` found a difference from {checker.path}"
    places = [
        each for name in job.backend.tree_files for each in job.named_files if each.endswith(name)
    ]
    if not obstacle and job.backend.tree_files and not any(map(workspace.sources.file, places)):
        obstacle = f"the tree has no {job.backend.tree_files[0]}"
    verdict = f"delegated: {obstacle}" if obstacle else "native"
    try:
        if obstacle:
            choices.binary(job)
        elif job.backend.uses_stub:
            verdict += ", with LLVM's routines from the binary"
            verdict += "" if choices.any_binary(job) else "; needs a binary of this tree"
        elif job.backend.tree_files:
            verdict += f", as long as {job.backend.tree_files[0]} holds only lists"
    except RefusalError as refusal:
        is_misfit = "was not built" in refusal.text
        verdict += (
            f"\n      {refusal.text.strip()}" if is_misfit else "; needs a binary of this tree"
        )
    return verdict

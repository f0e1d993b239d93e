"""`tgbuild graph`: files, cached results and outputs, for Graphviz."""

import os
from functools import partial

import click

from tgbuild.build.native.generator import output, output_call
from tgbuild.build.scheduling.goals import Goal
from tgbuild.cli.selection import config_option, names_argument, select
from tgbuild.engine.inspection import RunTree, stored_runs
from tgbuild.engine.memo import Engine


@click.command()
@names_argument
@config_option
def graph(names: tuple[str, ...], path: str | None) -> int:
    """Draw files, cached results and outputs, as Graphviz.

    For example: tgbuild graph | dot -Tsvg > build.svg
    """
    goals = select(path, names)
    lines = [line for goal in goals for line in goal.workspace.healing(partial(_lines, goal))]
    body = "".join(f"  {line};\n" for line in dict.fromkeys(["rankdir=LR", *lines]))
    click.echo(os.fsencode(f"digraph tgbuild {{\n{body}}}"))
    return 0


def _lines(goal: Goal) -> list[str]:
    job, workspace = goal.output.job, goal.workspace
    dispatcher = workspace.dispatcher()
    records = _quoted(f"records of {job.root}")
    target = _quoted(goal.paths()[0])
    lines = [f"{records} [shape=cylinder]", f"{target} [shape=box, style=bold]"]
    for path in workspace.reader.summary(job.source).paths:
        if workspace.sources.file(path) is not None:
            lines += [f"{_quoted(path)} [shape=note]", f"{_quoted(path)} -> {records}"]

    def tree(engine: Engine) -> RunTree | None:
        call = output_call(engine, job)
        runs = stored_runs(engine, call)
        return RunTree(workspace.store, call.name, runs[0].trace) if runs else None

    if not dispatcher.is_own(job):
        return [*lines, f'{records} -> {target} [label="llvm-tblgen"]']
    run = dispatcher.generator.with_engine(job.source, tree)
    if run is None:
        return [*lines, f"{records} -> {target}"]
    nodes = {name: _quoted(f"{job.root} {name}") for name in run.counts} | {output.name: target}
    for name, count in run.counts.items():
        if name != output.name:
            label = name.partition(":")[2] + (f" ({count})" if count > 1 else "")
            lines.append(f"{nodes[name]} [label={_quoted(label)}]")
    lines += [f"{records} -> {nodes[name]}" for name in sorted(run.readers)]
    return lines + [f"{nodes[used]} -> {nodes[user]}" for used, user in sorted(run.edges)]


def _quoted(text: str) -> str:
    escaped = (
        text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("&", "&amp;")
    )
    return f'"{escaped}"'

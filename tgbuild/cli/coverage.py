"""`tgbuild coverage`."""

import click

from tgbuild.build.arguments import Arguments
from tgbuild.build.jobs import Job
from tgbuild.build.outputs.files import write_outputs
from tgbuild.cli.selection import complete_names, config_option, select


@click.command()
@click.argument("name", required=False, shell_complete=complete_names)
@config_option
@click.option("--json", "as_json", is_flag=True, help="List every pattern, as JSON.")
def coverage(name: str | None, path: str | None, as_json: bool) -> int:
    """Show which patterns each selector takes, and why not the others.

    NAME is a target or an output. It is needed if there are several targets.
    """
    goals = select(path, () if name is None else (name,))
    targets = list(dict.fromkeys(goal.output.target for goal in goals))
    if len(targets) > 1:
        raise click.UsageError(f"name one of the targets: {', '.join(targets)}")
    # GlobalISel's root file is the one that says which nodes it can import.
    goal = max(goals, key=lambda each: each.output.job.action == "gen-global-isel")
    source, workspace = goal.output.job.source, goal.workspace
    arguments = Arguments()
    arguments.action, arguments.input = "coverage", source.root
    arguments.folders, arguments.macros = source.folders, source.macros
    arguments.options = {
        "json": as_json,
        "no-warn-on-unused-template-args": not source.warns_of_unused,
    }
    job = Job(arguments, workspace.settings)

    def print_report() -> None:
        result = workspace.result(job)
        write_outputs(workspace.store, job, result, "", [""], "".join(result.messages))

    workspace.healing(print_report)
    return 0

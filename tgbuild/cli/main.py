"""`tgbuild`: the tasks of tgbuild.toml, and the commands around them."""

import json
import os
import sys
from typing import Any

import click

from tgbuild.build.arguments import Arguments
from tgbuild.build.config import Config, Output, suggestion
from tgbuild.build.failures import failure_text
from tgbuild.build.jobs import Job
from tgbuild.build.outputs import say, write_file, write_outputs
from tgbuild.build.settings import CONFIG_NAME, core_count, nearest_config
from tgbuild.build.workspace import Workspace
from tgbuild.cli.process import run_and_exit, version_text

_config_option = click.option(
    "-f",
    "--file",
    "path",
    metavar="FILE",
    help=f"The configuration. Default: the nearest {CONFIG_NAME} at or above this folder.",
)


def _print_version(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given:
        click.echo(version_text())
        context.exit()


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version, and whether it is compiled.",
)
def commands() -> None:
    """An incremental TableGen: llvm-tblgen's bytes, redoing only what an edit reaches."""


@commands.command()
@click.argument("names", nargs=-1)
@_config_option
@click.option("-j", "--jobs", type=click.IntRange(1), help="Processes. Default: one a core.")
@click.option("--report", metavar="FILE", help="Write what happened to each output, as JSON.")
def build(names: tuple[str, ...], path: str | None, jobs: int | None, report: str | None) -> int:
    """Bring outputs up to date.

    NAMES are targets, outputs or TARGET:OUTPUT. The default is everything.
    """
    from tgbuild.build.scheduler import run_tasks
    from tgbuild.build.tasks import output_tasks

    tasks = output_tasks(_config(path), jobs or core_count())
    chosen = _select([task.output for task in tasks], names)
    tasks = [task for task in tasks if task.output in chosen]
    results = run_tasks(tasks, jobs or core_count())
    if report is not None:
        evaluated = sum(task.evaluated for task in tasks)
        write_file(report, _report(chosen, results, evaluated).encode())
    return int(None in results)


@commands.command()
@click.argument("name", required=False)
@_config_option
@click.option("--json", "as_json", is_flag=True, help="List every pattern, as JSON.")
def coverage(name: str | None, path: str | None, as_json: bool) -> int:
    """Show which patterns each selector takes, and why not the others.

    NAME is a target or an output. It is needed if there are several targets.
    """
    config = _config(path)
    outputs = _select(config.outputs(), () if name is None else (name,))
    targets = list(dict.fromkeys(output.target for output in outputs))
    if len(targets) > 1:
        raise click.UsageError(f"name one of the targets: {', '.join(targets)}")
    # GlobalISel's root file is the one that says which nodes it can import.
    source = max(outputs, key=lambda output: output.job.action == "gen-global-isel").job.source
    arguments = Arguments()
    arguments.action, arguments.options = "coverage", {"json": as_json}
    arguments.input, arguments.folders, arguments.macros = (
        source.root,
        source.folders,
        source.macros,
    )
    arguments.options["no-warn-on-unused-template-args"] = not source.warns_of_unused
    job = Job(arguments)
    workspace = Workspace(config.cache, config.folder, core_count())

    def show() -> None:
        result = workspace.result(job, True)
        assert result is not None
        write_outputs(workspace.store, job, result, "", [""], "".join(result.messages))

    workspace.healing(show)
    return 0


def _config(path: str | None) -> Config:
    if path is None and not os.path.exists(CONFIG_NAME):
        path = nearest_config()
    return Config(path or CONFIG_NAME)


def _select(outputs: list[Output], names: tuple[str, ...]) -> list[Output]:
    known = {name: None for output in outputs for name in _names(output)}
    for name in names:
        if name not in known:
            targets = dict.fromkeys(output.target for output in outputs)
            hint = suggestion(name, known if "." in name else targets)
            raise click.UsageError(f"no target or output is named `{name}`{hint}")
    return [output for output in outputs if not names or set(names) & set(_names(output))]


def _names(output: Output) -> list[str]:
    return [output.target, output.name, f"{output.target}:{output.name}"]


def _report(outputs: list[Output], results: list[dict[str, Any] | None], evaluated: int) -> str:
    plain = [output.name for output in outputs]
    names = [each.name if plain.count(each.name) == 1 else _names(each)[-1] for each in outputs]
    done = {name: result for name, result in zip(names, results, strict=True) if result}
    report = {
        "outputs": {name: result["state"] for name, result in done.items()},
        "failed": [name for name in names if name not in done],
        "queries": {name: result["ran"] for name, result in done.items()},
        "statements": evaluated + sum(result["evaluated"] for result in done.values()),
    }
    return json.dumps(report, indent=2) + "\n"


def _run() -> int:
    try:
        return int(commands.main(standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
    except click.Abort:
        raise KeyboardInterrupt from None
    except BrokenPipeError:
        raise
    except Exception as error:
        say(failure_text(error, os.path.basename(sys.argv[0])))
    return 1


def main() -> None:
    run_and_exit(_run)

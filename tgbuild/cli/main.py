"""`tgbuild`: the tasks of tgbuild.toml, and the commands around them."""

import importlib
from typing import Final

import click

from tgbuild.build.console import say
from tgbuild.build.failures import failure_text
from tgbuild.cli.process import version_text

# Each command and its module, which is imported only when it is used.
_COMMANDS: Final = {
    "cmake": "cmake",
    "init": "init",
    "build": "build",
    "watch": "watch",
    "why": "why",
    "doctor": "doctor",
    "graph": "graph",
    "verify": "verify",
    "coverage": "coverage",
    "cache": "cache",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = importlib.import_module(f"tgbuild.cli.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command


def _print_version(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given:
        click.echo(version_text())
        context.exit()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version, and whether it is compiled.",
)
def commands() -> None:
    """An incremental TableGen: llvm-tblgen's bytes, redoing only what an edit reaches.

    \b
    For completion in bash (likewise zsh and fish):
      eval "$(_TGBUILD_COMPLETE=bash_source tgbuild)"
    """


def run() -> int:
    try:
        return int(commands.main(prog_name="tgbuild", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
    except SystemExit as ending:
        if not isinstance(ending.code, str):
            raise
        say(f"{ending.code}\n")
    except click.Abort:
        raise KeyboardInterrupt from None
    except BrokenPipeError:
        raise
    except Exception as error:
        say(failure_text(error, "tgbuild"))
    return 1

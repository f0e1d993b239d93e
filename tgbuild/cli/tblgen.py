"""`tgbuild-tblgen`, which takes llvm-tblgen's command line."""

import os
import sys
from typing import Final

from tgbuild.build.arguments import (
    SECTIONS_REQUEST,
    STANDARD_STREAM,
    ArgumentError,
    Arguments,
    parse_arguments,
)
from tgbuild.build.caching.history import note_build
from tgbuild.build.console import say, show
from tgbuild.build.failures import failure_text
from tgbuild.build.jobs import CURRENT, RESTORED, STANDARD_INPUT, Job
from tgbuild.build.outputs.depfiles import depfile_text
from tgbuild.build.outputs.files import backdate, outdated, touch_stub, write_files, write_outputs
from tgbuild.build.settings import FORMS, USER_CACHE, Settings, nearest_config
from tgbuild.build.workspace import Workspace, trim_cache
from tgbuild.cli.process import version_text
from tgbuild.emit.backends import BACKENDS, UNKNOWN
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.limits import FILE_BYTES
from tgbuild.syntax.sources import as_text

_ATTEMPTS: Final = 5
_HELP: Final = """\
usage: {program} [ACTION] [OPTIONS] [INPUT.td]

Writes what llvm-tblgen 22.1 writes, and redoes only what an edit reaches.

  -o FILE             the output (default: standard output)
  -I FOLDER           look for includes here too
  -D NAME             define a preprocessor macro
  -d FILE             write a depfile for Make or Ninja
  --write-if-changed  leave an output alone if its bytes are right
  --no-warn-on-unused-template-args
  --version, --help

Actions, and their options:
{actions}

Any other action goes to the real llvm-tblgen, behind the same cache.

TGBUILD_CACHE_DIR       the cache folder
TGBUILD_CACHE_SIZE      its limit, such as `5G`
TGBUILD_REMOTE_CACHE    the URL of a shared cache
TGBUILD_REMOTE_MODE     `read-only` or `read-write`
TGBUILD_REMOTE_TOKEN    a bearer token for it
TGBUILD_REMOTE_TIMEOUT  the seconds by which it may fall behind
TGBUILD_LAYOUT          `exact`, or `split` for a file for each conditional section
TGBUILD_JOBS            the processes that one call may use (default: 1)
TGBUILD_LLVM_TBLGEN     the real llvm-tblgen, or `none`
TGBUILD_RELEASE         the release of a tree that has no version file
TGBUILD_VERIFY          compare with the real llvm-tblgen: `first`, `always` or `never`
"""


def run() -> int:
    program = sys.argv[0]
    try:
        arguments = parse_arguments(sys.argv[1:], "")
        if arguments.request == SECTIONS_REQUEST:
            print(
                UNKNOWN.sections,
                *[f"{name} {b.sections}" for name, b in BACKENDS.items()],
                sep="\n",
            )
            return 0
        if arguments.request is not None:
            print(version_text() if arguments.request == "version" else _help(program))
            return 0
        settings = _settings()
        job = Job(arguments, settings)
        if arguments.depfile is not None and job.output == STANDARD_STREAM:
            raise ArgumentError("-d", "the option -d must be used together with -o")
        try:
            # Make and Ninja would take the output for newer than an input that is saved meanwhile.
            if not any(_attempt(settings, job, arguments) for _ in range(_ATTEMPTS)):
                problem = f"the input kept changing while {job.output} was made"
                raise RefusalError(as_text(f"error: {problem}\n"))
        finally:
            trim_cache(settings)
    except ArgumentError as error:
        prefix = "" if str(error).startswith("error: ") else f"{os.path.basename(program)}: "
        say(as_text(f"{prefix}{error}\n"))
    except BrokenPipeError:
        raise
    except Exception as error:
        if isinstance(error, RefusalError):
            sys.stdout.buffer.write(error.printed)
        say(failure_text(error, program))
    else:
        return 0
    return 1


def _attempt(settings: Settings, job: Job, arguments: Arguments) -> bool:
    """Whether the output is that of the files as they are now."""
    # Make or Ninja decides how many cores the build uses, and has given this call one of them.
    workspace = Workspace(settings, "", settings.jobs or 1)
    if job.source.root == STANDARD_INPUT:
        try:
            workspace.sources.provide(STANDARD_INPUT, sys.stdin.buffer.read(FILE_BYTES + 1))
        except OSError as error:
            problem = f"Could not open input file '-': {error.strerror}"
            raise RefusalError(as_text(f"error: {problem}\n")) from None
    return workspace.healing(lambda: _build(workspace, job, arguments))


def _build(workspace: Workspace, job: Job, arguments: Arguments) -> bool:
    result = workspace.result(job)
    is_repeatable = job.output != STANDARD_STREAM and os.path.isfile(job.root)
    probed = workspace.reader.summary(job.source).paths
    inputs = {*probed, *result.consulted} - {*job.paths(), *job.named_files}
    watched = list(inputs) if is_repeatable else []
    only_changed = arguments.option("write-if-changed")
    files = workspace.laid_out(job, result)
    suffixes = outdated(job, files, "") if only_changed else list(files.files)
    if result.state and not workspace.sources.look_untouched(watched):
        return False
    if arguments.depfile is not None:
        rule = depfile_text(job, result, workspace.reader, nearest_config())
        if arguments.depfile == STANDARD_STREAM:
            show(rule.decode("latin-1"))
        else:
            write_files({arguments.depfile: [rule]})
    messages = "".join(result.notes + result.messages)
    write_outputs(workspace.store, job, files, "", suffixes, messages)
    if not job.declares_sections:
        touch_stub(job, files, suffixes)
    note_build(workspace.reader, job, result, result.state or (RESTORED if suffixes else CURRENT))
    is_settled = workspace.sources.look_untouched(watched)
    if not is_settled and ("" in suffixes or (suffixes and job.is_split)):
        backdate(job.output)  # In case the next attempt fails.
    return is_settled


def _settings() -> Settings:
    path = nearest_config()
    if path is None:
        return Settings({}, None)
    with open(path, "rb") as file:
        head = file.read().partition(b"\n[")[0] + b"\n"  # Settings come before the first table.
    # These two spare a cache hit the TOML parser.
    if not any(key.encode() in head for key in FORMS):
        return Settings({}, os.path.dirname(path))
    if head.strip() == f'cache_dir = "{USER_CACHE}"'.encode():
        return Settings({}, None)
    from tgbuild.build.project.config import Config

    return Config(path, head).settings


def _help(program: str) -> str:
    actions = [
        " ".join([f"  -{action}", *[f"[-{option}]" for option in backend.options]])
        for action, backend in BACKENDS.items()
        if backend.package and backend.is_llvms
    ]
    return _HELP.format(program=os.path.basename(program), actions="\n".join(actions))

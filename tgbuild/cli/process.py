"""How both programs describe themselves, and how they end."""

import os
import signal
import sys
from collections.abc import Callable

from tgbuild import __version__


def is_compiled() -> bool:
    from importlib.util import find_spec

    spec = find_spec("tgbuild.records.nodes")
    return spec is not None and not str(spec.origin).endswith(".py")


def version_text() -> str:
    kind = "compiled with mypyc" if is_compiled() else "plain Python"
    return f"tgbuild {__version__} ({kind}), writing the output of LLVM version 22.1"


def run_and_exit(program: Callable[[], int]) -> None:
    """Exit without freeing the records one by one, which can take seconds."""
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        if getattr(sys, name) is None:  # It was closed, and no file of ours may take its number.
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
            setattr(sys, name, os.fdopen(descriptor, "w"))
    try:
        status = program()
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    except BrokenPipeError:
        status = 128 + signal.SIGPIPE
    sys.stderr.flush()
    os._exit(status)

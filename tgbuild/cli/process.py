"""How both programs describe themselves, and how they end."""

import os
import signal
import sys
from collections.abc import Callable

from tgbuild import __version__


def version_text() -> str:
    from tgbuild.records import nodes

    kind = "plain Python" if nodes.__file__.endswith(".py") else "compiled with mypyc"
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

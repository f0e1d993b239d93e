"""How both programs start and end, and how they describe themselves."""

import contextlib
import importlib
import os
import signal
import sys

from tgbuild import __version__

# For each closed stream. Reading the input or writing a result has to fail, as it would without.
_STAND_INS = (
    ("stdin", os.O_WRONLY, "r"),
    ("stdout", os.O_RDONLY, "w"),
    ("stderr", os.O_WRONLY, "w"),
)


def tgbuild() -> None:
    _run_and_exit("tgbuild.cli.main")


def tblgen() -> None:
    _run_and_exit("tgbuild.cli.tblgen")


def is_compiled() -> bool:
    from importlib.util import find_spec

    spec = find_spec("tgbuild.records.interning")
    return spec is not None and not str(spec.origin).endswith(".py")


def is_open(descriptor: int) -> bool:
    """Whether the program was started with this standard stream."""
    return (sys.__stdin__, sys.__stdout__, sys.__stderr__)[descriptor] is not None


def version_text() -> str:
    kind = "compiled with mypyc" if is_compiled() else "plain Python"
    return f"tgbuild {__version__} ({kind}), writing the output of LLVM version 22.1 or 21.1"


def _run_and_exit(module: str) -> None:
    """The import is in here too, since Ctrl-C may come during it."""
    for descriptor, (name, access, mode) in enumerate(_STAND_INS):
        if not is_open(descriptor):  # No file of ours may take its number.
            os.dup2(os.open(os.devnull, access), descriptor)
            setattr(sys, name, os.fdopen(descriptor, mode))
    received = [signal.SIGINT]

    def stop(number: int, _: object) -> None:
        received.append(signal.Signals(number))
        raise KeyboardInterrupt

    try:
        try:
            signal.signal(signal.SIGTERM, stop)
            status = importlib.import_module(module).run()
            sys.stdout.flush()
            sys.stderr.flush()
        finally:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.SIG_DFL)
    except KeyboardInterrupt:
        status = 128 + received[-1]
        signal.raise_signal(received[-1])  # So that a shell's loop or Make stops too.
    except BrokenPipeError:
        status = 128 + signal.SIGPIPE
    except OSError as error:  # A stream is closed, or on a full disk.
        status = 1
        with contextlib.suppress(OSError):
            os.write(2, f"error: cannot print: {error.strerror}\n".encode())
    os._exit(status)  # Freeing the records one by one can take seconds.

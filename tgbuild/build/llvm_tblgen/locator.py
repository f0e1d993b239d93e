"""Finds programs, and tells when one has been replaced."""

import os


def candidates(name: str) -> list[str]:
    """Every program that a name or path can mean, in the order of PATH."""
    return [path for path in _places(name) if os.path.isfile(path) and os.access(path, os.X_OK)]


def is_own(path: str) -> bool:
    return os.path.basename(os.path.realpath(path)) == "tgbuild-tblgen"


def signature(names: list[str]) -> str:
    """Changes whenever a file that one of these names or paths can mean does, or comes or goes."""
    paths = [path for name in names for path in _places(name)]
    return "\n".join(filter(None, map(_signature, paths)))


def _places(name: str) -> list[str]:
    folders = [""] if os.sep in name else os.get_exec_path()
    return [os.path.abspath(os.path.join(folder, name)) for folder in folders]


def _signature(path: str) -> str:
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{path} {status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"

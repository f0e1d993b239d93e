"""Finds programs, and tells when one has been replaced."""

import os


def candidates(name: str) -> list[str]:
    """Every program that a name or path can mean, in the order of PATH."""
    folders = [""] if os.sep in name else os.get_exec_path()
    paths = [os.path.abspath(os.path.join(folder, name)) for folder in folders]
    return [path for path in paths if os.path.isfile(path) and os.access(path, os.X_OK)]


def locate(name: str | None) -> str | None:
    """The first that is not a link to tgbuild."""
    paths = [] if name is None else candidates(name)
    return next((path for path in paths if not is_own(path)), None)


def is_own(path: str) -> bool:
    return os.path.basename(os.path.realpath(path)) == "tgbuild-tblgen"


def signature(path: str) -> str:
    """Changes whenever the file does."""
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{path} {status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"

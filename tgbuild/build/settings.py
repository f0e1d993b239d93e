"""The settings that tgbuild.toml and the environment share. The environment wins."""

import os
import re
from typing import Final, final

from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.sources import as_text

CONFIG_NAME: Final = "tgbuild.toml"
TOKEN_VARIABLE: Final = "TGBUILD_REMOTE_TOKEN"
NONE: Final = "none"
EXACT: Final = "exact"
SPLIT: Final = "split"
USER_CACHE: Final = "$XDG_CACHE_HOME/tgbuild"  # As a value of `cache_dir`.
FIRST: Final = "first"
ALWAYS: Final = "always"
NEVER: Final = "never"
_READ_ONLY: Final = "read-only"
_READ_WRITE: Final = "read-write"
_DEFAULT_SIZE: Final = "5G"
_DEFAULT_TIMEOUT: Final = "2"
_SIZE: Final = r"(?ia)[0-9]{1,12}(\.[0-9]+)? ?[KMGT](I?B)?|0"
# By key in tgbuild.toml: a pattern for the value, and the same in words.
FORMS: Final = {
    "cache_dir": (".+", "a folder"),
    "cache_size": (_SIZE, f"a size such as `500M` or `{_DEFAULT_SIZE}`"),
    "remote_cache": (
        rf"https?://(\[[0-9A-Fa-f:.]+\]|[\w.-]+)(:[0-9]{{1,5}})?(/[^?#]*)?|{NONE}",
        f"an http or https URL without a password or a query, or `{NONE}`",
    ),
    "remote_mode": (f"{_READ_ONLY}|{_READ_WRITE}", f"`{_READ_ONLY}` or `{_READ_WRITE}`"),
    "remote_timeout": (r"(?=.*[1-9])[0-9]{1,4}(\.[0-9]+)?", "a number of seconds above 0"),
    "jobs": ("[1-9][0-9]{0,3}", "a number of processes, from 1 to 9999"),
    "llvm_tblgen": (".+", f"a program, or `{NONE}`"),
    "release": (r"[0-9]+\.[0-9]+", "a release such as `22.1`"),
    "layout": (f"{EXACT}|{SPLIT}", f"`{EXACT}` or `{SPLIT}`"),
    "verify": (f"{FIRST}|{ALWAYS}|{NEVER}", f"`{FIRST}`, `{ALWAYS}` or `{NEVER}`"),
}
NUMBERS: Final = ("remote_timeout", "jobs")  # In tgbuild.toml they need no quotes.


def variable(key: str) -> str:
    return f"TGBUILD_{key.upper()}"


def setting_names(key: str) -> str:
    """For messages."""
    return f"{variable(key)} (or `{key}` in {CONFIG_NAME})"


def problem_with(key: str, value: str) -> str:
    pattern, words = FORMS[key]
    return "" if re.fullmatch(pattern, value, re.DOTALL) else f"has to be {words}"


def size_in_bytes(size: str) -> int:
    """`size` has the form of `cache_size`."""
    number = size.upper().rstrip("KMGTIB")
    unit = size.upper()[len(number) :][:1]
    return int(float(number) * 1024 ** (1 + "KMGT".index(unit)))


@final
class Settings:
    def __init__(self, written: dict[str, str], folder: str | None) -> None:
        """`written` are those of the tgbuild.toml in `folder`, if there is one."""
        values = dict(written)
        self.written_cache = written.get("cache_dir", USER_CACHE if folder is None else "cache")
        if folder is not None:
            if self.written_cache != USER_CACHE:
                self.written_cache = os.path.join(folder, os.path.expanduser(self.written_cache))
            if "llvm_tblgen" in values:
                values["llvm_tblgen"] = program_from(folder, values["llvm_tblgen"])
        values["cache_dir"] = self.written_cache
        for key in FORMS:
            value = os.environ.get(variable(key))
            if value and problem_with(key, value):
                raise RefusalError(as_text(f"error: {variable(key)} {problem_with(key, value)}\n"))
            if value:
                values[key] = value
        self.cache = _user_cache() if values["cache_dir"] == USER_CACHE else values["cache_dir"]
        self.cache_size = size_in_bytes(values.get("cache_size", _DEFAULT_SIZE))
        self.remote = None if values.get("remote_cache") == NONE else values.get("remote_cache")
        self.writes_remote = self.remote is not None and values.get("remote_mode") == _READ_WRITE
        self.remote_timeout = float(values.get("remote_timeout", _DEFAULT_TIMEOUT))
        self.jobs = int(values["jobs"]) if "jobs" in values else None
        # Any checkout can bring a tgbuild.toml, which must not decide where a secret goes.
        is_chosen = bool(os.environ.get(variable("remote_cache")))
        self.token = os.environ.get(TOKEN_VARIABLE, "").strip() if is_chosen else ""
        self.llvm_tblgen = values.get("llvm_tblgen")
        self.release = values.get("release")
        self.layout = values.get("layout", EXACT)
        self.verify = values.get("verify")


def program_from(folder: str, name: str) -> str:
    """A program that a file in `folder` names, by a path or by its name on PATH."""
    return os.path.join(folder, os.path.expanduser(name)) if os.sep in name else name


def nearest_config(start: str = "") -> str | None:
    """The first tgbuild.toml at or above a folder, if the user owns it."""
    folder = os.path.abspath(start)
    while not os.path.isfile(os.path.join(folder, CONFIG_NAME)):
        if folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
    path = os.path.join(folder, CONFIG_NAME)
    return path if os.stat(path).st_uid == os.getuid() else None


def _user_cache() -> str:
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(home, "tgbuild")

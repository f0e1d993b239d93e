"""Where the cache is. This module is on the path of a cache hit, so it imports little."""

import os
from typing import Final

CONFIG_NAME: Final = "tgbuild.toml"


def cache_override() -> str | None:
    return os.environ.get("TGBUILD_CACHE_DIR") or None


def nearest_config() -> str | None:
    """The first tgbuild.toml at or above the working folder, if the user owns it."""
    folder = os.getcwd()
    while not os.path.isfile(os.path.join(folder, CONFIG_NAME)):
        if folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
    path = os.path.join(folder, CONFIG_NAME)
    return path if os.stat(path).st_uid == os.getuid() else None


def user_cache() -> str:
    return os.path.join(
        os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "tgbuild"
    )


def core_count() -> int:
    return os.cpu_count() or 1

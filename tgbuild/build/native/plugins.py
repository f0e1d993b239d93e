"""Loads and runs backends that users write. `tgbuild.api` describes them."""

import importlib
import os
import re
import sys
import time
from typing import Any, Final

from tgbuild.build.jobs import STARTED
from tgbuild.emit.request import Request
from tgbuild.records.anonymous import PLACEHOLDER, PREFIX
from tgbuild.records.evaluate.symbol_table import StartOverError
from tgbuild.records.evaluated_input import EvaluatedInput
from tgbuild.store.files import DamageError
from tgbuild.syntax.diagnostics import RefusalError, TableGenError
from tgbuild.syntax.sources import as_text

_KEY: Final = re.compile(PREFIX + PLACEHOLDER.pattern)
# Records hold the bytes of UTF-8 as latin-1, while a backend's own text is Unicode.
_RECORD_TEXT: Final = re.compile(
    "[\xc2-\xdf][\x80-\xbf]|\xe0[\xa0-\xbf][\x80-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]{2}"
    "|\xed[\x80-\x9f][\x80-\xbf]|\xf0[\x90-\xbf][\x80-\xbf]{2}|[\xf1-\xf3][\x80-\xbf]{3}"
)

_imported: Final[set[str]] = set()  # Modules that came in with users' backends.


def run_plugin(plugin: str, input: EvaluatedInput, request: Request) -> bytes:
    """`plugin` is `module:function` or `file.py:function`."""
    before, writes_bytecode = set(sys.modules), sys.dont_write_bytecode
    # Python trusts bytecode by the second, so it could run old code after a quick edit.
    sys.dont_write_bytecode = True
    try:
        text = _function(plugin, input)(input.db, request)
        if not isinstance(text, str):
            raise TypeError(f"{plugin} has to return a str, not {type(text).__name__}")
    except (TableGenError, DamageError, StartOverError):
        raise
    except (Exception, SystemExit) as error:
        raise RefusalError(_failure(plugin, error)) from None
    finally:
        sys.dont_write_bytecode = writes_bytecode
        _imported.update(set(sys.modules) - before)
    text = _KEY.sub(lambda key: input.db.spell(key[0]), text)
    return _RECORD_TEXT.sub(lambda raw: raw[0].encode("latin-1").decode(), text).encode()


def code_files(plugin: str, input: EvaluatedInput) -> list[str]:
    """The source of a backend that has run, and of what it imported. The query now reads them."""
    package = _module_name(plugin).partition(".")[0]
    folder = os.path.abspath(input.folder)
    # Whoever imported them first, modules of the project and beside the backend may be in use.
    near = (
        os.path.join(folder, ""),
        os.path.join(os.path.dirname(sys.modules[package].__file__ or folder), ""),
    )
    files = set()
    for name, module in list(sys.modules.items()):
        top, path = name.partition(".")[0], getattr(module, "__file__", None)
        if not path or top == "tgbuild" or top in sys.stdlib_module_names:
            continue
        path = os.path.abspath(path)
        is_local = path.startswith(near) and not path.startswith(os.path.join(sys.prefix, ""))
        if is_local or top == package or name in _imported:
            # A copy of the project has to check its own files.
            files.add(os.path.relpath(path, folder) if is_local else path)
    for path in files:
        input.db.file_text(as_text(path))
        whole = os.path.join(folder, path)
        # Python may have loaded other bytes than those that the result would be stored under.
        if os.path.exists(whole) and STARTED < os.stat(whole).st_ctime_ns <= time.time_ns():
            raise RefusalError(as_text(f"error: {path} was saved during the build; build again\n"))
    return sorted(files)


def _module_name(plugin: str) -> str:
    place = plugin.rpartition(":")[0]
    return os.path.basename(place).removesuffix(".py") if place.endswith(".py") else place


def _function(plugin: str, input: EvaluatedInput) -> Any:
    place, _, name = plugin.rpartition(":")
    if not place.endswith(".py"):
        return getattr(importlib.import_module(place), name)
    path = os.path.abspath(os.path.join(input.folder, place))
    if input.db.file_text(as_text(place)) is None:
        raise FileNotFoundError(f"there is no file {place}")
    if os.path.dirname(path) not in sys.path:
        sys.path.insert(0, os.path.dirname(path))  # So that it can import the files beside it.
    module = importlib.import_module(_module_name(plugin))
    if module.__file__ != path:
        raise ImportError(f"{module.__file__} has the same module name; rename {place}")
    return getattr(module, name)


def _failure(plugin: str, error: BaseException) -> str:
    import traceback

    own = (os.path.dirname(os.path.dirname(__file__)), "<frozen", "tgbuild/", importlib.__path__[0])
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(own)
    ]
    lines = [f"{frame.filename}:{frame.lineno}: note: in {frame.name}\n" for frame in frames[::-1]]
    return as_text(
        f"error: backend {plugin} failed: {type(error).__name__}: {error}\n{''.join(lines)}"
    )

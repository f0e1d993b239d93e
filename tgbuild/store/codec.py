"""Typed values as msgpack, so that they come back exactly as they went in.

None, bool, int, float, str, bytes, list and dict are msgpack's own. Anything else is a map with
one entry, whose key is the bytes `\\0` followed by a tag and whose value holds the parts. The tag
of a `@storable` class is its qualified name. Entries are data only: decoding calls the
constructor of a registered class and nothing else.
"""

import importlib
from collections.abc import Callable
from enum import Enum
from operator import attrgetter
from typing import Any, Final, TypeVar

from tgbuild.store.files import pack, unpack

T = TypeVar("T")

_encoders: Final[dict[type, tuple[bytes, Callable[[Any], object]]]] = {}
_decoders: Final[dict[bytes, Callable[[Any], object]]] = {}


def register(
    kind: type, tag: str, split: Callable[[Any], object], join: Callable[[Any], object]
) -> None:
    """Teach the codec a type: `split` gives its parts, and `join` rebuilds it from them."""
    key = b"\0" + tag.encode()
    _encoders[kind] = (key, split)
    _decoders[key] = join


def storable(kind: type[T]) -> type[T]:
    """Let a NamedTuple, dataclass or Enum be an argument or a result of a query."""
    build: Any = kind
    tag = f"{kind.__module__}:{kind.__qualname__}"
    if issubclass(kind, Enum):
        register(kind, tag, attrgetter("value"), build)
    elif issubclass(kind, tuple):
        register(kind, tag, list, build._make)
    else:
        import dataclasses  # It is slow to import, and only users' backends have any.

        names = [field.name for field in dataclasses.fields(build)]
        register(
            kind,
            tag,
            lambda value: [getattr(value, name) for name in names],
            lambda parts: build(*parts),
        )
    return kind


def encode(value: object) -> bytes:
    return pack(value, default=_split, strict_types=True)


def decode(data: bytes) -> Any:
    return unpack(data, object_hook=_join)


def import_own(module: str) -> None:
    """Import a module that an entry names, if it is tgbuild's, for what it registers."""
    if module.startswith("tgbuild."):
        importlib.import_module(module)


def _split(value: object) -> object:
    entry = _encoders.get(type(value))
    if entry is None:
        if not isinstance(value, Enum | tuple):
            raise TypeError(f"a {type(value).__qualname__} cannot be stored; mark it @storable")
        entry = _encoders[storable(type(value))]
    return {entry[0]: entry[1](value)}


def _join(entries: dict[object, object]) -> object:
    if len(entries) == 1:
        for key, parts in entries.items():
            if isinstance(key, bytes):
                join = _decoders.get(key) or _find_decoder(key)
                if join is not None:
                    return join(parts)
    return entries


def _find_decoder(key: bytes) -> Callable[[Any], object] | None:
    module, _, name = key[1:].decode("latin-1").partition(":")
    if not key.startswith(b"\0tgbuild."):
        return None
    # Compiled NamedTuples and Enums cannot always carry a decorator, so these need none.
    kind = getattr(importlib.import_module(module), name, None)
    if key not in _decoders and isinstance(kind, type) and issubclass(kind, Enum | tuple):
        storable(kind)
    return _decoders.get(key)


def _wide_int_bytes(value: int) -> bytes:
    return value.to_bytes(value.bit_length() // 8 + 1, "little", signed=True)


register(tuple, "t", list, tuple)
register(int, "i", _wide_int_bytes, lambda data: int.from_bytes(data, "little", signed=True))

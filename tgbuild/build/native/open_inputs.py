"""Keeps two inputs in memory, since the outputs of a target alternate between its root files."""

from typing import Final, final

from tgbuild.engine.memo import Engine
from tgbuild.records.state import ACTIVE, resume_input, set_input_aside

_MOST: Final = 2


@final
class OpenInputs:
    """The first input of a folder stays open, and so does the latest other one."""

    def __init__(self) -> None:
        self._folder = ""
        self._engines: dict[bytes, Engine] = {}

    def resume(self, key: bytes) -> Engine | None:
        """Make an input the active one, if it is still open."""
        engine = self._engines.get(key)
        if engine is None or engine.state.engine is not engine:
            return None
        if ACTIVE.state.engine is None:  # It is of an evaluation that failed, or had no engine.
            ACTIVE.state.close()
        resume_input(engine.state)
        return engine

    def make_room(self, key: bytes, folder: str) -> None:
        """Call this before opening an input, since that closes the active one."""
        if folder != self._folder:
            self.close_all()
        self._folder = folder
        if key in self._engines or len(self._engines) == _MOST:
            self._engines.pop(key if key in self._engines else [*self._engines][-1]).state.close()
        if ACTIVE.state.engine in self._engines.values():
            set_input_aside()

    def close_all(self) -> None:
        while self._engines:
            self._engines.popitem()[1].state.close()

    def add(self, key: bytes, engine: Engine) -> None:
        self._engines[key] = engine

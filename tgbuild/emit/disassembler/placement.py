"""Which hardware modes' tables hold an encoding that is the same in every mode."""

from typing import Final, NamedTuple

from tgbuild.engine.queries import query
from tgbuild.model.hardware_modes import DEFAULT_MODE, mode_choices
from tgbuild.records.database import Database
from tgbuild.store.codec import storable

# The values of `-suppress-per-hwmode-duplicates`.
IN_ALL_MODES: Final = "O0"
IN_MODES_OF_NAMESPACE: Final = "O1"
IN_DEFAULT_MODE: Final = "O2"


@storable
class Placement(NamedTuple):
    by_namespace: dict[str, list[int]]
    otherwise: list[int]

    def modes(self, namespace: str) -> list[int]:
        return self.by_namespace.get(namespace, self.otherwise)


@query
def placement(db: Database, level: str) -> Placement:
    """A mode counts if any `HwModeSelect` gives it an encoding, even one that nothing uses."""
    found: dict[str, set[int]] = {}
    for select in db.derived("HwModeSelect"):
        for mode, choice in mode_choices(db, select):
            if choice.isa("InstructionEncoding"):
                found.setdefault(choice.string("DecoderNamespace"), set()).add(mode)
    if level == IN_MODES_OF_NAMESPACE:
        return Placement({name: sorted(found[name]) for name in sorted(found)}, [DEFAULT_MODE])
    if level == IN_DEFAULT_MODE or not found:
        return Placement({}, [DEFAULT_MODE])
    return Placement({}, sorted({mode for modes in found.values() for mode in modes}))

"""The settings of the `AsmWriter` def that is being generated."""

from typing import NamedTuple

from tgbuild.model.integers import unsigned
from tgbuild.model.target import assembly_writer, target_name
from tgbuild.records.database import Database
from tgbuild.store.codec import storable


@storable
class Writer(NamedTuple):
    class_name: str  # The name of the printer's C++ class.
    variant: int
    passes_subtarget: bool

    def subtarget_parameter(self) -> str:
        return "const MCSubtargetInfo &STI, " if self.passes_subtarget else ""

    def subtarget_argument(self) -> str:
        return "STI, " if self.passes_subtarget else ""


def read_writer(db: Database, number: int) -> Writer:
    record = assembly_writer(db, number)
    return Writer(
        target_name(db) + record.string("AsmWriterClassName"),
        unsigned(record.integer("Variant"), 32),
        record.integer("PassSubtarget") != 0,
    )

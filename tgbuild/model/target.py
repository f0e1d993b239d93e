"""The `Target` record, and the defs that it names."""

from tgbuild.engine.queries import shared
from tgbuild.model.hardware_modes import check_modes
from tgbuild.model.intrinsics.definition import most_results
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record


@shared
def target_record(db: Database) -> Record:
    """The one def of class `Target`."""
    check_modes(db)
    db.require_class("IntrinsicProperty")
    most_results(db)  # A release may demand the list that gives this limit.
    db.require_class("Fusion")
    targets = db.derived("Target")
    if not targets:
        raise fatal(None, "No 'Target' subclasses defined!")
    if len(targets) > 1:
        raise fatal(None, "Multiple subclasses of Target defined!")
    return targets[0]


def target_name(db: Database) -> str:
    """The name of the `Target` def, which prefixes the generated C++ names."""
    return target_record(db).key


def instruction_set(db: Database) -> Record:
    """The target's `InstrInfo` def."""
    return target_record(db).record("InstructionSet")


def assembly_writer(db: Database, number: int) -> Record:
    """The `AsmWriter` def that `-asmwriternum` selects."""
    writers = target_record(db).records("AssemblyWriters")
    if number >= len(writers):
        raise fatal(None, f"Target does not have an AsmWriter #{number}!")
    return writers[number]

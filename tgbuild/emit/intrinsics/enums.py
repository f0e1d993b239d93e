"""The file of `-gen-intrinsic-enums`: the numbers of one target's intrinsics."""

from typing import Final

from tgbuild.emit.banner import banner
from tgbuild.emit.intrinsics import TITLE
from tgbuild.emit.letter_case import upper_case
from tgbuild.emit.request import Request
from tgbuild.engine.positions import files_and_lines
from tgbuild.engine.queries import Ref, query
from tgbuild.model.intrinsics.definition import enum_name, function_name
from tgbuild.model.intrinsics.numbering import TargetRun, target_runs
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import Record
from tgbuild.releases.capabilities.intrinsics import Intrinsics

_NAME_WIDTH: Final = 40


def emit(db: Database, request: Request) -> dict[str, bytes]:
    target = request.text("intrinsic-prefix")
    members = _members(db, _run_of(db, target))
    body = _target_header(upper_case(target), members) if target else _general_enums(db, members)
    return {"": db.spell(banner(TITLE) + body).encode("latin-1")}


@query
def _run_of(db: Database, target: str) -> TargetRun:
    """This keeps a new intrinsic from reaching the files of the targets before its own."""
    runs = target_runs(db)
    for run in runs:
        if run.target == target:
            return run
    known = ", ".join([run.target for run in runs[1:]])
    problem = f"tried to generate intrinsics for unknown target {target}"
    raise fatal(None, f"{problem}\nKnown targets are: {known}")


def _members(db: Database, run: TargetRun) -> str:
    """Only the first member is given its number."""
    rows = "".join([ref.load() for ref in _enum_rows.map(db, [(chunk,) for chunk in run.chunks])])
    if rows:
        first = f"    {enum_name(run.chunks[0].load()[0])}"
        rows = f"{first} = {run.offset + 1}{rows[len(first) :]}"
    return f"// Enum values for intrinsics.\n{rows}"


@query
def _enum_rows(db: Database, chunk: Ref[list[Record]]) -> str:
    places = files_and_lines(db, chunk) if db.release.has(Intrinsics.ENUMS_SHOW_PLACES) else []
    rows: list[str] = []
    for index, record in enumerate(chunk.load()):
        name = enum_name(record)
        place = _remark(places[index]) if places else ""
        padding = " " * (_NAME_WIDTH - len(name))
        rows.append(f"    {name}, {padding} // {function_name(db, record)}{place}\n")
    return "".join(rows)


def _remark(place: str) -> str:
    """Here a backslash ends a folder's name too."""
    _, _, rest = place.rpartition("\\")
    return f" ({rest})"


def _target_header(target: str, members: str) -> str:
    return f"""\
#ifndef LLVM_IR_INTRINSIC_{target}_ENUMS_H
#define LLVM_IR_INTRINSIC_{target}_ENUMS_H
namespace llvm::Intrinsic {{
enum {target}Intrinsics : unsigned {{
{members}}}; // enum
}} // namespace llvm::Intrinsic
#endif

"""


def _general_enums(db: Database, members: str) -> str:
    return f"""\
#ifdef GET_INTRINSIC_ENUM_VALUES
{members}    num_intrinsics = {sum([run.size for run in target_runs(db)]) + 1}
#endif

// llvm::Intrinsic::IITDescriptor::ArgKind.
#ifdef GET_INTRINSIC_ARGKIND
{_argument_kinds(db)}#endif

"""


def _argument_kinds(db: Database) -> str:
    kinds = db.find("ArgKind")
    if kinds is None:
        return '#error "ArgKind is not defined"\n'
    return "".join(
        [f"    AK_{name} = {kinds.value(name).text()},\n" for name in kinds.field_names()]
    )

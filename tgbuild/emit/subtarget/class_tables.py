"""Joins the models' descriptors: the three tables that they share, and an array for each model."""

from typing import Final, final

from tgbuild.emit.string_table import OffsetTable
from tgbuild.emit.subtarget.descriptors import Descriptors, descriptors, padded
from tgbuild.model.integers import unsigned
from tgbuild.model.scheduling.classes import class_names
from tgbuild.model.scheduling.costs import INVALID
from tgbuild.model.scheduling.processors import machine_models
from tgbuild.model.scheduling.resources import all_resources
from tgbuild.model.scheduling.variants import inference
from tgbuild.model.target import target_name
from tgbuild.records.database import Database

_NAME_COLUMNS: Final = 18
_LEGEND: Final = (
    "// {Name, NumMicroOps, BeginGroup, EndGroup, RetireOOO, "
    "WriteProcResIdx,#, WriteLatencyIdx,#, ReadAdvanceIdx,#}"
)


def class_tables(db: Database, long_literals: bool) -> list[bytes]:
    """The text in pieces, most of which recur for each model."""
    models = machine_models(db)
    refs = descriptors.map(db, list(zip(models, all_resources(db), strict=True)))
    tables = _SharedTables(db)
    arrays = _Arrays(db)
    for model, ref in zip(models, refs, strict=True):
        described = ref.load()
        if described is not None:
            arrays.add(db.spell(model.name), tables.place(described), described.choices)
    target = target_name(db)
    names = arrays.strings.definition(f"{target}SchedClassNames", long_literals)
    return [tables.text(target).encode("latin-1"), *arrays.pieces, names.encode("latin-1")]


@final
class _Slice:
    def __init__(self, start: int, count: int) -> None:
        self.start = start
        self.text = f"{padded(unsigned(start, 16))}, {unsigned(count, 16)}"


@final
class _Pool:
    """A table in which a run of entries is added only if it does not occur anywhere yet."""

    def __init__(self, invalid: str) -> None:
        self.entries = [invalid]
        # With a character for each distinct entry, finding a run is finding a substring.
        self._letters = {invalid: "\0"}
        self._spelling = "\0"
        self._found = {"": _Slice(0, 0)}

    def place(self, run: str) -> _Slice:
        found = self._found.get(run)
        if found is not None:
            return found
        entries = run.split("\n")
        word = "".join([self._letters.setdefault(e, chr(len(self._letters))) for e in entries])
        start = self._spelling.find(word)
        if start >= 0:
            found = self._found[run] = _Slice(start, len(entries))
            return found
        self._spelling += word
        self.entries += entries
        return _Slice(len(self.entries) - len(entries), len(entries))

    def rows(self, remarks: list[str] | None = None) -> str:
        """All but the invalid entry."""
        last = len(self.entries) - 1
        return "".join(
            [
                f"  {{{self.entries[place]}}}{',' if place < last else ''} // #{place}"
                + ("\n" if remarks is None else f" {remarks[place]}\n")
                for place in range(1, last + 1)
            ]
        )


@final
class _SharedTables:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._resources = _Pool(" 0,  0,   0")
        self._latencies = _Pool(" 0,  0")
        self._advances = _Pool("0,  0,  0")
        self._writers = [""]  # By latency, the names of the writes that have it.
        self._credited: list[set[str]] = [set()]

    def place(self, described: Descriptors) -> list[bytes]:
        """The fields of each descriptor."""
        texts: list[bytes] = []
        for place, head in enumerate(described.heads):
            latency = self._latencies.place(described.latencies[place])
            if described.latencies[place]:
                self._credit(latency.start, described.writers[place].split("\n"))
            resource = self._resources.place(described.resources[place])
            advance = self._advances.place(described.advances[place])
            texts.append(f"{head}, {resource.text}, {latency.text}, {advance.text}".encode())
        return texts

    def _credit(self, place: int, keys: list[str]) -> None:
        """Add each write's name to the comment of its latency, unless the comment contains it."""
        for key in keys:
            if place == len(self._writers):
                self._writers.append(self._db.spell(key))
                self._credited.append({key})
            elif key not in self._credited[place]:
                self._credited[place].add(key)
                name = self._db.spell(key)
                if name not in self._writers[place]:
                    self._writers[place] += "_" + name
            place += 1

    def text(self, target: str) -> str:
        return f"""
// ===============================================================
// Data tables for the new per-operand machine model.

// {{ProcResourceIdx, ReleaseAtCycle, AcquireAtCycle}}
extern const llvm::MCWriteProcResEntry {target}WriteProcResTable[] = {{
  {{ 0,  0,  0 }}, // Invalid
{self._resources.rows()}}}; // {target}WriteProcResTable

// {{Cycles, WriteResourceID}}
extern const llvm::MCWriteLatencyEntry {target}WriteLatencyTable[] = {{
  {{ 0,  0}}, // Invalid
{self._latencies.rows(self._writers)}}}; // {target}WriteLatencyTable

// {{UseIdx, WriteResourceID, Cycles}}
extern const llvm::MCReadAdvanceEntry {target}ReadAdvanceTable[] = {{
  {{0,  0,  0}}, // Invalid
{self._advances.rows()}}}; // {target}ReadAdvanceTable
"""


@final
class _Arrays:
    """The `MCSchedClassDesc` arrays. Their rows differ by model only in the middle."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._joints: list[bytes] = []  # By class, from the end of its fields to the next ones.
        self.strings = OffsetTable(db.release)
        self._invalid_name = self.strings.add("InvalidSchedClass")
        self.pieces: list[bytes] = []

    def add(self, model: str, fields: list[bytes], choices: list[int]) -> None:
        if not self._joints:
            self._make_joints()
        opening = f"""
{_LEGEND}
static const llvm::MCSchedClassDesc {model}SchedClasses[] = {{
  {{DBGFIELD({self._invalid_name})  {INVALID}, false, false, false, 0, 0,  0, 0,  0, 0}},
"""
        pieces = self.pieces
        pieces.append(opening.encode("latin-1"))
        pieces.append(self._joints[0])
        for number in range(1, len(choices)):
            pieces.append(fields[choices[number]])
            pieces.append(self._joints[number])
        pieces.append(f"}}; // {model}SchedClasses\n".encode("latin-1"))

    def _make_joints(self) -> None:
        db = self._db
        end = ""
        for number, key in enumerate(class_names(db)[1:] + inference(db).names, 1):
            name = db.spell(key)
            padding = " " * (_NAME_COLUMNS - len(name))
            start = f"  {{DBGFIELD(/*{name}*/ {self.strings.add(name)}) {padding}"
            self._joints.append((end + start).encode("latin-1"))
            end = f"}}, // #{number}\n"
        self._joints.append(end.encode("latin-1"))

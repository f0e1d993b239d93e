"""Puts the matchables of all chunks in the order in which the assembler tries them.

1. By mnemonic, whatever its case.
2. The smaller instruction first, if the parser prefers that.
3. Fewer operands first, then by the operands' classes, in the order of their enum.
4. If both instructions have `HasPositionOrder`, the one that was defined first. Otherwise the one
   that needs more features.

What still ties stays as it was read: variant by variant, and all two-operand aliases last.
"""

from typing import final

from tgbuild.emit.asm_matcher.conversions import Step
from tgbuild.emit.asm_matcher.features import FeatureSets
from tgbuild.emit.asm_matcher.match_classes import ClassIndex
from tgbuild.emit.asm_matcher.matchables import Form, Matchables, Rows
from tgbuild.emit.letter_case import lower_case
from tgbuild.emit.match_table.merge_sort import Ordering, merge_sort
from tgbuild.emit.unstable_sort import ranks_of
from tgbuild.model.opcodes import instruction_named
from tgbuild.records.database import Database


@final
class PlacedForm:
    """A form whose classes and features have been looked up."""

    def __init__(self, form: Form, steps: list[Step], index: ClassIndex, sets: FeatureSets) -> None:
        positions = index.positions
        self.classes = [positions[identity] for identity in form.classes]
        features = sets.features_among(form.predicates)
        self.feature_count = len(features)
        self.feature_set = sets.add(features)
        self.conversion = form.conversion
        self.steps = [steps[step] for step in form.steps]
        self.has_position_order = form.has_position_order
        # Rules 2 and 3 as a string, which is quicker to compare than a list.
        numbers = [form.size >> 16, form.size & 0xFFFF, len(self.classes), *self.classes]
        self.sort_key = "".join([chr(number) for number in numbers])


@final
class Entries:
    """All matchables in the order in which they were read, as one list for each property."""

    def __init__(self, chunks: list[Matchables], index: ClassIndex, sets: FeatureSets) -> None:
        self.mnemonics: list[str] = []
        self.opcodes: list[str] = []
        self.variants: list[int] = []  # Positions in the target's list.
        self.form_numbers: list[int] = []
        self.forms: list[PlacedForm] = []
        first_forms: list[int] = []
        for chunk in chunks:
            first_forms.append(len(self.forms))
            self.forms += [PlacedForm(form, chunk.steps, index, sets) for form in chunk.forms]
        self._add([chunk.plain for chunk in chunks], first_forms)
        self._add([chunk.shortened for chunk in chunks], first_forms)

    def _add(self, by_chunk: list[list[Rows]], first_forms: list[int]) -> None:
        for variant in range(len(by_chunk[0]) if by_chunk else 0):
            for by_variant, first in zip(by_chunk, first_forms, strict=True):
                rows = by_variant[variant]
                self.mnemonics += rows.mnemonics
                self.opcodes += rows.opcodes
                self.variants += [variant] * len(rows.forms)
                self.form_numbers += [first + number for number in rows.forms]


def matching_order(db: Database, entries: Entries) -> list[int]:
    """The positions of the entries."""
    priority = _Priority(db, entries)
    positions = list(range(len(entries.opcodes)))
    if priority.is_mixed:
        return merge_sort(positions, priority)
    return sorted(positions, key=priority.sort_keys().__getitem__)


@final
class _Priority(Ordering):
    """A *group* is the entries that rules 1 to 3 do not tell apart."""

    def __init__(self, db: Database, entries: Entries) -> None:
        self._db = db
        self._opcodes = entries.opcodes
        mnemonic_ranks = ranks_of([lower_case(each) for each in entries.mnemonics])
        form_ranks = ranks_of([form.sort_key for form in entries.forms])
        self._forms = [entries.forms[number] for number in entries.form_numbers]
        self._groups = [
            mnemonic_ranks[at] * len(form_ranks) + form_ranks[number]
            for at, number in enumerate(entries.form_numbers)
        ]
        ordered = [at for at, form in enumerate(self._forms) if form.has_position_order]
        self._creation_ranks = self._rank_rivals(ordered)
        # Rule 4 is no weak order in a group that has both sorts of instruction. Then it shows
        # which pairs are compared, as it does if comparing one is an error.
        ordered_groups = {self._groups[at] for at in ordered}
        self.is_mixed = any(
            form.has_position_order is None
            or (not form.has_position_order and self._groups[at] in ordered_groups)
            for at, form in enumerate(self._forms)
        )

    def _rank_rivals(self, ordered: list[int]) -> list[int]:
        """By entry. Only instructions that share a group are ranked, so others may move freely."""
        db, opcodes = self._db, self._opcodes
        first: dict[int, str] = {}
        rivals: set[str] = set()
        for at in ordered:
            other = first.setdefault(self._groups[at], opcodes[at])
            if other != opcodes[at]:
                rivals.update((other, opcodes[at]))
        records = db.in_creation_order([instruction_named(db, key) for key in sorted(rivals)])
        ranks = {record.key: rank for rank, record in enumerate(records)}
        return [ranks.get(opcode, 0) for opcode in opcodes]

    def sort_keys(self) -> list[int]:
        """Numbers that compare as the entries do, provided that no group is mixed."""
        return [
            (self._groups[at] << 24)
            + (self._creation_ranks[at] if form.has_position_order else -form.feature_count)
            for at, form in enumerate(self._forms)
        ]

    def precedes(self, first: int, second: int) -> bool:
        if self._groups[first] != self._groups[second]:
            return self._groups[first] < self._groups[second]
        if self._is_ordered(first) and self._is_ordered(second):
            return self._creation_ranks[first] < self._creation_ranks[second]
        return self._forms[first].feature_count > self._forms[second].feature_count

    def _is_ordered(self, entry: int) -> bool:
        known = self._forms[entry].has_position_order
        if known is None:
            return instruction_named(self._db, self._opcodes[entry]).bit("HasPositionOrder")
        return known

"""Types one chunk of `Pattern` or `Instruction` defs, with no regard to the other chunks."""

from typing import Any, NamedTuple, final

from tgbuild.engine.queries import Ref, query
from tgbuild.model.integers import signed
from tgbuild.model.patterns.expansion.variants import (
    digest_of,
    leaf_names,
    repeated_leaf_names,
    variants_of,
)
from tgbuild.model.patterns.inference.flags import implied_flags, instructions_in
from tgbuild.model.patterns.inference.forest import Abandoned, PatternOwner
from tgbuild.model.patterns.inference.fragments import FragmentSource
from tgbuild.model.patterns.inference.name_order import key_order
from tgbuild.model.patterns.inference.rewrites import Rewrite, instruction_rewrite, pattern_rewrite
from tgbuild.model.patterns.inference.templates import (
    Alternative,
    ShapeReader,
    Template,
    TemplateStore,
    template_store,
)
from tgbuild.model.patterns.inference.typing_rewrites import type_rewrite
from tgbuild.model.patterns.inference.vocabulary import Vocabulary
from tgbuild.model.patterns.instruction_facts import mentions_null_fragment, own_pattern
from tgbuild.model.patterns.storage.packing import IGNORED_BY_GISEL, PATTERN_SOURCE, Packer
from tgbuild.model.patterns.symbols import Symbol
from tgbuild.model.patterns.tree import Node
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.records.values import ListValue, Record, Value
from tgbuild.store.codec import storable
from tgbuild.store.hashing import digest


@storable
class TypedChunk(NamedTuple):
    """A chunk's packed patterns, and the summary of them that `catalog` needs."""

    packed: Ref[Any]
    # To find the variants that repeat a pattern. A digest covers a source and its predicates.
    original_digests: list[bytes]
    original_names: list[int]  # Positions in `names`, as are the next two.
    variant_digests: list[bytes]
    variant_names: list[int]
    variant_repeated_names: list[int]
    names: list[str]  # See `variants.repeats`.
    # To infer flags: a row for each pattern, as `flags` describes, and the keys that rows refer to.
    flag_rows: list[int]
    instructions: list[str]
    intrinsics: list[str]  # Their numbers shift, so they are filled in late.
    # To number scopes: the labels in use, and how many each def took.
    scopes: list[str]
    operand_scope_counts: dict[str, int]  # While the operands of instructions were read.
    scope_counts: dict[str, int]


@query
def type_patterns(db: Database, records: list[Record]) -> TypedChunk:
    """`Pattern` defs, in name order."""
    builder = _Builder(db)
    for record in records:
        builder.add_pattern(record)
    return builder.finish()


@query
def type_instructions(db: Database, records: list[Record]) -> TypedChunk:
    """The own patterns of instructions, which come in the order of their creation."""
    builder = _Builder(db)
    with_patterns = [record for record in records if own_pattern(record)]
    by_name = sorted(with_patterns, key=lambda record: key_order(record.key))
    rewrites = {record: builder.read_instruction(record) for record in by_name}
    for record in with_patterns:
        rewrite = rewrites[record]
        if rewrite is not None:
            builder.add_instruction(record, rewrite)
    return builder.finish()


@final
class _Conditions:
    """A `Predicates` list."""

    def __init__(self, position: int, text: str) -> None:
        self.position: int = position
        self.digest: bytes = digest(text.encode())


@final
class _Builder:
    def __init__(self, db: Database) -> None:
        self._db: Database = db
        self._vocabulary: Vocabulary = Vocabulary(db)
        self._fragments: FragmentSource = FragmentSource(db, None)
        self._store: TemplateStore = template_store(db)
        self._shapes: ShapeReader = ShapeReader(self._vocabulary, self._fragments)
        self._packer: Packer = Packer()
        self._conditions: dict[Value, _Conditions] = {}
        self._originals: list[int] = []
        self._variants: list[int] = []
        self._original_digests: list[bytes] = []
        self._original_names: list[int] = []
        self._variant_digests: list[bytes] = []
        self._variant_names: list[int] = []
        self._variant_repeated_names: list[int] = []
        self._names: dict[str, int] = {}
        self._flag_rows: list[int] = []
        self._instructions: dict[Record, int] = {}
        self._operand_scope_counts: dict[str, int] = {}
        self._scope_counts: dict[str, int] = {}

    def finish(self) -> TypedChunk:
        used = list(self._instructions)
        return TypedChunk(
            Ref.of(self._db, self._packer.packed(self._originals, self._variants, used)),
            self._original_digests,
            self._original_names,
            self._variant_digests,
            self._variant_names,
            self._variant_repeated_names,
            list(self._names),
            self._flag_rows,
            [record.key for record in used],
            list(self._packer.intrinsics),
            list(self._packer.scopes),
            self._operand_scope_counts,
            self._scope_counts,
        )

    def add_pattern(self, record: Record) -> None:
        template = self._pattern_template(record)
        if template is not None:
            options = IGNORED_BY_GISEL if record.bit("GISelShouldIgnore") else 0
            self._add(record, template, self._shapes.operators, options, False)

    def _pattern_template(self, record: Record) -> Template | None:
        source = record.dag("PatternToMatch")
        results = record.items("ResultInstrs")
        shape = self._shapes.shape(source, results)
        template = self._store.by_shape.get(shape)
        if template is not None or shape in self._store.by_shape:
            return template
        owner = PatternOwner(self._vocabulary, record)
        if not mentions_null_fragment(source):
            try:
                operators = self._shapes.operators
                rewrite = pattern_rewrite(owner, self._fragments, source, results, operators)
                if rewrite is not None:
                    template = type_rewrite(rewrite, self._fragments, self._store)
            except Abandoned:
                pass
        _note_scopes(owner, self._scope_counts)
        # Diagnostics and scopes belong to one def, and a shape does not say what a number calls.
        if not (owner.was_reported or owner.scope_count or owner.calls_by_number):
            self._store.by_shape[shape] = template
        return template

    def read_instruction(self, record: Record) -> Rewrite | None:
        owner = PatternOwner(self._vocabulary, record)
        owner.scope_owner = record.key + " operands"
        try:
            rewrite = instruction_rewrite(owner, self._fragments, own_pattern(record))
        except Abandoned:
            return None
        _note_scopes(owner, self._operand_scope_counts)
        owner.scope_owner = record.key
        owner.scope_count = 0
        return rewrite

    def add_instruction(self, record: Record, rewrite: Rewrite) -> None:
        try:
            template = type_rewrite(rewrite, self._fragments, self._store)
        except Abandoned:
            template = None
        _note_scopes(rewrite.source.owner, self._scope_counts)
        if template is not None:
            self._add(record, template, [], 0, True)

    def _add(
        self,
        record: Record,
        template: Template,
        variable_operators: list[Symbol],
        options: int,
        is_own: bool,
    ) -> None:
        if not template.alternatives:
            return
        packer = self._packer
        result = template.result.fill(variable_operators)
        used = [self._instruction(instruction) for instruction in instructions_in(result)]
        conditions = self._conditions_of(record)
        added_complexity = signed(record.integer("AddedComplexity"), 32)
        row = [packer.record(record), 0, packer.node(result), added_complexity]
        row.append(conditions.position)
        row.append(packer.records(template.implicit_results))
        row.append(packer.numbers(template.result_order))
        row.append(options)
        for alternative in template.alternatives:
            source = alternative.source.fill(variable_operators)
            row[PATTERN_SOURCE] = packer.node(source)
            self._originals.extend(row)
            self._original_digests.append(digest(conditions.digest + digest_of(source)))
            self._original_names.append(self._name(alternative.leaf_names))
            if used and alternative.is_ever_possible:
                self._flag_rows.append(implied_flags(source, is_own))
                self._flag_rows.append(len(used))
                self._flag_rows.extend(used)
            if source.tree_reordering:
                self._add_variants(record, source, alternative, row, conditions)

    def _add_variants(
        self,
        record: Record,
        source: Node,
        alternative: Alternative,
        row: list[int],
        conditions: _Conditions,
    ) -> None:
        repeated = alternative.repeated_names
        for variant in variants_of(source, repeated, record):
            row[PATTERN_SOURCE] = self._packer.node(variant)
            self._variants.extend(row)
            self._variant_digests.append(digest(conditions.digest + digest_of(variant)))
            self._variant_names.append(self._name(" ".join(leaf_names(variant))))
            self._variant_repeated_names.append(self._name(repeated_leaf_names(variant, repeated)))

    def _name(self, joined: str) -> int:
        return self._names.setdefault(joined, len(self._names))

    def _instruction(self, record: Record) -> int:
        return self._instructions.setdefault(record, len(self._instructions))

    def _conditions_of(self, record: Record) -> _Conditions:
        written = record.value("Predicates")
        found = self._conditions.get(written)
        if found is None:
            items = written.items if isinstance(written, ListValue) else record.items("Predicates")
            predicates = [item for item in items if isinstance(item, Record)]
            for predicate in predicates:
                if not predicate.isa("Predicate"):
                    raise fatal(record, f"'{predicate.key}' is not a Predicate!")
            found = _Conditions(self._packer.records(predicates), written.text())
            self._conditions[written] = found
        return found


def _note_scopes(owner: PatternOwner, counts: dict[str, int]) -> None:
    if owner.scope_count:
        counts[owner.scope_owner] = owner.scope_count

"""Stands in for `attribute_tables` in a release whose `Intrinsic::getAttributes` is a switch.

Each intrinsic has two numbers of one byte: that of its function's set, which may be empty, and that
of its *case*. Intrinsics share a case if their arguments have the same sets, and all or none of
them have attributes of the function. Both are numbered by first use.
"""

from typing import Final, NamedTuple, final

from tgbuild.emit.intrinsics.attribute_sets import Attributes
from tgbuild.emit.intrinsics.columns import AttributeColumn
from tgbuild.emit.intrinsics.set_numbering import SetNumbering, map_rows
from tgbuild.engine.queries import Ref, query
from tgbuild.model.intrinsics.properties import ArgumentAttribute
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal
from tgbuild.store.codec import storable

_MOST_NUMBERS: Final = 256
_FUNCTION_ENTRY: Final = "{AttributeList::FunctionIndex, getIntrinsicFnAttributeSet(C, FnAttrID)}"


@storable
class AttributeSwitch(NamedTuple):
    """The text before the head of `getAttributes`, and the text after it."""

    tables: bytes
    cases: bytes


@final
class _Numbering:
    def __init__(self) -> None:
        self.sets = SetNumbering(False)
        self.cases: dict[str, int] = {}  # By what they return.
        self.examples: list[Attributes] = []  # One for each case.

    def packed(self, attributes: Attributes) -> str:
        result = _attribute_list(attributes, self.sets.argument_sets(attributes))
        case = self.cases.setdefault(result, len(self.examples))
        if case == len(self.examples):
            self.examples.append(attributes)
        return f"{self.sets.function_set(attributes, '')} << 8 | {case}"


@query
def attribute_switch(
    db: Database, names: list[Ref[list[str]]], columns: list[Ref[AttributeColumn]]
) -> AttributeSwitch:
    numbering = _Numbering()
    rows: list[str] = []
    for at, column in enumerate(columns):
        distinct, choices = column.load()
        packed = [numbering.packed(attributes) for attributes in distinct]
        rows.append(map_rows(packed, choices, names[at].load()))
    if len(numbering.cases) > _MOST_NUMBERS:
        raise fatal(None, "Too many unique argument attributes for table!")
    if len(numbering.sets.function_cases) > _MOST_NUMBERS:
        raise fatal(None, "Too many unique function attributes for table!")
    tables = f"""\
{numbering.sets.functions()}
static constexpr uint16_t IntrinsicsToAttributesMap[] = {{
{"".join(rows)}}};

"""
    return AttributeSwitch(tables.encode("latin-1"), _cases(numbering).encode("latin-1"))


def _attribute_list(attributes: Attributes, sets: list[int]) -> str:
    entries = [
        f"{{{place}, getIntrinsicArgAttributeSet(C, {sets[at]}, FT->getContainedType({place}))}}"
        for at, place in enumerate(attributes.arguments)
    ]
    if attributes.function:
        entries.append(_FUNCTION_ENTRY)
    lines = ",\n      ".join(entries)
    return f"AttributeList::get(C, {{\n      {lines}\n    }})" if entries else "AttributeList()"


def _cases(numbering: _Numbering) -> str:
    results = list(numbering.cases)
    keys = [_case_order(example) for example in numbering.examples]
    order = sorted(range(len(results)), key=lambda case: keys[case])
    cases = [f"  case {case}:\n    return {results[case]};\n" for case in order]
    return f"""\
{"".join(cases)}  }}
}}
#endif // GET_INTRINSIC_ATTRIBUTES

"""


def _case_order(attributes: Attributes) -> tuple[bool, list[tuple[int, list[ArgumentAttribute]]]]:
    """Cases without a set for the function come first. Then the sets count, position by position.

    An empty set is less than any other, so of two sets at different positions the later is less.
    """
    sets: dict[int, list[ArgumentAttribute]] = {}
    for member in attributes.members:
        sets.setdefault(-member.position, []).append(member)
    return attributes.function != "", list(sets.items())

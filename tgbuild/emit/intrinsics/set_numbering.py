"""Numbers the sets of attributes by first use, and writes the functions that build them."""

from typing import final

from tgbuild.emit.intrinsics.attribute_sets import Attributes


@final
class SetNumbering:
    def __init__(self, names_users: bool) -> None:
        """With `names_users`, the case of a function's set names the first intrinsic to have it."""
        self._names_users = names_users
        self._argument_sets: dict[str, int] = {}
        self._function_sets: dict[tuple[str, bool], int] = {}
        self.function_cases: list[str] = []

    def function_set(self, attributes: Attributes, user: str) -> int:
        fresh = len(self.function_cases)
        key = (attributes.function, attributes.has_side_effects)
        number = self._function_sets.setdefault(key, fresh)
        if number == fresh:
            label = f"{number}: // {user}" if self._names_users else f"{number}:"
            self.function_cases.append(_case(label, attributes.function))
        return number

    def argument_sets(self, attributes: Attributes) -> list[int]:
        """Parallel to `attributes.arguments`."""
        known = self._argument_sets
        return [known.setdefault(lines, len(known)) for lines in attributes.arguments.values()]

    def functions(self) -> str:
        cases = [_case(f"{number}:", lines) for lines, number in self._argument_sets.items()]
        return f"""\
// Add parameter attributes that are not common to all intrinsics.
#ifdef GET_INTRINSIC_ATTRIBUTES
static AttributeSet getIntrinsicArgAttributeSet(LLVMContext &C, unsigned ID,
                                                Type *ArgType) {{
  unsigned BitWidth = ArgType->getScalarSizeInBits();
  switch (ID) {{
  default: llvm_unreachable("Invalid attribute set number");
{"".join(cases)}  }}
}} // getIntrinsicArgAttributeSet

static AttributeSet getIntrinsicFnAttributeSet(LLVMContext &C, unsigned ID) {{
  switch (ID) {{
    default: llvm_unreachable("Invalid attribute set number");
{"".join(self.function_cases)}  }}
}} // getIntrinsicFnAttributeSet
"""


def _case(label: str, lines: str) -> str:
    return f"  case {label}\n    return AttributeSet::get(C, {{\n{lines}    }});\n"


def map_rows(packed: list[str], choices: list[int], names: list[str]) -> str:
    """A chunk's part of `IntrinsicsToAttributesMap`. Each intrinsic chooses a packed number."""
    return "".join([f"    {packed[choices[row]]}, // {name}\n" for row, name in enumerate(names)])

"""Numbers the conversions and the kinds of their steps by first use, and renders their tables."""

from typing import Final, final

from tgbuild.emit.asm_matcher.conversions import TIED, Step

_CUSTOM: Final = "ConvertCustom_"


@final
class ConversionTable:
    def __init__(self) -> None:
        self._kinds = {"CVT_Done": 0, "CVT_Reg": 1, TIED: 2}
        self._rows: dict[str, list[Step]] = {}
        self._ties: dict[str, tuple[int, ...]] = {}
        self._width = 2
        # The first step of a kind decides its cases.
        self.conversion_cases: list[str] = []
        self.mapping_cases: list[str] = []

    def add(self, name: str, steps: list[Step]) -> None:
        self._rows.setdefault(name, steps)
        if not name.startswith(_CUSTOM):
            self._width = max(self._width, 2 * len(steps) + 1)
        for step in steps:
            kind = step.kind
            if kind == TIED:
                self._ties[step.argument] = step.tie
            elif kind not in self._kinds:
                self._kinds[kind] = len(self._kinds)
                self.conversion_cases.append(_case(kind, step.conversion_code))
                self.mapping_cases.append(_case(kind, step.mapping_code))

    def count(self) -> int:
        return len(self._rows)

    def definition(self) -> str:
        kinds = list(self._kinds)
        # llvm-tblgen keeps the number of a kind in a byte, and so misnames all but the first 256.
        names = {kind: kinds[number & 0xFF] for kind, number in self._kinds.items()}
        rows: list[str] = []
        for name, steps in self._rows.items():
            pairs = "".join([f"{names[step.kind]}, {step.argument}, " for step in steps])
            rows.append(f"  // {name}\n  {{ {pairs}CVT_Done }},\n")
        return f"""\
{self._tie_table()}
namespace {{
enum OperatorConversionKind {{
{_enumerators(kinds)}  CVT_NUM_CONVERTERS
}};

enum InstructionConversionKind {{
{_enumerators(list(self._rows))}  CVT_NUM_SIGNATURES
}};

}} // end anonymous namespace

static const uint8_t ConversionTable[CVT_NUM_SIGNATURES][{self._width}] = {{
{"".join(rows)}}};

"""

    def _tie_table(self) -> str:
        """Ties are sorted by their numbers."""
        head = "static const uint8_t TiedAsmOperandTable[][3] = {"
        if not self._ties:
            return f"{head} /* empty  */ {{0, 0, 0}} }};\n"
        ties = sorted([(tie, name) for name, tie in self._ties.items()])
        rows = [f"  /* {name} */ {{ {tie[0]}, {tie[1]}, {tie[2]} }},\n" for tie, name in ties]
        enum = f"enum {{\n{_enumerators([name for _, name in ties])}}};\n"
        return f"{enum}\n{head}\n{''.join(rows)}}};\n"


def _case(kind: str, code: str) -> str:
    return f"    case {kind}:\n      {code}\n      break;\n" if code else ""


def _enumerators(names: list[str]) -> str:
    return "".join([f"  {name},\n" for name in names])

"""Targets with odd encodings, for `-gen-disassembler` and `-gen-emitter`.

Patterns come from a random decision tree in which some leave a field open. llvm-tblgen cannot tell
every such set apart, so a few of the targets have a decoding conflict.
"""

from random import Random
from typing import NamedTuple

from targets.generated import Generated

_FEATURES = ["Fast", "Long", "Tiny"]
_NAMESPACES = ["", "Alt", "alt", "V2", "V10"]
_SIZES = [1, 2, 2, 3, 4, 4, 8, 9, 12, 20]
_SKIP_MISSING = "-ignore-non-decodable-operands"
_OPERAND_DEFS = [
    'def scaled : Operand<i32>, DecodedBy<"decodeScaled"> { let EncoderMethod = "scale"; }',
    'def picky : Operand<i32>, DecodedBy<"decodePicky<3>", false>;',
    'def plain : Operand<i32>, DecodedBy<"", false>;',
    "def WrapsLow : RegisterOperand<Low>;",
    'def WrapsAll : RegisterOperand<All>, DecodedBy<"", false>;',
    'def whole : Operand<i32, (ops Low:$base, i32imm:$offset)>, DecodedBy<"decodeWhole">;',
    "def parted : Operand<i32, (ops All:$base, picky:$offset)>;",
]
_WITH_DECODER = ["Low", "All", "scaled", "picky", "WrapsLow", "WrapsAll", "whole"]

Pattern = dict[int, str]  # The constant bits, by position.


class _Family(NamedTuple):
    """Encodings that share a table."""

    namespace: str
    size: int
    unused: list[Pattern]


class _Operands(NamedTuple):
    lists: str  # The `outs` and the `ins`.
    kinds: dict[str, str]  # The def of each name that an encoding may use.
    tie: list[str]  # An output and an input, or nothing.


def generate(random: Random) -> Generated:
    target = _Target(random)
    return Generated(target.text(), target.calls())


def _patterns(random: Random, count: int, free: list[int], openness: float) -> list[Pattern]:
    """At most `count` patterns that differ in the `free` positions.

    `openness` is the probability that some leave a field open by which the others differ.
    """
    if count < 2 or not free:
        return [{}]
    start = random.randrange(len(free))
    field = free[start : start + random.randint(1, 4)]
    others = [position for position in free if position not in field]
    values = random.sample(range(1 << len(field)), min(random.randint(1, 5), 1 << len(field)))
    patterns: list[Pattern] = []
    for value in values:
        case = {position: str(value >> at & 1) for at, position in enumerate(field)}
        below = _patterns(random, count // len(values), others, openness)
        patterns += [case | each for each in below]
    if len(values) > 1 and random.random() < openness:
        patterns += _patterns(random, random.choice([1, 1, 1, 2]), others, openness)
    return patterns


class _Target:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.lengths_vary = self.chance(0.25)
        self.is_reversed = not self.lengths_vary and self.chance(0.15)
        self.lacks_operands = self.chance(0.3)
        self.modes = random.sample(["Mode2", "Mode10", "Big"], random.choice([0, 0, 1, 2, 3]))
        self.kinds = [*_WITH_DECODER, "i32imm", "plain", "parted"]
        self.predicates = [f"Has{number}" for number in range(random.choice([0, 2, 4]))]
        self.lines = ['include "Decoding.td"', *_OPERAND_DEFS]
        self.families = [self.family(each) for each in random.sample(_NAMESPACES, 3)]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def family(self, namespace: str) -> _Family:
        random = self.random
        size = random.choice(_SIZES[:5] if self.lengths_vary else _SIZES)
        count = random.choice([1, 3, 3, 6, 12, 30] if self.chance(0.98) else [400])
        unused = _patterns(random, count, list(range(8 * size)), 0.3 if count < 10 else 1 / count)
        random.shuffle(unused)
        return _Family(namespace, size, unused)

    def calls(self) -> list[list[str]]:
        options = [
            "-use-fn-table-in-decode-to-mcinst",
            "-ignore-fully-defined-operands",
            f"-suppress-per-hwmode-duplicates=O{self.random.randrange(3)}",
            *([] if self.lengths_vary else ["-specialize-decoders-per-bitwidth"]),
        ]
        first = ["-gen-disassembler", *([_SKIP_MISSING] if self.lacks_operands else [])]
        some = [option for option in options if self.chance(0.5)]
        others = [option for option in options if option not in some]
        return [first + some, first + others, ["-gen-emitter"]]

    def text(self) -> str:
        random, lines = self.random, self.lines
        lines += [f'def {name} : SubtargetFeature<"{name}">;' for name in _FEATURES]
        for name in self.predicates:
            features = f", {self.condition(2)}" if self.chance(0.8) else ""
            lines.append(f'def {name} : Predicate<"{name}()"{features}>;')
        lines += [f"def {mode} : HwMode<[]>;" for mode in self.modes]
        if self.chance(0.4):
            modes = self.some_modes(True)
            classes = [random.choice(["Low", "All"]) for _ in modes]
            method = ', DecodedBy<"decodeByMode">' if self.chance(0.3) else ""
            select = f"RegClassByHwMode<{_listed(modes)}, {_listed(classes)}>"
            lines.append(f"def ByMode : {select}{method};")
            self.kinds.append("ByMode")
        number = 0
        while any(family.unused for family in self.families):
            number += 1
            self.add_instruction(f"{random.choice(['OP', 'Op', 'op_'])}{number}")
        order = f"let isLittleEndianEncoding = {self.is_reversed:d};"
        lines.append(f"def Info : InstrInfo {{ {order} }}")
        lines.append("def Odd : Target { let InstructionSet = Info; }")
        return "\n".join(lines) + "\n"

    def some_modes(self, allows_default: bool) -> list[str]:
        modes = ["DefaultMode", *self.modes] if allows_default else self.modes
        return self.random.sample(modes, self.random.randint(1, len(modes)))

    def condition(self, depth: int) -> str:
        terms = [
            self.condition(depth - 1) if depth and self.chance(0.3) else feature
            for feature in self.random.sample(_FEATURES, self.random.randint(1, 3))
        ]
        terms = [f"(not {term})" if self.chance(0.3) else term for term in terms]
        return f"({self.random.choice(['all_of', 'any_of'])} {', '.join(terms)})"

    def add_instruction(self, name: str) -> None:
        operands = self.operands()
        body = self.encoding(operands)
        if operands.tie:
            body += f' let Constraints = "${operands.tie[0]} = ${operands.tie[1]}";'
        if self.chance(0.1):
            flag = self.random.choice(["isPseudo", "isCodeGenOnly", "isAsmParserOnly"])
            body += f" let {flag} = true;"
        if self.modes and self.chance(0.25):
            # llvm-tblgen's variable-length encoder crashes on the default mode.
            modes = self.some_modes(not self.lengths_vary)
            forms = [f"{name}In{mode}" for mode in modes]
            self.lines += [f"def {form} : Form {{ {self.encoding(operands)} }}" for form in forms]
            body += f" let EncodingInfos = EncodingByHwMode<{_listed(modes)}, {_listed(forms)}>;"
        self.lines.append(f"def {name} : Op<{operands.lists}> {{ {body} }}")
        if self.chance(0.1):
            label = self.random.choice(["", f"Also{name} "])
            addition = f"AdditionalEncoding<{name}> {{ {self.encoding(operands)} }}"
            self.lines.append(f"def {label}: {addition}")

    def operands(self) -> _Operands:
        random = self.random
        outputs = {f"d{at}": random.choice(["Low", "All"]) for at in range(random.randrange(3))}
        kinds = dict(outputs)
        inputs: list[str] = []
        for name in "abc"[: random.randrange(4)]:
            kind = random.choice(self.kinds)
            if kind == "parted":
                inputs.append(f"(parted ${name}1, ${name}2):${name}")
                kinds |= {f"{name}1": "All", f"{name}2": "picky"}
            else:
                inputs.append(f"{kind}:${name}")
                kinds[name] = kind
        sources = [name for name in kinds if name not in outputs and kinds[name] != "whole"]
        tie: list[str] = []
        if outputs and sources and self.chance(0.4):
            tie = [random.choice(list(outputs)), random.choice(sources)]
        results = ", ".join(f"{kind}:${name}" for name, kind in outputs.items())
        return _Operands(f"(outs {results}), (ins {', '.join(inputs)})", kinds, tie)

    def encoding(self, operands: _Operands) -> str:
        """The fields of an encoding that takes an unused pattern. It is blank if none is left."""
        random = self.random
        families = [family for family in self.families if family.unused]
        if not families:
            return "dag Inst = (ascend);" if self.lengths_vary else "bits<8> Inst; let Size = 1;"
        namespace, size, unused = random.choice(families)
        write = self.variable_inst if self.lengths_vary else self.fixed_inst
        fields = [write(unused.pop(), size, operands), f'let DecoderNamespace = "{namespace}";']
        predicates = [name for name in self.predicates if self.chance(0.3)]
        fields.append(f"let Predicates = {_listed(predicates)};")
        if self.chance(0.15):
            fields.append(f'let DecoderMethod = "decodeForm{random.randrange(2)}";')
            fields.append(f"let hasCompleteDecoder = {random.randrange(2)};")
        return " ".join(fields)

    def fixed_inst(self, pattern: Pattern, size: int, operands: _Operands) -> str:
        random, bits = self.random, dict(pattern)
        names = list(operands.kinds)
        if operands.tie and self.chance(0.7):
            names.remove(random.choice(operands.tie))
        fields = [
            self.operand_field(name, operands, bits, 8 * size)
            for name in names
            if not (self.lacks_operands and self.chance(0.2))
        ]
        filling = random.choice(["?", "?", "?", "01", "0", "01???"])
        inst = [bits.get(position) or random.choice(filling) for position in range(8 * size)]
        inst += random.choice([[], [], ["0"] * 8, ["?", "0"]])
        written = _bits(inst[::-1] if self.is_reversed else inst)
        fields.append(f"let Size = {size}; bits<{len(inst)}> Inst = {written};")
        if self.chance(0.3):
            spare = [at for at in range(8 * size) if at not in bits and inst[at] != "?"]
            soft = [str(int(at in spare and self.chance(0.6))) for at in range(len(inst))]
            fields.append(f"bits<{len(inst)}> SoftFail = {_bits(soft)};")
        return " ".join(fields)

    def operand_field(self, name: str, operands: _Operands, bits: Pattern, width: int) -> str:
        """Declare an operand's field, and put some of it into positions that `bits` lacks."""
        random = self.random
        free = [position for position in range(width) if position not in bits]
        if operands.kinds[name] in _WITH_DECODER and name not in operands.tie and self.chance(0.05):
            return f"bits<0> {name};"
        if not free or self.chance(0.1):
            return random.choice([f"bits<3> {name} = {random.randrange(8)};", f"bit {name} = 1;"])
        start = random.randrange(len(free)) if self.chance(0.5) else 0
        if self.chance(0.1):
            bits[free[start]] = name
            return f"bit {name};"
        positions = free[start : start + random.choice([1, 2, 3, 5, 12, 70])]
        if self.chance(0.15):
            random.shuffle(positions)
        skipped = [random.choice("??01") for _ in range(random.choice([0, 0, 1, 3]))]
        for source, position in enumerate(positions, len(skipped)):
            bits[position] = f"{name}{{{source}}}"
        value = skipped + ["?"] * len(positions)
        return f"bits<{len(value)}> {name} = {_bits(value)};"

    def variable_inst(self, pattern: Pattern, size: int, operands: _Operands) -> str:
        random = self.random
        references = [
            f"{name}{random.choice(['', '.base', '.offset']) if kind == 'whole' else ''}"
            for name, kind in operands.kinds.items()
        ]
        parts: list[str] = []
        position, width = 0, 8 * size + random.choice([0, 0, 3, 16, 80])
        while position < width:
            room = min([width, *[at for at in pattern if at >= position]]) - position
            length = random.randint(1, min(room, 64)) if room else 1
            if room and references and self.chance(0.8):
                parts.append(self.segment(random.choice(references), length))
            elif room:
                parts.append("0b" + "".join(random.choices("0001", k=length)))
            else:
                parts.append(f"0b{pattern[position]}")
            position += length
        middle = random.randint(0, len(parts))
        upper = f"(descend {', '.join(reversed(parts[middle:]))})"
        return f"dag Inst = (ascend {', '.join([*parts[:middle], upper])});"

    def segment(self, reference: str, length: int) -> str:
        options = [f', ({each} "{each}X")' for each in ("encoder", "decoder") if self.chance(0.15)]
        if self.chance(0.5):
            return f'(operand "${reference}", {length}{"".join(options)})'
        low = self.random.randrange(6)
        ends = self.random.sample([str(low), str(low + length - 1)], 2)
        return f'(slice "${reference}", {", ".join(ends)}{"".join(options)})'


def _listed(names: list[str]) -> str:
    return f"[{', '.join(names)}]"


def _bits(lowest_first: list[str]) -> str:
    return f"{{{', '.join(reversed(lowest_first))}}}"

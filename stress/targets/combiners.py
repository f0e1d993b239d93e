"""Odd but legal combine rules, fragments and groups, on the target in `Combiners.td`.

A root with several defs is only ever replaced by C++ or by one instruction, and no rule uses more
than two fragments. Beyond that, llvm-tblgen's output depends on addresses in its memory.
"""

from random import Random
from typing import NamedTuple

from targets.generated import Generated


class Operator(NamedTuple):
    name: str
    defs: int
    uses: int
    is_variadic: bool = False


PRODUCERS = [
    Operator("COPY", 1, 1),
    Operator("G_ADD", 1, 2),
    Operator("G_LOAD", 1, 1),
    Operator("G_FLIP", 1, 1),
    Operator("G_WIDEN", 1, 1),
    Operator("G_MIX", 1, 2),
    Operator("G_SLIDE", 1, 2),
    Operator("G_PICK", 1, 3),
    Operator("G_JOIN", 1, 1, True),
    Operator("G_HEAP", 1, 0, True),
    Operator("int_stilt_clock", 1, 0),
    Operator("int_stilt_blend", 1, 2),
    Operator("int_stilt_vote", 1, 1),
]
PAIRS = [Operator("G_CARRY", 2, 1), Operator("G_SPLIT", 2, 1)]
SINKS = [Operator("G_STORE", 0, 2), Operator("G_SINK", 0, 1), Operator("int_stilt_wait", 0, 1)]
OPCODES = ["COPY", "G_ADD", "G_MIX", "G_JOIN", "G_STORE", "G_CONSTANT", "G_FLIP"]
TYPES = ["i32", "i32", "i64", "f32", "i1", "v4i32", "v2i64"]
NUMBERS = [0, 0, 1, -1, 127, 128, -129, 1 << 40]
FLAGS = ["Wraps", "Exact", "Fast"]
FEATURES = ["Always", "HasFast", "HasWide", "ForSize"]
OPTIONS = ["debug-cxxpreds", "debug-typeinfer", "stop-after-parse"]


class Fragment(NamedTuple):
    """It takes an operand and a number, after its root if it has one."""

    name: str
    has_root: bool


class Match:
    """The matched patterns of a rule, or of one alternative of a fragment."""

    def __init__(self, random: Random, fragments: list[Fragment], allows_packs: bool) -> None:
        self.random = random
        self.fragments = fragments
        self.allows_packs = allows_packs
        self.patterns: list[str] = []
        self.live_ins: list[str] = []
        self.defs: list[str] = []
        self.packs: list[str] = []
        self.instructions: list[str] = []
        self.fragment_count = 0
        self.name_count = 0

    def fresh(self, prefix: str) -> str:
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    def typed(self, name: str) -> str:
        return f"{self.random.choice(TYPES)}:${name}" if self.random.random() < 0.3 else f"${name}"

    def instruction(self, operator: Operator, defs: list[str], uses: list[str], name: str) -> None:
        """Add an instruction. Its first inputs are `uses`, and the others are made up."""
        random = self.random
        count = operator.uses + (random.randrange(3) if operator.is_variadic else 0)
        operands = defs + uses + [self.use() for _ in range(count - len(uses))]
        if operator.is_variadic and self.allows_packs and random.random() < 0.5:
            self.packs.append(self.fresh("pack"))
            operands.append(f"GIVariadic<{random.choice(['', '2', '1, 3'])}>:${self.packs[-1]}")
        self.instructions.append(name)
        self.patterns.append(f"{dag(operator.name, operands + flags(random, []))}:${name}")

    def use(self) -> str:
        random = self.random
        roll = random.random()
        if roll < 0.2:
            return number(random) + (f":${self.fresh('k')}" if roll < 0.05 else "")
        if roll < 0.35 and self.live_ins:
            return "$" + random.choice(self.live_ins)
        if roll < 0.6 and self.name_count < 8:
            name = self.fresh("n")
            self.define(name)
            return self.typed(name)
        return self.typed(self.live_in())

    def live_in(self) -> str:
        self.live_ins.append(self.fresh("x"))
        return self.live_ins[-1]

    def define(self, name: str) -> None:
        random = self.random
        roll = random.random()
        self.defs.append(name)
        if roll < 0.15:
            self.patterns.append(dag("G_CONSTANT", [f"${name}", number(random)]))
        elif roll < 0.25:
            defs = [f"${name}", self.typed(self.fresh("spare"))]
            random.shuffle(defs)
            self.instruction(random.choice(PAIRS), defs, [], self.fresh("mi"))
        elif roll > 0.5 or not self.use_fragment(f"${name}"):
            self.instruction(random.choice(PRODUCERS), [f"${name}"], [], self.fresh("mi"))

    def use_fragment(self, result: str) -> bool:
        """Use a fragment that defines `result`, or one of mere C++ if that is empty."""
        suitable = [each for each in self.fragments if each.has_root == bool(result)]
        if not suitable or self.fragment_count == 2:
            return False
        self.fragment_count += 1
        if result:
            operands = [result, self.typed(self.live_in())]
        else:
            operands = ["$" + self.random.choice(self.instructions or ["d"])]
        name = self.random.choice(suitable).name
        self.patterns.append(dag(name, [*operands, number(self.random)]))
        return True


class Apply:
    """The applied instructions of a rule."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.random = match.random
        self.registers = match.live_ins + match.defs
        self.patterns: list[str] = []

    def instruction(self, operator: Operator, defs: list[str], label: str = "") -> None:
        random = self.random
        operands = defs + [self.use() for _ in range(operator.uses)]
        if operator.is_variadic:
            operands += [f"${name}" for name in self.match.packs if random.random() < 0.7]
            operands += [self.use() for _ in range(random.randrange(2))]
        sources = [f"${name}" for name in self.match.instructions]
        self.patterns.append(dag(operator.name, operands + flags(random, sources)) + label)

    def use(self) -> str:
        roll = self.random.random()
        if roll < 0.2 or not self.registers:
            return number(self.random) if roll < 0.1 else f"({self.type()} {roll < 0.15:d})"
        if roll < 0.45 and self.match.name_count < 16:
            return self.temporary()
        return "$" + self.random.choice(self.registers)

    def type(self) -> str:
        if self.registers and self.random.random() < 0.5:
            return f'GITypeOf<"${self.random.choice(self.registers)}">'
        return self.random.choice(TYPES)

    def temporary(self) -> str:
        name = "$" + self.match.fresh("t")
        roll = self.random.random()
        if roll < 0.3 and self.registers:  # Its type is left to inference.
            operands = [name, "$" + self.random.choice(self.registers), self.use()]
            self.patterns.append(dag("G_MIX", operands))
        elif roll < 0.5:
            value = f"({self.type()} {self.random.choice(NUMBERS)})"
            self.patterns.append(dag("G_CONSTANT", [f"{self.type()}:{name}", value]))
        else:
            self.instruction(self.random.choice(PRODUCERS), [f"{self.type()}:{name}"])
        return name


def dag(operator: str, arguments: list[str]) -> str:
    return f"({operator} {', '.join(arguments)})"


def number(random: Random) -> str:
    value = random.choice(NUMBERS)
    return f"({random.choice(TYPES)} {value})" if random.random() < 0.3 else str(value)


def flags(random: Random, sources: list[str]) -> list[str]:
    """An `MIFlags` operand, or more often none."""
    if random.random() > 0.2:
        return []
    negation = dag("not", random.sample(FLAGS, random.randint(1, 2)))
    return [dag("MIFlags", random.choices([*FLAGS, negation, *sources], k=random.randint(1, 3)))]


def code(random: Random, names: list[str]) -> str:
    """C++ from a small stock, so that rules often have the same."""
    subject = f"${{{random.choice(names)}}}" if names and random.random() < 0.7 else "State"
    text = random.choice(
        ["return ok(%s);", "  return ok(%s);  ", r'log("\$ \\ \n"); return %s;', "f($); return %s;"]
    )
    if random.random() < 0.15:
        return f'"use({subject});\\n\\n  return true;"'
    return "[{" + text % subject + "}]"


def fragment_def(random: Random, fragment: Fragment) -> str:
    alternatives = []
    for _ in range(random.randint(1, 3)):
        match = Match(random, [], False)
        if fragment.has_root:
            operator = random.choice([each for each in PRODUCERS if each.uses])
            uses = [match.typed("in"), "$k"][: operator.uses]
            match.instruction(operator, [match.typed("r")], uses, "top")
        if not fragment.has_root or random.random() < 0.4:
            match.patterns.append(code(random, ["in", "k", *match.live_ins, *match.instructions]))
        random.shuffle(match.patterns)
        alternatives.append(dag("pattern", match.patterns))
    outputs = "(outs root:$r)" if fragment.has_root else "(outs)"
    arguments = f"{outputs}, (ins $in, gi_imm:$k), [{', '.join(alternatives)}]"
    return f"def {fragment.name} : GICombinePatFrag<{arguments}>;"


def match_root(match: Match, favourites: list[Operator]) -> Operator | None:
    """Add the root. Its operator is None if it can only be replaced by C++."""
    random = match.random
    roll = random.random()
    if roll < 0.15:
        opcodes = random.choices(OPCODES, k=random.randint(1, 3))
        match.patterns.append(dag("wip_match_opcode", opcodes) + ":$d")
        return None
    if roll < 0.3 and match.use_fragment(match.typed("d")):
        return PRODUCERS[0]
    operator = random.choice(favourites)
    defs = [match.typed(name) for name in ["d", "e"][: operator.defs]]
    match.instruction(operator, defs, [], "top" if defs else "d")
    return operator


def applied_patterns(match: Match, root: Operator) -> list[str]:
    random = match.random
    apply = Apply(match)
    if root.defs == 0 and random.random() < 0.4:
        return ["(GIEraseRoot)"]
    if root.defs == 0:
        apply.instruction(random.choice(SINKS), [], ":$d")
    elif root.defs == 2:
        apply.instruction(random.choice(PAIRS), ["$e", "$d"])
    elif apply.registers and random.random() < 0.3:
        is_new = random.random() < 0.4
        new = apply.temporary() if is_new else "$" + random.choice(apply.registers)
        apply.patterns.append(dag("GIReplaceReg", ["$d", new]))
    else:
        apply.instruction(random.choice(PRODUCERS), ["$d"], random.choice(["", ":$top"]))
    random.shuffle(apply.patterns)
    return apply.patterns


def rule_def(
    random: Random, name: str, fragments: list[Fragment], favourites: list[Operator]
) -> str:
    match = Match(random, fragments, True)
    root = match_root(match, favourites)
    names = ["d", *match.live_ins, *match.defs, *match.packs, *match.instructions]
    if random.random() < 0.15:
        match.use_fragment("")
    declarations = ["root:$d"]
    if root is not None and random.random() < 0.6:
        applied = applied_patterns(match, root)
    else:
        if random.random() < 0.4:
            declarations.append('GIDefMatchData<"std::pair<int, int>">:$data')
            names.append("data")
        applied = [code(random, names) for _ in range(random.randint(1, 2))]
    match.patterns += [code(random, names) for _ in range(random.choice([0, 0, 1, 2]))]
    random.shuffle(match.patterns)
    if len(declarations) > 1 and random.random() < 0.3:
        actions = dag("combine", match.patterns + applied)
    else:
        actions = f"{dag('match', match.patterns)}, {dag('apply', applied)}"
    features = ", ".join(random.choices(FEATURES, k=random.choice([0, 0, 0, 1, 2])))
    body = f" {{ let Predicates = [{features}]; }}" if features else ";"
    return f"def {name} : GICombineRule<{dag('defs', declarations)}, {actions}>{body}"


def generate(random: Random) -> Generated:
    fragments = [Fragment(f"frag{n}", random.random() < 0.7) for n in range(random.randrange(4))]
    # Few opcodes at the roots make for many neighbours with conditions in common.
    favourites = random.sample(PRODUCERS + PAIRS + SINKS, random.choice([1, 2, 5]))
    members = [f"{random.choice(['fold', 'fo', 'Sink_'])}{n}" for n in range(random.randint(1, 24))]
    lines = ['include "Combiners.td"', *[fragment_def(random, each) for each in fragments]]
    lines += [rule_def(random, name, fragments, favourites) for name in members]
    for group in [f"group{n}" for n in range(random.randrange(3))]:
        listed = random.choices(members, k=random.randrange(4))
        lines.append(f"def {group} : Group<[{', '.join(listed)}]>;")
        members.append(group)
    for combiner, count in (("Early", len(members)), ("Late", random.randint(0, len(members)))):
        lines.append(f"def {combiner} : Combiner<[{', '.join(random.sample(members, count))}]>;")
    action = "-gen-global-isel-combiner"
    calls = [
        [action, "-combiners=Early"],
        [action, "-combiners=Late,Early"],
        [action, "-combiners=Early", f"-gicombiner-{random.choice(OPTIONS)}"],
    ]
    return Generated("\n".join(lines) + "\n", calls)

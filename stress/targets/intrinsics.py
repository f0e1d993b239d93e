"""Odd intrinsics: signatures at the limits of their encoding, properties, builtins and prefixes."""

from random import Random

from targets.generated import Generated

TARGETS = ["", "", "kite", "k9", "Owl", "kite.b", "zz"]
WORDS = ["a", "b", "add", "Add", "x2", "x10", "load", "tile", "with" + "long" * 9]
FLAGS = """IntrNoReturn IntrNoCallback IntrNoSync IntrNoFree IntrWillReturn IntrCold IntrNoDuplicate
IntrNoMerge IntrConvergent IntrSpeculatable IntrHasSideEffects IntrHasSideEffects IntrStrictFP
IntrNoCreateUndefOrPoison Commutative Throws Throws""".split()
LIMITS = "IntrNoMem IntrArgMemOnly IntrInaccessibleMemOnly IntrInaccessibleMemOrArgMemOnly".split()
PLACES = ["InaccessibleMem", "TargetMem0", "TargetMem1"]
ATTRIBUTES = "NoCapture NoAlias NoUndef NonNull Returned ReadOnly WriteOnly ReadNone ImmArg".split()
POSITIONS = [0, 1, 1, 1, 2, 2, 3, 9, 2**16 + 1, 2**32 + 2]
NUMBERS = [0, 1, 4, 16, -1, -8, 2**32, 2**63 - 1]
CODES = [0, 0, 1, 4, 4, 7, 8, 15, 15, 16, 255, 256 + 4, -1]


def generate(random: Random) -> Generated:
    lines = ['include "intrinsic_classes.td"']
    for number in range(random.choice([0, 1, 6])):
        lines.append(f"def IIT_{number} : IIT_Base<{random.choice([0, 1, 2, 9, 77, 255])}>;")
    if random.random() < 0.7:
        lines.append(
            random.choice(["def ArgKind { int Any = 0; bits<2> Pair = 2; }", "def ArgKind;"])
        )
    if random.random() < 0.2:
        lines.append("def usual : NoUndef<1> { let IsDefault = true; }")
    targets = random.sample(TARGETS, random.randint(1, 4))
    used: dict[str, str] = {}
    for number in range(random.choice([1, 3, 7, 8, 16, 40, 90])):
        target = random.choice(targets)
        name = "_".join(
            [*filter(None, target.split(".")), *random.sample(WORDS, random.randint(1, 3))]
        )
        if name not in used:
            used[name] = target
            lines.append(_intrinsic(random, name, target, number))
    if random.random() < 0.2:
        lines.append('multiclass Unnamed { def int_#NAME : Intrinsic<"">, InClang<NAME>; }')
        lines += ["defm : Unnamed;"] * 2
    prefixes = [[f"-intrinsic-prefix={target}"] for target in sorted(set(used.values()))]
    calls = [["-gen-intrinsic-enums", *words] for words in [[], random.choice(prefixes)]]
    return Generated("\n".join(lines) + "\n", [*calls, ["-gen-intrinsic-impl"]])


def _intrinsic(random: Random, name: str, target: str, number: int) -> str:
    codes = random.choices(CODES[: random.choice([9, len(CODES)])], k=random.randint(0, 9))
    signature = f"TypeInfoGen<{codes}, {random.randint(0, 1)}>"
    parents = [f'Intrinsic<"{target}", [{", ".join(_properties(random))}], {signature}>']
    for compiler, share in (("InClang", 0.5), ("InMicrosoft", 0.1)):
        if random.random() < share:
            start = random.choice(["__builtin_", "__builtin_", "__builtin_x", "_"])
            builtin = random.choice([f'"{start}{number}"'] * 8 + ['""', "?"])
            parents.append(f"{compiler}<{builtin}>")
    settings = [f"let DisableDefaultAttributes = {random.randint(0, 1)};"]
    if random.random() < 0.15:
        ending = random.choice(["a-b", "Z", "tab\\t", 'quote\\"', "\xe9"]) + str(number)
        settings.append(f'let LLVMName = "{".".join(filter(None, ["llvm", target, ending]))}";')
    return f"def int_{name} : {', '.join(parents)} {{ {' '.join(settings)} }}"


def _properties(random: Random) -> list[str]:
    """Only reading or only writing comes first, since it may not follow a limit to no memory."""
    found = random.choices(FLAGS, k=random.choice([0, 1, 1, 2, 6]))
    found += random.choices(LIMITS, k=random.choice([0, 0, 1, 2]))
    if random.random() < 0.2:
        places = ", ".join(random.sample(PLACES, random.randint(0, 3)))
        found.append(f"{random.choice(['IntrRead', 'IntrWrite'])}<[{places}]>")
    found += [_attribute(random) for _ in range(random.choice([0, 0, 1, 2, 5]))]
    for position in random.sample([1, 2, 5], random.choice([0, 0, 0, 1, 2])):
        details = ['ArgName<"mode">', 'ArgName<"">', 'ImmArgPrinter<"show">', "?"]
        chosen = random.choices(details, k=random.randint(0, 3))
        found.append(f"ArgInfo<{position}, [{', '.join(chosen)}]>")
    random.shuffle(found)
    return random.choice([[], [], ["IntrReadMem"], ["IntrWriteMem"]]) + found


def _attribute(random: Random) -> str:
    kind, value_count = random.choice(
        [*[(name, 0) for name in ATTRIBUTES], ("Align", 1), ("Dereferenceable", 1), ("Range", 2)]
    )
    numbers = [random.choice(POSITIONS), *random.choices(NUMBERS, k=value_count)]
    return f"{kind}<{', '.join(map(str, numbers))}>"

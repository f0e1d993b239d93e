"""Odd features, implications, extensions, profiles and processors, for TargetParser's files."""

from random import Random

from targets.generated import Generated

# Few names, so that some are used twice and the order of ties shows.
NAMES = """i e m a c v h g y B 7 s x z zicsr zba zmmul zyx z9 zZ sstc svnapot xkite other
32bit 64bit unaligned-scalar-mem unaligned-vector-mem""".split()
NUMBERS = [0, 0, 1, 2, 11, -1, 2**32 + 3, 2**63 - 1]


def generate(random: Random) -> Generated:
    has_architectures = random.random() < 0.75
    lines = ["#define WITH_ARCHITECTURES"] if has_architectures else []
    lines += ['include "processor_classes.td"', "def Kite : Target;"]
    features: list[str] = []
    for number in range(_count(random)):
        lines.append(f'def F{number} : Feature<"{_name(random)}", {_some(random, features)}>;')
        features.append(f"F{number}")
    for number in range(_count(random)):
        field = random.choice(["ARMProcFamily", "ARMProcFamily", "ARMArch", "Other"])
        lines.append(f'def S{number} : Setting<"{field}", "Kind{random.randrange(60)}">;')
    lines += _riscv(random, features.copy())
    lines += _arm(random, features, has_architectures)
    actions = ["-gen-riscv-target-def", "-gen-arm-target-def", "-gen-target-features"]
    return Generated("\n".join(lines) + "\n", [[action] for action in actions])


def _count(random: Random) -> int:
    return random.choice([0, 1, 3, 8, 20, 60])


def _name(random: Random) -> str:
    return random.choice([""] * 5 + ["experimental-"]) + random.choice([*NAMES, ""])


def _some(random: Random, names: list[str], most: int = 3) -> str:
    return _list(random.choices(names, k=random.randint(0, most)) if names else [])


def _list(names: list[str]) -> str:
    return f"[{', '.join(names)}]"


def _numbers(random: Random, count: int) -> str:
    return ", ".join(str(number) for number in random.choices(NUMBERS, k=count))


def _riscv(random: Random, features: list[str]) -> list[str]:
    lines: list[str] = []
    for number in range(_count(random)):
        arguments = f'"{_name(random)}", {_numbers(random, 2)}, {_some(random, features)}'
        bit = f", RISCVExtensionBitmask<{_numbers(random, 2)}>" if random.random() < 0.6 else ""
        lines.append(f"def R{number} : RISCVExtension<{arguments}>{bit};")
        features.append(f"R{number}")
    for number in range(random.randint(0, 3)):
        members = _some(random, features, 20)
        lines.append(f'def Profile{number} : RISCVProfile<"{_name(random)}", {members}>;')
    for number in range(_count(random)):
        name, isa = random.choice([f"P{number}", ""]), random.choice(["", "", "rv32i"])
        arguments = f'{_some(random, features, 12)}, "{isa}", [{_numbers(random, 3)}]'
        lines.append(f'def {name} : RISCVProcessorModel<"{_name(random)}", {arguments}>;')
    for number in range(random.randint(0, 2)):
        lines.append(f'def Tune{number} : RISCVTuneProcessorModel<"{_name(random)}">;')
    return lines


def _arm(random: Random, features: list[str], has_architectures: bool) -> list[str]:
    lines: list[str] = []
    extensions: list[str] = []
    for number in range(_count(random)):
        shown, alias = (random.choice(["", _name(random)]) for _ in range(2))
        arguments = f'{_some(random, features + extensions)}, "{shown}", "{alias}"'
        parent = ", ExtensionWithMArch" if number < 3 else ""
        lines.append(f'def E{number} : Extension<"{_name(random)}", {arguments}>{parent};')
        extensions.append(f"E{number}")
    for _ in range(random.randint(0, 6)):
        lines.append(f'def : FMVExtension<"{_name(random)}", "{_name(random)}">;')
    if not has_architectures:
        return lines
    architectures = ["HasV8_0aOps", "Next", "Later"][: random.randint(1, 3)]
    for name in architectures:
        # Whatever it implies, the extensions that have to be its defaults are.
        defaults = _list(extensions[: random.randint(3, 5)])
        arguments = f'"{random.choice("ar")}", {_some(random, extensions)}, {defaults}'
        lines.append(f"def {name} : Architecture64<{_numbers(random, 2)}, {arguments}>;")
    processors = random.sample(["generic", "apple-latest", *NAMES], random.randint(0, 20))
    for name in processors:
        members = random.sample(extensions + features, min(len(extensions), random.randint(0, 5)))
        members.insert(random.randint(0, len(members)), random.choice(architectures))
        lines.append(f'def : ProcessorModel<"{name}", {_list(members)}>;')
    for number, name in enumerate(processors[:3]):
        lines.append(f'def : ProcessorAlias<"also{number}", "{name}">;')
    return lines

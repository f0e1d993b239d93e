"""Targets with odd syntaxes, for `-gen-asm-matcher` and `-gen-asm-writer`.

Mnemonics and operand types come from small pools, so that many matchables tie and every rule of
their order decides something. Inputs on which llvm-tblgen reads uninitialised memory are avoided.
"""

from random import Random
from typing import NamedTuple

from targets.generated import Generated
from tgbuild.releases.known import DEFAULT_RELEASE

_MNEMONICS = ["add", "ADD", "add.w", "ld", "ld{b|w|q}", "Mov", "mov", "st_2", "b", "x" * 34, "né"]
_TOKENS = [
    "#",
    "!",
    "*",
    "<<",
    "lsl",
    ".w",
    ".W",
    "$$0",
    "$$1x",
    "\\\\{",
    "\\\\}",
    "-",
    "%",
    "é",
    ":",
]
_JOINTS = [", ", ", ", ", ", " ", ",", "\\t", " + ", " [", "] ", "{,|!} ", ".", "!"]
_FEATURES = ["Fast", "Long", "Tiny"]
_CONDITIONS = [
    "(all_of Fast)",
    "(all_of Long, (not Tiny))",
    "(any_of Fast, Tiny)",
    "(all_of (not Fast))",
    "(any_of Long, (not Fast), Tiny)",
]
_VARIANT_NAMES = ["old", "new", "terse"]


class _Kind(NamedTuple):
    """An operand type."""

    name: str
    registers: list[str]  # Those that an alias may pass to it.
    is_register: bool
    parts: list["_Kind"]


class _Operand(NamedTuple):
    name: str
    kind: _Kind
    is_implied: bool  # It is tied to an operand of the same type.


class _Instruction(NamedTuple):
    name: str
    operands: list[_Operand]
    is_tied: bool  # Its first operand has another tied to it.


def generate(random: Random) -> Generated:
    return _Generator(random).target()


def _quoted(texts: list[str]) -> str:
    return "[" + ", ".join(f'"{text}"' for text in texts) + "]"


class _Generator:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.lines: list[str] = []
        self.variants = _VARIANT_NAMES[: random.choice([1, 1, 2, 3])]
        self.has_near_misses = self.chance(0.25)
        self.has_mnemonic_first = self.chance(0.75)
        self.ordered_share = random.choice([0, 0, 0.5, 1])
        self.mnemonics = random.sample(_MNEMONICS, random.randint(1, 5))
        self.spellings: list[str] = []
        self.kinds: list[_Kind] = []
        self.features: list[str] = []

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def some(self, items: list[str], most: int) -> list[str]:
        return self.random.sample(items, self.random.randint(0, min(most, len(items))))

    def define(self, head: str, *settings: tuple[float, str]) -> None:
        """Each setting is a statement of the def's body, with the chance that it is there."""
        body = " ".join(f"{text};" for probability, text in settings if self.chance(probability))
        self.lines.append(f"def {head} {{ {body} }}" if body else f"def {head};")

    def target(self) -> Generated:
        opcodes = _quoted(DEFAULT_RELEASE.generic_opcodes)
        self.lines.append('include "Assembly.td"')
        self.lines.append(f'foreach name = {opcodes} in def "" # name : GenericOpcode;')
        self.add_registers()
        self.add_operand_types()
        self.add_features()
        instructions = [self.instruction(n) for n in range(self.random.choice([1, 6, 15, 40]))]
        self.define('Nop : Op<"nop">')  # The printer's table of mnemonics must not be empty.
        for _ in range(self.random.randint(0, 8)):
            self.add_alias(self.random.choice(instructions))
        self.add_word_aliases()
        self.add_parsers()
        matcher = "-gen-asm-matcher"
        calls = [
            [matcher],
            [
                matcher,
                self.random.choice(["-asmparsernum=1", "-match-prefix=A", "-match-prefix=Z"]),
            ],
            ["-gen-asm-writer", f"-asmwriternum={self.random.randint(0, 1)}"],
        ]
        return Generated("\n".join(self.lines) + "\n", calls)

    def add_registers(self) -> None:
        random = self.random
        names = [f"R{number}" for number in random.sample(range(12), random.randint(3, 8))]
        for name in names:
            spelling = random.choice([name.lower(), name.lower(), name, "acc", "", name + "x"])
            others = self.some([f" a{name} ", f"{name}_b", "", "acc"], 2)
            self.spellings.append(spelling or "none")
            self.define(f'{name} : Register<"{spelling}", {_quoted(others)}>')
        for number in range(random.randint(1, 5)):
            members = random.sample(names, random.randint(1, len(names)))
            name = f"{random.choice('CcK')}{number}"
            self.add_register_class(name, ", ".join(members), 32)
            self.kinds.append(_Kind(name, members, True, []))
        classes = [kind.name for kind in self.kinds]
        if self.chance(0.4):
            self.add_tuples(names)
        if self.chance(0.3):
            self.define("Wide : HwMode")
            for name in self.some(["ByMode", "AlsoByMode"], 2):
                modes = random.sample(["DefaultMode", "Wide"], random.randint(1, 2))
                chosen = ", ".join(random.choices(classes, k=len(modes)))
                self.define(f"{name} : RegClassByHwMode<[{', '.join(modes)}], [{chosen}]>")
                self.kinds.append(_Kind(name, [], True, []))

    def add_register_class(self, name: str, members: str, size: int) -> None:
        self.define(
            f"{name} : RegisterClass<(add {members}), {size}>",
            (0.2, "let DiagnosticType = " + self.random.choice(['"BadRegister"', "?"])),
            (0.2, "let DiagnosticString = " + self.random.choice([f'"not in {name}"', "?"])),
        )

    def add_tuples(self, names: list[str]) -> None:
        """The tuples of pairs are made by a def whose name comes first."""
        members = f"(add {', '.join(names)})"
        spellings = _quoted([f"p{row}" for row in range(len(names))] if self.chance(0.5) else [])
        self.spellings.append("p1")
        self.define("lo : SubRegIndex<32, 0>")
        self.define("hi : SubRegIndex<32, 32>")
        self.define(
            f"Pairs : RegisterTuples<[lo, hi], [{members}, (rotl {members}, 1)], {spellings}>"
        )
        self.add_register_class("Double", "Pairs", 64)
        self.kinds.append(_Kind("Double", [], True, []))
        if len(names) > 4 and self.chance(0.5):
            self.define("lo2 : SubRegIndex<64, 0>")
            self.define("hi2 : SubRegIndex<64, 64>")
            self.define("Fours : RegisterTuples<[lo2, hi2], [(add Pairs), (rotl Pairs, 2)]>")
            self.add_register_class("Quad", "Fours", 128)

    def add_operand_types(self) -> None:
        random = self.random
        classes = ["AnyImmediate"]
        optional_share = random.choice([0, 0.3])
        for number in range(random.randint(0, 7)):
            name = f"{random.choice('Mm')}{random.randint(1, 12)}_{number}"
            self.define(
                f'{name} : AsmOperandClass<"{name}x", [{", ".join(self.some(classes, 2))}]>',
                (0.3, f'let PredicateMethod = "is<{number}, -1>"'),
                (0.5, f'let RenderMethod = "{random.choice(["addImmOperands", "add<1.5>"])}"'),
                (0.3, f'let ParserMethod = "{random.choice(["parse", "parseOther", ""])}"'),
                (optional_share, "let IsOptional = true"),
                (0.3, 'let DefaultMethod = "zero"'),
                (0.3, f'let DiagnosticType = "Bad{random.randint(0, 2)}"'),
                (0.3, f'let DiagnosticString = "wants {number}"'),
            )
            classes.append(name)
        # Anonymous classes sort by their numbers as text, so let those grow by a digit.
        self.lines.append(f"foreach unused = 0...{random.randint(0, 9)} in def : Diagnosed;")
        classes += [f'AsmOperandClass<"Nameless{n}">' for n in range(random.randint(0, 4))]
        for kind in random.choices(self.kinds, k=random.randint(0, 2)):
            name = f"wrapped{len(self.kinds)}"
            own = random.choice(["?", random.choice(classes)])
            self.define(f"{name} : ParsedRegister<{kind.name}, {own}>")
            self.kinds.append(kind._replace(name=name))
        for number in range(random.randint(1, 5)):
            self.define(
                f"imm{number} : Parsed<{random.choice(classes)}>",
                (0.3, f'let PrintMethod = "print{number % 2}"'),
                (0.2, 'let OperandType = "OPERAND_PCREL"'),
                (0.6, f'let MCOperandPredicate = "return is{number}(MCOp);"'),
            )
            self.kinds.append(_Kind(f"imm{number}", [], False, []))
        simple = self.kinds.copy()
        for number in range(random.randint(0, 2)):
            parts = random.choices(simple, k=random.randint(1, 3))
            listed = ", ".join(f"{part.name}:$p{at}" for at, part in enumerate(parts))
            matched = random.choice(["AnyImmediate", random.choice(classes)])
            self.define(f"address{number} : Parsed<{matched}, (ops {listed})>")
            self.kinds.append(_Kind(f"address{number}", [], False, parts))

    def add_features(self) -> None:
        for name in _FEATURES:
            self.define(f'{name} : SubtargetFeature<"{name.lower()}">')
        for name in self.some(["Has2", "Has10", "HasB", "hasA"], 4):
            self.define(f"{name} : Feature<{self.random.choice(_CONDITIONS)}>")
            self.features.append(name)
        self.features += [f"Feature<{each}>" for each in self.some(_CONDITIONS, 2)]
        self.define('OnlyForCode : Predicate<"late()">')
        self.define("Always : Feature<(all_of Fast)>", (1, 'let CondString = ""'))

    def shared_settings(self) -> list[tuple[float, str]]:
        """What both instructions and aliases may have."""
        pool = [*self.features, "OnlyForCode", "Always"]
        predicates = ", ".join(self.random.choices(pool, k=self.random.randint(1, 3)))
        deprecation = self.random.choice(["", "Old"])
        return [
            (0.5, f"let Predicates = [{predicates}]"),
            (0.15, f'let AsmVariantName = "{self.random.choice(_VARIANT_NAMES)}"'),
            (0.04, f'string ComplexDeprecationPredicate = "{deprecation}"'),
        ]

    def syntax(self, names: list[str]) -> str:
        """A mnemonic, then the operands in any order among tokens and registers."""
        random = self.random
        words = [f"${{{name}}}" if self.chance(0.2) else f"${name}" for name in names]
        is_plain = self.chance(0.6)
        if not is_plain:
            registers = [random.choice(["", "", "%"]) + each for each in self.spellings]
            words += self.some(_TOKENS, 2) + self.some(registers, 1)
            random.shuffle(words)
        text = random.choice(self.mnemonics)
        if names and not self.has_mnemonic_first and self.chance(0.3):
            text, words = f"{words[0]} = {text}", words[1:]
        for at, word in enumerate(words):
            joint = ", " if is_plain else random.choice(_JOINTS)
            # Unless the variant breaks there, a dot would be part of the name before it.
            is_swallowed = joint == "." and not text.endswith("}")
            text += (" " if at == 0 else " ." if is_swallowed else joint) + word
        return text

    def instruction(self, number: int) -> _Instruction:
        random = self.random
        kinds = random.choices(self.kinds, k=random.choice([0, 1, 1, 2, 2, 3, 3, 5]))
        operands = [_Operand(f"o{at}", kind, False) for at, kind in enumerate(kinds)]
        has_result = bool(kinds) and kinds[0].is_register
        is_tied = has_result and self.chance(0.3)
        if is_tied:
            kind = random.choice([kinds[0], *[each for each in kinds if each.is_register]])
            operands.insert(random.randint(1, len(kinds)), _Operand("same", kind, kind == kinds[0]))
        names = [
            each.name for each in operands if self.chance(0.6 if each.name == "same" else 0.93)
        ]
        shortening = "$o1 = $o0" if "o0" in names and "o1" in names else ""
        if names and not shortening and self.chance(0.1):
            names.append(names[0])
        listed = [f"{each.kind.name}:${each.name}" for each in operands]
        results, arguments = ", ".join(listed[:has_result]), ", ".join(listed[has_result:])
        name = f"{random.choice('AaB')}{random.randint(0, 20)}_{number}"
        self.define(
            f'{name} : Op<"{self.syntax(names)}", (outs {results}), (ins {arguments})>',
            (is_tied, 'let Constraints = "$o0 = $same"'),
            (0.3, f'let TwoOperandAliasConstraint = "{shortening}"'),
            (0.1, f'let AsmMatchConverter = "{random.choice(["cvt", "cvt_2", "cvt<8>"])}"'),
            (0.5, f"let Size = {random.choice([2, 4, -1])}"),
            (self.ordered_share, "let HasPositionOrder = true"),
            (0.05, "let isCodeGenOnly = true"),
            (0.1, "let isPseudo = true"),
            *self.shared_settings(),
        )
        return _Instruction(name, operands, is_tied)

    def add_alias(self, instruction: _Instruction) -> None:
        names: list[str] = []
        arguments: list[str] = []
        for operand in instruction.operands:
            kind, name = operand.kind, operand.name
            if operand.is_implied:
                names += ["o0"] if not self.has_near_misses and self.chance(0.4) else []
            elif kind.parts and self.chance(0.5):
                parts = [
                    self.argument(part, f"{name}_{at}", names) for at, part in enumerate(kind.parts)
                ]
                arguments.append(f"({kind.name} {', '.join(parts)})")
            elif kind.parts or (instruction.is_tied and name == "o0"):
                names.append(name)
                arguments.append(f"{kind.name}:${name}")
            else:
                arguments.append(self.argument(kind, name, names))
        meaning = f"({instruction.name} {', '.join(arguments)})"
        self.define(
            f': Alias<"{self.syntax(names)}", {meaning}, {self.random.randint(0, 2)}>',
            (0.3, "let UseInstAsmMatchConverter = false"),
            *self.shared_settings(),
        )

    def argument(self, kind: _Kind, name: str, names: list[str]) -> str:
        """A fixed value, or a named operand, which is added to `names`."""
        if self.chance(0.6):
            names.append(name)
            return f"{kind.name}:${name}"
        if kind.is_register:
            return self.random.choice([*kind.registers, "zero_reg"])
        return str(self.random.choice([0, 1, -1, 255, -(2**31)]))

    def add_word_aliases(self) -> None:
        tokens = self.random.sample([".w", ".W", "lsl", "#", "shl", ""], 6)
        for _ in range(self.random.choice([0, 0, 2, 5])):
            first, second = sorted(self.random.sample(range(len(tokens)), 2))
            self.define(f': TokenAlias<"{tokens[first]}", "{tokens[second]}">')
        for _ in range(self.random.choice([0, 0, 2, 9])):
            word = self.random.choice(["plus", "Plus", "plug", "load", "l", "sté"])
            variant = self.random.choice(["", *self.variants])
            needs = self.some(self.features, 2)
            meaning = self.random.choice(["add", "LD"]) if needs else "Mov"
            self.define(
                f': MnemonicAlias<"{word}", "{meaning}", "{variant}", [{", ".join(needs)}]>'
            )

    def add_parsers(self) -> None:
        random = self.random
        for number in range(2):
            class_name = random.choice(["", "Reader"])
            self.define(
                f"Parser{number} : AsmParser",
                (1, "let AllowDuplicateRegisterNames = true"),
                (not self.has_mnemonic_first or number * 0.3, "let HasMnemonicFirst = false"),
                (self.has_near_misses * 0.8, "let ReportMultipleNearMisses = true"),
                (0.3, f'let AsmParserClassName = "{class_name}"'),
                (0.3, 'let AsmParserInstCleanup = "tidy"'),
                (0.3, 'let OperandParserMethod = "parseAny"'),
                (0.3, "let PreferSmallerInstructions = true"),
                (0.3, "let CallCustomParserForAllOperands = true"),
                (0.2, "let ShouldEmitMatchRegisterName = false"),
                (0.4, "let ShouldEmitMatchRegisterAltName = true"),
            )
            self.define(
                f"Writer{number} : AsmWriter",
                (1, f"let Variant = {number}"),
                (0.3, "let PassSubtarget = 0"),
            )
        for position, name in enumerate(self.variants):
            number = random.choice([position, position, position, 1, 5])
            self.define(
                f'Variant{position} : AsmParserVariant<{number}, "{name * self.chance(0.85)}">',
                (0.3, f'let RegisterPrefix = "{random.choice(["%", "$", "r"])}"'),
                (0.4, f'let BreakCharacters = "{random.choice([".", ".-", "!#"])}"'),
                (0.3, 'let TokenizingCharacters = "[]*!#+:,"'),
                (0.2, 'let CommentDelimiter = ";"'),
            )
        variants = ", ".join(f"Variant{position}" for position in range(len(self.variants)))
        self.define(
            f"Odd : ParsedTarget<[Parser0, Parser1], [{variants}]>",
            (1, "let AssemblyWriters = [Writer0, Writer1]"),
        )

"""Writes random TableGen values of a given type, with every `!` operator."""

import re
from dataclasses import dataclass, field
from itertools import count
from random import Random

PRELUDE = """\
class Op<int n = 0> { int N = n; }
class Sub<int n> : Op<n>;
def op : Op<1>;
def other : Sub<2>;
"""
SCALARS = ["int", "int", "string", "string", "bit", "bits<4>", "bits<1>", "dag", "Op"]

# In a form, `@type@` stands for a value. `T` is the wanted type, `E` its element, `U` any one
# scalar and `S` any one that can be compared. `%1` and `%2` are new variables, which the holes
# marked `+` or `-` can use. `[{` would start a code block.
_ATOMS = {
    "int": "0 1 2 3 7 -1 -5 64 0x10 9223372036854775807 -9223372036854775808".split(),
    "small": "0 1 1 2 3".split(),
    "bit": "0 1 true false".split(),
    "bits<1>": "0b0 0b1 {1} {?}".split(),
    "bits<4>": "0b0000 0b1010 0b1111 {1,0,?,1} {0b10,0b01}".split(),
    "string": ['""', '"a"', '"ab"', '"aBa"', '"op"', '"x\\ty"', "[{c}]", '"1" "0"'],
    "dag": ["(op 1:$a, 2)", '(op:$n "s":$a, other:$b)', "(op $a, (op 3))", "(? ?:$a)"],
    "Op": ["op", "other", "Op<>", "Sub<3>"],
}
_ANY = [
    "!if(@bit@, @T@, @T@)",
    "!if(@int@, @T@, @T@)",
    "!cond(@bit@: @T@, @int@: @T@, true: @T@)",
    "!head(!listconcat([ @T@]<T>, @list<T>@))",
    "!cast<T>([ @T@, @T@, @T@, @T@]<T>[@small@])",
    "!foldl(!cast<T>(@T@), @list<U>@, %1, %2, !cast<T>(@+T@))",
    "!getdagarg<T>((op 0, @T@:$a), 1)",
    "!cast<T>(@T@)",
]
_FORMS = {
    "int": [
        *[f"!{name}(@int@, @int@)" for name in ("add", "sub", "mul", "and", "or", "xor")],
        *[f"!{name}(@int@, @small@)" for name in ("shl", "sra", "srl")],
        *[f"!{name}(@{type}@)" for name in ("size", "empty") for type in ("string", "dag")],
        *["!size(@list<U>@)", "!empty(@list<U>@)", "!not(@int@)", "!initialized(@U@)"],
        *["!add(@bit@, @int@, 0b11)", "!div(@int@, !or(@int@, 2))", "!logtwo(!add(@small@, 1))"],
        *["!find(@string@, @string@)", '!find("abc" # @string@, @string@, @small@)'],
        *["!isa<Sub>(@Op@)", "!isa<S>(@U@)", "!exists<Op>(@string@)", "!cast<Op>(@Op@).N"],
        "!cast<int>(@bit@)",
    ],
    "small": ["!and(@int@, 3)"],
    "bit": [
        *[f"!{name}(@S@, @S@)" for name in ("eq", "ne", "lt", "le", "gt", "ge")],
        *["!eq(@Op@, @Op@)", "!ne(@Op@, @Op@)", "!match(@string@, @regex@)"],
    ],
    "bits<1>": ["{@bit@}", "!cast<bits<4>>(@bits<4>@){2}", "!cast<bits<1>>(@bit@)"],
    "bits<4>": [
        *["{@bit@, @bit@, 0, @bit@}", "!cast<bits<4>>(@bits<4>@){0...3}"],
        *["!cast<bits<4>>(@bits<4>@){3-2, 0, 0}", "!cast<bits<4>>(@small@)"],
    ],
    "string": [
        *["!strconcat(@string@, @string@, @string@)", "@string@ # @string@", '"" # @int@'],
        *["!tolower(@string@)", "!toupper(@string@)", "!repr(@U@)", "!repr(@list<U>@)"],
        *['!subst("a", @string@, @string@)', '!substr(@string@ # "abc", @small@)'],
        *['!substr("abc" # @string@, @small@, @small@)', "!interleave(@list<S>@, @string@)"],
        *["!cast<string>(@int@)", "!cast<string>(@Op@)", "!getdagname(@dag@, 0)"],
        "!getdagopname(!con(@dag@, (op:$m)))",
    ],
    "dag": [
        *["(op ?, @U@:$a, @dag@)", "(op @int@:$b, @list<U>@)", "!con(@dag@, (op 0, @U@), (? 1))"],
        *['!dag(op, [ @U@, @U@], ["a", @string@])', "!dag(op, !listsplat(@U@, 2), ?)"],
        *["!setdagop(@dag@, op)", "!setdagopname(@dag@, @string@)", "!setdagarg(@dag@, 0, @U@)"],
        *["!setdagname(@dag@, 0, @string@)", '!setdagarg((op 1, 2:$a), "a", @U@)'],
        "!foreach(%1, @dag@, !subst(other, op, %1))",
    ],
    "Op": [
        *["Op<@int@>", "Sub<n = @int@>", '!cast<Op>("o" # "ther")', "!subst(op, @Op@, @Op@)"],
        "!getdagop<Op>(!setdagop(@dag@, @Op@))",
    ],
    "list<int>": [
        *["!range(@small@)", "!range(@small@, 5)", "!range(6, @small@, -2)", "!range(@list<U>@)"]
    ],
    "list<Op>": ["!instances<Sub>()", "!instances<Op>(@regex@)"],
}
_LISTS = [
    *["[ @E@, @E@]<E>", "!listconcat(@T@, @T@)", "@T@ # [ @E@]<E>", "!listsplat(@E@, @small@)"],
    *["!listremove(@T@, @T@)", "!listflatten([@T@, @T@])", "!tail(!listconcat([ @E@]<E>, @T@))"],
    *["!foreach(%2, @list<U>@, @+E@)", "!filter(%1, @T@, @-bit@)"],
    *["[ @E@, @E@, @E@, @E@]<E>[@small@...1, 2]", "[ @E@, @E@]<E>[[1, 0]]"],
]
_REGEX_ATOMS = r"a b o p . [a-c] [^a] [[:upper:]] \. (a|b) (ab*) (a|.p)".split()
_REGEX_ODDITIES = r"^ $ | ( ) () \\1 { {,1} {256} [ []a] [b-a] [[:<:]] [[:>:]]".split()
_HOLE = re.compile(r"@([-+]?)([^@]+)@")

Names = list[tuple[str, str]]  # What can be written in some place, and its type.


@dataclass
class Class:
    name: str
    parameters: Names = field(default_factory=list)
    required: int = 0  # The parameters after these have defaults.
    fields: Names = field(default_factory=list)


class Values:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.classes: list[Class] = []
        self._numbers = count()

    def new_name(self, prefix: str) -> str:
        return f"{prefix}{next(self._numbers)}"

    def type(self) -> str:
        scalar = self.random.choice(SCALARS)
        return self.random.choice([scalar] * 6 + [f"list<{scalar}>"] * 3 + ["list<list<int>>"])

    def arguments(self, used: Class, names: Names, depth: int) -> str:
        given = used.parameters[: self.random.randint(used.required, len(used.parameters))]
        texts = [self.value(type, names, depth) for _, type in given]
        if given and self.random.random() < 0.2:
            texts[-1] = f"{given[-1][0]} = {texts[-1]}"
        return f"<{', '.join(texts)}>"

    def value(self, type: str, names: Names, depth: int) -> str:
        random = self.random
        if type == "regex":
            return self._regex()
        known = [name for name, each in names if each == type]
        if depth <= 0 or random.random() < 0.15:
            if known and random.random() < 0.7:
                return random.choice(known[-6:])
            if type in _ATOMS:
                return random.choice(_ATOMS[type])
            items = [self.value(type[5:-1], names, 0) for _ in range(random.randrange(4))]
            return f"[ {', '.join(items)}]<{type[5:-1]}>"
        owners = [(c, name) for c in self.classes for name, each in c.fields if each == type]
        if owners and random.random() < 0.15:
            owner, name = random.choice(owners)
            return f"{owner.name}{self.arguments(owner, names, depth - 1)}.{name}"
        forms = _FORMS.get(type, []) + (_LISTS if type.startswith("list") else [])
        is_general = type != "small" and random.random() < 0.25
        return self._filled(random.choice(_ANY if is_general else forms), type, names, depth - 1)

    def _filled(self, form: str, type: str, names: Names, depth: int) -> str:
        scalar, first, second = self.random.choice(SCALARS), self.new_name("x"), self.new_name("x")
        types = {"T": type, "E": type[5:-1], "U": scalar, "S": self.random.choice(SCALARS[:5])}
        bound = {
            "": [],
            "-": [(first, types["E"])],
            "+": [(first, type), (second, scalar)] if "%1" in form else [(second, scalar)],
        }
        form = re.sub(r"\b[TEUS]\b", lambda letter: types[letter[0]], form)
        form = form.replace("%1", first).replace("%2", second)
        return _HOLE.sub(lambda hole: self.value(hole[2], names + bound[hole[1]], depth), form)

    def _regex(self) -> str:
        random = self.random
        pieces = [
            random.choice(_REGEX_ODDITIES if random.random() < 0.1 else _REGEX_ATOMS)
            + random.choice(["", "", "", "*", "+", "?", "{2}", "{0,1}", "{1,}"])
            for _ in range(random.randint(1, 3))
        ]
        return '"' + "".join(pieces).replace("\\.", "\\\\.") + '"'

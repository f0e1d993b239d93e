"""Writes random TableGen programs, most of them valid, with every kind of statement."""

from random import Random

from fuzz_values import PRELUDE, Class, Names, Values

_ANYWHERE = ["def", "def", "def", "defm", "defm", "defvar", "foreach", "if", "let", "check"]
_TOP_LEVEL = [*_ANYWHERE, "class", "class", "class", "multiclass", "multiclass", "defset"]


def program(random: Random) -> str:
    writer = _Writer(random)
    names: Names = []
    kinds = ["class", *random.choices([*_TOP_LEVEL, "deftype"], k=random.randint(2, 7))]
    return PRELUDE + "".join([writer.statement(kind, names, "", 2) for kind in kinds])


class _Writer:
    """Each method adds what it declares to `names`. `suffix` keeps the defs of a loop apart."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._values = Values(random)
        self._multiclasses: list[Class] = []
        self._parent: Class | None = None  # Of every def, while a `let` sets its fields.

    def statement(self, kind: str, names: Names, suffix: str, depth: int) -> str:
        if kind == "class":
            return self._class(names)
        if kind == "multiclass":
            return self._multiclass(names)
        if kind == "deftype":
            alias, type = self._values.new_name("Alias"), self._random.choice(["int", "list<Op>"])
            return f"deftype {alias} = {type};\ndef {{ {alias} V = {self._value(type, names)}; }}\n"
        if kind in ("defvar", "check"):
            return self._defvar(names) if kind == "defvar" else self._check(names)
        if kind == "defm" and self._multiclasses and self._parent is None:
            used = self._use(self._random.choice(self._multiclasses), names)
            return f"defm {self._name(suffix)} : {used};\n"
        if kind in ("def", "defm") or depth == 0:
            return self._def(names, suffix, depth == 2)
        return self._compound(kind, names, suffix, depth - 1)

    def _compound(self, kind: str, names: Names, suffix: str, depth: int) -> str:
        if kind == "if":
            branches = [
                self._block(names, suffix, depth) for _ in range(self._random.randint(1, 2))
            ]
            return f"if {self._value('bit', names)} then {'else '.join(branches)}"
        if kind == "foreach":
            name = self._values.new_name("i")
            computed = f"!range({self._value('list<string>', names)})"
            items = self._random.choice(["0...1", "[3, 1]", "{2-1, 5}", computed])
            body = self._block([*names, (name, "int")], f'{suffix}#"_"#{name}', depth)
            return f"foreach {name} = {items} in {body}"
        outer = self._parent
        parent = self._parent = outer or self._random.choice(self._values.classes)
        body = self._block(names, suffix, depth)
        self._parent = outer
        if kind == "let":
            return f"{self._let(parent.fields, names, '<>')} in {body}"
        name = self._values.new_name("set")
        names.append((f"!size({name})", "int"))
        return f"defset list<{parent.name}> {name} = {body}"

    def _block(self, names: Names, suffix: str, depth: int) -> str:
        inner = names.copy()
        kinds = self._random.choices(_ANYWHERE, k=self._random.randint(1, 3))
        return "{\n" + "".join([self.statement(k, inner, suffix, depth) for k in kinds]) + "}\n"

    def _value(self, type: str, names: Names) -> str:
        return self._values.value(type, names, self._random.choice([0, 0, 0, 1, 1, 1, 1, 2, 2]))

    def _name(self, suffix: str) -> str:
        return "" if self._random.random() < 0.25 else self._values.new_name("d") + suffix

    def _use(self, used: Class, names: Names) -> str:
        return used.name + self._values.arguments(used, names, self._random.randrange(2))

    def _defvar(self, names: Names) -> str:
        name, type = self._values.new_name("v"), self._values.type()
        text = f"defvar {name} = {self._value(type, names)};\n"
        names.append((name, type))
        return text

    def _check(self, names: Names) -> str:
        if self._random.random() < 0.5:
            return f'dump "" # !repr({self._value(self._values.type(), names)});\n'
        return f'assert !ge(!size({self._value("string", names)}), 0), "never";\n'

    def _let(self, fields: Names, names: Names, brackets: str) -> str:
        name, type = self._random.choice(fields)
        if type == "bits<4>" and self._random.random() < 0.5:
            return f"let {name}{brackets[0]}2{brackets[1]} = {self._value('bit', names)}"
        # A field that refers to itself, or to a later one, may never be resolved.
        later = fields[fields.index((name, type)) :]
        return f"let {name} = {self._value(type, [each for each in names if each not in later])}"

    def _parameters(self, declared: Class, names: Names) -> str:
        count = self._random.randrange(4)
        declared.required = self._random.randint(0, count)
        texts = []
        for index in range(count):
            name, type = self._values.new_name("p"), self._values.type()
            default = f" = {self._value(type, names)}" if index >= declared.required else ""
            texts.append(f"{type} {name}{default}")
            declared.parameters.append((name, type))
            names.append((name, type))
        return f"<{', '.join(texts)}>" if texts else ""

    def _record(self, fields: Names, names: Names) -> str:
        """What follows a class's or def's name."""
        random, classes = self._random, self._values.classes
        parent = self._parent or random.choice([*classes, None])
        lines = [f" : {self._use(parent, names)} {{\n" if parent else " {\n"]
        fields += parent.fields if parent else []
        names = names + fields
        for kind in ["field", *random.choices(["field", "let", "let", "defvar", "check"], k=2)]:
            if kind == "field":
                name, type = self._values.new_name("F"), self._values.type()
                value = "?" if random.random() < 0.02 else self._value(type, names)
                lines.append(f"{'field ' * (random.random() < 0.15)}{type} {name} = {value};\n")
                fields.append((name, type))
                names.append((name, type))
            elif kind == "let":
                lines.append(f"{self._let(fields, names, '{}')};\n")
            else:
                lines.append(self._defvar(names) if kind == "defvar" else self._check(names))
        return "".join(lines) + "}\n"

    def _class(self, names: Names) -> str:
        declared, inner = Class(self._values.new_name("C")), names.copy()
        text = f"class {declared.name}{self._parameters(declared, inner)}"
        if self._random.random() < 0.1:
            inner.append(("NAME", "string"))
        text += self._record(declared.fields, inner)
        self._values.classes.append(declared)
        return text

    def _def(self, names: Names, suffix: str, is_global: bool) -> str:
        fields: Names = []
        name = self._name(suffix)
        text = f"def {name}{self._record(fields, names)}"
        if name and is_global:
            names.extend([(f"{name}.{field}", type) for field, type in fields])
        return text

    def _multiclass(self, names: Names) -> str:
        declared, inner = Class(self._values.new_name("M")), [*names, ("NAME", "string")]
        text = f"multiclass {declared.name}{self._parameters(declared, inner)}"
        if self._multiclasses and self._random.random() < 0.3:
            text += f" : {self._use(self._random.choice(self._multiclasses), inner)}"
        text += f" {self._block(inner, '', 1)}"
        self._multiclasses.append(declared)
        return text

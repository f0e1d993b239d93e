"""Edits within one statement. Each changes a revision, and says what it did."""

import re
import string

from revisions import NoPlaceError, Revision
from statements import MEMBER, Statement, Token

_NUMBER = re.compile(r"0b[01]+|0x[0-9a-fA-F]+|[0-9]+")
_OPPOSITE = {"true": "false", "false": "true"}
_VALUES = {
    "bit": ["0", "1", "1"],
    "int": ["0", "1", "2", "3", "8", "16", "-1", "100"],
    "string": ['""', '"other"'],
    "code": ["[{}]", "[{ return true; }]"],
    "list": ["[]"],
}


def _put(revision: Revision, statement: Statement, token: Token, text: str) -> str:
    revision.splice(statement.path, token.start, token.end, text)
    return f"{revision.place(statement, token)}: {token.text[:40]!a} to {text[:40]!a}"


def _other_digit(revision: Revision, number: str) -> str:
    digits = {"0b": "01", "0x": "0123456789abcdef"}.get(number[:2])
    at = revision.random.randrange(2, len(number)) if digits else len(number) - 1
    digits = digits or ("01" if number in ("0", "1") else string.digits)
    return number[:at] + revision.choose(digits.replace(number[at], "")) + number[at + 1 :]


def _is_value(statement: Statement, token: Token) -> bool:
    """Another width or bit position is nearly always an error."""
    before = [each.text for each in statement.head[: statement.head.index(token)]]
    return before.count("{") == before.count("}") and before[-2:] != ["bits", "<"]


def change_number(revision: Revision) -> str:
    statement, token = revision.token(lambda text: _NUMBER.fullmatch(text) or text in _OPPOSITE)
    if not _is_value(statement, token) and revision.chance(0.9):
        raise NoPlaceError
    text = _OPPOSITE.get(token.text) or _other_digit(revision, token.text)
    if token.text in ("8", "16", "32", "64") and revision.chance(0.7):
        text = str(int(token.text) * 2)
    return _put(revision, statement, token, text)


def change_text(revision: Revision) -> str:
    statement, token = revision.token(lambda text: len(text) > 1 and text.startswith(('"', "[{")))
    if token.text[0] == '"':
        text = f'"{revision.choose("aqz")}{token.text[1:]}'
    else:
        text = f"[{{ /* {revision.random.randrange(100)} */{token.text[2:]}"
    return _put(revision, statement, token, text)


def keep_size_and_time(revision: Revision) -> str:
    statement, token = revision.token(lambda text: re.match(r'"[a-z]|0[bx][0-9]+$', text))
    if token.text[0] == '"':
        text = f'"{revision.choose(string.ascii_lowercase)}{token.text[2:]}'
    else:
        text = _other_digit(revision, token.text)
    revision.keeps_times = True
    return _put(revision, statement, token, text)


def _likeness(record: Statement) -> tuple[str, ...]:
    """Records that agree in this can often stand for each other."""
    if record.kind in ("def", "defm"):
        return (record.kind, *[parent.text for parent in record.parents[:1]])
    texts = [token.text for token in record.head]
    return (record.kind, *texts[2 : texts.index(":") + 2 if ":" in texts else None])


def name_another(revision: Revision) -> str:
    """Refer to another def, class or multiclass of the same sort."""
    statement, token = revision.token(revision.records.__contains__)
    old = revision.records[token.text]
    alike = [
        each.name
        for each in revision.files[old.path].statements
        if each.name not in ("", old.name)
        and (each.path != statement.path or each.end < statement.start)
        and _likeness(each) == _likeness(old)
    ]
    if old is statement or _likeness(old) == ("class",):
        raise NoPlaceError
    return _put(revision, statement, token, revision.choose(alike))


def _lists(statement: Statement) -> list[list[tuple[int, int]]]:
    """The spans of the items of each list, and of each dag that lists things."""
    found = []
    stack: list[tuple[bool, list[tuple[int, int]], int]] = []
    texts = [token.text for token in statement.head] + [""]
    for at, token in enumerate(statement.head):
        if token.text in ("(", "[", "{", "<"):
            is_listing = token.text == "(" and texts[at + 1] in ("add", "ins", "outs", "all_of")
            start = statement.head[at + 1].end if is_listing else token.end
            stack.append((is_listing or token.text == "[", [], start))
        elif token.text in (",", ")", "]", "}", ">") and stack:
            is_wanted, items, start = stack.pop()
            if start < token.start:
                items.append((start, token.start))
            if token.text == ",":
                stack.append((is_wanted, items, token.end))
            elif is_wanted and items:
                found.append(items)
    return found


def change_list(revision: Revision) -> str:
    statement = revision.statement(where=_lists)
    spans = revision.choose(_lists(statement))
    items = [revision.sources[statement.path][start:end] for start, end in spans]
    item = items.pop(revision.random.randrange(len(items)))
    verb = revision.choose(["drop", "drop", "move", "move", "repeat"])
    for _ in range(["drop", "move", "repeat"].index(verb)):
        items.insert(revision.random.randint(0, len(items)), item)
    revision.splice(statement.path, spans[0][0], spans[-1][1], " " + ",".join(items))
    return f"{revision.place(statement)}: {verb} {item.strip()[:40]!a}"


def swap_operands(revision: Revision) -> str:
    """Two neighbouring `$names` change places."""
    statement, first = revision.token(lambda text: text.startswith("$"))
    later = [each for each in statement.head if each.start > first.start and each.text[0] == "$"]
    second = revision.choose([each for each in later[:2] if each.text != first.text])
    revision.splice(statement.path, second.start, second.end, first.text)
    return _put(revision, statement, first, second.text)


def _setting(revision: Revision, record: Statement) -> str:
    """`Field = value`, for any field of the record. The value may be what another let gives it."""
    members = [each for parent in revision.ancestors(record) for each in parent.inner]
    declared = [each.head for each in members if each.kind == MEMBER and len(each.head) > 1]
    head = [token.text for token in revision.choose(declared)]
    if head[0] in ("let", "defvar", "assert"):
        raise NoPlaceError
    name = head[head.index("=") - 1] if "=" in head else head[-1]
    values = list(_VALUES.get(head[0], []))
    for each in revision.files[record.path].statements:
        words = [token.text for token in each.head[:4]]
        is_plain = each.kind == "let" or (each.outer is not None and each.outer.kind == "def")
        if is_plain and words[:3] == ["let", name, "="] and len(words) > 3:
            values.append(revision.sources[each.path][each.head[3].start : each.head[-1].end])
    return f"{name} = {'?' if revision.chance(0.06) else revision.choose(values)}"


def set_field(revision: Revision) -> str:
    record = revision.statement("def", "defm", "class", where=lambda each: each.parents)
    setting, text = _setting(revision, record), revision.text(record)
    if record.kind == "defm" or revision.chance(0.4):
        revision.replace(record, f"let {setting} in\n{text}")
    else:
        revision.replace(record, f"{text[:-1]}{' {' if text[-1] == ';' else ''} let {setting}; }}")
    return f"{revision.place(record)}: {setting[:60]!a}"


def add_let_block(revision: Revision) -> str:
    first = revision.statement("def", "defm", "multiclass", "foreach")
    later = [each for each in revision.neighbours(first) if each.start >= first.start]
    run = [first]
    for each in later[1 : revision.random.randrange(2, 12)]:
        if revision.ancestors(each)[-1:] != revision.ancestors(first)[-1:]:
            break
        run.append(each)
    setting = _setting(revision, first)
    revision.splice(first.path, run[-1].end, run[-1].end, "\n}")
    revision.splice(first.path, first.start, first.start, f"let {setting} in {{\n")
    return f"{revision.place(first)}: {setting[:60]!a} for {len(run)}"


def remove_let(revision: Revision) -> str:
    let = revision.statement("let", MEMBER, where=lambda each: each.head[0].text == "let")
    body = revision.sources[let.path][let.inner[0].start : let.inner[-1].end] if let.inner else ""
    revision.replace(let, body)
    return revision.place(let)


def add_unused_argument(revision: Revision) -> str:
    """This gives a warning, which has to follow its line through later edits."""
    template = revision.statement("class", "multiclass", where=lambda each: len(each.head) > 2)
    depth = 0
    for token in template.head[2:]:
        depth += (token.text == "<") - (token.text == ">")
        if not depth and token.text == ">":
            return _put(revision, template, token, f", int {revision.fresh_name('unused')} = 0>")
        if not depth:
            break
    raise NoPlaceError


def break_syntax(revision: Revision) -> str:
    statement, token = revision.token(bool)
    if revision.chance(0.15):
        revision.splice(statement.path, token.start, len(revision.sources[statement.path]), "")
        return f"{revision.place(statement, token)}: cut the file short"
    damage = ["", "", "{", "}", '"', "/*", "[{", ";", "Unknown", "\n#ifdef X\n", "\n#endif\n"]
    return _put(revision, statement, token, revision.choose(damage))

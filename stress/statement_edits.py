"""Edits that add, delete, move and rename statements. Each says what it did to a draft."""

import re

from drafts import Draft, NoPlaceError, enclosing
from statements import RECORDS, Statement

_PADDING = re.compile(r"class Padding; foreach i = 1\.\.\.([0-9]+) in def : Padding;\n")


def _is_free(draft: Draft, statement: Statement) -> bool:
    """Whether it can go without breaking others, as far as its name tells. Now and then, lie."""
    is_local = any(each.kind == "multiclass" for each in enclosing(statement))
    return draft.mentions(statement.name) <= 1 or is_local or draft.chance(0.01)


def _renamed(draft: Draft, statement: Statement, name: str) -> str:
    text, old = draft.text(statement), statement.head[1]
    return text[: old.start - statement.start] + name + text[old.end - statement.start :]


def add_def(draft: Draft) -> str:
    model = draft.statement("def", "defm", where=lambda each: each.name or each.head[1].text == ":")
    text = _renamed(draft, model, draft.fresh_name(model.name)) if model.name else draft.text(model)
    # Two things of one spelling or encoding are an error, so vary the copy and hide it.
    text = re.sub(r'(?<=[<, ]")(?=[a-z])', draft.choose(["b", "k", "x"]), text, count=1)
    ancestors = [each.name for each in draft.ancestors(model)]
    if "Instruction" in ancestors and draft.chance(0.9):
        text = f"let {draft.choose(['isCodeGenOnly', 'isAsmParserOnly'])} = 1 in\n{text}"
    if ("Instruction" in ancestors or "Pattern" in ancestors) and draft.chance(0.7):
        text = f"let AddedComplexity = {draft.random.randrange(1, 30)} in\n{text}"
    draft.replace(model, "\n".join(draft.random.sample([draft.text(model), text], 2)))
    return f"{draft.place(model)}: like {model.name or 'an anonymous def'}"


def add_class(draft: Draft) -> str:
    """Copy a class or multiclass, and let one user have the copy."""
    user = draft.statement(*RECORDS, where=lambda each: each.parents)
    parent = draft.choose(user.parents)
    model = draft.records.get(parent.text)
    if model is None or model.path not in draft.own or model.kind not in ("class", "multiclass"):
        raise NoPlaceError
    name = draft.fresh_name(model.name)
    copy = f"{draft.text(model)}\n{_renamed(draft, model, name)}"
    draft.splice(user.path, parent.start, parent.end, name)
    draft.replace(model, copy)
    return f"{draft.place(user)}: {name}"


def add_parent(draft: Draft) -> str:
    user = draft.statement("def", "defm", "class", where=lambda each: each.parents)
    name, top = draft.fresh_name("Mixin"), [user, *enclosing(user)][-1]
    draft.splice(user.path, user.head[-1].end, user.head[-1].end, f", {name}")
    draft.splice(user.path, top.start, top.start, f"class {name} {{ int {name}Field = 1; }}\n")
    return f"{draft.place(user)}: {name}"


def delete(draft: Draft) -> str:
    doomed = draft.statement(*RECORDS, "foreach", where=lambda each: _is_free(draft, each))
    draft.replace(doomed, "")
    return f"{draft.place(doomed)}: {doomed.kind} {doomed.name}"


def move(draft: Draft) -> str:
    """Within its block: down, but seldom past its first user."""
    moved = draft.statement()
    later = [each for each in draft.neighbours(moved) if each.start > moved.start]
    for at, each in enumerate(later):
        if moved.name and any(token.text == moved.name for token in each.tokens):
            later = later[: at + draft.chance(0.05)]
            break
    after = draft.choose(later[: draft.choose([1, 5, 1000]) if moved.name else 3])
    draft.splice(moved.path, after.end, after.end, f"\n{draft.text(moved)}")
    draft.splice(moved.path, moved.start, moved.end, "")
    return f"{draft.place(moved)}: {moved.kind} {moved.name}"


def move_out(draft: Draft) -> str:
    """Out of its blocks and its file, to the end of a root."""
    moved = draft.statement(
        "def",
        "defm",
        where=lambda each: _is_free(draft, each) and all(o.kind == "let" for o in enclosing(each)),
    )
    root = draft.choose([c.root for c in draft.calls if c.folders == draft.folders[moved.path]])
    text = draft.text(moved)
    draft.replace(moved, "")
    draft.sources[root] += f"\n{text}\n"
    return f"{draft.place(moved)}: {moved.kind} {moved.name}"


def rename(draft: Draft) -> str:
    record = draft.statement(*RECORDS, where=lambda each: each.name)
    name, place = draft.fresh_name(record.name), draft.place(record)
    if draft.records.get(record.name) is not record:
        draft.replace(record, _renamed(draft, record, name))
        return f"{place}: {record.name} to {name}"
    for path, file in draft.files.items():
        for token in reversed(file.tokens if record.name in file.words else []):
            if token.text == record.name:
                draft.splice(path, token.start, token.end, name)
    return f"{place}: {record.name} to {name}, everywhere"


def wrap(draft: Draft) -> str:
    inner = draft.statement("def", "defm")
    before, after = draft.choose(
        [
            ("if true then {", "}"),
            ("if false then {", "}") if _is_free(draft, inner) else ("if !eq(1, 1) then {", "}"),
            (f"foreach {draft.fresh_name('once')} = [0] in {{", "}"),
            ("\n#ifndef NEVER_DEFINED", "#endif\n"),
        ]
    )
    draft.replace(inner, f"{before}\n{draft.text(inner)}\n{after}")
    return f"{draft.place(inner)}: {before.strip()}"


def add_remark(draft: Draft) -> str:
    """These move lines and anonymous numbers, or print a note."""
    before = draft.statement("def", "defm")
    remarks = ["// A comment.\n", "\n\n", "/* A comment. */ ", "def;\n", 'assert 1, "holds";\n']
    remark = 'dump "here";\n' if draft.chance(0.05) else draft.choose(remarks)
    draft.replace(before, remark + draft.text(before))
    return f"{draft.place(before)}: {remark!a}"


def renumber(draft: Draft) -> str:
    """Put a power of ten among the anonymous numbers that the outputs show, or take it away.

    Names sort as text in some places, so anonymous_1000 comes before anonymous_999 there.
    """
    root = draft.choose(draft.calls).root
    if any(_PADDING.search(text) for text in draft.sources.values()):
        draft.sources = {path: _PADDING.sub("", text) for path, text in draft.sources.items()}
        return "no padding"
    number = draft.choose(draft.anonymous or range(1, 1000))
    count = 10 ** len(str(number)) - number
    if count > 10_000:
        raise NoPlaceError
    draft.splice(root, 0, 0, f"class Padding; foreach i = 1...{count} in def : Padding;\n")
    return f"anonymous_{number} to anonymous_{number + count}"

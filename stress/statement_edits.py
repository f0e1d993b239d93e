"""Edits that add, delete, move and rename statements. Each says what it did to a revision."""

import re

from revisions import NoPlaceError, Revision, enclosing
from statements import RECORDS, Statement

_PADDING = re.compile(r"class Padding; foreach i = 1\.\.\.([0-9]+) in def : Padding;\n")


def _is_free(revision: Revision, statement: Statement) -> bool:
    """Whether it can go without breaking others, as far as its name tells. Now and then, lie."""
    is_local = any(each.kind == "multiclass" for each in enclosing(statement))
    return revision.mentions(statement.name) <= 1 or is_local or revision.chance(0.01)


def _renamed(revision: Revision, statement: Statement, name: str) -> str:
    text, old = revision.text(statement), statement.head[1]
    return text[: old.start - statement.start] + name + text[old.end - statement.start :]


def add_def(revision: Revision) -> str:
    model = revision.statement(
        "def", "defm", where=lambda each: each.name or each.head[1].text == ":"
    )
    text = (
        _renamed(revision, model, revision.fresh_name(model.name))
        if model.name
        else revision.text(model)
    )
    # Two things of one spelling or encoding are an error, so vary the copy and hide it.
    text = re.sub(r'(?<=[<, ]")(?=[a-z])', revision.choose(["b", "k", "x"]), text, count=1)
    ancestors = [each.name for each in revision.ancestors(model)]
    if "Instruction" in ancestors and revision.chance(0.9):
        text = f"let {revision.choose(['isCodeGenOnly', 'isAsmParserOnly'])} = 1 in\n{text}"
    if ("Instruction" in ancestors or "Pattern" in ancestors) and revision.chance(0.7):
        text = f"let AddedComplexity = {revision.random.randrange(1, 30)} in\n{text}"
    revision.replace(model, "\n".join(revision.random.sample([revision.text(model), text], 2)))
    return f"{revision.place(model)}: like {model.name or 'an anonymous def'}"


def add_class(revision: Revision) -> str:
    """Copy a class or multiclass, and let one user have the copy."""
    user = revision.statement(*RECORDS, where=lambda each: each.parents)
    parent = revision.choose(user.parents)
    model = revision.records.get(parent.text)
    if model is None or model.path not in revision.own or model.kind not in ("class", "multiclass"):
        raise NoPlaceError
    name = revision.fresh_name(model.name)
    copy = f"{revision.text(model)}\n{_renamed(revision, model, name)}"
    revision.splice(user.path, parent.start, parent.end, name)
    revision.replace(model, copy)
    return f"{revision.place(user)}: {name}"


def add_parent(revision: Revision) -> str:
    user = revision.statement("def", "defm", "class", where=lambda each: each.parents)
    name, top = revision.fresh_name("Mixin"), [user, *enclosing(user)][-1]
    revision.splice(user.path, user.head[-1].end, user.head[-1].end, f", {name}")
    revision.splice(user.path, top.start, top.start, f"class {name} {{ int {name}Field = 1; }}\n")
    return f"{revision.place(user)}: {name}"


def delete(revision: Revision) -> str:
    doomed = revision.statement(*RECORDS, "foreach", where=lambda each: _is_free(revision, each))
    revision.replace(doomed, "")
    return f"{revision.place(doomed)}: {doomed.kind} {doomed.name}"


def move(revision: Revision) -> str:
    """Within its block: down, but seldom past its first user."""
    moved = revision.statement()
    later = [each for each in revision.neighbours(moved) if each.start > moved.start]
    for at, each in enumerate(later):
        if moved.name and any(token.text == moved.name for token in each.tokens):
            later = later[: at + revision.chance(0.05)]
            break
    after = revision.choose(later[: revision.choose([1, 5, 1000]) if moved.name else 3])
    revision.splice(moved.path, after.end, after.end, f"\n{revision.text(moved)}")
    revision.splice(moved.path, moved.start, moved.end, "")
    return f"{revision.place(moved)}: {moved.kind} {moved.name}"


def move_out(revision: Revision) -> str:
    """Out of its blocks and its file, to the end of a root."""
    moved = revision.statement(
        "def",
        "defm",
        where=lambda each: (
            _is_free(revision, each) and all(o.kind == "let" for o in enclosing(each))
        ),
    )
    root = revision.choose(
        [c.root for c in revision.calls if c.folders == revision.folders[moved.path]]
    )
    text = revision.text(moved)
    revision.replace(moved, "")
    revision.sources[root] += f"\n{text}\n"
    return f"{revision.place(moved)}: {moved.kind} {moved.name}"


def rename(revision: Revision) -> str:
    record = revision.statement(*RECORDS, where=lambda each: each.name)
    name, place = revision.fresh_name(record.name), revision.place(record)
    if revision.records.get(record.name) is not record:
        revision.replace(record, _renamed(revision, record, name))
        return f"{place}: {record.name} to {name}"
    for path, file in revision.files.items():
        for token in reversed(file.tokens if record.name in file.words else []):
            if token.text == record.name:
                revision.splice(path, token.start, token.end, name)
    return f"{place}: {record.name} to {name}, everywhere"


def wrap(revision: Revision) -> str:
    inner = revision.statement("def", "defm")
    before, after = revision.choose(
        [
            ("if true then {", "}"),
            ("if false then {", "}") if _is_free(revision, inner) else ("if !eq(1, 1) then {", "}"),
            (f"foreach {revision.fresh_name('once')} = [0] in {{", "}"),
            ("\n#ifndef NEVER_DEFINED", "#endif\n"),
        ]
    )
    revision.replace(inner, f"{before}\n{revision.text(inner)}\n{after}")
    return f"{revision.place(inner)}: {before.strip()}"


def add_remark(revision: Revision) -> str:
    """These move lines and anonymous numbers, or print a note."""
    before = revision.statement("def", "defm")
    remarks = ["// A comment.\n", "\n\n", "/* A comment. */ ", "def;\n", 'assert 1, "holds";\n']
    remark = 'dump "here";\n' if revision.chance(0.05) else revision.choose(remarks)
    revision.replace(before, remark + revision.text(before))
    return f"{revision.place(before)}: {remark!a}"


def renumber(revision: Revision) -> str:
    """Put a power of ten among the anonymous numbers that the outputs show, or take it away.

    Names sort as text in some places, so anonymous_1000 comes before anonymous_999 there.
    """
    root = revision.choose(revision.calls).root
    if any(_PADDING.search(text) for text in revision.sources.values()):
        revision.sources = {path: _PADDING.sub("", text) for path, text in revision.sources.items()}
        return "no padding"
    number = revision.choose(revision.anonymous or range(1, 1000))
    count = 10 ** len(str(number)) - number
    if count > 10_000:
        raise NoPlaceError
    revision.splice(root, 0, 0, f"class Padding; foreach i = 1...{count} in def : Padding;\n")
    return f"anonymous_{number} to anonymous_{number + count}"

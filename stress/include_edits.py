"""Edits to how the sources are cut into files. Each changes a revision, and says what it did."""

import os
import re

from revisions import NoPlaceError, Revision
from statements import MEMBER, Statement


def _new_file(revision: Revision, beside: str, text: str) -> str:
    """Returns the statement that includes it."""
    name = f"{revision.fresh_name('Part')}.td"
    revision.sources[
        os.path.join(revision.folders[beside][0 if beside in revision.own else 1], name)
    ] = text
    return f'include "{name}"'


def _include(revision: Revision) -> Statement:
    return revision.statement(
        "include", where=lambda each: revision.included.get(each) in revision.own
    )


def _forget(revision: Revision, path: str) -> None:
    is_root = any(call.root == path for call in revision.calls)
    if not is_root and list(revision.included.values()).count(path) == 1:
        del revision.sources[path]


def split_out(revision: Revision) -> str:
    first = revision.statement(where=lambda each: each.kind != MEMBER or revision.chance(0.1))
    later = [each for each in revision.neighbours(first) if each.start >= first.start]
    last = revision.choose(later[:20])
    include = _new_file(
        revision, first.path, revision.sources[first.path][first.start : last.end] + "\n"
    )
    revision.splice(first.path, first.start, last.end, include + "\n")
    return f"{revision.place(first)}: {include}"


def inline_include(revision: Revision) -> str:
    include = _include(revision)
    revision.replace(include, f"\n{revision.sources[revision.included[include]]}\n")
    _forget(revision, revision.included[include])
    return f"{revision.place(include)}: {revision.included[include]}"


def rename_include(revision: Revision) -> str:
    include = _include(revision)
    text = _new_file(revision, include.path, revision.sources[revision.included[include]])
    revision.replace(include, text)
    _forget(revision, revision.included[include])
    return f"{revision.place(include)}: {text}"


def drop_include(revision: Revision) -> str:
    """Delete the statement, or the file from under it."""
    include = _include(revision)
    if revision.chance(0.7):
        revision.replace(include, "")
    else:
        _forget(revision, revision.included[include])
    return f"{revision.place(include)}: {revision.included[include]}"


def shadow(revision: Revision) -> str:
    """Put a changed copy of a header in an earlier include folder, or take such a copy away."""
    include = revision.choose(
        [each for each, path in revision.included.items() if path not in revision.own]
    )
    path, name = revision.included[include], include.tokens[-1].text.strip('"')
    first, *others = [os.path.join(folder, name) for folder in revision.folders[include.path]]
    for each in revision.sources:
        if "// A shadow.\n" in revision.sources[each] and revision.chance(0.5):
            del revision.sources[each]
            return f"remove {each}"
    if path not in others:
        raise NoPlaceError
    # One more anonymous def, within any include guard.
    text = re.sub(r"(?m)^(?=def |class )", "def;\n", revision.sources[path], count=1)
    revision.sources[first] = f"// A shadow.\n{text}"
    return first

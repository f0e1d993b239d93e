"""Edits to how the sources are cut into files. Each changes a draft, and says what it did."""

import os
import re

from drafts import Draft, NoPlaceError
from statements import MEMBER, Statement


def _new_file(draft: Draft, beside: str, text: str) -> str:
    """Returns the statement that includes it."""
    name = f"{draft.fresh_name('Part')}.td"
    draft.sources[os.path.join(draft.folders[beside][0 if beside in draft.own else 1], name)] = text
    return f'include "{name}"'


def _include(draft: Draft) -> Statement:
    return draft.statement("include", where=lambda each: draft.included.get(each) in draft.own)


def _forget(draft: Draft, path: str) -> None:
    is_root = any(call.root == path for call in draft.calls)
    if not is_root and list(draft.included.values()).count(path) == 1:
        del draft.sources[path]


def split_out(draft: Draft) -> str:
    first = draft.statement(where=lambda each: each.kind != MEMBER or draft.chance(0.1))
    later = [each for each in draft.neighbours(first) if each.start >= first.start]
    last = draft.choose(later[:20])
    include = _new_file(draft, first.path, draft.sources[first.path][first.start : last.end] + "\n")
    draft.splice(first.path, first.start, last.end, include + "\n")
    return f"{draft.place(first)}: {include}"


def inline_include(draft: Draft) -> str:
    include = _include(draft)
    draft.replace(include, f"\n{draft.sources[draft.included[include]]}\n")
    _forget(draft, draft.included[include])
    return f"{draft.place(include)}: {draft.included[include]}"


def rename_include(draft: Draft) -> str:
    include = _include(draft)
    text = _new_file(draft, include.path, draft.sources[draft.included[include]])
    draft.replace(include, text)
    _forget(draft, draft.included[include])
    return f"{draft.place(include)}: {text}"


def drop_include(draft: Draft) -> str:
    """Delete the statement, or the file from under it."""
    include = _include(draft)
    if draft.chance(0.7):
        draft.replace(include, "")
    else:
        _forget(draft, draft.included[include])
    return f"{draft.place(include)}: {draft.included[include]}"


def shadow(draft: Draft) -> str:
    """Put a changed copy of a header in an earlier include folder, or take such a copy away."""
    include = draft.choose([each for each, path in draft.included.items() if path not in draft.own])
    path, name = draft.included[include], include.tokens[-1].text.strip('"')
    first, *others = [os.path.join(folder, name) for folder in draft.folders[include.path]]
    for each in draft.sources:
        if "// A shadow.\n" in draft.sources[each] and draft.chance(0.5):
            del draft.sources[each]
            return f"remove {each}"
    if path not in others:
        raise NoPlaceError
    # One more anonymous def, within any include guard.
    text = re.sub(r"(?m)^(?=def |class )", "def;\n", draft.sources[path], count=1)
    draft.sources[first] = f"// A shadow.\n{text}"
    return first

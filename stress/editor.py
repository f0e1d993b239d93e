"""Piles random edits on a tree, as a user would who mends mistakes and sometimes goes back."""

import os
from collections.abc import Callable, Sequence
from random import Random

import include_edits
import statement_edits
import value_edits
from revisions import NoPlaceError, Revision
from trees import Tree

# Each kind of edit, and how often it is tried.
_KINDS: dict[Callable[[Revision], str], float] = {
    value_edits.change_number: 10,
    value_edits.change_text: 7,
    value_edits.keep_size_and_time: 4,
    value_edits.name_another: 14,
    value_edits.change_list: 7,
    value_edits.swap_operands: 4,
    value_edits.set_field: 20,
    value_edits.add_let_block: 5,
    value_edits.remove_let: 4,
    value_edits.add_unused_argument: 0.4,
    value_edits.break_syntax: 3,
    statement_edits.add_def: 10,
    statement_edits.add_class: 2,
    statement_edits.add_parent: 1.5,
    statement_edits.delete: 7,
    statement_edits.move: 5,
    statement_edits.move_out: 2,
    statement_edits.rename: 7,
    statement_edits.wrap: 1.5,
    statement_edits.add_remark: 2,
    statement_edits.renumber: 2.5,
    include_edits.split_out: 2,
    include_edits.inline_include: 0.7,
    include_edits.rename_include: 0.7,
    include_edits.drop_include: 0.7,
    include_edits.shadow: 1.5,
}
# An edit to these can make the tree a fork, of which everything is delegated. It does not stay.
_DEFINE_THE_RELEASE = ("/Target.td", "/GenericOpcodes.td", "/ValueTypes.td")


class Editor:
    """Call `step` and `judge` in turn. The same seed and verdicts give the same edits."""

    def __init__(self, tree: Tree, seed: int) -> None:
        self._tree = tree
        self._random = Random(seed)
        self._sources = tree.sources()
        self._sound = [self._sources]  # The states to build on or go back to.
        self._anonymous: Sequence[int] = ()

    def step(self) -> str:
        """Change the files, and say how."""
        luck, is_sound = self._random.random(), self._sources is self._sound[-1]
        if is_sound and luck < 0.04 and len(self._sound) > 1:
            back = min(self._random.choice([1, 1, 1, 2, 5, 20]), len(self._sound) - 1)
            del self._sound[-back:]
            self._write(self._sound[-1], False)
            return f"undo {back}"
        if not is_sound and luck < 0.2:
            self._write(self._sound[-1], False)
            return "mend"
        is_mended = not is_sound and luck < 0.95
        revision, said = self._edit(self._sound[-1] if is_mended else self._sources)
        while not revision.keeps_times and self._random.random() < 0.15:
            revision, more = self._edit(revision.sources)
            said += f"; {more}"
        self._write(revision.sources, revision.keeps_times)
        return f"mend; {said}" if is_mended else said

    def judge(self, is_valid: bool, anonymous: Sequence[int] = ()) -> None:
        """`anonymous` are the numbers of the anonymous defs that the outputs name."""
        sound = self._sound[-1]
        may_fork = any(
            path.endswith(_DEFINE_THE_RELEASE) and sound.get(path) != text
            for path, text in self._sources.items()
        )
        if is_valid and not may_fork:
            self._anonymous = anonymous
            if self._sources is not sound:
                self._sound.append(self._sources)

    def _edit(self, sources: dict[str, str]) -> tuple[Revision, str]:
        while True:
            kind = self._random.choices(list(_KINDS), list(_KINDS.values()))[0]
            revision = Revision(sources, self._tree.calls, self._random)
            revision.anonymous = self._anonymous
            try:
                said = kind(revision)
            except NoPlaceError:
                continue
            if revision.sources != sources:
                return revision, f"{kind.__name__.replace('_', ' ')} ({said})"

    def _write(self, sources: dict[str, str], keeps_times: bool) -> None:
        for path in self._sources.keys() - sources.keys():
            (self._tree.folder / path).unlink()
        for path, text in sources.items():
            if text != self._sources.get(path):
                file = self._tree.folder / path
                file.parent.mkdir(parents=True, exist_ok=True)
                before = file.stat() if keeps_times and file.exists() else None
                file.write_bytes(text.encode("latin-1"))
                if before is not None:
                    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        self._sources = sources

"""Names an input: its root file, its include folders and its macros."""

from typing import final

from tgbuild.store.hashing import digest_of


@final
class Input:
    def __init__(
        self, root: str, folders: list[str], macros: list[str], warns_of_unused: bool
    ) -> None:
        self.root = root
        self.folders = folders  # Where includes are looked for.
        self.macros = macros
        self.warns_of_unused = warns_of_unused
        self.key = digest_of(root, folders, sorted(macros), warns_of_unused)

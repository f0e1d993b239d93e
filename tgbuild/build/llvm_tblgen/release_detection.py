"""Which LLVM release an input's tree is of, and what that means for each backend.

Generated code has to match the C++ headers of its own tree. So the tree decides, and one of
tgbuild's emitters is used only where the tree's own llvm-tblgen would give the same.
"""

import os
import re
from typing import Final, NamedTuple, final

from tgbuild.build.caching.summaries import Reader
from tgbuild.build.llvm_tblgen.forks import Change, Fork, compare_tree, path_in
from tgbuild.build.llvm_tblgen.tree_files import TARGET, VALUE_TYPES, declared_names
from tgbuild.releases.fingerprints import EVERYTHING, fingerprints_of
from tgbuild.releases.known import DEFAULT_RELEASE, RELEASES
from tgbuild.store.codec import decode, encode
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.inputs import Input

# From an include folder.
_VERSION_FILES: Final = (
    "../../cmake/Modules/LLVMVersion.cmake",
    "llvm/Config/llvm-config.h",
    "../CMakeLists.txt",  # Before LLVM 19.
)
_VERSION: Final = re.compile(r"(?:set\(|#define )LLVM_VERSION_(MAJOR|MINOR) +([0-9]+)")


class Survey(NamedTuple):
    name: str  # Of the release.
    evidence: str  # What says so, in words.
    doubt: str  # Why it may be of another release all the same.
    headers: str | None  # The include folder that has LLVM's Target.td or ValueTypes.td.
    consulted: list[str]  # The paths that these follow from.
    fork: Fork | None  # If tgbuild knows the release, and the tree has any of its files.


@final
class Tree:
    def __init__(self, survey: Survey, pretended: str | None = None) -> None:
        """With `pretended`, it counts as that release's, whatever its C++ is."""
        self.name, self.evidence, self.headers = survey.name, survey.evidence, survey.headers
        self._survey, fork = survey, survey.fork
        self._is_pretended = pretended is not None
        self.release = RELEASES.get(pretended or self.name, DEFAULT_RELEASE)
        if fork is not None and fork.changes:
            self.release = self.release.replaced(
                value_types=fork.value_types,
                generic_opcodes=fork.generic_opcodes,
                feature_words=fork.feature_words,
            )

    def changes(self, action: str | None = None) -> list[Change]:
        """Those that reach an action, or all."""
        changes = self._survey.fork.changes if self._survey.fork else []
        is_any = action not in self.release.actions
        return [each for each in changes if is_any or each.known.reaches(str(action))]

    def objection(self, action: str = EVERYTHING) -> str:
        """Why the tree's llvm-tblgen may not do what tgbuild knows of it, if it may not.

        Without an action, that is about the evaluation of records.
        """
        if self._is_pretended:
            return ""
        if self.name not in RELEASES:
            known = " and ".join(sorted(RELEASES))
            return f"this tree is of LLVM {self.name}, and tgbuild generates for {known}"
        for change in self.changes():
            if change.doubt and change.known.reaches(action):
                return f"{os.path.normpath(change.path)} {change.doubt}"
        return self._survey.doubt

    def is_stock(self, action: str) -> bool:
        """Whether any llvm-tblgen of the release will do, as far as tgbuild can tell."""
        return not self.changes(action) and not self._survey.doubt

    def consulted(self, action: str) -> list[str]:
        compared = self._survey.fork.compared if self._survey.fork else {}
        is_any = action not in self.release.actions
        reaching = [path for path, known in compared.items() if is_any or known.reaches(action)]
        return self._survey.consulted + reaching


def survey_of(reader: Reader, source: Input, declared: str | None, guessed: str | None) -> Survey:
    """For a tree with no version file, `declared` is the user's word, and `guessed` a binary's.

    A slot holds the survey and a digest of the files that it read.
    """
    store, sources = reader.store, reader.sources
    summary = reader.summary(source)
    found = [path for path, digest in zip(summary.paths, summary.digests, strict=True) if digest]
    roots = _include_roots(found[1:], source.folders)
    roots = roots or [*source.folders, *_headers_around(os.path.join(sources.folder, source.root))]
    slot = digest_of(
        "survey",
        code_digest("build"),
        os.path.abspath(sources.folder or "."),
        roots,
        declared,
        guessed,
    )
    stored = store.read(slot)
    survey, contents = (None, b"") if stored is None else decode(stored)
    if not isinstance(survey, Survey) or contents != sources.state(_paths(survey)):
        survey = _survey(reader, roots, declared, guessed)
        store.write(slot, encode([survey, sources.state(_paths(survey))]))
    return survey


def _paths(survey: Survey) -> list[str]:
    return [*survey.consulted, *(survey.fork.compared if survey.fork else [])]


def _survey(reader: Reader, roots: list[str], declared: str | None, guessed: str | None) -> Survey:
    consulted: list[str] = []

    def text_of(path: str) -> str | None:
        consulted.append(path)
        file = reader.sources.file(path)
        return file and file.text

    name = evidence = doubt = ""
    for path in [os.path.join(root, each) for root in roots for each in _VERSION_FILES]:
        numbers = dict(_VERSION.findall(text_of(path) or ""))
        if len(numbers) == 2:
            name, evidence = f"{numbers['MAJOR']}.{numbers['MINOR']}", os.path.normpath(path)
            break
    signs = [(root, path_in(root, each)) for each in (TARGET, VALUE_TYPES) for root in roots]
    headers = next((root for root, path in signs if text_of(path) is not None), None)
    target = None if headers is None else text_of(path_in(headers, TARGET))
    if not name and declared:
        name, evidence = declared, "the `release` setting"
    if not name and headers is not None and target is not None:
        name, evidence = _matching_release(target), os.path.normpath(path_in(headers, TARGET))
        doubt = (
            ""
            if name
            else f"{evidence} is of no release that tgbuild knows, and `release` is not set"
        )
    if not name:
        name, evidence = (
            guessed or DEFAULT_RELEASE.name,
            "the named binary" if guessed else "default",
        )
    root = next(iter(roots), None) if headers is None else headers
    is_comparable = name in RELEASES and not doubt
    fork = (
        compare_tree(reader, root, RELEASES[name]) if is_comparable and root is not None else None
    )
    return Survey(name, evidence, doubt, headers, list(dict.fromkeys(consulted)), fork)


def _matching_release(target: str) -> str:
    """The latest whose classes and fields the text of Target.td has. It may have more."""
    names = declared_names(target)
    return next((each for each in RELEASES if names.issuperset(fingerprints_of(each).names)), "")


def _include_roots(paths: list[str], folders: list[str]) -> list[str]:
    """The include folders that supplied LLVM's files."""
    return [each for each in [*folders, ""] if any(_is_llvm_header(path, each) for path in paths)]


def _headers_around(path: str) -> list[str]:
    """The include folder of the LLVM tree that a file is in, such as one of its tests."""
    folder = os.path.dirname(os.path.abspath(path))
    if os.path.isfile(os.path.join(folder, TARGET)):
        return [os.path.join(folder, "include")]
    return [] if folder == os.path.dirname(folder) else _headers_around(folder)


def _is_llvm_header(path: str, folder: str) -> bool:
    """At the top of a checkout, `llvm/` is the project and not its headers."""
    name = path.removeprefix(os.path.join(folder, "llvm/"))
    return name != path and not name.startswith(("lib/", "include/", "test/"))

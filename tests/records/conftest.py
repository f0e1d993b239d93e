"""Evaluates a folder in this process, both ways, so that tests can compare the two."""

from typing import NamedTuple

import pytest

from tgbuild.records.evaluate.printing import record_text
from tgbuild.records.evaluate.symbol_table import StartOverError
from tgbuild.records.loading import evaluate_plainly, open_input
from tgbuild.releases.known import DEFAULT_RELEASE
from tgbuild.store.files import Store
from tgbuild.syntax.diagnostics import RefusalError
from tgbuild.syntax.includes import read_outline
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import Sources


class Evaluated(NamedTuple):
    defs: str | None  # In the order of creation. None if evaluation failed.
    messages: str


class Evaluations:
    def __init__(self, folder):
        self.folder = folder
        self.statements = 0  # How many the latest incremental evaluation evaluated.
        self.store = Store(str(folder / "cache"))

    def _outline(self, source):
        sources = Sources(str(self.folder))
        root = sources.file(source.root)
        return sources, read_outline(self.store, sources, root, source.folders, source.macros)

    def incremental(self, root, folders=(), is_pristine=False):
        source = Input(root, list(folders), [], True)
        sources, outline = self._outline(source)
        try:
            input = open_input(self.store, sources, outline, source, DEFAULT_RELEASE, is_pristine)
            messages = input.evaluation_messages()
        except RefusalError as refusal:
            return Evaluated(None, refusal.text)
        except StartOverError:
            return self.incremental(root, folders, True)
        self.statements = input.evaluated
        names = [name for chunk in input.snapshot.chunks for name in chunk.content().names]
        texts = [record_text(input.snapshot.find(name)) for name in names]
        return Evaluated(input.snapshot.spell("".join(texts)), messages)

    def from_nothing(self, root, folders=()):
        source = Input(root, list(folders), [], True)
        try:
            evaluation = evaluate_plainly(
                self.store, self._outline(source)[1], source, DEFAULT_RELEASE, False
            )
        except RefusalError as refusal:
            return Evaluated(None, refusal.text)
        records = sorted(evaluation.symbols.defs, key=lambda record: record._row)
        return Evaluated("".join(map(record_text, records)), evaluation.messages([]))


@pytest.fixture
def evaluations(project):
    return Evaluations(project.folder)

"""Opens an input in the cheapest way: from its snapshot, by updating another, or from nothing."""

import os
from typing import Final

from tgbuild.records.anonymous import NumbersNeededError
from tgbuild.records.evaluate.symbol_table import StartOverError, SymbolTable
from tgbuild.records.evaluated_input import EvaluatedInput
from tgbuild.records.incremental.evaluation import Evaluation
from tgbuild.records.incremental.reuse import find_twins
from tgbuild.records.incremental.snapshot import Snapshot, load_snapshot
from tgbuild.records.state import ACTIVE, begin_input
from tgbuild.releases.release import Release
from tgbuild.store.files import Store
from tgbuild.store.hashing import code_digest, digest_of
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.outline import LazyOutline, Outline
from tgbuild.syntax.sources import Sources

_GOOD_SHARE: Final = 0.9  # Of statements that have a twin: there is no need to look further.
_LEAST_SHARE: Final = 0.2  # Below it, an update costs more than it saves.
_COSTLY_SHARE: Final = 0.03  # Of statements that were evaluated: another root should not repeat it.


def evaluate_plainly(
    store: Store, outline: Outline, source: Input, release: Release, keeps_field_places: bool
) -> Evaluation:
    """Evaluate everything, with the real anonymous numbers, and store nothing."""
    begin_input(release, uses_placeholders=False)
    evaluation = Evaluation(store, outline, SymbolTable(source.warns_of_unused, keeps_field_places))
    evaluation.run()
    return evaluation


def open_input(
    store: Store,
    sources: Sources,
    outline: Outline,
    source: Input,
    release: Release,
    is_pristine: bool,
) -> EvaluatedInput:
    """With `is_pristine`, accept no snapshot that was updated from another."""
    begin_input(release, uses_placeholders=False)
    slot, heads = _slot(source, release, outline.digest()), _heads(source, release)
    is_whole = not (outline.failure or outline.error_count or outline.unclosed)
    evaluated = 0
    snapshot = _stored(store, slot, is_pristine) if is_whole else None
    if snapshot is None:
        # A first evaluation is worth waiting for, even if it is of another root in the folder.
        lock = heads[0] if store.read(heads[0]) else heads[1]
        store.locks.acquire(lock)
        try:
            snapshot = _stored(store, slot, is_pristine) if is_whole else None
            if snapshot is None:
                evaluation = _evaluate(
                    store, outline, source, release, [] if is_pristine else heads
                )
                ACTIVE.state.uses_placeholders = False
                snapshot, evaluated = evaluation.save(), evaluation.evaluated
                for each in (slot, *heads[1:]):
                    store.write(each, snapshot.digest)
                if evaluated > len(outline.statements) * _COSTLY_SHARE:
                    store.write(_costly_slot(snapshot.digest), b"")
        finally:
            store.locks.release(lock)
    _note_latest(store, heads[0], snapshot)
    at_hand = LazyOutline(lambda: outline, bool(outline.messages))
    return EvaluatedInput(store, sources, at_hand, release, snapshot, evaluated)


def reopen_input(
    store: Store,
    sources: Sources,
    outline: LazyOutline,
    source: Input,
    release: Release,
    statements: bytes,
) -> EvaluatedInput | None:
    """`open_input` without reading the outline, if the statements with this digest are stored."""
    begin_input(release, uses_placeholders=False)
    snapshot = snapshot_of(store, source, release, statements)
    if snapshot is None:
        return None
    _note_latest(store, _heads(source, release)[0], snapshot)
    return EvaluatedInput(store, sources, outline, release, snapshot, 0)


def snapshot_of(
    store: Store, source: Input, release: Release, statements: bytes
) -> Snapshot | None:
    """The stored evaluation of the statements with this digest."""
    return _stored(store, _slot(source, release, statements), False)


def _family(source: Input, release: Release) -> bytes:
    """Covers all that an evaluation depends on beside its statements."""
    return digest_of(code_digest("records"), release.key, source.warns_of_unused)


def _slot(source: Input, release: Release, statements: bytes) -> bytes:
    return digest_of("snapshot", _family(source, release), statements)


def _heads(source: Input, release: Release) -> list[bytes]:
    """The slots of the latest snapshots, from the nearest kin to the furthest.

    Those are of this input, of any in its folder, of its like in another worktree, and of any.
    """
    family, (folder, name) = _family(source, release), os.path.split(source.root)
    return [digest_of("head", family, each) for each in (source.key, [folder], name, 0)]


def _note_latest(store: Store, head: bytes, snapshot: Snapshot) -> None:
    if store.read(head) != snapshot.digest:
        store.write(head, snapshot.digest)


def _stored(store: Store, slot: bytes, is_pristine: bool) -> Snapshot | None:
    snapshot = load_snapshot(store, store.read(slot))
    return None if snapshot is None or (is_pristine and not snapshot.is_pristine) else snapshot


def _evaluate(
    store: Store, outline: Outline, source: Input, release: Release, heads: list[bytes]
) -> Evaluation:
    try:
        begin_input(release, uses_placeholders=True)
        old, twins = _closest(store, outline, heads)
        if old is not None:
            try:
                return _with_placeholders(store, outline, source, old, twins)
            except StartOverError:
                begin_input(release, uses_placeholders=True)
        return _with_placeholders(store, outline, source, None, [])
    except NumbersNeededError:
        return evaluate_plainly(store, outline, source, release, False)


def _closest(
    store: Store, outline: Outline, heads: list[bytes]
) -> tuple[Snapshot | None, list[int]]:
    best: tuple[Snapshot | None, list[int]] = (None, [])
    total = len(outline.statements)
    most = int(total * _LEAST_SHARE)
    for stored in dict.fromkeys([store.read(head) for head in heads]):
        snapshot = load_snapshot(store, stored)
        if snapshot is not None and snapshot.is_reusable:
            twins = find_twins(snapshot.statement_keys(), outline.statements)
            count = total - twins.count(-1)
            if count > most:
                best, most = (snapshot, twins), count
            if count >= total * _GOOD_SHARE:
                return _costly_sibling(store, outline, heads[1], snapshot, twins) or best
    return best


def _costly_sibling(
    store: Store, outline: Outline, head: bytes, own: Snapshot, own_twins: list[int]
) -> tuple[Snapshot, list[int]] | None:
    """The latest snapshot in the folder, if it has already paid for the same far-reaching edit."""
    latest = store.read(head)
    if latest is None or latest == own.digest or store.read(_costly_slot(latest)) is None:
        return None
    sibling = load_snapshot(store, latest)
    if sibling is None or not sibling.is_reusable:
        return None
    twins = find_twins(sibling.statement_keys(), outline.statements)
    new = [twins[position] for position, twin in enumerate(own_twins) if twin < 0]
    is_close = twins.count(-1) <= len(twins) * (1 - _GOOD_SHARE)
    return (sibling, twins) if new and -1 not in new and is_close else None


def _costly_slot(snapshot: bytes) -> bytes:
    """It is filled, with nothing, if the snapshot with this digest took long to make."""
    return digest_of("costly", snapshot)


def _with_placeholders(
    store: Store, outline: Outline, source: Input, old: Snapshot | None, twins: list[int]
) -> Evaluation:
    evaluation = Evaluation(store, outline, SymbolTable(source.warns_of_unused, False))
    if old is not None:
        evaluation.start_from(old, twins)
    evaluation.run()
    return evaluation

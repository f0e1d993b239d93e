"""Puts the matchers of all chunks in the order in which they are tried."""

from tgbuild.emit.dag_isel.matchers import MatcherChunk, Priority
from tgbuild.records.database import Database
from tgbuild.records.values import Record


def ordered_matchers(db: Database, chunks: list[MatcherChunk]) -> list[str]:
    """By priority. Ties go by the creation of the defs in tier 0, and by chunk in the others.

    Priorities are few, so this deals the matchers into one queue for each.
    """
    queues: dict[Priority, list[str]] = {}
    by_origin: dict[Record, list[tuple[list[str], str]]] = {}
    for chunk in chunks:
        own = [queues.setdefault(priority, []) for priority in chunk.priorities]
        tiers = [priority.tier for priority in chunk.priorities]
        origins = chunk.origins
        next_origin = 0
        for matcher, rank in zip(chunk.matchers, chunk.ranks):  # noqa: B905
            if tiers[rank]:
                own[rank].append(matcher)
            else:
                by_origin.setdefault(origins[next_origin], []).append((own[rank], matcher))
                next_origin += 1
    for origin in db.in_creation_order(list(by_origin)):
        for queue, matcher in by_origin[origin]:
            queue.append(matcher)
    ordered: list[str] = []
    for priority in sorted(queues):
        ordered.extend(queues[priority])
    return ordered

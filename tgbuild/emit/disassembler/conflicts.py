"""Reports each set of patterns that no field tells apart, with the way that leads to it."""

from typing import Final, NamedTuple

from tgbuild.emit.disassembler.splitting import Candidate, best_split, candidates_of
from tgbuild.model.encodings.patterns import pattern_text
from tgbuild.records.reporting import log

_MARGIN: Final = 4


class _Step(NamedTuple):
    """A place in the tree: the candidates that are left, and what is known of the instruction."""

    candidates: list[Candidate]
    decided: int
    ones: int
    trail: list[str]  # What was known at each earlier step.


def report_conflicts(patterns: list[str], names: list[str]) -> None:
    """What a split leaves over is reported first, and then its cases in ascending order."""
    pending = [_Step(candidates_of(patterns), 0, 0, [])]
    while pending:
        candidates, decided, ones, earlier = pending.pop()
        if len(candidates) < 2:
            continue
        trail = [*earlier, pattern_text(len(candidates[0].pattern), decided, ones, ".")]
        split = best_split(candidates, decided)
        if split is None:
            log(_report(trail, candidates, names))
            continue
        field = split.field
        for value in sorted(split.cases, reverse=True):
            case_ones = ones | value << field.start
            pending.append(_Step(split.cases[value], decided | field.mask, case_ones, trail))
        pending.append(_Step(split.rest, decided, ones, trail))


def _report(trail: list[str], candidates: list[Candidate], names: list[str]) -> str:
    column = _MARGIN + len(candidates[-1].pattern)
    lines = [known.rjust(column) for known in trail]
    lines += [f"{each.pattern.rjust(column)}  {names[each.position]}" for each in candidates]
    return "Decoding Conflict:\n" + "\n".join(lines) + "\n"

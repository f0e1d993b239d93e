"""The report as a summary to read, and as JSON."""

import json
from collections import Counter
from typing import Final

from tgbuild.emit.coverage.report import PatternCoverage, Refusal

# The name in the JSON form, and the title in the summary.
_SELECTORS: Final = {
    "dag_isel": "DAG selector",
    "fast_isel": "FastISel",
    "global_isel": "GlobalISel",
}
_PLACES_SHOWN: Final = 5


def _refusals(entry: PatternCoverage) -> dict[str, Refusal | None]:
    return dict(zip(_SELECTORS, (entry.dag_isel, entry.fast_isel, entry.global_isel), strict=True))


def summary(target: str, entries: list[PatternCoverage]) -> str:
    """For each selector, the reasons for leaving patterns out, the most frequent first."""
    groups: dict[str, dict[str, list[PatternCoverage]]] = {selector: {} for selector in _SELECTORS}
    for entry in entries:
        for selector, refusal in _refusals(entry).items():
            if refusal is not None:
                groups[selector].setdefault(refusal.gist, []).append(entry)
    lines = [f"{target}: {_counted(len(entries), 'pattern')}"]
    for selector, title in _SELECTORS.items():
        lines.append(_total(title, len(entries), groups[selector]))
    for selector, title in _SELECTORS.items():
        if groups[selector]:
            lines += ["", f"Left out of {title}:", *_groups(groups[selector])]
    return "\n".join(lines) + "\n"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def _total(title: str, count: int, groups: dict[str, list[PatternCoverage]]) -> str:
    taken = count - sum([len(members) for members in groups.values()])
    # Rounded down, so that 100% means all.
    share = f" ({100 * taken // count}%)" if count else ""
    return f"  {title:<12}  takes {taken}{share}"


def _groups(groups: dict[str, list[PatternCoverage]]) -> list[str]:
    lines: list[str] = []
    for gist in sorted(groups, key=lambda gist: (-len(groups[gist]), gist)):
        places = Counter([_place(entry) for entry in groups[gist]])
        lines.append(f"{len(groups[gist]):>7}  {gist}")
        for place, count in places.most_common(_PLACES_SHOWN):
            lines.append(f"{'':>11}{place}" + (f" ({count} patterns)" if count > 1 else ""))
        if len(places) > _PLACES_SHOWN:
            lines.append(f"{'':>11}and {_counted(len(places) - _PLACES_SHOWN, 'more place')}")
    return lines


def _place(entry: PatternCoverage) -> str:
    """A def in a multiclass stands for many, so the outermost `defm` is named too."""
    place = f"{entry.file}:{entry.line}"
    if not entry.instantiated_at:
        return place
    outermost = entry.instantiated_at[-1]
    return f"{place}, from {outermost.file}:{outermost.line}"


def as_json(target: str, entries: list[PatternCoverage]) -> str:
    """Every pattern, one to a line."""
    rows = ",".join(["\n" + json.dumps(_row(entry), ensure_ascii=False) for entry in entries])
    return f'{{"target": {json.dumps(target, ensure_ascii=False)}, "patterns": [{rows}\n]}}\n'


def _row(entry: PatternCoverage) -> dict[str, object]:
    row: dict[str, object] = {
        "name": entry.name,
        "file": entry.file,
        "line": entry.line,
        "instantiated_at": [{"file": at.file, "line": at.line} for at in entry.instantiated_at],
        "source": entry.source,
        "result": entry.result,
        "condition": entry.condition,
        "is_variant": entry.is_variant,
    }
    for selector, refusal in _refusals(entry).items():
        reason = None if refusal is None else refusal.reason
        row[selector] = {"taken": refusal is None, "reason": reason}
    return row

"""The file of `-gen-exegesis`."""

from typing import final

from tgbuild.emit.banner import banner
from tgbuild.emit.exegesis.counters import Counters, processor_counters
from tgbuild.emit.request import Request
from tgbuild.emit.unstable_sort import unstably_sorted
from tgbuild.model.target import target_name
from tgbuild.records.database import Database
from tgbuild.records.reporting import fatal


def emit(db: Database, request: Request) -> dict[str, bytes]:
    processors = [processor_counters(db, record) for record in db.derived("ProcPfmCounters")]
    target = target_name(db)
    text = banner("Exegesis Tables") + _Tables(target, processors).text() + _bindings(db, target)
    return {"": db.spell(text).encode("latin-1")}


@final
class _Tables:
    """The names of all counters, and the tables that refer to them."""

    def __init__(self, target: str, processors: list[Counters]) -> None:
        self._target = target
        self._processors = processors
        names = sorted({name for each in processors for name in each.used() if name})
        self._numbers = {name: number for number, name in enumerate(names)}

    def text(self) -> str:
        names = "".join([f'  "{name}", // {number}\n' for name, number in self._numbers.items()])
        parts = [f"\nstatic const char *{self._target}PfmCounterNames[] = {{\n{names}}};\n\n"]
        parts.append(self._issue_table())
        first_issue = 0
        for processor in self._processors:
            parts += [self._validation_table(processor), self._summary(processor, first_issue)]
            first_issue += len(processor.issue)
        return "".join(parts) + "\n"

    def _issue_table(self) -> str:
        rows = [
            f'  {{ {self._reference(counter)}, "{resource}"}},\n'
            for processor in self._processors
            for resource, counter in processor.issue.items()
        ]
        head = f"static const PfmCountersInfo::IssueCounter {self._target}PfmIssueCounters[]"
        return f"{head} = {{\n{''.join(rows)}}};\n" if rows else ""

    def _validation_table(self, processor: Counters) -> str:
        rows = [f"  {{ {event}, {self._reference(by)}}},\n" for event, by in processor.validation]
        name = f"{self._target}{processor.name}ValidationCounters"
        head = f"static const std::pair<ValidationEvent, const char*> {name}[]"
        return f"\n{head} = {{\n{''.join(rows)}}};\n" if rows else ""

    def _summary(self, processor: Counters, first_issue: int) -> str:
        name = self._target + processor.name
        issue = "nullptr, 0, // No issue counters"
        if processor.issue:
            start = f"{self._target}PfmIssueCounters + {first_issue}"
            issue = f"{start}, {len(processor.issue)}, // Issue counters."
        checks = "nullptr, 0 // No validation counters."
        if processor.validation:
            count = len(processor.validation)
            checks = f"{name}ValidationCounters, {count} // Validation counters."
        return f"""
static const PfmCountersInfo {name} = {{
  {self._optional(processor.cycles, "Cycle")}
  {self._optional(processor.micro_operations, "Uops")}
  {issue}
  {checks}
}};
"""

    def _optional(self, counter: str, kind: str) -> str:
        if not counter:
            return f"nullptr,  // No {kind.lower()} counter."
        return f"{self._reference(counter)},  // {kind} counter"

    def _reference(self, counter: str) -> str:
        if not counter:
            raise fatal(None, "no pfm counter id for ")
        return f"{self._target}PfmCounterNames[{self._numbers[counter]}]"


def _bindings(db: Database, target: str) -> str:
    bindings = db.derived("PfmCountersBinding")
    names = [db.spell(binding.string("CpuName")) for binding in bindings]
    rows = [
        f'  {{ "{names[at]}", &{target}{bindings[at].record("Counters").key} }},\n'
        for at in unstably_sorted(names)
    ]
    return f"""// Sorted (by CpuName) array of pfm counters.
static const CpuAndPfmCounters {target}CpuPfmCounters[] = {{
{"".join(rows)}}};

"""

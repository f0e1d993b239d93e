// Counters that processors share, and so many bindings of one name that ties are shuffled.

include "Wren.td"
include "PerformanceCounters.td"

foreach number = 0...2 in
  def Core#number : ProcPfmCounters {
    let UopsCounter = PfmCounter<"UOPS">;
    let IssueCounters = !foreach(port, !range(number), PfmIssueCounter<"P" # port, "PORT" # port>);
  }
foreach number = 0...20 in
  def : PfmCountersBinding<"cpu" # !and(number, 1), !cast<ProcPfmCounters>("Core" # !div(number, 7))>;

// The hardware counters that llvm-exegesis reads.

// `event` is a name that libpfm knows. An empty one stands for no counter.
class PfmCounter<string event> {
  string Counter = event;
}
def NoCounter : PfmCounter<"">;

class PfmIssueCounter<string resource, string event> : PfmCounter<event> {
  string ResourceName = resource;
}

// Something that spoils a measurement.
class ValidationEvent<int number> {
  int EventNumber = number;
}
class PfmValidationCounter<ValidationEvent kind, string event> : PfmCounter<event> {
  ValidationEvent EventType = kind;
}

class ProcPfmCounters {
  PfmCounter CycleCounter = NoCounter;
  PfmCounter UopsCounter = NoCounter;
  list<PfmIssueCounter> IssueCounters = [];
  list<PfmValidationCounter> ValidationCounters = [];
}

// An empty name stands for every other processor.
class PfmCountersBinding<string processor, ProcPfmCounters counters> {
  string CpuName = processor;
  ProcPfmCounters Counters = counters;
}

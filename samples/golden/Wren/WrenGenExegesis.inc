/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Exegesis Tables                                                            *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


static const char *WrenPfmCounterNames[] = {
  "CYCLES", // 0
  "DATA_MISSES", // 1
  "ISSUED_ALU", // 2
  "ISSUED_MEMORY", // 3
  "RETIRED", // 4
};

static const PfmCountersInfo::IssueCounter WrenPfmIssueCounters[] = {
  { WrenPfmCounterNames[2], "ALU"},
  { WrenPfmCounterNames[3], "Memory"},
};

static const PfmCountersInfo WrenNoCounters = {
  nullptr,  // No cycle counter.
  nullptr,  // No uops counter.
  nullptr, 0, // No issue counters
  nullptr, 0 // No validation counters.
};

static const std::pair<ValidationEvent, const char*> WrenWren2CountersValidationCounters[] = {
  { InstructionRetired, WrenPfmCounterNames[4]},
  { L1DCacheLoadMiss, WrenPfmCounterNames[1]},
};

static const PfmCountersInfo WrenWren2Counters = {
  WrenPfmCounterNames[0],  // Cycle counter
  nullptr,  // No uops counter.
  WrenPfmIssueCounters + 0, 2, // Issue counters.
  WrenWren2CountersValidationCounters, 2 // Validation counters.
};

// Sorted (by CpuName) array of pfm counters.
static const CpuAndPfmCounters WrenCpuPfmCounters[] = {
  { "", &WrenNoCounters },
  { "wren2", &WrenWren2Counters },
};


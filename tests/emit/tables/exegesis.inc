/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Exegesis Tables                                                            *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


static const char *WrenPfmCounterNames[] = {
  "PORT0", // 0
  "PORT1", // 1
  "UOPS", // 2
};

static const PfmCountersInfo::IssueCounter WrenPfmIssueCounters[] = {
  { WrenPfmCounterNames[0], "P0"},
  { WrenPfmCounterNames[0], "P0"},
  { WrenPfmCounterNames[1], "P1"},
};

static const PfmCountersInfo WrenCore0 = {
  nullptr,  // No cycle counter.
  WrenPfmCounterNames[2],  // Uops counter
  nullptr, 0, // No issue counters
  nullptr, 0 // No validation counters.
};

static const PfmCountersInfo WrenCore1 = {
  nullptr,  // No cycle counter.
  WrenPfmCounterNames[2],  // Uops counter
  WrenPfmIssueCounters + 0, 1, // Issue counters.
  nullptr, 0 // No validation counters.
};

static const PfmCountersInfo WrenCore2 = {
  nullptr,  // No cycle counter.
  WrenPfmCounterNames[2],  // Uops counter
  WrenPfmIssueCounters + 1, 2, // Issue counters.
  nullptr, 0 // No validation counters.
};

// Sorted (by CpuName) array of pfm counters.
static const CpuAndPfmCounters WrenCpuPfmCounters[] = {
  { "cpu0", &WrenCore1 },
  { "cpu0", &WrenCore2 },
  { "cpu0", &WrenCore2 },
  { "cpu0", &WrenCore2 },
  { "cpu0", &WrenCore2 },
  { "cpu0", &WrenCore1 },
  { "cpu0", &WrenCore0 },
  { "cpu0", &WrenCore1 },
  { "cpu0", &WrenCore0 },
  { "cpu0", &WrenCore0 },
  { "cpu0", &WrenCore0 },
  { "cpu1", &WrenCore1 },
  { "cpu1", &WrenCore1 },
  { "cpu1", &WrenCore1 },
  { "cpu1", &WrenCore0 },
  { "cpu1", &WrenCore1 },
  { "cpu1", &WrenCore2 },
  { "cpu1", &WrenCore0 },
  { "cpu1", &WrenCore2 },
  { "cpu1", &WrenCore2 },
  { "cpu1", &WrenCore0 },
};


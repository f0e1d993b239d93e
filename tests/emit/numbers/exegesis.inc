  { Negative, WrenPfmCounterNames[0]},
  { Small, WrenPfmCounterNames[0]},
  { Wide, WrenPfmCounterNames[0]},

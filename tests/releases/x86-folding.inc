static const X86FoldTableEntry Table2Addr[] = {
};

static const X86FoldTableEntry Table0[] = {
  {X86::TAILJMPr, X86::TAILJMPm, TB_FOLDED_LOAD},
};

static const X86FoldTableEntry Table1[] = {
};

static const X86FoldTableEntry Table2[] = {
};

static const X86FoldTableEntry Table3[] = {
};

static const X86FoldTableEntry Table4[] = {
};

static const X86FoldTableEntry BroadcastTable1[] = {
};

static const X86FoldTableEntry BroadcastTable2[] = {
};

static const X86FoldTableEntry BroadcastTable3[] = {
};

static const X86FoldTableEntry BroadcastTable4[] = {
};


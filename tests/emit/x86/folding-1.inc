static const X86FoldTableEntry Table2Addr[] = {
  {X86::BUMPr, X86::BUMPm, TB_NO_REVERSE},
};

static const X86FoldTableEntry Table0[] = {
  {X86::CARRYrr, X86::CARRYmr, TB_FOLDED_STORE|TB_NO_REVERSE},
  {X86::SHOWr, X86::SHOWm, TB_FOLDED_LOAD},
};

static const X86FoldTableEntry Table1[] = {
  {X86::ZIPrr, X86::ZIPrm, 0},
  {X86::CARRYrr, X86::CARRYrm, 0},
  {X86::CARRYrrk, X86::CARRYrmk, TB_NO_REVERSE},
  {X86::MOVUPSrr, X86::MOVUPSrm, 0},
  {X86::PARTrr, X86::PARTrm, TB_NO_REVERSE},
  {X86::SUMrr_ND, X86::SUMrm_ND, 0},
  {X86::VEXPANDrr, X86::VEXPANDrm, TB_NO_REVERSE},
  {X86::VMOVDQArr, X86::VMOVDQArm, TB_ALIGN_32},
  {X86::VSPREADrr, X86::VSPREADrm, 0},
  {X86::VWHOLErr, X86::VWHOLErm, 0},
  {X86::WHOLErr, X86::WHOLErm, TB_ALIGN_16},
};

static const X86FoldTableEntry Table2[] = {
  {X86::PAIRb, X86::PAIRm1, 0},
};

static const X86FoldTableEntry Table3[] = {
};

static const X86FoldTableEntry Table4[] = {
};

static const X86FoldTableEntry BroadcastTable1[] = {
  {X86::VSPREADrr, X86::VSPREADrmb, TB_BCAST_SS},
};

static const X86FoldTableEntry BroadcastTable2[] = {
};

static const X86FoldTableEntry BroadcastTable3[] = {
};

static const X86FoldTableEntry BroadcastTable4[] = {
};


/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|*  * X86 Disassembler                                                        *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

static const struct OperandSpecifier x86OperandSets[][6] = {
  { /* 0 */
  },
  { /* 1 */
    { ENCODING_IB, TYPE_REL },
    { ENCODING_CC, TYPE_IMM },
  },
  { /* 2 */
    { ENCODING_RB, TYPE_R8 },
  },
  { /* 3 */
    { ENCODING_REG, TYPE_XMM },
    { ENCODING_VVVV, TYPE_XMM },
    { ENCODING_RM, TYPE_M },
  },
  { /* 4 */
    { ENCODING_REG, TYPE_XMM },
    { ENCODING_VVVV, TYPE_XMM },
    { ENCODING_RM, TYPE_XMM },
  },
  { /* 5 */
    { ENCODING_SIB, TYPE_MSIB },
    { ENCODING_REG, TYPE_R32 },
  },
  { /* 6 */
    { ENCODING_Iv, TYPE_IMM },
  },
  { /* 7 */
    { ENCODING_IW, TYPE_IMM },
  },
  { /* 8 */
    { ENCODING_Ia, TYPE_MOFFS },
  },
  { /* 9 */
    { ENCODING_REG, TYPE_ZMM },
    { ENCODING_WRITEMASK, TYPE_VK },
    { ENCODING_VSIB_CD64, TYPE_MVSIBX },
  },
  { /* 10 */
    { ENCODING_REG, TYPE_ZMM },
    { ENCODING_RM_CD4, TYPE_ZMM },
    { ENCODING_IB, TYPE_UIMM8 },
  },
  { /* 11 */
    { ENCODING_RM, TYPE_YMM },
    { ENCODING_REG, TYPE_YMM },
  },
  { /* 12 */
    { ENCODING_DI, TYPE_DSTIDX },
    { ENCODING_SI, TYPE_SRCIDX },
  },
  { /* 13 */
    { ENCODING_VVVV, TYPE_R8 },
    { ENCODING_RM, TYPE_M },
    { ENCODING_REG, TYPE_R8 },
  },
  { /* 14 */
    { ENCODING_RM, TYPE_M },
    { ENCODING_REG, TYPE_R8 },
  },
  { /* 15 */
    { ENCODING_RM, TYPE_M },
    { ENCODING_IB, TYPE_IMM },
  },
  { /* 16 */
    { ENCODING_FP, TYPE_ST },
  },
  { /* 17 */
    { ENCODING_REG, TYPE_R64 },
  },
  { /* 18 */
    { ENCODING_DUP, TYPE_DUP1 },
    { ENCODING_Rv, TYPE_Rv },
  },
};

static const struct InstructionSpecifier x86DisassemblerInstrSpecifiers[353] = {
  { /* 322 */
    0,
    /* ALL */
  },
  { /* 323 */
    0,
    /* BARE */
  },
  { /* 324 */
    0,
    /* BOTH */
  },
  { /* 325 */
    0,
    /* EXACT */
  },
  { /* 326 */
    0,
    /* FAR */
  },
  { /* 327 */
    0,
    /* FORCED */
  },
  { /* 329 */
    1,
    /* HOP */
  },
  { /* 330 */
    2,
    /* LOST */
  },
  { /* 331 */
    3,
    /* MIXrm */
  },
  { /* 332 */
    4,
    /* MIXrr */
  },
  { /* 333 */
    5,
    /* NEAR */
  },
  { /* 334 */
    0,
    /* NOOP */
  },
  { /* 335 */
    0,
    /* NUDGE */
  },
  { /* 336 */
    6,
    /* NUDGE16 */
  },
  { /* 337 */
    7,
    /* NUDGE64 */
  },
  { /* 338 */
    0,
    /* OLD */
  },
  { /* 339 */
    8,
    /* PEEK1 */
  },
  { /* 340 */
    8,
    /* PEEK2 */
  },
  { /* 341 */
    8,
    /* PEEK3 */
  },
  { /* 342 */
    9,
    /* PICK */
  },
  { /* 343 */
    10,
    /* ROUND */
  },
  { /* 344 */
    11,
    /* ROUNDY */
  },
  { /* 345 */
    12,
    /* SLIDE */
  },
  { /* 346 */
    13,
    /* SUM_ND */
  },
  { /* 347 */
    14,
    /* SUM_NF */
  },
  { /* 348 */
    15,
    /* THIRDm */
  },
  { /* 349 */
    16,
    /* THIRDr */
  },
  { /* 350 */
    17,
    /* WIDE */
  },
  { /* 351 */
    18,
    /* XCHG32ar */
  },
};

static const uint8_t x86DisassemblerContexts[65536] = {
};

static const InstrUID modRMTable[] = {
/*EmptyTable*/
  0x0,
/*Table1*/
  0x14f, /*NUDGE*/
/*Table2*/
  0x143, /*BARE*/
/*Table3*/
  0x152, /*OLD*/
/*Table4*/
  0x154, /*PEEK2*/
/*Table5*/
  0x159, /*SLIDE*/
/*Table6*/
  0x147, /*FORCED*/
/*Table7*/
  0x155, /*PEEK3*/
/*Table8*/
  0x150, /*NUDGE16*/
/*Table9*/
  0x153, /*PEEK1*/
/*Table10*/
  0x144, /*BOTH*/
/*Table11*/
  0x151, /*NUDGE64*/
/*Table12*/
  0x146, /*FAR*/
/*Table13*/
  0x142, /*ALL*/
/*Table14*/
  0x14b, /*MIXrm*/
  0x14c, /*MIXrr*/
/*Table16*/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x15c, /*THIRDm*/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x15d, /*THIRDr*/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
/*Table32*/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x145, /*EXACT*/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
  0x0, /**/
/*Table104*/
  0x14b, /*MIXrm*/
  0x14b, /*MIXrm*/
  0x14b, /*MIXrm*/
  0x14b, /*MIXrm*/
  0x14b, /*MIXrm*/
  0x14b, /*MIXrm*/
  0x14b, /*MIXrm*/
  0x14b, /*MIXrm*/
  0x15e, /*WIDE*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x15e, /*WIDE*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x15e, /*WIDE*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x15e, /*WIDE*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x15e, /*WIDE*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x15e, /*WIDE*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x15e, /*WIDE*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x15e, /*WIDE*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
  0x14c, /*MIXrr*/
/*Table176*/
  0x14d, /*NEAR*/
  0x0, /**/
/*Table178*/
  0x0, /**/
  0x157, /*ROUND*/
/*Table180*/
  0x156, /*PICK*/
  0x0, /**/
/*Table182*/
  0x0, /**/
  0x158, /*ROUNDY*/
/*Table184*/
  0x149, /*HOP*/
/*Table185*/
  0x14e, /*NOOP*/
/*Table186*/
  0x15f, /*XCHG32ar*/
/*Table187*/
  0x15b, /*SUM_NF*/
  0x0, /**/
/*Table189*/
  0x15a, /*SUM_ND*/
  0x0, /**/
  0x0
};

static const struct ContextDecision x86DisassemblerOneByteOpcodes = {{/* opcodeDecisions */
 /*IC*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x12*/{MODRM_ONEENTRY, 3},
  /*0x13*/{MODRM_ONEENTRY, 4},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 8},
  /*0x12*/{MODRM_ONEENTRY, 3},
  /*0x13*/{MODRM_ONEENTRY, 4},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_ADSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x12*/{MODRM_ONEENTRY, 3},
  /*0x13*/{MODRM_ONEENTRY, 9},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_OPSIZE_ADSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 8},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x12*/{MODRM_ONEENTRY, 3},
  /*0x13*/{MODRM_ONEENTRY, 9},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_XD*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x12*/{MODRM_ONEENTRY, 3},
  /*0x13*/{MODRM_ONEENTRY, 4},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_XS*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x12*/{MODRM_ONEENTRY, 3},
  /*0x13*/{MODRM_ONEENTRY, 4},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_XS_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x11*/{MODRM_ONEENTRY, 10},
  }
 },
 /*IC_64BIT_REXW*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 11},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_REXW_ADSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 11},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 8},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_ADSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x13*/{MODRM_ONEENTRY, 4},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_OPSIZE_ADSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 8},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_XD*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_XS*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_XS_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x11*/{MODRM_ONEENTRY, 10},
  }
 },
 /*IC_64BIT_XD_ADSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_XS_ADSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_REXW_XS*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 11},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_REXW_XD*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 11},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_REXW_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 11},
  /*0x11*/{MODRM_ONEENTRY, 2},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_REX2*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x11*/{MODRM_ONEENTRY, 12},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
 /*IC_64BIT_REX2_REXW*/ { /* struct OpcodeDecision */ {
  /*0x10*/{MODRM_ONEENTRY, 1},
  /*0x11*/{MODRM_ONEENTRY, 12},
  /*0x13*/{MODRM_ONEENTRY, 7},
  /*0x14*/{MODRM_ONEENTRY, 5},
  /*0x15*/{MODRM_ONEENTRY, 6},
  }
 },
}};
static const struct ContextDecision x86DisassemblerTwoByteOpcodes = {{/* opcodeDecisions */
 /*IC_VEX_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x00*/{MODRM_ONEENTRY, 13},
  /*0x01*/{MODRM_SPLITRM, 14},
  /*0x02*/{MODRM_SPLITREG, 16},
  /*0x03*/{MODRM_SPLITMISC, 32},
  }
 },
 /*IC_VEX_W_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x01*/{MODRM_SPLITRM, 14},
  }
 },
 /*IC_VEX_L_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x01*/{MODRM_SPLITRM, 14},
  }
 },
 /*IC_VEX_L_W_OPSIZE*/ { /* struct OpcodeDecision */ {
  /*0x01*/{MODRM_SPLITMISC, 104},
  }
 },
}};
static const struct ContextDecision x86DisassemblerThreeByte38Opcodes = {{/* opcodeDecisions */
 /*IC_EVEX_XD_ADSIZE*/ { /* struct OpcodeDecision */ {
  /*0x22*/{MODRM_SPLITRM, 176},
  }
 },
 /*IC_EVEX_XD_B*/ { /* struct OpcodeDecision */ {
  /*0x21*/{MODRM_SPLITRM, 178},
  }
 },
 /*IC_EVEX_L_XD_B*/ { /* struct OpcodeDecision */ {
  /*0x21*/{MODRM_SPLITRM, 178},
  }
 },
 /*IC_EVEX_L2_XD_B*/ { /* struct OpcodeDecision */ {
  /*0x21*/{MODRM_SPLITRM, 178},
  }
 },
 /*IC_EVEX_L2_XD_KZ*/ { /* struct OpcodeDecision */ {
  /*0x20*/{MODRM_SPLITRM, 180},
  }
 },
 /*IC_EVEX_XD_B_U*/ { /* struct OpcodeDecision */ {
  /*0x21*/{MODRM_SPLITRM, 182},
  }
 },
}};
static const struct ContextDecision x86DisassemblerThreeByte3AOpcodes = {{/* opcodeDecisions */
}};
static const struct ContextDecision x86DisassemblerXOP8Opcodes = {{/* opcodeDecisions */
 /*IC_VEX*/ { /* struct OpcodeDecision */ {
  /*0x2c*/{MODRM_ONEENTRY, 184},
  /*0x2d*/{MODRM_ONEENTRY, 184},
  /*0x2e*/{MODRM_ONEENTRY, 184},
  /*0x2f*/{MODRM_ONEENTRY, 184},
  /*0x30*/{MODRM_ONEENTRY, 184},
  /*0x31*/{MODRM_ONEENTRY, 184},
  /*0x32*/{MODRM_ONEENTRY, 184},
  /*0x33*/{MODRM_ONEENTRY, 184},
  /*0x34*/{MODRM_ONEENTRY, 184},
  /*0x35*/{MODRM_ONEENTRY, 184},
  /*0x36*/{MODRM_ONEENTRY, 184},
  /*0x37*/{MODRM_ONEENTRY, 184},
  /*0x38*/{MODRM_ONEENTRY, 184},
  /*0x39*/{MODRM_ONEENTRY, 184},
  /*0x3a*/{MODRM_ONEENTRY, 184},
  /*0x3b*/{MODRM_ONEENTRY, 184},
  /*0x90*/{MODRM_ONEENTRY, 185},
  /*0x91*/{MODRM_ONEENTRY, 186},
  /*0x92*/{MODRM_ONEENTRY, 186},
  /*0x93*/{MODRM_ONEENTRY, 186},
  /*0x94*/{MODRM_ONEENTRY, 186},
  /*0x95*/{MODRM_ONEENTRY, 186},
  /*0x96*/{MODRM_ONEENTRY, 186},
  /*0x97*/{MODRM_ONEENTRY, 186},
  }
 },
}};
static const struct ContextDecision x86DisassemblerXOP9Opcodes = {{/* opcodeDecisions */
}};
static const struct ContextDecision x86DisassemblerXOPAOpcodes = {{/* opcodeDecisions */
}};
static const struct ContextDecision x86Disassembler3DNowOpcodes = {{/* opcodeDecisions */
}};
static const struct ContextDecision x86DisassemblerMap4Opcodes = {{/* opcodeDecisions */
 /*IC_EVEX_NF*/ { /* struct OpcodeDecision */ {
  /*0x30*/{MODRM_SPLITRM, 187},
  }
 },
 /*IC_EVEX_W_NF*/ { /* struct OpcodeDecision */ {
  /*0x30*/{MODRM_SPLITRM, 187},
  }
 },
 /*IC_EVEX_B*/ { /* struct OpcodeDecision */ {
  /*0x30*/{MODRM_SPLITRM, 189},
  }
 },
 /*IC_EVEX_W_B*/ { /* struct OpcodeDecision */ {
  /*0x30*/{MODRM_SPLITRM, 189},
  }
 },
 /*IC_EVEX_W_OPSIZE_B*/ { /* struct OpcodeDecision */ {
  /*0x30*/{MODRM_SPLITRM, 189},
  }
 },
}};
static const struct ContextDecision x86DisassemblerMap5Opcodes = {{/* opcodeDecisions */
}};
static const struct ContextDecision x86DisassemblerMap6Opcodes = {{/* opcodeDecisions */
}};
static const struct ContextDecision x86DisassemblerMap7Opcodes = {{/* opcodeDecisions */
}};



/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Instruction Enum Values and Descriptors                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INSTRINFO_ENUM
#undef GET_INSTRINFO_ENUM
namespace llvm::Finch {
  enum {
    PHI	= 0,
    INLINEASM	= 1,
    INLINEASM_BR	= 2,
    CFI_INSTRUCTION	= 3,
    EH_LABEL	= 4,
    GC_LABEL	= 5,
    ANNOTATION_LABEL	= 6,
    KILL	= 7,
    EXTRACT_SUBREG	= 8,
    INSERT_SUBREG	= 9,
    IMPLICIT_DEF	= 10,
    INIT_UNDEF	= 11,
    SUBREG_TO_REG	= 12,
    COPY_TO_REGCLASS	= 13,
    DBG_VALUE	= 14,
    DBG_VALUE_LIST	= 15,
    DBG_INSTR_REF	= 16,
    DBG_PHI	= 17,
    DBG_LABEL	= 18,
    REG_SEQUENCE	= 19,
    COPY	= 20,
    BUNDLE	= 21,
    LIFETIME_START	= 22,
    LIFETIME_END	= 23,
    PSEUDO_PROBE	= 24,
    ARITH_FENCE	= 25,
    STACKMAP	= 26,
    FENTRY_CALL	= 27,
    PATCHPOINT	= 28,
    LOAD_STACK_GUARD	= 29,
    PREALLOCATED_SETUP	= 30,
    PREALLOCATED_ARG	= 31,
    STATEPOINT	= 32,
    LOCAL_ESCAPE	= 33,
    FAULTING_OP	= 34,
    PATCHABLE_OP	= 35,
    PATCHABLE_FUNCTION_ENTER	= 36,
    PATCHABLE_RET	= 37,
    PATCHABLE_FUNCTION_EXIT	= 38,
    PATCHABLE_TAIL_CALL	= 39,
    PATCHABLE_EVENT_CALL	= 40,
    PATCHABLE_TYPED_EVENT_CALL	= 41,
    ICALL_BRANCH_FUNNEL	= 42,
    FAKE_USE	= 43,
    MEMBARRIER	= 44,
    JUMP_TABLE_DEBUG_INFO	= 45,
    CONVERGENCECTRL_ENTRY	= 46,
    CONVERGENCECTRL_ANCHOR	= 47,
    CONVERGENCECTRL_LOOP	= 48,
    CONVERGENCECTRL_GLUE	= 49,
    A	= 314,
    B	= 315,
    C	= 316,
    D	= 317,
    E	= 318,
    LONG	= 319,
    SHORT	= 320,
    INSTRUCTION_LIST_END = 321
  };

} // end namespace llvm::Finch
#endif // GET_INSTRINFO_ENUM

#ifdef GET_INSTRINFO_SCHED_ENUM
#undef GET_INSTRINFO_SCHED_ENUM
namespace llvm::Finch::Sched {

  enum {
    NoInstrModel	= 0,
    SCHED_LIST_END = 1
  };
} // end namespace llvm::Finch::Sched
#endif // GET_INSTRINFO_SCHED_ENUM

#if defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)
namespace llvm {

struct FinchInstrTable {
  MCInstrDesc Insts[321];
  static_assert(alignof(MCInstrDesc) >= alignof(MCOperandInfo), "Unwanted padding between Insts and OperandInfo");
  MCOperandInfo OperandInfo[22];
  static_assert(alignof(MCOperandInfo) >= alignof(MCPhysReg), "Unwanted padding between OperandInfo and ImplicitOps");
  MCPhysReg ImplicitOps[2];
};

} // end namespace llvm
#endif // defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)

#ifdef GET_INSTRINFO_MC_DESC
#undef GET_INSTRINFO_MC_DESC
namespace llvm {

static_assert(sizeof(MCOperandInfo) % sizeof(MCPhysReg) == 0);
static constexpr unsigned FinchImpOpBase = sizeof FinchInstrTable::OperandInfo / (sizeof(MCPhysReg));

extern const FinchInstrTable FinchDescs = {
  {
    { 320,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // Inst #320 = SHORT
    { 319,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // Inst #319 = LONG
    { 318,	2,	0,	0,	0,	0,	0,	20,	FinchImpOpBase + 0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // Inst #318 = E
    { 317,	1,	0,	0,	0,	0,	0,	19,	FinchImpOpBase + 0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // Inst #317 = D
    { 316,	0,	0,	0,	0,	1,	1,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // Inst #316 = C
    { 315,	2,	0,	0,	0,	0,	0,	17,	FinchImpOpBase + 0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // Inst #315 = B
    { 314,	3,	0,	0,	0,	0,	0,	14,	FinchImpOpBase + 0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // Inst #314 = A
    { 49,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #49 = CONVERGENCECTRL_GLUE
    { 48,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #48 = CONVERGENCECTRL_LOOP
    { 47,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #47 = CONVERGENCECTRL_ANCHOR
    { 46,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #46 = CONVERGENCECTRL_ENTRY
    { 45,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #45 = JUMP_TABLE_DEBUG_INFO
    { 44,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #44 = MEMBARRIER
    { 43,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #43 = FAKE_USE
    { 42,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #42 = ICALL_BRANCH_FUNNEL
    { 41,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #41 = PATCHABLE_TYPED_EVENT_CALL
    { 40,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #40 = PATCHABLE_EVENT_CALL
    { 39,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #39 = PATCHABLE_TAIL_CALL
    { 38,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #38 = PATCHABLE_FUNCTION_EXIT
    { 37,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #37 = PATCHABLE_RET
    { 36,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #36 = PATCHABLE_FUNCTION_ENTER
    { 35,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #35 = PATCHABLE_OP
    { 34,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #34 = FAULTING_OP
    { 33,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #33 = LOCAL_ESCAPE
    { 32,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #32 = STATEPOINT
    { 31,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #31 = PREALLOCATED_ARG
    { 30,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #30 = PREALLOCATED_SETUP
    { 29,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #29 = LOAD_STACK_GUARD
    { 28,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #28 = PATCHPOINT
    { 27,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #27 = FENTRY_CALL
    { 26,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #26 = STACKMAP
    { 25,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #25 = ARITH_FENCE
    { 24,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #24 = PSEUDO_PROBE
    { 23,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #23 = LIFETIME_END
    { 22,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #22 = LIFETIME_START
    { 21,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #21 = BUNDLE
    { 20,	2,	1,	0,	0,	0,	0,	12,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #20 = COPY
    { 19,	2,	1,	0,	0,	0,	0,	12,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Variadic), 0x0ULL },  // Inst #19 = REG_SEQUENCE
    { 18,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #18 = DBG_LABEL
    { 17,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #17 = DBG_PHI
    { 16,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #16 = DBG_INSTR_REF
    { 15,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #15 = DBG_VALUE_LIST
    { 14,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #14 = DBG_VALUE
    { 13,	3,	1,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #13 = COPY_TO_REGCLASS
    { 12,	4,	1,	0,	0,	0,	0,	8,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #12 = SUBREG_TO_REG
    { 11,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #11 = INIT_UNDEF
    { 10,	1,	1,	0,	0,	0,	0,	7,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #10 = IMPLICIT_DEF
    { 9,	4,	1,	0,	0,	0,	0,	3,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #9 = INSERT_SUBREG
    { 8,	3,	1,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #8 = EXTRACT_SUBREG
    { 7,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #7 = KILL
    { 6,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #6 = ANNOTATION_LABEL
    { 5,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #5 = GC_LABEL
    { 4,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #4 = EH_LABEL
    { 3,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #3 = CFI_INSTRUCTION
    { 2,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #2 = INLINEASM_BR
    { 1,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #1 = INLINEASM
    { 0,	0,	0,	0,	0,	0,	0,	0,	FinchImpOpBase + 0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // Inst #0 = PHI
  }, {
    /* 0 */
    /* 0 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 3 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, MCOI_TIED_TO(0) }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 7 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 8 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 12 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 14 */ { Finch::RegsRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { 3, 0|(1<<MCOI::LookupPtrRegClass), MCOI::OPERAND_UNKNOWN, 0 },
    /* 17 */ { Finch::RegsRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Finch::LowRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 19 */ { Finch::RegsRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 20 */ { Finch::RegsRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Finch::RegsRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
  }, {
    /* 0 */
    /* 0 */ Finch::R0, Finch::R1,
  }
};
 [2 times]
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char FinchInstrNameData[] = {
  /* 476 */ "LIFETIME_END\000"
  /* 583 */ "LOAD_STACK_GUARD\000"
  /* 600 */ "PSEUDO_PROBE\000"
  /* 637 */ "ARITH_FENCE\000"
  /* 649 */ "REG_SEQUENCE\000"
  /* 771 */ "BUNDLE\000"
  /* 794 */ "LOCAL_ESCAPE\000"
  /* 859 */ "FAKE_USE\000"
  /* 868 */ "DBG_VALUE\000"
  /* 916 */ "CONVERGENCECTRL_GLUE\000"
  /* 1020 */ "INIT_UNDEF\000"
  /* 1046 */ "DBG_INSTR_REF\000"
  /* 1067 */ "EXTRACT_SUBREG\000"
  /* 1082 */ "INSERT_SUBREG\000"
  /* 1109 */ "SUBREG_TO_REG\000"
  /* 1172 */ "LONG\000"
  /* 1192 */ "PREALLOCATED_ARG\000"
  /* 1260 */ "DBG_PHI\000"
  /* 1304 */ "GC_LABEL\000"
  /* 1313 */ "DBG_LABEL\000"
  /* 1323 */ "EH_LABEL\000"
  /* 1332 */ "ANNOTATION_LABEL\000"
  /* 1349 */ "ICALL_BRANCH_FUNNEL\000"
  /* 1390 */ "PATCHABLE_TAIL_CALL\000"
  /* 1410 */ "PATCHABLE_TYPED_EVENT_CALL\000"
  /* 1437 */ "PATCHABLE_EVENT_CALL\000"
  /* 1458 */ "FENTRY_CALL\000"
  /* 1470 */ "KILL\000"
  /* 1634 */ "INLINEASM\000"
  /* 1992 */ "CFI_INSTRUCTION\000"
  /* 2040 */ "JUMP_TABLE_DEBUG_INFO\000"
  /* 2086 */ "STACKMAP\000"
  /* 2224 */ "CONVERGENCECTRL_LOOP\000"
  /* 2253 */ "PATCHABLE_OP\000"
  /* 2266 */ "FAULTING_OP\000"
  /* 2278 */ "PREALLOCATED_SETUP\000"
  /* 2343 */ "INLINEASM_BR\000"
  /* 2369 */ "MEMBARRIER\000"
  /* 2404 */ "PATCHABLE_FUNCTION_ENTER\000"
  /* 2522 */ "CONVERGENCECTRL_ANCHOR\000"
  /* 2839 */ "COPY_TO_REGCLASS\000"
  /* 3188 */ "PATCHABLE_RET\000"
  /* 3211 */ "PATCHABLE_FUNCTION_EXIT\000"
  /* 3329 */ "STATEPOINT\000"
  /* 3340 */ "PATCHPOINT\000"
  /* 3430 */ "LIFETIME_START\000"
  /* 3476 */ "SHORT\000"
  /* 3532 */ "DBG_VALUE_LIST\000"
  /* 3915 */ "COPY\000"
  /* 3920 */ "CONVERGENCECTRL_ENTRY\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const unsigned FinchInstrNameIndices[] = {
    1264U, 1634U, 2343U, 1992U, 1323U, 1304U, 1332U, 1470U, 
    1067U, 1082U, 1033U, 1020U, 1109U, 2839U, 868U, 3532U, 
    1046U, 1260U, 1313U, 649U, 3915U, 771U, 3430U, 476U, 
    600U, 637U, 2086U, 1458U, 3340U, 583U, 2278U, 1192U, 
    3329U, 794U, 2266U, 2253U, 2404U, 3188U, 3211U, 1390U, 
    1437U, 1410U, 1349U, 859U, 2369U, 2040U, 3920U, 2522U, 
    2224U, 916U, 3562U, 3592U, 1835U, 389U, 100U, 1573U, 
    3664U, 3671U, 1600U, 1607U, 1614U, 1624U, 454U, 2707U, 
    2670U, 2758U, 3606U, 1031U, 1262U, 3838U, 878U, 893U, 
    1475U, 3156U, 2765U, 3467U, 2782U, 2593U, 170U, 2822U, 
    3351U, 2734U, 3505U, 959U, 2380U, 557U, 144U, 539U, 
    3389U, 3370U, 1813U, 2429U, 2448U, 290U, 234U, 264U, 
    275U, 215U, 245U, 838U, 822U, 2869U, 1123U, 1140U, 
    405U, 106U, 460U, 421U, 2712U, 2676U, 3822U, 1961U, 
    3805U, 1944U, 356U, 83U, 3740U, 1879U, 1729U, 1676U, 
    2148U, 2126U, 498U, 3109U, 629U, 1209U, 489U, 3175U, 
    3445U, 122U, 2917U, 3306U, 2944U, 3576U, 162U, 2982U, 
    3613U, 3628U, 3295U, 3283U, 3420U, 1184U, 3555U, 1096U, 
    3585U, 1376U, 2515U, 2501U, 1369U, 2508U, 2727U, 1491U, 
    2203U, 2196U, 2210U, 2217U, 3166U, 2032U, 670U, 2016U, 
    621U, 2024U, 662U, 2008U, 613U, 2070U, 2062U, 1228U, 
    1220U, 3027U, 3017U, 3007U, 2997U, 3047U, 3037U, 3866U, 
    3876U, 3057U, 3070U, 3886U, 3896U, 3083U, 3096U, 314U, 
    62U, 1515U, 43U, 208U, 3643U, 1579U, 3716U, 1286U, 
    2322U, 35U, 9U, 1177U, 18U, 0U, 2297U, 2329U, 
    1060U, 3547U, 134U, 1268U, 1277U, 2178U, 2187U, 3130U, 
    3143U, 2745U, 1850U, 2856U, 968U, 1778U, 1788U, 719U, 
    734U, 1665U, 1718U, 1750U, 1764U, 3678U, 3704U, 3690U, 
    678U, 706U, 691U, 1157U, 395U, 1294U, 1913U, 3774U, 
    1937U, 3798U, 2752U, 530U, 520U, 2338U, 3235U, 749U, 
    2574U, 2554U, 3263U, 3242U, 2608U, 2639U, 2625U, 2899U, 
    3949U, 1002U, 3942U, 984U, 2245U, 2170U, 846U, 1382U, 
    2805U, 1985U, 2812U, 1806U, 2797U, 1977U, 1798U, 26U, 
    1252U, 1244U, 1236U, 3482U, 2545U, 3362U, 3407U, 3515U, 
    2356U, 758U, 191U, 937U, 807U, 342U, 69U, 1543U, 
    3650U, 1586U, 49U, 3490U, 2306U, 2468U, 2484U, 3906U, 
    778U, 949U, 3202U, 2078U, 2119U, 2095U, 2107U, 321U, 
    1522U, 297U, 1498U, 3723U, 1862U, 1697U, 1644U, 373U, 
    1557U, 438U, 2692U, 2654U, 3757U, 1896U, 3781U, 1920U, 
    3852U, 3859U, 47U, 67U, 132U, 213U, 611U, 1172U, 
    3476U, 
};

extern const uint8_t FinchInstrDeprecationFeatures[] = {
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1),  [39 times]
    uint8_t(-1), uint8_t(-1), uint8_t(-1), Finch::F, uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), 
};

extern const MCInstrInfo::ComplexDeprecationPredicate FinchInstrComplexDeprecationInfos[] = {
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,  [39 times]
    nullptr, nullptr, nullptr, nullptr, nullptr, &getOldDeprecationInfo, nullptr, nullptr, 
    nullptr, 
};

static inline void InitFinchMCInstrInfo(MCInstrInfo *II) {
  II->InitMCInstrInfo(FinchDescs.Insts, FinchInstrNameIndices, FinchInstrNameData, FinchInstrDeprecationFeatures, FinchInstrComplexDeprecationInfos, 321);
}

} // end namespace llvm
#endif // GET_INSTRINFO_MC_DESC

#ifdef GET_INSTRINFO_HEADER
#undef GET_INSTRINFO_HEADER
namespace llvm {
struct FinchGenInstrInfo : public TargetInstrInfo {
  explicit FinchGenInstrInfo(unsigned CFSetupOpcode = ~0u, unsigned CFDestroyOpcode = ~0u, unsigned CatchRetOpcode = ~0u, unsigned ReturnOpcode = ~0u);
  ~FinchGenInstrInfo() override = default;

};
} // end namespace llvm
#endif // GET_INSTRINFO_HEADER

#ifdef GET_INSTRINFO_HELPER_DECLS
#undef GET_INSTRINFO_HELPER_DECLS

static bool isShort(const MachineInstr &MI);

#endif // GET_INSTRINFO_HELPER_DECLS

#ifdef GET_INSTRINFO_HELPERS
#undef GET_INSTRINFO_HELPERS

bool FinchInstrInfo::isShort(const MachineInstr &MI) {
  return ( MI.getOpcode() == Finch::SHORT );
}

#endif // GET_INSTRINFO_HELPERS

#ifdef GET_INSTRINFO_CTOR_DTOR
#undef GET_INSTRINFO_CTOR_DTOR
namespace llvm {
extern const FinchInstrTable FinchDescs;
extern const unsigned FinchInstrNameIndices[];
extern const char FinchInstrNameData[];
extern const uint8_t FinchInstrDeprecationFeatures[];
extern const MCInstrInfo::ComplexDeprecationPredicate FinchInstrComplexDeprecationInfos[];
FinchGenInstrInfo::FinchGenInstrInfo(unsigned CFSetupOpcode, unsigned CFDestroyOpcode, unsigned CatchRetOpcode, unsigned ReturnOpcode)
  : TargetInstrInfo(CFSetupOpcode, CFDestroyOpcode, CatchRetOpcode, ReturnOpcode) {
  InitMCInstrInfo(FinchDescs.Insts, FinchInstrNameIndices, FinchInstrNameData, FinchInstrDeprecationFeatures, FinchInstrComplexDeprecationInfos, 321);
}
} // end namespace llvm
#endif // GET_INSTRINFO_CTOR_DTOR

#ifdef GET_INSTRINFO_OPERAND_ENUM
#undef GET_INSTRINFO_OPERAND_ENUM
namespace llvm::Finch {
enum class OpName {
  a = 0,
  m = 1,
  z = 2,
  NUM_OPERAND_NAMES = 3,
}; // enum class OpName

LLVM_READONLY
int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name);
} // end namespace llvm::Finch
#endif //GET_INSTRINFO_OPERAND_ENUM

#ifdef GET_INSTRINFO_NAMED_OPS
#undef GET_INSTRINFO_NAMED_OPS
namespace llvm::Finch {
LLVM_READONLY
int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name) {
  assert(Name != OpName::NUM_OPERAND_NAMES);
  static constexpr int8_t OperandMap[][3] = {
    {-1, -1, -1, },
    {-1, -1, 0, },
    {-1, 2, 0, },
    {0, -1, 1, },
  };
  switch(Opcode) {
  case Finch::C:
    return OperandMap[0][static_cast<unsigned>(Name)];
  case Finch::D:
    return OperandMap[1][static_cast<unsigned>(Name)];
  case Finch::A:
    return OperandMap[2][static_cast<unsigned>(Name)];
  case Finch::B:
  case Finch::E:
    return OperandMap[3][static_cast<unsigned>(Name)];
  default: return -1;
  }
}
} // end namespace llvm::Finch
#endif //GET_INSTRINFO_NAMED_OPS

#ifdef GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP
#undef GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP
namespace llvm::Finch {
LLVM_READONLY static unsigned
getLogicalOperandSize(uint16_t Opcode, uint16_t LogicalOpIdx) {
  static const unsigned SizeMap[][2] = {
   {2, 1, }, 
   {1, 1, }, 
   {0, 0, }, 
   {1, 0, }, 
  };
  switch (Opcode) {
  default: return LogicalOpIdx;
  case Finch::A:
    return SizeMap[0][LogicalOpIdx];
  case Finch::B:
  case Finch::E:
    return SizeMap[1][LogicalOpIdx];
  case Finch::C:
    return SizeMap[2][LogicalOpIdx];
  case Finch::D:
    return SizeMap[3][LogicalOpIdx];
  }
}
LLVM_READONLY static inline unsigned
getLogicalOperandIdx(uint16_t Opcode, uint16_t LogicalOpIdx) {
  auto S = 0U;
  for (auto i = 0U; i < LogicalOpIdx; ++i)
    S += getLogicalOperandSize(Opcode, i);
  return S;
}
} // end namespace llvm::Finch
#endif // GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP

#ifdef GET_INSTRINFO_MC_HELPER_DECLS
#undef GET_INSTRINFO_MC_HELPER_DECLS

namespace llvm {
class MCInst;
class FeatureBitset;

namespace Finch_MC {

bool isShort(const MCInst &MI);
void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features);

} // end namespace Finch_MC
} // end namespace llvm

#endif // GET_INSTRINFO_MC_HELPER_DECLS

#ifdef GET_INSTRINFO_MC_HELPERS
#undef GET_INSTRINFO_MC_HELPERS

namespace llvm::Finch_MC {
bool isShort(const MCInst &MI) {
  return ( MI.getOpcode() == Finch::SHORT );
}

} // end namespace llvm::Finch_MC
#endif // GET_GENISTRINFO_MC_HELPERS

#if (defined(ENABLE_INSTR_PREDICATE_VERIFIER) && !defined(NDEBUG)) ||\
    defined(GET_AVAILABLE_OPCODE_CHECKER)
#define GET_COMPUTE_FEATURES
#endif
#ifdef GET_COMPUTE_FEATURES
#undef GET_COMPUTE_FEATURES
namespace llvm::Finch_MC {
// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_SoundBit = 1,
  Feature_BrokenBit = 0,
};

inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB) {
  FeatureBitset Features;
  if (!FB[Finch::F])
    Features.set(Feature_SoundBit);
  if (FB[Finch::F] && (FB[Finch::F] || )
    Features.set(Feature_BrokenBit);
  return Features;
}

inline FeatureBitset computeRequiredFeatures(unsigned Opcode) {
  enum : uint8_t {
    CEFBS_None,
    CEFBS_Sound,
  };

  static constexpr FeatureBitset FeatureBitsets[] = {
    {}, // CEFBS_None
    {Feature_SoundBit, },
  };
  static constexpr uint8_t RequiredFeaturesRefs[] = {
    CEFBS_None, // PHI = 0
    CEFBS_None, // INLINEASM = 1
    CEFBS_None, // INLINEASM_BR = 2
    CEFBS_None, // CFI_INSTRUCTION = 3
    CEFBS_None, // EH_LABEL = 4
    CEFBS_None, // GC_LABEL = 5
    CEFBS_None, // ANNOTATION_LABEL = 6
    CEFBS_None, // KILL = 7
    CEFBS_None, // EXTRACT_SUBREG = 8
    CEFBS_None, // INSERT_SUBREG = 9
    CEFBS_None, // IMPLICIT_DEF = 10
    CEFBS_None, // INIT_UNDEF = 11
    CEFBS_None, // SUBREG_TO_REG = 12
    CEFBS_None, // COPY_TO_REGCLASS = 13
    CEFBS_None, // DBG_VALUE = 14
    CEFBS_None, // DBG_VALUE_LIST = 15
    CEFBS_None, // DBG_INSTR_REF = 16
    CEFBS_None, // DBG_PHI = 17
    CEFBS_None, // DBG_LABEL = 18
    CEFBS_None, // REG_SEQUENCE = 19
    CEFBS_None, // COPY = 20
    CEFBS_None, // BUNDLE = 21
    CEFBS_None, // LIFETIME_START = 22
    CEFBS_None, // LIFETIME_END = 23
    CEFBS_None, // PSEUDO_PROBE = 24
    CEFBS_None, // ARITH_FENCE = 25
    CEFBS_None, // STACKMAP = 26
    CEFBS_None, // FENTRY_CALL = 27
    CEFBS_None, // PATCHPOINT = 28
    CEFBS_None, // LOAD_STACK_GUARD = 29
    CEFBS_None, // PREALLOCATED_SETUP = 30
    CEFBS_None, // PREALLOCATED_ARG = 31
    CEFBS_None, // STATEPOINT = 32
    CEFBS_None, // LOCAL_ESCAPE = 33
    CEFBS_None, // FAULTING_OP = 34
    CEFBS_None, // PATCHABLE_OP = 35
    CEFBS_None, // PATCHABLE_FUNCTION_ENTER = 36
    CEFBS_None, // PATCHABLE_RET = 37
    CEFBS_None, // PATCHABLE_FUNCTION_EXIT = 38
    CEFBS_None, // PATCHABLE_TAIL_CALL = 39
    CEFBS_None, // PATCHABLE_EVENT_CALL = 40
    CEFBS_None, // PATCHABLE_TYPED_EVENT_CALL = 41
    CEFBS_None, // ICALL_BRANCH_FUNNEL = 42
    CEFBS_None, // FAKE_USE = 43
    CEFBS_None, // MEMBARRIER = 44
    CEFBS_None, // JUMP_TABLE_DEBUG_INFO = 45
    CEFBS_None, // CONVERGENCECTRL_ENTRY = 46
    CEFBS_None, // CONVERGENCECTRL_ANCHOR = 47
    CEFBS_None, // CONVERGENCECTRL_LOOP = 48
    CEFBS_None, // CONVERGENCECTRL_GLUE = 49
    CEFBS_Sound, // A = 314
    CEFBS_None, // B = 315
    CEFBS_None, // C = 316
    CEFBS_None, // D = 317
    CEFBS_None, // E = 318
    CEFBS_None, // LONG = 319
    CEFBS_None, // SHORT = 320
  };

  assert(Opcode < 321);
  return FeatureBitsets[RequiredFeaturesRefs[Opcode]];
}

} // end namespace llvm::Finch_MC
#endif // GET_COMPUTE_FEATURES

#ifdef GET_AVAILABLE_OPCODE_CHECKER
#undef GET_AVAILABLE_OPCODE_CHECKER
namespace llvm::Finch_MC {
bool isOpcodeAvailable(unsigned Opcode, const FeatureBitset &Features) {
  FeatureBitset AvailableFeatures = computeAvailableFeatures(Features);
  FeatureBitset RequiredFeatures = computeRequiredFeatures(Opcode);
  FeatureBitset MissingFeatures =
      (AvailableFeatures & RequiredFeatures) ^
      RequiredFeatures;
  return !MissingFeatures.any();
}
} // end namespace llvm::Finch_MC
#endif // GET_AVAILABLE_OPCODE_CHECKER

#ifdef ENABLE_INSTR_PREDICATE_VERIFIER
#undef ENABLE_INSTR_PREDICATE_VERIFIER
#include <sstream>

namespace llvm::Finch_MC {
#ifndef NDEBUG
static const char *SubtargetFeatureNames[] = {
  "Feature_Broken",
  "Feature_Sound",
  nullptr
};

#endif // NDEBUG

void verifyInstructionPredicates(
    unsigned Opcode, const FeatureBitset &Features) {
#ifndef NDEBUG
  FeatureBitset AvailableFeatures = computeAvailableFeatures(Features);
  FeatureBitset RequiredFeatures = computeRequiredFeatures(Opcode);
  FeatureBitset MissingFeatures =
      (AvailableFeatures & RequiredFeatures) ^
      RequiredFeatures;
  if (MissingFeatures.any()) {
    std::ostringstream Msg;
    Msg << "Attempting to emit " << &FinchInstrNameData[FinchInstrNameIndices[Opcode]]
        << " instruction but the ";
    for (unsigned i = 0, e = MissingFeatures.size(); i != e; ++i)
      if (MissingFeatures.test(i))
        Msg << SubtargetFeatureNames[i] << " ";
    Msg << "predicate(s) are not met";
    report_fatal_error(Msg.str().c_str());
  }
#endif // NDEBUG
}
} // end namespace llvm::Finch_MC
#endif // ENABLE_INSTR_PREDICATE_VERIFIER

#ifdef GET_INSTRMAP_INFO
#undef GET_INSTRMAP_INFO
namespace llvm::Finch {

enum Width {
  Width_s
};

// shorten
LLVM_READONLY
int shorten(uint16_t Opcode) {
  using namespace Finch;
  static constexpr uint16_t Table[][2] = {
    { LONG, SHORT },
  }; // End of Table

  unsigned mid;
  unsigned start = 0;
  unsigned end = 1;
  while (start < end) {
    mid = start + (end - start) / 2;
    if (Opcode == Table[mid][0]) 
      break;
    if (Opcode < Table[mid][0])
      end = mid;
    else
      start = mid + 1;
  }
  if (start == end)
    return -1; // Instruction doesn't exist in this table.

  return Table[mid][1];
}

} // end namespace llvm::Finch
#endif // GET_INSTRMAP_INFO
 [2 times]
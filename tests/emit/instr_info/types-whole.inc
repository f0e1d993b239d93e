/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Instruction Enum Values and Descriptors                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INSTRINFO_ENUM
#undef GET_INSTRINFO_ENUM

namespace llvm::X86 {

  enum {
    A                                     = 322, // types.td:16
    B                                     = 323, // types.td:17
    C                                     = 324, // types.td:18
    INSTRUCTION_LIST_END = 325
  };

} // namespace llvm::X86

#endif // GET_INSTRINFO_ENUM

#ifdef GET_INSTRINFO_SCHED_ENUM
#undef GET_INSTRINFO_SCHED_ENUM

namespace llvm::X86::Sched {

  enum {
    NoInstrModel	= 0,
    SCHED_LIST_END = 1
  };

} // namespace llvm::X86::Sched

#endif // GET_INSTRINFO_SCHED_ENUM

#if defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)

namespace llvm {

struct TInstrTable {
  MCInstrDesc Insts[325];
  static_assert(alignof(MCInstrDesc) >= alignof(MCPhysReg), "Unwanted padding between Insts and ImplicitOps");
  MCPhysReg ImplicitOps[1];
  char Padding[sizeof(MCOperandInfo) - sizeof ImplicitOps % sizeof(MCOperandInfo)];
  static_assert(alignof(MCInstrDesc) >= alignof(MCOperandInfo), "Unwanted padding between Insts and OperandInfo");
  MCOperandInfo OperandInfo[18];
};
} // namespace llvm

#endif // defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)

#ifdef GET_INSTRINFO_MC_DESC
#undef GET_INSTRINFO_MC_DESC

namespace llvm {

static_assert((sizeof TInstrTable::ImplicitOps + sizeof TInstrTable::Padding) % sizeof(MCOperandInfo) == 0);
static constexpr unsigned TOpInfoBase = (sizeof TInstrTable::ImplicitOps + sizeof TInstrTable::Padding) / sizeof(MCOperandInfo);

extern const TInstrTable TDescs = {
  {
    { 324,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::UnmodeledSideEffects)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // C
    { 323,	4,	0,	0,	0,	0,	0,	TOpInfoBase + 14,	0,	0|(1ULL<<MCID::UnmodeledSideEffects)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // B
    { 322,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::UnmodeledSideEffects)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // A
    { 51,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // CONVERGENCECTRL_GLUE
    { 50,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // CONVERGENCECTRL_LOOP
    { 49,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // CONVERGENCECTRL_ANCHOR
    { 48,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // CONVERGENCECTRL_ENTRY
    { 47,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // RELOC_NONE
    { 46,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // JUMP_TABLE_DEBUG_INFO
    { 45,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // MEMBARRIER
    { 44,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // FAKE_USE
    { 43,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // ICALL_BRANCH_FUNNEL
    { 42,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PATCHABLE_TYPED_EVENT_CALL
    { 41,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PATCHABLE_EVENT_CALL
    { 40,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PATCHABLE_TAIL_CALL
    { 39,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PATCHABLE_FUNCTION_EXIT
    { 38,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PATCHABLE_RET
    { 37,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PATCHABLE_FUNCTION_ENTER
    { 36,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PATCHABLE_OP
    { 35,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // FAULTING_OP
    { 34,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // LOCAL_ESCAPE
    { 33,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // STATEPOINT
    { 32,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PREALLOCATED_ARG
    { 31,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PREALLOCATED_SETUP
    { 30,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // LOAD_STACK_GUARD
    { 29,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PATCHPOINT
    { 28,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // FENTRY_CALL
    { 27,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // STACKMAP
    { 26,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // ARITH_FENCE
    { 25,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PSEUDO_PROBE
    { 24,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // LIFETIME_END
    { 23,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // LIFETIME_START
    { 22,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // BUNDLE
    { 21,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // COPY_LANEMASK
    { 20,	2,	1,	0,	0,	0,	0,	TOpInfoBase + 12,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // COPY
    { 19,	2,	1,	0,	0,	0,	0,	TOpInfoBase + 12,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Variadic)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // REG_SEQUENCE
    { 18,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // DBG_LABEL
    { 17,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // DBG_PHI
    { 16,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // DBG_INSTR_REF
    { 15,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // DBG_VALUE_LIST
    { 14,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // DBG_VALUE
    { 13,	3,	1,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // COPY_TO_REGCLASS
    { 12,	4,	1,	0,	0,	0,	0,	TOpInfoBase + 8,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // SUBREG_TO_REG
    { 11,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // INIT_UNDEF
    { 10,	1,	1,	0,	0,	0,	0,	TOpInfoBase + 7,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // IMPLICIT_DEF
    { 9,	4,	1,	0,	0,	0,	0,	TOpInfoBase + 3,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // INSERT_SUBREG
    { 8,	3,	1,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // EXTRACT_SUBREG
    { 7,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // KILL
    { 6,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // ANNOTATION_LABEL
    { 5,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // GC_LABEL
    { 4,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // EH_LABEL
    { 3,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // CFI_INSTRUCTION
    { 2,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // INLINEASM_BR
    { 1,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // INLINEASM
    { 0,	0,	0,	0,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::ExtraSrcRegAllocReq)|(1ULL<<MCID::ExtraDefRegAllocReq), 0x0ULL },  // PHI
  }, {
    /* 0 */
  }, {
    0
  }, {
    /* 0 */
    /* 0 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 3 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, MCOI_TIED_TO(0) }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 7 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 8 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 12 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 14 */ { X86::RegistersRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { X86::RegistersRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
  }
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char TInstrNameData[] = {
  /* 476 */ "LIFETIME_END\000"
  /* 583 */ "LOAD_STACK_GUARD\000"
  /* 600 */ "PSEUDO_PROBE\000"
  /* 637 */ "ARITH_FENCE\000"
  /* 649 */ "REG_SEQUENCE\000"
  /* 771 */ "BUNDLE\000"
  /* 794 */ "RELOC_NONE\000"
  /* 805 */ "LOCAL_ESCAPE\000"
  /* 870 */ "FAKE_USE\000"
  /* 879 */ "DBG_VALUE\000"
  /* 927 */ "CONVERGENCECTRL_GLUE\000"
  /* 1039 */ "INIT_UNDEF\000"
  /* 1065 */ "DBG_INSTR_REF\000"
  /* 1086 */ "EXTRACT_SUBREG\000"
  /* 1101 */ "INSERT_SUBREG\000"
  /* 1128 */ "SUBREG_TO_REG\000"
  /* 1221 */ "PREALLOCATED_ARG\000"
  /* 1289 */ "DBG_PHI\000"
  /* 1323 */ "COPY_LANEMASK\000"
  /* 1347 */ "GC_LABEL\000"
  /* 1356 */ "DBG_LABEL\000"
  /* 1366 */ "EH_LABEL\000"
  /* 1375 */ "ANNOTATION_LABEL\000"
  /* 1392 */ "ICALL_BRANCH_FUNNEL\000"
  /* 1455 */ "PATCHABLE_TAIL_CALL\000"
  /* 1475 */ "PATCHABLE_TYPED_EVENT_CALL\000"
  /* 1502 */ "PATCHABLE_EVENT_CALL\000"
  /* 1523 */ "FENTRY_CALL\000"
  /* 1535 */ "KILL\000"
  /* 1699 */ "INLINEASM\000"
  /* 2057 */ "CFI_INSTRUCTION\000"
  /* 2105 */ "JUMP_TABLE_DEBUG_INFO\000"
  /* 2151 */ "STACKMAP\000"
  /* 2289 */ "CONVERGENCECTRL_LOOP\000"
  /* 2318 */ "PATCHABLE_OP\000"
  /* 2331 */ "FAULTING_OP\000"
  /* 2343 */ "PREALLOCATED_SETUP\000"
  /* 2408 */ "INLINEASM_BR\000"
  /* 2434 */ "MEMBARRIER\000"
  /* 2469 */ "PATCHABLE_FUNCTION_ENTER\000"
  /* 2587 */ "CONVERGENCECTRL_ANCHOR\000"
  /* 2928 */ "COPY_TO_REGCLASS\000"
  /* 3277 */ "PATCHABLE_RET\000"
  /* 3300 */ "PATCHABLE_FUNCTION_EXIT\000"
  /* 3418 */ "STATEPOINT\000"
  /* 3429 */ "PATCHPOINT\000"
  /* 3519 */ "LIFETIME_START\000"
  /* 3615 */ "DBG_VALUE_LIST\000"
  /* 3998 */ "COPY\000"
  /* 4003 */ "CONVERGENCECTRL_ENTRY\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const unsigned TInstrNameIndices[] = {
    1293U, 1699U, 2408U, 2057U, 1366U, 1347U, 1375U, 1535U, 
    1086U, 1101U, 1052U, 1039U, 1128U, 2928U, 879U, 3615U, 
    1065U, 1289U, 1356U, 649U, 3998U, 1323U, 771U, 3519U, 
    476U, 600U, 637U, 2151U, 1523U, 3429U, 583U, 2343U, 
    1221U, 3418U, 805U, 2331U, 2318U, 2469U, 3277U, 3300U, 
    1455U, 1502U, 1475U, 1392U, 870U, 2434U, 2105U, 794U, 
    4003U, 2587U, 2289U, 927U, 3645U, 3675U, 1900U, 389U, 
    100U, 1638U, 3747U, 3754U, 1665U, 1672U, 1679U, 1689U, 
    454U, 2796U, 2759U, 2847U, 3689U, 2631U, 1444U, 2619U, 
    1433U, 1050U, 1291U, 3921U, 889U, 904U, 1540U, 3245U, 
    2854U, 3556U, 2871U, 2682U, 170U, 2911U, 3440U, 2823U, 
    3588U, 970U, 2445U, 557U, 144U, 539U, 3478U, 3459U, 
    1878U, 2494U, 2513U, 290U, 234U, 264U, 275U, 215U, 
    245U, 849U, 833U, 2958U, 1142U, 1159U, 405U, 106U, 
    460U, 421U, 2801U, 2765U, 3905U, 2026U, 3888U, 2009U, 
    356U, 83U, 3823U, 1944U, 1794U, 1741U, 2213U, 2191U, 
    498U, 3198U, 629U, 1238U, 489U, 3264U, 3534U, 122U, 
    3006U, 3395U, 3033U, 3659U, 162U, 3071U, 3696U, 3711U, 
    3384U, 3372U, 3509U, 1213U, 3638U, 1115U, 3668U, 1419U, 
    2580U, 2566U, 1412U, 2573U, 2816U, 1556U, 2268U, 2261U, 
    2275U, 2282U, 3255U, 2097U, 670U, 2081U, 621U, 2089U, 
    662U, 2073U, 613U, 2135U, 2127U, 1257U, 1249U, 3116U, 
    3106U, 3096U, 3086U, 3136U, 3126U, 3949U, 3959U, 3146U, 
    3159U, 3969U, 3979U, 3172U, 3185U, 314U, 62U, 1580U, 
    43U, 208U, 3726U, 1644U, 995U, 3799U, 1315U, 2387U, 
    35U, 9U, 1206U, 18U, 0U, 2362U, 2394U, 1079U, 
    3630U, 134U, 1297U, 1306U, 2243U, 2252U, 3219U, 3232U, 
    2834U, 1915U, 2945U, 979U, 1843U, 1853U, 719U, 734U, 
    1730U, 1783U, 1815U, 1829U, 3761U, 3787U, 3773U, 678U, 
    706U, 691U, 1176U, 1191U, 395U, 1337U, 1978U, 3857U, 
    2002U, 3881U, 2841U, 530U, 520U, 2403U, 3324U, 749U, 
    2663U, 2643U, 3352U, 3331U, 2697U, 2728U, 2714U, 2988U, 
    4032U, 1021U, 4025U, 1003U, 2310U, 2235U, 857U, 1425U, 
    2894U, 2050U, 2901U, 1871U, 2886U, 2042U, 1863U, 26U, 
    1281U, 1273U, 1265U, 3565U, 2610U, 3451U, 3496U, 3598U, 
    2421U, 758U, 191U, 948U, 818U, 342U, 69U, 1608U, 
    3733U, 1651U, 49U, 3573U, 2371U, 2533U, 2549U, 3989U, 
    778U, 960U, 3291U, 2143U, 2184U, 2160U, 2172U, 321U, 
    1587U, 297U, 1563U, 3806U, 1927U, 1762U, 1709U, 373U, 
    1622U, 438U, 2781U, 2743U, 3840U, 1961U, 3864U, 1985U, 
    3935U, 3942U, 47U, 67U, 132U, 
};

static inline void InitTMCInstrInfo(MCInstrInfo *II) {
  II->InitMCInstrInfo(TDescs.Insts, TInstrNameIndices, TInstrNameData, nullptr, nullptr, 325, nullptr, 0);
}


} // namespace llvm

#endif // GET_INSTRINFO_MC_DESC

#ifdef GET_INSTRINFO_HEADER
#undef GET_INSTRINFO_HEADER

namespace llvm {

struct TGenInstrInfo : public TargetInstrInfo {
  explicit TGenInstrInfo(const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, unsigned CFSetupOpcode = ~0u, unsigned CFDestroyOpcode = ~0u, unsigned CatchRetOpcode = ~0u, unsigned ReturnOpcode = ~0u);
  ~TGenInstrInfo() override = default;
};

} // namespace llvm

namespace llvm::X86 {


} // namespace llvm::X86

#endif // GET_INSTRINFO_HEADER

#ifdef GET_INSTRINFO_HELPER_DECLS
#undef GET_INSTRINFO_HELPER_DECLS


#endif // GET_INSTRINFO_HELPER_DECLS

#ifdef GET_INSTRINFO_HELPERS
#undef GET_INSTRINFO_HELPERS


#endif // GET_INSTRINFO_HELPERS

#ifdef GET_INSTRINFO_CTOR_DTOR
#undef GET_INSTRINFO_CTOR_DTOR

namespace llvm {

extern const TInstrTable TDescs;
extern const unsigned TInstrNameIndices[];
extern const char TInstrNameData[];
TGenInstrInfo::TGenInstrInfo(const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, unsigned CFSetupOpcode, unsigned CFDestroyOpcode, unsigned CatchRetOpcode, unsigned ReturnOpcode)
  : TargetInstrInfo(TRI, CFSetupOpcode, CFDestroyOpcode, CatchRetOpcode, ReturnOpcode) {
  InitMCInstrInfo(TDescs.Insts, TInstrNameIndices, TInstrNameData, nullptr, nullptr, 325);
}

} // namespace llvm

#endif // GET_INSTRINFO_CTOR_DTOR

#ifdef GET_INSTRINFO_OPERAND_TYPES_ENUM
#undef GET_INSTRINFO_OPERAND_TYPES_ENUM

namespace llvm::X86::OpTypes {

enum OperandType {
  any_pointer = 1,
  any_value = 2,
  byte = 3,
  i32imm = 4,
  i64imm = 5,
  opaque = 6,
  other_byte = 7,
  word = 8,
  wrapped = 9,
  Registers = 10,
  OPERAND_TYPE_LIST_END
};

} // namespace llvm::X86::OpTypes

#endif // GET_INSTRINFO_OPERAND_TYPES_ENUM

#ifdef GET_INSTRINFO_OPERAND_TYPE
#undef GET_INSTRINFO_OPERAND_TYPE

namespace llvm::X86 {

LLVM_READONLY
static int getOperandType(uint16_t Opcode, uint16_t OpIdx) {
  static constexpr uint8_t Offsets[] = {
    0, // PHI
    0, // INLINEASM
    0, // INLINEASM_BR
    0, // CFI_INSTRUCTION
    0, // EH_LABEL
    0, // GC_LABEL
    0, // ANNOTATION_LABEL
    0, // KILL
    0, // EXTRACT_SUBREG
    3, // INSERT_SUBREG
    7, // IMPLICIT_DEF
    8, // INIT_UNDEF
    8, // SUBREG_TO_REG
    12, // COPY_TO_REGCLASS
    15, // DBG_VALUE
    15, // DBG_VALUE_LIST
    15, // DBG_INSTR_REF
    15, // DBG_PHI
    15, // DBG_LABEL
    15, // REG_SEQUENCE
    17, // COPY
    19, // COPY_LANEMASK
    19, // BUNDLE
    19, // LIFETIME_START
    19, // LIFETIME_END
    19, // PSEUDO_PROBE
    19, // ARITH_FENCE
    19, // STACKMAP
    19, // FENTRY_CALL
    19, // PATCHPOINT
    19, // LOAD_STACK_GUARD
    19, // PREALLOCATED_SETUP
    19, // PREALLOCATED_ARG
    19, // STATEPOINT
    19, // LOCAL_ESCAPE
    19, // FAULTING_OP
    19, // PATCHABLE_OP
    19, // PATCHABLE_FUNCTION_ENTER
    19, // PATCHABLE_RET
    19, // PATCHABLE_FUNCTION_EXIT
    19, // PATCHABLE_TAIL_CALL
    19, // PATCHABLE_EVENT_CALL
    19, // PATCHABLE_TYPED_EVENT_CALL
    19, // ICALL_BRANCH_FUNNEL
    19, // FAKE_USE
    19, // MEMBARRIER
    19, // JUMP_TABLE_DEBUG_INFO
    19, // RELOC_NONE
    19, // CONVERGENCECTRL_ENTRY
    19, // CONVERGENCECTRL_ANCHOR
    19, // CONVERGENCECTRL_LOOP
    19, // CONVERGENCECTRL_GLUE
    127, // A
    127, // B
    130, // C
  };

  using namespace OpTypes;
  static constexpr int8_t OpcodeOperandTypes[] = {
    /* PHI */
    /* INLINEASM */
    /* INLINEASM_BR */
    /* CFI_INSTRUCTION */
    /* EH_LABEL */
    /* GC_LABEL */
    /* ANNOTATION_LABEL */
    /* KILL */
    /* EXTRACT_SUBREG */
    -1, -1, i32imm, 
    /* INSERT_SUBREG */
    -1, -1, -1, i32imm, 
    /* IMPLICIT_DEF */
    -1, 
    /* INIT_UNDEF */
    /* SUBREG_TO_REG */
    -1, -1, -1, i32imm, 
    /* COPY_TO_REGCLASS */
    -1, -1, i32imm, 
    /* DBG_VALUE */
    /* DBG_VALUE_LIST */
    /* DBG_INSTR_REF */
    /* DBG_PHI */
    /* DBG_LABEL */
    /* REG_SEQUENCE */
    -1, -1, 
    /* COPY */
    -1, -1, 
    /* COPY_LANEMASK */
    /* BUNDLE */
    /* LIFETIME_START */
    /* LIFETIME_END */
    /* PSEUDO_PROBE */
    /* ARITH_FENCE */
    /* STACKMAP */
    /* FENTRY_CALL */
    /* PATCHPOINT */
    /* LOAD_STACK_GUARD */
    /* PREALLOCATED_SETUP */
    /* PREALLOCATED_ARG */
    /* STATEPOINT */
    /* LOCAL_ESCAPE */
    /* FAULTING_OP */
    /* PATCHABLE_OP */
    /* PATCHABLE_FUNCTION_ENTER */
    /* PATCHABLE_RET */
    /* PATCHABLE_FUNCTION_EXIT */
    /* PATCHABLE_TAIL_CALL */
    /* PATCHABLE_EVENT_CALL */
    /* PATCHABLE_TYPED_EVENT_CALL */
    /* ICALL_BRANCH_FUNNEL */
    /* FAKE_USE */
    /* MEMBARRIER */
    /* JUMP_TABLE_DEBUG_INFO */
    /* RELOC_NONE */
    /* CONVERGENCECTRL_ENTRY */
    /* CONVERGENCECTRL_ANCHOR */
    /* CONVERGENCECTRL_LOOP */
    /* CONVERGENCECTRL_GLUE */
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, -1, 
    any_value, any_value, 
    any_value, any_pointer, 
    any_value, any_pointer, 
    any_value, any_pointer, 
    any_value, any_pointer, 
    -1, 
    -1, 
    -1, 
    -1, 
    any_value, any_value, 
    any_value, any_value, 
    any_value, -1, 
    any_value, -1, 
    any_value, any_value, 
    any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, -1, any_value, any_value, 
    any_value, -1, any_value, any_value, 
    any_value, any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value, 
    any_value, any_value, 
    any_value, any_value, 
    any_value, any_value, 
    any_value, any_value, 
    -1, 
    any_value, any_value, 
    /* A */
    /* B */
    word, wrapped, -1, 
  };
  return OpcodeOperandTypes[Offsets[Opcode] + OpIdx];
}

} // namespace llvm::X86

#endif // GET_INSTRINFO_OPERAND_TYPE

#ifdef GET_INSTRINFO_MEM_OPERAND_SIZE
#undef GET_INSTRINFO_MEM_OPERAND_SIZE

namespace llvm::X86 {

LLVM_READONLY
static int getMemOperandSize(int OpType) {
  switch (OpType) {
  default: return 0;
  case OpTypes::byte:
  case OpTypes::other_byte:
    return 8;

  case OpTypes::word:
    return 32;

  }
}

} // namespace llvm::X86

#endif // GET_INSTRINFO_MEM_OPERAND_SIZE

#ifdef GET_INSTRINFO_MC_HELPER_DECLS
#undef GET_INSTRINFO_MC_HELPER_DECLS

namespace llvm {

class MCInst;
class FeatureBitset;

namespace T_MC {

void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features);

} // namespace T_MC

} // namespace llvm

#endif // GET_INSTRINFO_MC_HELPER_DECLS

#ifdef GET_INSTRINFO_MC_HELPERS
#undef GET_INSTRINFO_MC_HELPERS

namespace llvm::T_MC {


} // namespace llvm::T_MC

#endif // GET_INSTRINFO_MC_HELPERS

#if (defined(ENABLE_INSTR_PREDICATE_VERIFIER) && !defined(NDEBUG)) ||\
    defined(GET_AVAILABLE_OPCODE_CHECKER)
#define GET_COMPUTE_FEATURES
#endif
#ifdef GET_COMPUTE_FEATURES
#undef GET_COMPUTE_FEATURES

namespace llvm::T_MC {

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
};

inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB) {
  FeatureBitset Features;
  return Features;
}

inline FeatureBitset computeRequiredFeatures(unsigned Opcode) {
  enum : uint8_t {
    CEFBS_None,
  };

  static constexpr FeatureBitset FeatureBitsets[] = {
    {}, // CEFBS_None
  };
  static constexpr uint8_t RequiredFeaturesRefs[] = {
    CEFBS_None, // PHI
    CEFBS_None, // INLINEASM
    CEFBS_None, // INLINEASM_BR
    CEFBS_None, // CFI_INSTRUCTION
    CEFBS_None, // EH_LABEL
    CEFBS_None, // GC_LABEL
    CEFBS_None, // ANNOTATION_LABEL
    CEFBS_None, // KILL
    CEFBS_None, // EXTRACT_SUBREG
    CEFBS_None, // INSERT_SUBREG
    CEFBS_None, // IMPLICIT_DEF
    CEFBS_None, // INIT_UNDEF
    CEFBS_None, // SUBREG_TO_REG
    CEFBS_None, // COPY_TO_REGCLASS
    CEFBS_None, // DBG_VALUE
    CEFBS_None, // DBG_VALUE_LIST
    CEFBS_None, // DBG_INSTR_REF
    CEFBS_None, // DBG_PHI
    CEFBS_None, // DBG_LABEL
    CEFBS_None, // REG_SEQUENCE
    CEFBS_None, // COPY
    CEFBS_None, // COPY_LANEMASK
    CEFBS_None, // BUNDLE
    CEFBS_None, // LIFETIME_START
    CEFBS_None, // LIFETIME_END
    CEFBS_None, // PSEUDO_PROBE
    CEFBS_None, // ARITH_FENCE
    CEFBS_None, // STACKMAP
    CEFBS_None, // FENTRY_CALL
    CEFBS_None, // PATCHPOINT
    CEFBS_None, // LOAD_STACK_GUARD
    CEFBS_None, // PREALLOCATED_SETUP
    CEFBS_None, // PREALLOCATED_ARG
    CEFBS_None, // STATEPOINT
    CEFBS_None, // LOCAL_ESCAPE
    CEFBS_None, // FAULTING_OP
    CEFBS_None, // PATCHABLE_OP
    CEFBS_None, // PATCHABLE_FUNCTION_ENTER
    CEFBS_None, // PATCHABLE_RET
    CEFBS_None, // PATCHABLE_FUNCTION_EXIT
    CEFBS_None, // PATCHABLE_TAIL_CALL
    CEFBS_None, // PATCHABLE_EVENT_CALL
    CEFBS_None, // PATCHABLE_TYPED_EVENT_CALL
    CEFBS_None, // ICALL_BRANCH_FUNNEL
    CEFBS_None, // FAKE_USE
    CEFBS_None, // MEMBARRIER
    CEFBS_None, // JUMP_TABLE_DEBUG_INFO
    CEFBS_None, // RELOC_NONE
    CEFBS_None, // CONVERGENCECTRL_ENTRY
    CEFBS_None, // CONVERGENCECTRL_ANCHOR
    CEFBS_None, // CONVERGENCECTRL_LOOP
    CEFBS_None, // CONVERGENCECTRL_GLUE
    CEFBS_None, // A
    CEFBS_None, // B
    CEFBS_None, // C
  };

  assert(Opcode < 325);
  return FeatureBitsets[RequiredFeaturesRefs[Opcode]];
}


} // namespace llvm::T_MC

#endif // GET_COMPUTE_FEATURES

#ifdef GET_AVAILABLE_OPCODE_CHECKER
#undef GET_AVAILABLE_OPCODE_CHECKER

namespace llvm::T_MC {

bool isOpcodeAvailable(unsigned Opcode, const FeatureBitset &Features) {
  FeatureBitset AvailableFeatures = computeAvailableFeatures(Features);
  FeatureBitset RequiredFeatures = computeRequiredFeatures(Opcode);
  FeatureBitset MissingFeatures =
      (AvailableFeatures & RequiredFeatures) ^
      RequiredFeatures;
  return !MissingFeatures.any();
}

} // namespace llvm::T_MC

#endif // GET_AVAILABLE_OPCODE_CHECKER

#ifdef ENABLE_INSTR_PREDICATE_VERIFIER
#undef ENABLE_INSTR_PREDICATE_VERIFIER

#include <sstream>

namespace llvm::T_MC {

#ifndef NDEBUG
static const char *SubtargetFeatureNames[] = {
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
    Msg << "Attempting to emit " << &TInstrNameData[TInstrNameIndices[Opcode]]
        << " instruction but the ";
    for (unsigned i = 0, e = MissingFeatures.size(); i != e; ++i)
      if (MissingFeatures.test(i))
        Msg << SubtargetFeatureNames[i] << " ";
    Msg << "predicate(s) are not met";
    report_fatal_error(Msg.str().c_str());
  }
#endif // NDEBUG
}

} // namespace llvm::T_MC

#endif // ENABLE_INSTR_PREDICATE_VERIFIER


/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Instruction Enum Values and Descriptors                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INSTRINFO_ENUM
#undef GET_INSTRINFO_ENUM

namespace llvm::Wren {

  enum {
    ADD                                   = 322,
    ADDI                                  = 323,
    AND                                   = 324,
    ANDI                                  = 325,
    AVG                                   = 326,
    BNZ                                   = 327,
    CALL                                  = 328,
    CARRY                                 = 329,
    IN                                    = 330,
    JUMP                                  = 331,
    LDB                                   = 332,
    LDBU                                  = 333,
    LDW                                   = 334,
    LESS                                  = 335,
    MUL                                   = 336,
    MULADD                                = 337,
    OR                                    = 338,
    ORI                                   = 339,
    RET                                   = 340,
    SAR                                   = 341,
    SARI                                  = 342,
    SHL                                   = 343,
    SHLI                                  = 344,
    SHR                                   = 345,
    SHRI                                  = 346,
    STB                                   = 347,
    STW                                   = 348,
    SUB                                   = 349,
    S_ADD                                 = 350,
    S_ADDI                                = 351,
    S_LDW                                 = 352,
    S_MOVE                                = 353,
    S_SET                                 = 354,
    TRAP                                  = 355,
    UPPER                                 = 356,
    XOR                                   = 357,
    XORI                                  = 358,
    INSTRUCTION_LIST_END = 359
  };

} // namespace llvm::Wren

#endif // GET_INSTRINFO_ENUM

#ifdef GET_INSTRINFO_SCHED_ENUM
#undef GET_INSTRINFO_SCHED_ENUM

namespace llvm::Wren::Sched {

  enum {
    NoInstrModel	= 0,
    SCHED_LIST_END = 1
  };

} // namespace llvm::Wren::Sched

#endif // GET_INSTRINFO_SCHED_ENUM

#if defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)

namespace llvm {

struct WrenInstrTable {
  MCInstrDesc Insts[359];
  static_assert(alignof(MCInstrDesc) >= alignof(MCPhysReg), "Unwanted padding between Insts and ImplicitOps");
  MCPhysReg ImplicitOps[2];
  char Padding[sizeof(MCOperandInfo) - sizeof ImplicitOps % sizeof(MCOperandInfo)];
  static_assert(alignof(MCInstrDesc) >= alignof(MCOperandInfo), "Unwanted padding between Insts and OperandInfo");
  MCOperandInfo OperandInfo[41];
};
} // namespace llvm

#endif // defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)

#ifdef GET_INSTRINFO_MC_DESC
#undef GET_INSTRINFO_MC_DESC

namespace llvm {

static_assert((sizeof WrenInstrTable::ImplicitOps + sizeof WrenInstrTable::Padding) % sizeof(MCOperandInfo) == 0);
static constexpr unsigned WrenOpInfoBase = (sizeof WrenInstrTable::ImplicitOps + sizeof WrenInstrTable::Padding) / sizeof(MCOperandInfo);

extern const WrenInstrTable WrenDescs = {
  {
    { 358,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // XORI
    { 357,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // XOR
    { 356,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 20,	0,	0, 0x0ULL },  // UPPER
    { 355,	0,	0,	4,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // TRAP
    { 354,	2,	1,	2,	0,	0,	0,	WrenOpInfoBase + 20,	0,	0, 0x0ULL },  // S_SET
    { 353,	2,	1,	2,	0,	0,	0,	WrenOpInfoBase + 23,	0,	0, 0x0ULL },  // S_MOVE
    { 352,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 38,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // S_LDW
    { 351,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 35,	0,	0, 0x0ULL },  // S_ADDI
    { 350,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 32,	0,	0, 0x0ULL },  // S_ADD
    { 349,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // SUB
    { 348,	3,	0,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayStore), 0x0ULL },  // STW
    { 347,	3,	0,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayStore), 0x0ULL },  // STB
    { 346,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // SHRI
    { 345,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // SHR
    { 344,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // SHLI
    { 343,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // SHL
    { 342,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // SARI
    { 341,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // SAR
    { 340,	0,	0,	4,	0,	1,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Return)|(1ULL<<MCID::Barrier)|(1ULL<<MCID::Terminator), 0x0ULL },  // RET
    { 339,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // ORI
    { 338,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // OR
    { 337,	4,	1,	4,	0,	0,	0,	WrenOpInfoBase + 28,	0,	0, 0x0ULL },  // MULADD
    { 336,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // MUL
    { 335,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // LESS
    { 334,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDW
    { 333,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDBU
    { 332,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDB
    { 331,	1,	0,	4,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::Branch)|(1ULL<<MCID::Barrier)|(1ULL<<MCID::Terminator), 0x0ULL },  // JUMP
    { 330,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 20,	0,	0|(1ULL<<MCID::MayLoad)|(1ULL<<MCID::MayStore)|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // IN
    { 329,	2,	1,	4,	0,	1,	0,	WrenOpInfoBase + 23,	1,	0, 0x0ULL },  // CARRY
    { 328,	1,	0,	4,	0,	0,	1,	WrenOpInfoBase + 22,	0,	0|(1ULL<<MCID::Call), 0x0ULL },  // CALL
    { 327,	2,	0,	4,	0,	0,	0,	WrenOpInfoBase + 20,	0,	0|(1ULL<<MCID::Branch)|(1ULL<<MCID::Terminator), 0x0ULL },  // BNZ
    { 326,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // AVG
    { 325,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // ANDI
    { 324,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // AND
    { 323,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // ADDI
    { 322,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // ADD
    { 51,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CONVERGENCECTRL_GLUE
    { 50,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CONVERGENCECTRL_LOOP
    { 49,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CONVERGENCECTRL_ANCHOR
    { 48,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CONVERGENCECTRL_ENTRY
    { 47,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // RELOC_NONE
    { 46,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // JUMP_TABLE_DEBUG_INFO
    { 45,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // MEMBARRIER
    { 44,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // FAKE_USE
    { 43,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // ICALL_BRANCH_FUNNEL
    { 42,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_TYPED_EVENT_CALL
    { 41,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_EVENT_CALL
    { 40,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_TAIL_CALL
    { 39,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_FUNCTION_EXIT
    { 38,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_RET
    { 37,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_FUNCTION_ENTER
    { 36,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_OP
    { 35,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // FAULTING_OP
    { 34,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // LOCAL_ESCAPE
    { 33,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // STATEPOINT
    { 32,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PREALLOCATED_ARG
    { 31,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PREALLOCATED_SETUP
    { 30,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // LOAD_STACK_GUARD
    { 29,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHPOINT
    { 28,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // FENTRY_CALL
    { 27,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // STACKMAP
    { 26,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // ARITH_FENCE
    { 25,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PSEUDO_PROBE
    { 24,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // LIFETIME_END
    { 23,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // LIFETIME_START
    { 22,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // BUNDLE
    { 21,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // COPY_LANEMASK
    { 20,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // COPY
    { 19,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Variadic), 0x0ULL },  // REG_SEQUENCE
    { 18,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_LABEL
    { 17,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_PHI
    { 16,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_INSTR_REF
    { 15,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_VALUE_LIST
    { 14,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_VALUE
    { 13,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // COPY_TO_REGCLASS
    { 12,	4,	1,	0,	0,	0,	0,	WrenOpInfoBase + 8,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // SUBREG_TO_REG
    { 11,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // INIT_UNDEF
    { 10,	1,	1,	0,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // IMPLICIT_DEF
    { 9,	4,	1,	0,	0,	0,	0,	WrenOpInfoBase + 3,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // INSERT_SUBREG
    { 8,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // EXTRACT_SUBREG
    { 7,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // KILL
    { 6,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // ANNOTATION_LABEL
    { 5,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // GC_LABEL
    { 4,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // EH_LABEL
    { 3,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CFI_INSTRUCTION
    { 2,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // INLINEASM_BR
    { 1,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // INLINEASM
    { 0,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PHI
  }, {
    /* 0 */
    /* 0 */ Wren::LR,
    /* 1 */ Wren::FLAGS,
  }, {
    0
  }, {
    /* 0 */
    /* 0 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 3 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, MCOI_TIED_TO(0) }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 7 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 8 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 12 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 14 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 17 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 20 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 22 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 23 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 25 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 28 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 32 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 35 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 38 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
  }
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char WrenInstrNameData[] = {
  /* 62 */ "LDB\000"
  /* 66 */ "STB\000"
  /* 381 */ "MULADD\000"
  /* 420 */ "S_ADD\000"
  /* 497 */ "LIFETIME_END\000"
  /* 604 */ "LOAD_STACK_GUARD\000"
  /* 621 */ "PSEUDO_PROBE\000"
  /* 658 */ "ARITH_FENCE\000"
  /* 670 */ "REG_SEQUENCE\000"
  /* 792 */ "BUNDLE\000"
  /* 815 */ "RELOC_NONE\000"
  /* 826 */ "LOCAL_ESCAPE\000"
  /* 891 */ "FAKE_USE\000"
  /* 900 */ "DBG_VALUE\000"
  /* 948 */ "CONVERGENCECTRL_GLUE\000"
  /* 991 */ "S_MOVE\000"
  /* 1067 */ "INIT_UNDEF\000"
  /* 1093 */ "DBG_INSTR_REF\000"
  /* 1114 */ "EXTRACT_SUBREG\000"
  /* 1129 */ "INSERT_SUBREG\000"
  /* 1156 */ "SUBREG_TO_REG\000"
  /* 1249 */ "PREALLOCATED_ARG\000"
  /* 1266 */ "AVG\000"
  /* 1321 */ "S_ADDI\000"
  /* 1328 */ "ANDI\000"
  /* 1333 */ "DBG_PHI\000"
  /* 1341 */ "SHLI\000"
  /* 1346 */ "SARI\000"
  /* 1351 */ "SHRI\000"
  /* 1356 */ "XORI\000"
  /* 1387 */ "COPY_LANEMASK\000"
  /* 1411 */ "GC_LABEL\000"
  /* 1420 */ "DBG_LABEL\000"
  /* 1430 */ "EH_LABEL\000"
  /* 1439 */ "ANNOTATION_LABEL\000"
  /* 1456 */ "ICALL_BRANCH_FUNNEL\000"
  /* 1519 */ "PATCHABLE_TAIL_CALL\000"
  /* 1539 */ "PATCHABLE_TYPED_EVENT_CALL\000"
  /* 1566 */ "PATCHABLE_EVENT_CALL\000"
  /* 1587 */ "FENTRY_CALL\000"
  /* 1599 */ "KILL\000"
  /* 1763 */ "INLINEASM\000"
  /* 2121 */ "CFI_INSTRUCTION\000"
  /* 2169 */ "JUMP_TABLE_DEBUG_INFO\000"
  /* 2215 */ "STACKMAP\000"
  /* 2353 */ "JUMP\000"
  /* 2358 */ "CONVERGENCECTRL_LOOP\000"
  /* 2387 */ "PATCHABLE_OP\000"
  /* 2400 */ "FAULTING_OP\000"
  /* 2412 */ "PREALLOCATED_SETUP\000"
  /* 2472 */ "SAR\000"
  /* 2481 */ "INLINEASM_BR\000"
  /* 2507 */ "MEMBARRIER\000"
  /* 2542 */ "UPPER\000"
  /* 2548 */ "PATCHABLE_FUNCTION_ENTER\000"
  /* 2666 */ "CONVERGENCECTRL_ANCHOR\000"
  /* 3007 */ "COPY_TO_REGCLASS\000"
  /* 3067 */ "LESS\000"
  /* 3361 */ "PATCHABLE_RET\000"
  /* 3384 */ "S_SET\000"
  /* 3390 */ "PATCHABLE_FUNCTION_EXIT\000"
  /* 3508 */ "STATEPOINT\000"
  /* 3519 */ "PATCHPOINT\000"
  /* 3609 */ "LIFETIME_START\000"
  /* 3705 */ "DBG_VALUE_LIST\000"
  /* 3779 */ "LDBU\000"
  /* 3894 */ "S_LDW\000"
  /* 3907 */ "STW\000"
  /* 4103 */ "COPY\000"
  /* 4108 */ "CARRY\000"
  /* 4114 */ "CONVERGENCECTRL_ENTRY\000"
  /* 4143 */ "BNZ\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const unsigned WrenInstrNameIndices[] = {
    1337U, 1763U, 2481U, 2121U, 1430U, 1411U, 1439U, 1599U, 
    1114U, 1129U, 1080U, 1067U, 1156U, 3007U, 900U, 3705U, 
    1093U, 1333U, 1420U, 670U, 4103U, 1387U, 792U, 3609U, 
    497U, 621U, 658U, 2215U, 1587U, 3519U, 604U, 2412U, 
    1249U, 3508U, 826U, 2400U, 2387U, 2548U, 3361U, 3390U, 
    1519U, 1566U, 1539U, 1456U, 891U, 2507U, 2169U, 815U, 
    4114U, 2666U, 2358U, 948U, 3735U, 3765U, 1964U, 404U, 
    108U, 1702U, 3842U, 3849U, 1729U, 1736U, 1743U, 1753U, 
    475U, 2875U, 2838U, 2926U, 3784U, 2710U, 1508U, 2698U, 
    1497U, 1078U, 1335U, 4026U, 910U, 925U, 1604U, 3329U, 
    2933U, 3646U, 2950U, 2761U, 178U, 2990U, 3530U, 2902U, 
    3678U, 998U, 2518U, 578U, 152U, 560U, 3568U, 3549U, 
    1942U, 2573U, 2592U, 298U, 242U, 272U, 283U, 223U, 
    253U, 870U, 854U, 3037U, 1170U, 1187U, 426U, 114U, 
    481U, 442U, 2880U, 2844U, 4010U, 2090U, 3993U, 2073U, 
    364U, 91U, 3928U, 2008U, 1858U, 1805U, 2277U, 2255U, 
    519U, 3282U, 650U, 1270U, 510U, 3348U, 3624U, 130U, 
    3090U, 3485U, 3117U, 3749U, 170U, 3155U, 3791U, 3806U, 
    3474U, 3462U, 3599U, 1241U, 3728U, 1143U, 3758U, 1483U, 
    2659U, 2645U, 1476U, 2652U, 2895U, 1620U, 2332U, 2325U, 
    2339U, 2346U, 3339U, 2161U, 691U, 2145U, 642U, 2153U, 
    683U, 2137U, 634U, 2199U, 2191U, 1289U, 1281U, 3200U, 
    3190U, 3180U, 3170U, 3220U, 3210U, 4054U, 4064U, 3230U, 
    3243U, 4074U, 4084U, 3256U, 3269U, 322U, 70U, 1644U, 
    43U, 216U, 3821U, 1708U, 1023U, 3900U, 1379U, 2456U, 
    35U, 9U, 1234U, 18U, 0U, 2431U, 2463U, 1107U, 
    3720U, 142U, 1361U, 1370U, 2307U, 2316U, 3303U, 3316U, 
    2913U, 1979U, 3024U, 1007U, 1907U, 1917U, 740U, 755U, 
    1794U, 1847U, 1879U, 1893U, 3856U, 3882U, 3868U, 699U, 
    727U, 712U, 1204U, 1219U, 410U, 1401U, 2042U, 3962U, 
    2066U, 3986U, 2920U, 551U, 541U, 2476U, 3414U, 770U, 
    2742U, 2722U, 3442U, 3421U, 2776U, 2807U, 2793U, 3072U, 
    4147U, 1049U, 4136U, 1031U, 2379U, 2299U, 878U, 1489U, 
    2973U, 2114U, 2980U, 1935U, 2965U, 2106U, 1927U, 26U, 
    1313U, 1305U, 1297U, 3655U, 2689U, 3541U, 3586U, 3688U, 
    2494U, 779U, 199U, 969U, 839U, 350U, 77U, 1672U, 
    3828U, 1715U, 49U, 3663U, 2440U, 2612U, 2628U, 4094U, 
    799U, 981U, 3375U, 2207U, 2248U, 2224U, 2236U, 329U, 
    1651U, 305U, 1627U, 3911U, 1991U, 1826U, 1773U, 388U, 
    1686U, 459U, 2860U, 2822U, 3945U, 2025U, 3969U, 2049U, 
    4040U, 4047U, 318U, 1323U, 455U, 1328U, 1266U, 4143U, 
    1534U, 4108U, 2005U, 2353U, 62U, 3779U, 3896U, 3067U, 
    1640U, 381U, 2686U, 1357U, 3371U, 2472U, 1346U, 1479U, 
    1341U, 2648U, 1351U, 66U, 3907U, 73U, 420U, 1321U, 
    3894U, 991U, 3384U, 2231U, 2542U, 2834U, 1356U, 
};

static inline void InitWrenMCInstrInfo(MCInstrInfo *II) {
  II->InitMCInstrInfo(WrenDescs.Insts, WrenInstrNameIndices, WrenInstrNameData, nullptr, nullptr, 359, nullptr, 0);
}


} // namespace llvm

#endif // GET_INSTRINFO_MC_DESC

#ifdef GET_INSTRINFO_HEADER
#undef GET_INSTRINFO_HEADER

namespace llvm {

struct WrenGenInstrInfo : public TargetInstrInfo {
  explicit WrenGenInstrInfo(const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, unsigned CFSetupOpcode = ~0u, unsigned CFDestroyOpcode = ~0u, unsigned CatchRetOpcode = ~0u, unsigned ReturnOpcode = ~0u);
  ~WrenGenInstrInfo() override = default;
};

} // namespace llvm

namespace llvm::Wren {

constexpr unsigned SUBOP_memory_base = 0;
constexpr unsigned SUBOP_memory_offset = 1;
constexpr unsigned SUBOP_short_memory_base = 0;
constexpr unsigned SUBOP_short_memory_offset = 1;

} // namespace llvm::Wren

#endif // GET_INSTRINFO_HEADER

#ifdef GET_INSTRINFO_HELPER_DECLS
#undef GET_INSTRINFO_HELPER_DECLS

static bool negated(const MachineInstr &MI);
static bool nested(const MachineInstr &MI);
static bool plain(const MachineInstr &MI);

#endif // GET_INSTRINFO_HELPER_DECLS

#ifdef GET_INSTRINFO_HELPERS
#undef GET_INSTRINFO_HELPERS

bool WrenInstrInfo::negated(const MachineInstr &MI) {
  return (
    false
    || true
    || !WrenInstrInfo::nested(MI)
    || !MI.getOperand(0).isReg() 
    || !MI.getOperand(1).isImm() 
    || !MI.getOperand(2).getReg().isVirtual()
    || MI.getOperand(0).getReg().isValid()
    || MI.getOperand(0).getReg() != Wren::LR
    || !isLow(MI.getOperand(1).getReg())
    || MI.getOperand(1).getImm() != -2147483648
    || MI.getOperand(1).getImm() >= -2
    || MI.getOperand(1).getImm() <= 3
    || !MI.getOperand(1).getImm()
    || MI.getOperand(1).getImm() != LIMIT
    || !MI.getOperand(1).getImm()MI.getOperand(1).getImm() != 
    || MI.getOperand(0).getReg() != MI.getOperand(1).getReg()
    || MI.getNumOperands() != 3
    || ( MI.getOpcode() != Wren::ADD )
    || !llvm::is_contained({Wren::ADD, Wren::SUB}, MI.getOpcode())
    || ( MI.getOpcode() != TargetOpcode::COPY )
    || (own(MI))
    || onMachine(MI)
    || TII->onMachine(MI)
    || Info->onMachine(MI)
    || false
    || !(
      true
      || true
    )
  );
}

bool WrenInstrInfo::nested(const MachineInstr &MI) {
  switch(MI.getOpcode()) {
  case Wren::ADD:
    switch(MI.getOpcode()) {
    default:
      return true;
      } // end of switch-stmt
    case Wren::SUB:
      return false;
    default:
      switch(MI.getOpcode()) {
      default:
        return false;
        } // end of switch-stmt
        } // end of switch-stmt
}

bool WrenInstrInfo::plain(const MachineInstr &MI) {
        return (
          true
          && false
          && WrenInstrInfo::nested(MI)
          && MI.getOperand(0).isReg() 
          && MI.getOperand(1).isImm() 
          && MI.getOperand(2).getReg().isVirtual()
          && !MI.getOperand(0).getReg().isValid()
          && MI.getOperand(0).getReg() == Wren::LR
          && isLow(MI.getOperand(1).getReg())
          && MI.getOperand(1).getImm() == -2147483648
          && MI.getOperand(1).getImm() < -2
          && MI.getOperand(1).getImm() > 3
          && MI.getOperand(1).getImm()
          && MI.getOperand(1).getImm() == LIMIT
          && MI.getOperand(1).getImm()MI.getOperand(1).getImm() == 
          && MI.getOperand(0).getReg() == MI.getOperand(1).getReg()
          && MI.getNumOperands() == 3
          && ( MI.getOpcode() == Wren::ADD )
          && llvm::is_contained({Wren::ADD, Wren::SUB}, MI.getOpcode())
          && ( MI.getOpcode() == TargetOpcode::COPY )
          && (own(MI))
          && onMachine(MI)
          && TII->onMachine(MI)
          && Info->onMachine(MI)
          && true
          && (
            true
            || true
          )
        );
}


#endif // GET_INSTRINFO_HELPERS

#ifdef GET_INSTRINFO_CTOR_DTOR
#undef GET_INSTRINFO_CTOR_DTOR

namespace llvm {

extern const WrenInstrTable WrenDescs;
extern const unsigned WrenInstrNameIndices[];
extern const char WrenInstrNameData[];
WrenGenInstrInfo::WrenGenInstrInfo(const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, unsigned CFSetupOpcode, unsigned CFDestroyOpcode, unsigned CatchRetOpcode, unsigned ReturnOpcode)
  : TargetInstrInfo(TRI, CFSetupOpcode, CFDestroyOpcode, CatchRetOpcode, ReturnOpcode) {
  InitMCInstrInfo(WrenDescs.Insts, WrenInstrNameIndices, WrenInstrNameData, nullptr, nullptr, 359);
}

} // namespace llvm

#endif // GET_INSTRINFO_CTOR_DTOR

#ifdef GET_INSTRINFO_MC_HELPER_DECLS
#undef GET_INSTRINFO_MC_HELPER_DECLS

namespace llvm {

class MCInst;
class FeatureBitset;

namespace Wren_MC {

bool negated(const MCInst &MI);
bool nested(const MCInst &MI);
bool plain(const MCInst &MI);
void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features);

} // namespace Wren_MC

} // namespace llvm

#endif // GET_INSTRINFO_MC_HELPER_DECLS

#ifdef GET_INSTRINFO_MC_HELPERS
#undef GET_INSTRINFO_MC_HELPERS

namespace llvm::Wren_MC {

bool negated(const MCInst &MI) {
  return (
    false
    || true
    || !Wren_MC::nested(MI)
    || !MI.getOperand(0).isReg() 
    || !MI.getOperand(1).isImm() 
    || !MI.getOperand(2).getReg().isVirtual()
    || MI.getOperand(0).getReg().isValid()
    || MI.getOperand(0).getReg() != Wren::LR
    || !isLow(MI.getOperand(1).getReg())
    || MI.getOperand(1).getImm() != -2147483648
    || MI.getOperand(1).getImm() >= -2
    || MI.getOperand(1).getImm() <= 3
    || !MI.getOperand(1).getImm()
    || MI.getOperand(1).getImm() != LIMIT
    || !MI.getOperand(1).getImm()MI.getOperand(1).getImm() != 
    || MI.getOperand(0).getReg() != MI.getOperand(1).getReg()
    || MI.getNumOperands() != 3
    || ( MI.getOpcode() != Wren::ADD )
    || !llvm::is_contained({Wren::ADD, Wren::SUB}, MI.getOpcode())
    || false
    || false
    || onMC(MI)
    || onMC(MI, MCII)
    || onMC(MI, MCII)
    || false
    || !(
      true
      || true
    )
  );
}

bool nested(const MCInst &MI) {
  switch(MI.getOpcode()) {
  case Wren::ADD:
    switch(MI.getOpcode()) {
    default:
      return true;
      } // end of switch-stmt
    case Wren::SUB:
      return false;
    default:
      switch(MI.getOpcode()) {
      default:
        return false;
        } // end of switch-stmt
        } // end of switch-stmt
}

bool plain(const MCInst &MI) {
        return (
          true
          && false
          && Wren_MC::nested(MI)
          && MI.getOperand(0).isReg() 
          && MI.getOperand(1).isImm() 
          && MI.getOperand(2).getReg().isVirtual()
          && !MI.getOperand(0).getReg().isValid()
          && MI.getOperand(0).getReg() == Wren::LR
          && isLow(MI.getOperand(1).getReg())
          && MI.getOperand(1).getImm() == -2147483648
          && MI.getOperand(1).getImm() < -2
          && MI.getOperand(1).getImm() > 3
          && MI.getOperand(1).getImm()
          && MI.getOperand(1).getImm() == LIMIT
          && MI.getOperand(1).getImm()MI.getOperand(1).getImm() == 
          && MI.getOperand(0).getReg() == MI.getOperand(1).getReg()
          && MI.getNumOperands() == 3
          && ( MI.getOpcode() == Wren::ADD )
          && llvm::is_contained({Wren::ADD, Wren::SUB}, MI.getOpcode())
          && false
          && false
          && onMC(MI)
          && onMC(MI, MCII)
          && onMC(MI, MCII)
          && true
          && (
            true
            || true
          )
        );
}


} // namespace llvm::Wren_MC

#endif // GET_INSTRINFO_MC_HELPERS

#if (defined(ENABLE_INSTR_PREDICATE_VERIFIER) && !defined(NDEBUG)) ||\
    defined(GET_AVAILABLE_OPCODE_CHECKER)
#define GET_COMPUTE_FEATURES
#endif
#ifdef GET_COMPUTE_FEATURES
#undef GET_COMPUTE_FEATURES

namespace llvm::Wren_MC {

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_HasMultiplyBit = 0,
  Feature_HasShortBit = 1,
};

inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB) {
  FeatureBitset Features;
  if (FB[Wren::FeatureMultiply])
    Features.set(Feature_HasMultiplyBit);
  if (FB[Wren::FeatureShort])
    Features.set(Feature_HasShortBit);
  return Features;
}

inline FeatureBitset computeRequiredFeatures(unsigned Opcode) {
  enum : uint8_t {
    CEFBS_None,
    CEFBS_HasMultiply,
    CEFBS_HasShort,
  };

  static constexpr FeatureBitset FeatureBitsets[] = {
    {}, // CEFBS_None
    {Feature_HasMultiplyBit, },
    {Feature_HasShortBit, },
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
    CEFBS_None, // ADD
    CEFBS_None, // ADDI
    CEFBS_None, // AND
    CEFBS_None, // ANDI
    CEFBS_None, // AVG
    CEFBS_None, // BNZ
    CEFBS_None, // CALL
    CEFBS_None, // CARRY
    CEFBS_None, // IN
    CEFBS_None, // JUMP
    CEFBS_None, // LDB
    CEFBS_None, // LDBU
    CEFBS_None, // LDW
    CEFBS_None, // LESS
    CEFBS_HasMultiply, // MUL
    CEFBS_HasMultiply, // MULADD
    CEFBS_None, // OR
    CEFBS_None, // ORI
    CEFBS_None, // RET
    CEFBS_None, // SAR
    CEFBS_None, // SARI
    CEFBS_None, // SHL
    CEFBS_None, // SHLI
    CEFBS_None, // SHR
    CEFBS_None, // SHRI
    CEFBS_None, // STB
    CEFBS_None, // STW
    CEFBS_None, // SUB
    CEFBS_HasShort, // S_ADD
    CEFBS_HasShort, // S_ADDI
    CEFBS_HasShort, // S_LDW
    CEFBS_HasShort, // S_MOVE
    CEFBS_HasShort, // S_SET
    CEFBS_None, // TRAP
    CEFBS_None, // UPPER
    CEFBS_None, // XOR
    CEFBS_None, // XORI
  };

  assert(Opcode < 359);
  return FeatureBitsets[RequiredFeaturesRefs[Opcode]];
}


} // namespace llvm::Wren_MC

#endif // GET_COMPUTE_FEATURES

#ifdef GET_AVAILABLE_OPCODE_CHECKER
#undef GET_AVAILABLE_OPCODE_CHECKER

namespace llvm::Wren_MC {

bool isOpcodeAvailable(unsigned Opcode, const FeatureBitset &Features) {
  FeatureBitset AvailableFeatures = computeAvailableFeatures(Features);
  FeatureBitset RequiredFeatures = computeRequiredFeatures(Opcode);
  FeatureBitset MissingFeatures =
      (AvailableFeatures & RequiredFeatures) ^
      RequiredFeatures;
  return !MissingFeatures.any();
}

} // namespace llvm::Wren_MC

#endif // GET_AVAILABLE_OPCODE_CHECKER

#ifdef ENABLE_INSTR_PREDICATE_VERIFIER
#undef ENABLE_INSTR_PREDICATE_VERIFIER

#include <sstream>

namespace llvm::Wren_MC {

#ifndef NDEBUG
static const char *SubtargetFeatureNames[] = {
  "Feature_HasMultiply",
  "Feature_HasShort",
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
    Msg << "Attempting to emit " << &WrenInstrNameData[WrenInstrNameIndices[Opcode]]
        << " instruction but the ";
    for (unsigned i = 0, e = MissingFeatures.size(); i != e; ++i)
      if (MissingFeatures.test(i))
        Msg << SubtargetFeatureNames[i] << " ";
    Msg << "predicate(s) are not met";
    report_fatal_error(Msg.str().c_str());
  }
#endif // NDEBUG
}

} // namespace llvm::Wren_MC

#endif // ENABLE_INSTR_PREDICATE_VERIFIER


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
    BARE                                  = 327, // operands.td:32
    BNZ                                   = 328,
    CALL                                  = 329,
    CARRY                                 = 330,
    GUARDED                               = 331, // operands.td:22
    IN                                    = 332,
    JUMP                                  = 333,
    LDB                                   = 334,
    LDBU                                  = 335,
    LDW                                   = 336,
    LESS                                  = 337,
    MUL                                   = 338,
    MULADD                                = 339,
    NEVER_GUARDED                         = 340, // operands.td:27
    ONES_B                                = 341,
    ONES_H                                = 342,
    ONES_W                                = 343,
    OR                                    = 344,
    ORI                                   = 345,
    RET                                   = 346,
    SAR                                   = 347,
    SARI                                  = 348,
    SHL                                   = 349,
    SHLI                                  = 350,
    SHR                                   = 351,
    SHRI                                  = 352,
    STB                                   = 353,
    STW                                   = 354,
    SUB                                   = 355,
    S_ADD                                 = 356,
    S_ADDI                                = 357,
    S_LDW                                 = 358,
    S_MOVE                                = 359,
    S_SET                                 = 360,
    TRAP                                  = 361,
    UPPER                                 = 362,
    XOR                                   = 363,
    XORI                                  = 364,
    ZEROS_H                               = 365,
    ZEROS_W                               = 366,
    anonymous_131                         = 367, // operands.td:35
    INSTRUCTION_LIST_END = 368
  };
  enum RegClassByHwModeUses : uint16_t {
    Pointers,
    WideOnly,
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
  MCInstrDesc Insts[368];
  static_assert(alignof(MCInstrDesc) >= alignof(MCPhysReg), "Unwanted padding between Insts and ImplicitOps");
  MCPhysReg ImplicitOps[4];
  char Padding[sizeof(MCOperandInfo) - sizeof ImplicitOps % sizeof(MCOperandInfo)];
  static_assert(alignof(MCInstrDesc) >= alignof(MCOperandInfo), "Unwanted padding between Insts and OperandInfo");
  MCOperandInfo OperandInfo[53];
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
    { 367,	3,	2,	4,	0,	0,	0,	WrenOpInfoBase + 50,	0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // anonymous_131
    { 366,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0, 0x1ULL },  // ZEROS_W
    { 365,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0, 0x0ULL },  // ZEROS_H
    { 364,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 19,	0,	0, 0x0ULL },  // XORI
    { 363,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // XOR
    { 362,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 22,	0,	0, 0x0ULL },  // UPPER
    { 361,	0,	0,	4,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // TRAP
    { 360,	2,	1,	2,	0,	0,	0,	WrenOpInfoBase + 22,	0,	0, 0x0ULL },  // S_SET
    { 359,	2,	1,	2,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0, 0x0ULL },  // S_MOVE
    { 358,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 47,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // S_LDW
    { 357,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 44,	0,	0, 0x0ULL },  // S_ADDI
    { 356,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 41,	0,	0, 0x0ULL },  // S_ADD
    { 355,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // SUB
    { 354,	3,	0,	4,	0,	0,	0,	WrenOpInfoBase + 32,	0,	0|(1ULL<<MCID::MayStore), 0x0ULL },  // STW
    { 353,	3,	0,	4,	0,	0,	0,	WrenOpInfoBase + 32,	0,	0|(1ULL<<MCID::MayStore), 0x0ULL },  // STB
    { 352,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 19,	0,	0, 0x0ULL },  // SHRI
    { 351,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // SHR
    { 350,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 19,	0,	0, 0x0ULL },  // SHLI
    { 349,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // SHL
    { 348,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 19,	0,	0, 0x0ULL },  // SARI
    { 347,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // SAR
    { 346,	0,	0,	4,	0,	1,	0,	WrenOpInfoBase + 0,	2,	0|(1ULL<<MCID::Return)|(1ULL<<MCID::Barrier)|(1ULL<<MCID::Terminator), 0x0ULL },  // RET
    { 345,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 19,	0,	0, 0x0ULL },  // ORI
    { 344,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // OR
    { 343,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0, 0x1ULL },  // ONES_W
    { 342,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0, 0x0ULL },  // ONES_H
    { 341,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0, 0x0ULL },  // ONES_B
    { 340,	2,	0,	4,	0,	0,	0,	WrenOpInfoBase + 39,	0,	0|(1ULL<<MCID::Variadic)|(1ULL<<MCID::UnmodeledSideEffects), 0x8000000000000000ULL },  // NEVER_GUARDED
    { 339,	4,	1,	4,	0,	0,	0,	WrenOpInfoBase + 35,	0,	0, 0x0ULL },  // MULADD
    { 338,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // MUL
    { 337,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // LESS
    { 336,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 32,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDW
    { 335,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 32,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDBU
    { 334,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 32,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDB
    { 333,	1,	0,	4,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::Branch)|(1ULL<<MCID::Barrier)|(1ULL<<MCID::Terminator), 0x0ULL },  // JUMP
    { 332,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 22,	0,	0|(1ULL<<MCID::MayLoad)|(1ULL<<MCID::MayStore)|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // IN
    { 331,	5,	2,	4,	0,	0,	0,	WrenOpInfoBase + 27,	0,	0|(1ULL<<MCID::Predicable)|(1ULL<<MCID::HasOptionalDef)|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // GUARDED
    { 330,	2,	1,	4,	0,	1,	0,	WrenOpInfoBase + 25,	3,	0, 0x0ULL },  // CARRY
    { 329,	1,	0,	4,	0,	0,	1,	WrenOpInfoBase + 24,	2,	0|(1ULL<<MCID::Call), 0x0ULL },  // CALL
    { 328,	2,	0,	4,	0,	0,	0,	WrenOpInfoBase + 22,	0,	0|(1ULL<<MCID::Branch)|(1ULL<<MCID::Terminator), 0x0ULL },  // BNZ
    { 327,	0,	0,	4,	0,	1,	1,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // BARE
    { 326,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // AVG
    { 325,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 19,	0,	0, 0x0ULL },  // ANDI
    { 324,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // AND
    { 323,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 19,	0,	0, 0x0ULL },  // ADDI
    { 322,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 16,	0,	0, 0x0ULL },  // ADD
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
    { 20,	2,	1,	0,	0,	2,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // OWN_COPY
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
    /* 0 */ Wren::LR, Wren::FLAGS,
    /* 2 */ Wren::LR,
    /* 3 */ Wren::FLAGS,
  }, {
    0
  }, {
    /* 0 */
    /* 0 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 3 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, MCOI_TIED_TO(0) }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 7 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 8 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 12 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 14 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::Pointers, 0|(1<<MCOI::LookupRegClassByHwMode), MCOI::OPERAND_REGISTER, 0 },
    /* 16 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 19 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 22 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 24 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 25 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 27 */ { Wren::Pointers, 0|(1<<MCOI::LookupRegClassByHwMode), MCOI::OPERAND_REGISTER, MCOI_EARLY_CLOBBER }, { Wren::GPRRegClassID, 0|(1<<MCOI::OptionalDef), MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0|(1<<MCOI::Predicate), MCOI::OPERAND_UNKNOWN, 0 }, { Wren::GPRRegClassID, 0|(1<<MCOI::Predicate), MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0|(1<<MCOI::BranchTarget), MCOI::OPERAND_PCREL, 0 },
    /* 32 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 35 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 39 */ { -1, 0|(1<<MCOI::Predicate), MCOI::OPERAND_UNKNOWN, 0 }, { Wren::GPRRegClassID, 0|(1<<MCOI::Predicate), MCOI::OPERAND_UNKNOWN, 0 },
    /* 41 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 44 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 47 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 50 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { Wren::Pointers, 0|(1<<MCOI::LookupRegClassByHwMode), MCOI::OPERAND_REGISTER, 0 },
  }
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char WrenInstrNameData[] = {
  /* 18 */ "anonymous_131\000"
  /* 76 */ "LDB\000"
  /* 80 */ "STB\000"
  /* 144 */ "ONES_B\000"
  /* 402 */ "MULADD\000"
  /* 441 */ "S_ADD\000"
  /* 463 */ "NEVER_GUARDED\000"
  /* 532 */ "LIFETIME_END\000"
  /* 639 */ "LOAD_STACK_GUARD\000"
  /* 656 */ "PSEUDO_PROBE\000"
  /* 693 */ "ARITH_FENCE\000"
  /* 705 */ "REG_SEQUENCE\000"
  /* 827 */ "BUNDLE\000"
  /* 850 */ "RELOC_NONE\000"
  /* 861 */ "LOCAL_ESCAPE\000"
  /* 874 */ "BARE\000"
  /* 931 */ "FAKE_USE\000"
  /* 940 */ "DBG_VALUE\000"
  /* 988 */ "CONVERGENCECTRL_GLUE\000"
  /* 1031 */ "S_MOVE\000"
  /* 1107 */ "INIT_UNDEF\000"
  /* 1133 */ "DBG_INSTR_REF\000"
  /* 1154 */ "EXTRACT_SUBREG\000"
  /* 1169 */ "INSERT_SUBREG\000"
  /* 1196 */ "SUBREG_TO_REG\000"
  /* 1289 */ "PREALLOCATED_ARG\000"
  /* 1306 */ "AVG\000"
  /* 1361 */ "ONES_H\000"
  /* 1368 */ "ZEROS_H\000"
  /* 1376 */ "S_ADDI\000"
  /* 1383 */ "ANDI\000"
  /* 1388 */ "DBG_PHI\000"
  /* 1396 */ "SHLI\000"
  /* 1401 */ "SARI\000"
  /* 1406 */ "SHRI\000"
  /* 1411 */ "XORI\000"
  /* 1442 */ "COPY_LANEMASK\000"
  /* 1466 */ "GC_LABEL\000"
  /* 1475 */ "DBG_LABEL\000"
  /* 1485 */ "EH_LABEL\000"
  /* 1494 */ "ANNOTATION_LABEL\000"
  /* 1511 */ "ICALL_BRANCH_FUNNEL\000"
  /* 1574 */ "PATCHABLE_TAIL_CALL\000"
  /* 1594 */ "PATCHABLE_TYPED_EVENT_CALL\000"
  /* 1621 */ "PATCHABLE_EVENT_CALL\000"
  /* 1642 */ "FENTRY_CALL\000"
  /* 1654 */ "KILL\000"
  /* 1818 */ "INLINEASM\000"
  /* 2176 */ "CFI_INSTRUCTION\000"
  /* 2224 */ "JUMP_TABLE_DEBUG_INFO\000"
  /* 2270 */ "STACKMAP\000"
  /* 2408 */ "JUMP\000"
  /* 2413 */ "CONVERGENCECTRL_LOOP\000"
  /* 2442 */ "PATCHABLE_OP\000"
  /* 2455 */ "FAULTING_OP\000"
  /* 2467 */ "PREALLOCATED_SETUP\000"
  /* 2527 */ "SAR\000"
  /* 2536 */ "INLINEASM_BR\000"
  /* 2562 */ "MEMBARRIER\000"
  /* 2597 */ "UPPER\000"
  /* 2603 */ "PATCHABLE_FUNCTION_ENTER\000"
  /* 2721 */ "CONVERGENCECTRL_ANCHOR\000"
  /* 3062 */ "COPY_TO_REGCLASS\000"
  /* 3122 */ "LESS\000"
  /* 3416 */ "PATCHABLE_RET\000"
  /* 3439 */ "S_SET\000"
  /* 3445 */ "PATCHABLE_FUNCTION_EXIT\000"
  /* 3563 */ "STATEPOINT\000"
  /* 3574 */ "PATCHPOINT\000"
  /* 3664 */ "LIFETIME_START\000"
  /* 3760 */ "DBG_VALUE_LIST\000"
  /* 3834 */ "LDBU\000"
  /* 3949 */ "S_LDW\000"
  /* 3962 */ "STW\000"
  /* 3966 */ "ONES_W\000"
  /* 3973 */ "ZEROS_W\000"
  /* 4173 */ "COPY\000"
  /* 4178 */ "CARRY\000"
  /* 4184 */ "CONVERGENCECTRL_ENTRY\000"
  /* 4213 */ "BNZ\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const unsigned WrenInstrNameIndices[] = {
    1392U, 1818U, 2536U, 2176U, 1485U, 1466U, 1494U, 1654U, 
    1154U, 1169U, 1120U, 1107U, 1196U, 3062U, 940U, 3760U, 
    1133U, 1388U, 1475U, 705U, 4173U, 1442U, 827U, 3664U, 
    532U, 656U, 693U, 2270U, 1642U, 3574U, 639U, 2467U, 
    1289U, 3563U, 861U, 2455U, 2442U, 2603U, 3416U, 3445U, 
    1574U, 1621U, 1594U, 1511U, 931U, 2562U, 2224U, 850U, 
    4184U, 2721U, 2413U, 988U, 3790U, 3820U, 2019U, 425U, 
    122U, 1757U, 3897U, 3904U, 1784U, 1791U, 1798U, 1808U, 
    510U, 2930U, 2893U, 2981U, 3839U, 2765U, 1563U, 2753U, 
    1552U, 1118U, 1390U, 4096U, 950U, 965U, 1659U, 3384U, 
    2988U, 3701U, 3005U, 2816U, 199U, 3045U, 3585U, 2957U, 
    3733U, 1038U, 2573U, 613U, 173U, 595U, 3623U, 3604U, 
    1997U, 2628U, 2647U, 319U, 263U, 293U, 304U, 244U, 
    274U, 910U, 894U, 3092U, 1210U, 1227U, 447U, 128U, 
    516U, 477U, 2935U, 2899U, 4080U, 2145U, 4063U, 2128U, 
    385U, 105U, 3998U, 2063U, 1913U, 1860U, 2332U, 2310U, 
    554U, 3337U, 685U, 1310U, 545U, 3403U, 3679U, 151U, 
    3145U, 3540U, 3172U, 3804U, 191U, 3210U, 3846U, 3861U, 
    3529U, 3517U, 3654U, 1281U, 3783U, 1183U, 3813U, 1538U, 
    2714U, 2700U, 1531U, 2707U, 2950U, 1675U, 2387U, 2380U, 
    2394U, 2401U, 3394U, 2216U, 726U, 2200U, 677U, 2208U, 
    718U, 2192U, 669U, 2254U, 2246U, 1329U, 1321U, 3255U, 
    3245U, 3235U, 3225U, 3275U, 3265U, 4124U, 4134U, 3285U, 
    3298U, 4144U, 4154U, 3311U, 3324U, 343U, 84U, 1699U, 
    57U, 237U, 3876U, 1763U, 1063U, 3955U, 1434U, 2511U, 
    49U, 9U, 1274U, 32U, 0U, 2486U, 2518U, 1147U, 
    3775U, 163U, 1416U, 1425U, 2362U, 2371U, 3358U, 3371U, 
    2968U, 2034U, 3079U, 1047U, 1962U, 1972U, 775U, 790U, 
    1849U, 1902U, 1934U, 1948U, 3911U, 3937U, 3923U, 734U, 
    762U, 747U, 1244U, 1259U, 431U, 1456U, 2097U, 4032U, 
    2121U, 4056U, 2975U, 586U, 576U, 2531U, 3469U, 805U, 
    2797U, 2777U, 3497U, 3476U, 2831U, 2862U, 2848U, 3127U, 
    4217U, 1089U, 4206U, 1071U, 2434U, 2354U, 918U, 1544U, 
    3028U, 2169U, 3035U, 1990U, 3020U, 2161U, 1982U, 40U, 
    1353U, 1345U, 1337U, 3710U, 2744U, 3596U, 3641U, 3743U, 
    2549U, 814U, 220U, 1009U, 879U, 371U, 91U, 1727U, 
    3883U, 1770U, 63U, 3718U, 2495U, 2667U, 2683U, 4164U, 
    834U, 1021U, 3430U, 2262U, 2303U, 2279U, 2291U, 350U, 
    1706U, 326U, 1682U, 3981U, 2046U, 1881U, 1828U, 409U, 
    1741U, 494U, 2915U, 2877U, 4015U, 2080U, 4039U, 2104U, 
    4110U, 4117U, 339U, 1378U, 490U, 1383U, 1306U, 874U, 
    4213U, 1589U, 4178U, 469U, 2060U, 2408U, 76U, 3834U, 
    3951U, 3122U, 1695U, 402U, 463U, 144U, 1361U, 3966U, 
    2741U, 1412U, 3426U, 2527U, 1401U, 1534U, 1396U, 2703U, 
    1406U, 80U, 3962U, 87U, 441U, 1376U, 3949U, 1031U, 
    3439U, 2286U, 2597U, 2889U, 1411U, 1368U, 3973U, 18U, 
};

extern const uint8_t WrenInstrDeprecationFeatures[] = {
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), Wren::FeatureShort, uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
    uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), uint8_t(-1), 
};

extern const MCInstrInfo::ComplexDeprecationPredicate WrenInstrComplexDeprecationInfos[] = {
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, &getGuardDeprecationInfo, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
    nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 
};

extern const int16_t WrenRegClassByHwModeTables[2][2] = {
  { // DefaultMode
    Wren::LowGPRRegClassID, // Pointers
    -1, // Missing mode entry for WideOnly
  },
  { // Wide
    Wren::GPRRegClassID, // Pointers
    Wren::GPRRegClassID, // WideOnly
  },
};

static inline void InitWrenMCInstrInfo(MCInstrInfo *II) {
  II->InitMCInstrInfo(WrenDescs.Insts, WrenInstrNameIndices, WrenInstrNameData, WrenInstrDeprecationFeatures, WrenInstrComplexDeprecationInfos, 368, &WrenRegClassByHwModeTables[0][0], 2);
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
extern const int16_t WrenRegClassByHwModeTables[2][2];

} // namespace llvm

namespace llvm::Wren {

constexpr unsigned SUBOP_guard_test = 0;
constexpr unsigned SUBOP_memory_base = 0;
constexpr unsigned SUBOP_memory_offset = 1;
constexpr unsigned SUBOP_short_memory_base = 0;
constexpr unsigned SUBOP_short_memory_offset = 1;

} // namespace llvm::Wren

#endif // GET_INSTRINFO_HEADER

#ifdef GET_INSTRINFO_HELPER_DECLS
#undef GET_INSTRINFO_HELPER_DECLS

static bool isMove(const MachineInstr &MI);

#endif // GET_INSTRINFO_HELPER_DECLS

#ifdef GET_INSTRINFO_HELPERS
#undef GET_INSTRINFO_HELPERS

bool WrenInstrInfo::isMove(const MachineInstr &MI) {
  switch(MI.getOpcode()) {
  case Wren::ADDI:
  case Wren::ORI:
    return MI.getOperand(2).getImm() == 0;
  case Wren::ADD:
  case Wren::OR:
    return (
      MI.getOperand(1).getReg() == Wren::ZERO
      || MI.getOperand(2).getReg() == Wren::ZERO
    );
  default:
    return ( MI.getOpcode() == Wren::S_MOVE );
    } // end of switch-stmt
}


#endif // GET_INSTRINFO_HELPERS

#ifdef GET_INSTRINFO_CTOR_DTOR
#undef GET_INSTRINFO_CTOR_DTOR

namespace llvm {

extern const WrenInstrTable WrenDescs;
extern const unsigned WrenInstrNameIndices[];
extern const char WrenInstrNameData[];
extern const uint8_t WrenInstrDeprecationFeatures[];
extern const MCInstrInfo::ComplexDeprecationPredicate WrenInstrComplexDeprecationInfos[];
WrenGenInstrInfo::WrenGenInstrInfo(const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, unsigned CFSetupOpcode, unsigned CFDestroyOpcode, unsigned CatchRetOpcode, unsigned ReturnOpcode)
  : TargetInstrInfo(TRI, CFSetupOpcode, CFDestroyOpcode, CatchRetOpcode, ReturnOpcode, WrenRegClassByHwModeTables[STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo)]) {
  InitMCInstrInfo(WrenDescs.Insts, WrenInstrNameIndices, WrenInstrNameData, WrenInstrDeprecationFeatures, WrenInstrComplexDeprecationInfos, 368, &WrenRegClassByHwModeTables[0][0], 2);
}

} // namespace llvm

#endif // GET_INSTRINFO_CTOR_DTOR

#ifdef GET_INSTRINFO_OPERAND_ENUM
#undef GET_INSTRINFO_OPERAND_ENUM

namespace llvm::Wren {

enum class OpName : uint8_t {
  dst = 0,
  s = 1,
  g = 2,
  to = 3,
  value = 4,
  NUM_OPERAND_NAMES = 5,
}; // enum class OpName

LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name);
LLVM_READONLY OpName getOperandIdxName(uint16_t Opcode, int16_t Idx);

} // namespace llvm::Wren

#endif // GET_INSTRINFO_OPERAND_ENUM

#ifdef GET_INSTRINFO_NAMED_OPS
#undef GET_INSTRINFO_NAMED_OPS

namespace llvm::Wren {

LLVM_READONLY static uint8_t getInstructionIndexForOpLookup(uint16_t Opcode) {
  static constexpr uint8_t InstructionIndex[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0,
    0, 0, 0, 0, 2, 3, 3, 3, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 3, 0,
  };
  return InstructionIndex[Opcode];
}
LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name) {
  assert(Name != OpName::NUM_OPERAND_NAMES);
  static constexpr int8_t OperandMap[][5] = {
    {-1, -1, -1, -1, -1, },
    {0, 1, 2, 4, -1, },
    {-1, -1, 0, -1, -1, },
    {0, -1, -1, -1, 1, },
  };
  unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);
  return OperandMap[InstrIdx][(unsigned)Name];
}
LLVM_READONLY OpName getOperandIdxName(uint16_t Opcode, int16_t Idx) {
  assert(Idx >= 0 && Idx < 5);
  static constexpr OpName OperandMap[][5] = {
    {OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, },
    {OpName::dst, OpName::s, OpName::g, OpName::NUM_OPERAND_NAMES, OpName::to, },
    {OpName::g, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, },
    {OpName::dst, OpName::value, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, },
  };
  unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);
  return OperandMap[InstrIdx][(unsigned)Idx];
}

} // namespace llvm::Wren

#endif // GET_INSTRINFO_NAMED_OPS

#ifdef GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP
#undef GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP

namespace llvm::Wren {

LLVM_READONLY static unsigned
getLogicalOperandSize(uint16_t Opcode, uint16_t LogicalOpIdx) {
  static const unsigned SizeMap[][4] = {
   {0, 0, 0, 0, }, 
   {1, 1, 2, 1, }, 
   {2, 0, 0, 0, }, 
  };
  switch (Opcode) {
  default: return LogicalOpIdx;
  case Wren::BARE:
    return SizeMap[0][LogicalOpIdx];
  case Wren::GUARDED:
    return SizeMap[1][LogicalOpIdx];
  case Wren::NEVER_GUARDED:
    return SizeMap[2][LogicalOpIdx];
  }
}
LLVM_READONLY static inline unsigned
getLogicalOperandIdx(uint16_t Opcode, uint16_t LogicalOpIdx) {
  auto S = 0U;
  for (auto i = 0U; i < LogicalOpIdx; ++i)
    S += getLogicalOperandSize(Opcode, i);
  return S;
}

} // namespace llvm::Wren

#endif // GET_INSTRINFO_LOGICAL_OPERAND_SIZE_MAP

#ifdef GET_INSTRINFO_MC_HELPER_DECLS
#undef GET_INSTRINFO_MC_HELPER_DECLS

namespace llvm {

class MCInst;
class FeatureBitset;

namespace Wren_MC {

bool isMove(const MCInst &MI);
void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features);

} // namespace Wren_MC

} // namespace llvm

#endif // GET_INSTRINFO_MC_HELPER_DECLS

#ifdef GET_INSTRINFO_MC_HELPERS
#undef GET_INSTRINFO_MC_HELPERS

namespace llvm::Wren_MC {

bool isMove(const MCInst &MI) {
  switch(MI.getOpcode()) {
  case Wren::ADDI:
  case Wren::ORI:
    return MI.getOperand(2).getImm() == 0;
  case Wren::ADD:
  case Wren::OR:
    return (
      MI.getOperand(1).getReg() == Wren::ZERO
      || MI.getOperand(2).getReg() == Wren::ZERO
    );
  default:
    return ( MI.getOpcode() == Wren::S_MOVE );
    } // end of switch-stmt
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
  Feature_HasMultiplyBit = 1,
  Feature_HasShortBit = 2,
  Feature_EitherBit = 0,
};

inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB) {
  FeatureBitset Features;
  if (FB[Wren::FeatureMultiply])
    Features.set(Feature_HasMultiplyBit);
  if (FB[Wren::FeatureShort])
    Features.set(Feature_HasShortBit);
  if ((FB[Wren::FeatureShort] || !(FB[Wren::FeatureShort] && FB[Wren::FeatureMultiply])) && FB[Wren::FeatureMultiply])
    Features.set(Feature_EitherBit);
  return Features;
}

inline FeatureBitset computeRequiredFeatures(unsigned Opcode) {
  enum : uint8_t {
    CEFBS_None,
    CEFBS_HasMultiply,
    CEFBS_HasShort,
    CEFBS_HasShort_Either,
  };

  static constexpr FeatureBitset FeatureBitsets[] = {
    {}, // CEFBS_None
    {Feature_HasMultiplyBit, },
    {Feature_HasShortBit, },
    {Feature_HasShortBit, Feature_EitherBit, },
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
    CEFBS_None, // BARE
    CEFBS_None, // BNZ
    CEFBS_None, // CALL
    CEFBS_None, // CARRY
    CEFBS_HasShort_Either, // GUARDED
    CEFBS_None, // IN
    CEFBS_None, // JUMP
    CEFBS_None, // LDB
    CEFBS_None, // LDBU
    CEFBS_None, // LDW
    CEFBS_None, // LESS
    CEFBS_HasMultiply, // MUL
    CEFBS_HasMultiply, // MULADD
    CEFBS_None, // NEVER_GUARDED
    CEFBS_None, // ONES_B
    CEFBS_None, // ONES_H
    CEFBS_None, // ONES_W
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
    CEFBS_None, // ZEROS_H
    CEFBS_None, // ZEROS_W
    CEFBS_None, // anonymous_131
  };

  assert(Opcode < 368);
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
  "Feature_Either",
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

#ifdef GET_INSTRMAP_INFO
#undef GET_INSTRMAP_INFO

namespace llvm::Wren {

enum Operation {
  Operation_ones
};

enum Width {
  Width_b,
  Width_h,
  Width_w
};

// getNarrowOpcode
LLVM_READONLY
int getNarrowOpcode(uint16_t Opcode, enum Width inWidth) {
  using namespace Wren;
  static constexpr uint16_t Table[][3] = {
    { ONES_W, ONES_B, ONES_H },
    { ZEROS_W, (uint16_t)-1U, ZEROS_H },
  }; // End of Table

  unsigned mid;
  unsigned start = 0;
  unsigned end = 2;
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

  if (inWidth == Width_b)
    return Table[mid][1];
  if (inWidth == Width_h)
    return Table[mid][2];
  return -1;}

// getNothing
LLVM_READONLY
int getNothing(uint16_t Opcode) {
  using namespace Wren;
  return -1;
}

// getWideOpcode
LLVM_READONLY
int getWideOpcode(uint16_t Opcode) {
  using namespace Wren;
  static constexpr uint16_t Table[][2] = {
    { ONES_H, ONES_W },
    { ZEROS_H, ZEROS_W },
  }; // End of Table

  unsigned mid;
  unsigned start = 0;
  unsigned end = 2;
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


} // namespace llvm::Wren

#endif // GET_INSTRMAP_INFO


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
} // end namespace llvm::X86::OpTypes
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
    19, // CONVERGENCECTRL_ENTRY
    19, // CONVERGENCECTRL_ANCHOR
    19, // CONVERGENCECTRL_LOOP
    19, // CONVERGENCECTRL_GLUE
    127, // A
    127, // B
    131, // C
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
    /* CONVERGENCECTRL_ENTRY */
    /* CONVERGENCECTRL_ANCHOR */
    /* CONVERGENCECTRL_LOOP */
    /* CONVERGENCECTRL_GLUE */
    any_value, any_value, any_value,  [8 times]
    any_value, -1, 
    any_value, any_value, 
    any_value, any_pointer,  [4 times]
    -1,  [4 times]
    any_value, any_value,  [2 times]
    any_value, -1,  [2 times]
    any_value, any_value,  [2 times]
    any_value, any_value, any_value,  [5 times]
    any_value, -1, any_value, any_value,  [2 times]
    any_value, any_value, any_value, any_value, 
    any_value, any_value, any_value,  [3 times]
    any_value, any_value, any_value, any_value, 
    any_value, any_value, any_value, 
    any_value, any_value,  [5 times]
    -1, 
    any_value, any_value, 
    /* A */
    /* B */
    Registers, i32imm, wrapped, -1, 
  };
  return OpcodeOperandTypes[Offsets[Opcode] + OpIdx];
}
} // end namespace llvm::X86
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
} // end namespace llvm::X86
#endif // GET_INSTRINFO_MEM_OPERAND_SIZE
 [2 times]
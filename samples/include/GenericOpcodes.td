// The opcodes that every target has. llvm-tblgen insists on all of them, but only
// those that patterns can name need operands.

class SharedOpcode<dag results = (outs), dag arguments = (ins)> : Instruction {
  let Namespace = "TargetOpcode";
  let OutOperandList = results;
  let InOperandList = arguments;
  let isPseudo = true;
  let mayLoad = false;
  let mayStore = false;
  let hasSideEffects = false;
}

// ---- In the results of patterns ---------------------------------------------

class Producer<dag arguments> : SharedOpcode<(outs unknown:$result), arguments>;

def IMPLICIT_DEF : Producer<(ins)>;
def COPY : Producer<(ins unknown:$value)>;
def COPY_TO_REGCLASS : Producer<(ins unknown:$value, i32imm:$registers)>;
def EXTRACT_SUBREG : Producer<(ins unknown:$whole, i32imm:$index)>;
def SUBREG_TO_REG : Producer<(ins unknown:$rest, unknown:$part, i32imm:$index)>;
def REG_SEQUENCE : Producer<(ins unknown:$registers, variable_ops)>;

let Constraints = "$whole = $result" in
def INSERT_SUBREG : Producer<(ins unknown:$whole, unknown:$part, i32imm:$index)>;

// ---- What GlobalISel selects from -------------------------------------------

class TypedOperand : Operand<untyped> {
  bit IsPointer = false;
  bit IsImmediate = false;
}
def any_value : TypedOperand;
let IsPointer = true in
def any_pointer : TypedOperand;

class Generic<dag arguments> : SharedOpcode<(outs any_value:$result), arguments>;

let isPreISelOpcode = true in {
  foreach opcode = ["G_ADD", "G_MUL", "G_AND", "G_OR", "G_XOR", "G_FADD", "G_FMUL"] in
    let isCommutable = true in
    def "" # opcode : Generic<(ins any_value:$left, any_value:$right)>;

  foreach opcode = ["G_SUB", "G_SDIV", "G_UDIV", "G_SHL", "G_LSHR", "G_ASHR",
                    "G_ROTL", "G_ROTR", "G_FSUB", "G_FDIV"] in
    def "" # opcode : Generic<(ins any_value:$left, any_value:$right)>;

  foreach opcode = ["G_TRUNC", "G_SEXT", "G_ZEXT", "G_ANYEXT", "G_BITCAST", "G_CTPOP",
                    "G_FNEG", "G_FPEXT", "G_FPTRUNC", "G_SITOFP", "G_FPTOSI"] in
    def "" # opcode : Generic<(ins any_value:$value)>;

  foreach opcode = ["G_CONSTANT", "G_FCONSTANT", "G_FRAME_INDEX"] in
    def "" # opcode : Generic<(ins unknown:$value)>;

  foreach opcode = ["G_ICMP", "G_FCMP"] in
    def "" # opcode : Generic<(ins unknown:$test, any_value:$left, any_value:$right)>;

  def G_SELECT : Generic<(ins any_value:$test, any_value:$yes, any_value:$no)>;
  def G_FMA : Generic<(ins any_value:$left, any_value:$right, any_value:$addend)>;

  foreach opcode = ["G_LOAD", "G_SEXTLOAD", "G_ZEXTLOAD"] in
    let mayLoad = true in
    def "" # opcode : Generic<(ins any_pointer:$address)>;

  let mayStore = true in
  def G_STORE : SharedOpcode<(outs), (ins any_value:$value, any_pointer:$address)>;

  def G_BR : SharedOpcode<(outs), (ins unknown:$block)>;

  foreach opcode = ["G_INTRINSIC", "G_INTRINSIC_W_SIDE_EFFECTS", "G_INTRINSIC_CONVERGENT",
                    "G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS"] in
    def "" # opcode : SharedOpcode<(outs), (ins unknown:$intrinsic, variable_ops)>;
}

// ---- The others -------------------------------------------------------------

foreach opcode = [
  "PHI", "INLINEASM", "INLINEASM_BR", "CFI_INSTRUCTION", "EH_LABEL", "GC_LABEL",
  "ANNOTATION_LABEL", "KILL", "INIT_UNDEF", "DBG_VALUE", "DBG_VALUE_LIST", "DBG_INSTR_REF",
  "DBG_PHI", "DBG_LABEL", "COPY_LANEMASK", "BUNDLE", "LIFETIME_START", "LIFETIME_END",
  "PSEUDO_PROBE", "ARITH_FENCE", "STACKMAP", "FENTRY_CALL", "PATCHPOINT",
  "LOAD_STACK_GUARD", "PREALLOCATED_SETUP", "PREALLOCATED_ARG", "STATEPOINT",
  "LOCAL_ESCAPE", "FAULTING_OP", "PATCHABLE_OP", "PATCHABLE_FUNCTION_ENTER",
  "PATCHABLE_RET", "PATCHABLE_FUNCTION_EXIT", "PATCHABLE_TAIL_CALL", "PATCHABLE_EVENT_CALL",
  "PATCHABLE_TYPED_EVENT_CALL", "ICALL_BRANCH_FUNNEL", "FAKE_USE", "MEMBARRIER",
  "JUMP_TABLE_DEBUG_INFO", "RELOC_NONE", "CONVERGENCECTRL_ENTRY", "CONVERGENCECTRL_ANCHOR",
  "CONVERGENCECTRL_LOOP", "CONVERGENCECTRL_GLUE", "G_ASSERT_SEXT", "G_ASSERT_ZEXT",
  "G_ASSERT_ALIGN", "G_SREM", "G_UREM", "G_SDIVREM", "G_UDIVREM", "G_ABDS", "G_ABDU",
  "G_UAVGFLOOR", "G_UAVGCEIL", "G_SAVGFLOOR", "G_SAVGCEIL", "G_IMPLICIT_DEF", "G_PHI",
  "G_GLOBAL_VALUE", "G_PTRAUTH_GLOBAL_VALUE", "G_CONSTANT_POOL", "G_EXTRACT",
  "G_UNMERGE_VALUES", "G_INSERT", "G_MERGE_VALUES", "G_BUILD_VECTOR",
  "G_BUILD_VECTOR_TRUNC", "G_CONCAT_VECTORS", "G_PTRTOINT", "G_INTTOPTR", "G_FREEZE",
  "G_CONSTANT_FOLD_BARRIER", "G_INTRINSIC_FPTRUNC_ROUND", "G_INTRINSIC_TRUNC",
  "G_INTRINSIC_ROUND", "G_INTRINSIC_LRINT", "G_INTRINSIC_LLRINT", "G_INTRINSIC_ROUNDEVEN",
  "G_READCYCLECOUNTER", "G_READSTEADYCOUNTER", "G_INDEXED_LOAD", "G_INDEXED_SEXTLOAD",
  "G_INDEXED_ZEXTLOAD", "G_INDEXED_STORE", "G_ATOMIC_CMPXCHG_WITH_SUCCESS",
  "G_ATOMIC_CMPXCHG", "G_ATOMICRMW_XCHG", "G_ATOMICRMW_ADD", "G_ATOMICRMW_SUB",
  "G_ATOMICRMW_AND", "G_ATOMICRMW_NAND", "G_ATOMICRMW_OR", "G_ATOMICRMW_XOR",
  "G_ATOMICRMW_MAX", "G_ATOMICRMW_MIN", "G_ATOMICRMW_UMAX", "G_ATOMICRMW_UMIN",
  "G_ATOMICRMW_FADD", "G_ATOMICRMW_FSUB", "G_ATOMICRMW_FMAX", "G_ATOMICRMW_FMIN",
  "G_ATOMICRMW_FMAXIMUM", "G_ATOMICRMW_FMINIMUM", "G_ATOMICRMW_UINC_WRAP",
  "G_ATOMICRMW_UDEC_WRAP", "G_ATOMICRMW_USUB_COND", "G_ATOMICRMW_USUB_SAT", "G_FENCE",
  "G_PREFETCH", "G_BRCOND", "G_BRINDIRECT", "G_INVOKE_REGION_START", "G_TRUNC_SSAT_S",
  "G_TRUNC_SSAT_U", "G_TRUNC_USAT_U", "G_VASTART", "G_VAARG", "G_SEXT_INREG", "G_FSHL",
  "G_FSHR", "G_SCMP", "G_UCMP", "G_UADDO", "G_UADDE", "G_USUBO", "G_USUBE", "G_SADDO",
  "G_SADDE", "G_SSUBO", "G_SSUBE", "G_UMULO", "G_SMULO", "G_UMULH", "G_SMULH", "G_UADDSAT",
  "G_SADDSAT", "G_USUBSAT", "G_SSUBSAT", "G_USHLSAT", "G_SSHLSAT", "G_SMULFIX", "G_UMULFIX",
  "G_SMULFIXSAT", "G_UMULFIXSAT", "G_SDIVFIX", "G_UDIVFIX", "G_SDIVFIXSAT", "G_UDIVFIXSAT",
  "G_FMAD", "G_FREM", "G_FMODF", "G_FPOW", "G_FPOWI", "G_FEXP", "G_FEXP2", "G_FEXP10",
  "G_FLOG", "G_FLOG2", "G_FLOG10", "G_FLDEXP", "G_FFREXP", "G_FPTOUI", "G_UITOFP",
  "G_FPTOSI_SAT", "G_FPTOUI_SAT", "G_FABS", "G_FCOPYSIGN", "G_IS_FPCLASS",
  "G_FCANONICALIZE", "G_FMINNUM", "G_FMAXNUM", "G_FMINNUM_IEEE", "G_FMAXNUM_IEEE",
  "G_FMINIMUM", "G_FMAXIMUM", "G_FMINIMUMNUM", "G_FMAXIMUMNUM", "G_GET_FPENV",
  "G_SET_FPENV", "G_RESET_FPENV", "G_GET_FPMODE", "G_SET_FPMODE", "G_RESET_FPMODE",
  "G_GET_ROUNDING", "G_SET_ROUNDING", "G_PTR_ADD", "G_PTRMASK", "G_SMIN", "G_SMAX",
  "G_UMIN", "G_UMAX", "G_ABS", "G_LROUND", "G_LLROUND", "G_BRJT", "G_VSCALE",
  "G_INSERT_SUBVECTOR", "G_EXTRACT_SUBVECTOR", "G_INSERT_VECTOR_ELT",
  "G_EXTRACT_VECTOR_ELT", "G_SHUFFLE_VECTOR", "G_SPLAT_VECTOR", "G_STEP_VECTOR",
  "G_VECTOR_COMPRESS", "G_CTTZ", "G_CTTZ_ZERO_UNDEF", "G_CTLZ", "G_CTLZ_ZERO_UNDEF",
  "G_BSWAP", "G_BITREVERSE", "G_FCEIL", "G_FCOS", "G_FSIN", "G_FSINCOS", "G_FTAN",
  "G_FACOS", "G_FASIN", "G_FATAN", "G_FATAN2", "G_FCOSH", "G_FSINH", "G_FTANH", "G_FSQRT",
  "G_FFLOOR", "G_FRINT", "G_FNEARBYINT", "G_ADDRSPACE_CAST", "G_BLOCK_ADDR", "G_JUMP_TABLE",
  "G_DYN_STACKALLOC", "G_STACKSAVE", "G_STACKRESTORE", "G_STRICT_FADD", "G_STRICT_FSUB",
  "G_STRICT_FMUL", "G_STRICT_FDIV", "G_STRICT_FREM", "G_STRICT_FMA", "G_STRICT_FSQRT",
  "G_STRICT_FLDEXP", "G_READ_REGISTER", "G_WRITE_REGISTER", "G_MEMCPY", "G_MEMCPY_INLINE",
  "G_MEMMOVE", "G_MEMSET", "G_BZERO", "G_TRAP", "G_DEBUGTRAP", "G_UBSANTRAP",
  "G_VECREDUCE_SEQ_FADD", "G_VECREDUCE_SEQ_FMUL", "G_VECREDUCE_FADD", "G_VECREDUCE_FMUL",
  "G_VECREDUCE_FMAX", "G_VECREDUCE_FMIN", "G_VECREDUCE_FMAXIMUM", "G_VECREDUCE_FMINIMUM",
  "G_VECREDUCE_ADD", "G_VECREDUCE_MUL", "G_VECREDUCE_AND", "G_VECREDUCE_OR",
  "G_VECREDUCE_XOR", "G_VECREDUCE_SMAX", "G_VECREDUCE_SMIN", "G_VECREDUCE_UMAX",
  "G_VECREDUCE_UMIN", "G_SBFX", "G_UBFX"
] in
  def "" # opcode : SharedOpcode;

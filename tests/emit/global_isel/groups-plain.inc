/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the Pipit target                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = 4;
using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;
#endif // ifdef GET_GLOBALISEL_PREDICATE_BITSET

#ifdef GET_GLOBALISEL_TEMPORARIES_DECL
  mutable MatcherState State;
  typedef ComplexRendererFns(PipitInstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(PipitInstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static PipitInstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static PipitInstructionSelector::CustomRendererFn CustomRenderers[];
  bool testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const override;
  bool testImmPredicate_APInt(unsigned PredicateID, const APInt &Imm) const override;
  bool testImmPredicate_APFloat(unsigned PredicateID, const APFloat &Imm) const override;
  const uint8_t *getMatchTable() const override;
  bool testMIPredicate_MI(unsigned PredicateID, const MachineInstr &MI, const MatcherState &State) const override;
  bool testMOPredicate_MO(unsigned PredicateID, const MachineOperand &MO, const MatcherState &State) const override;
  bool testSimplePredicate(unsigned PredicateID) const override;
  bool runCustomAction(unsigned FnID, const MatcherState &State, NewMIVector &OutMIs) const override;
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_DECL

#ifdef GET_GLOBALISEL_TEMPORARIES_INIT
, State(0),
ExecInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, CustomRenderers)
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_INIT

#ifdef GET_GLOBALISEL_IMPL
// LLT Objects.
enum {
  GILLT_s32,
  GILLT_s64,
  GILLT_v2s64,
  GILLT_v4s32,
};
const static size_t NumTypeObjects = 4;
const static LLT TypeObjects[] = {
  LLT::scalar(32),
  LLT::scalar(64),
  LLT::vector(ElementCount::getFixed(2), 64),
  LLT::vector(ElementCount::getFixed(4), 32),
};

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_FastBit = 0,
  Feature_SmallBit = 1,
  Feature_HwMode1Bit = 3,
  Feature_HwMode0Bit = 2,
};

PredicateBitset PipitInstructionSelector::
computeAvailableModuleFeatures(const PipitSubtarget *Subtarget) const {
  PredicateBitset Features{};
  if (Subtarget->isFast())
    Features.set(Feature_FastBit);
  if (!((Subtarget->is64Bit())))
    Features.set(Feature_HwMode1Bit);
  if ((Subtarget->is64Bit()))
    Features.set(Feature_HwMode0Bit);
  return Features;
}

void PipitInstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const PipitSubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset PipitInstructionSelector::
computeAvailableFunctionFeatures(const PipitSubtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  if (isSmall(MF))
    Features.set(Feature_SmallBit);
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
  GIFBS_HwMode0,
  GIFBS_HwMode1,
  GIFBS_Fast,
  GIFBS_Fast_Small,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
  {Feature_HwMode0Bit, },
  {Feature_HwMode1Bit, },
  {Feature_FastBit, },
  {Feature_FastBit, Feature_SmallBit, },
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
  GICP_gi_address,
};
// See constructor for table contents

PipitInstructionSelector::ComplexMatcherMemFn
PipitInstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
  &PipitInstructionSelector::matchAddress, // gi_address
};

// PatFrag predicates.
enum {
  GICXXPred_MI_Predicate_tested = GICXXPred_Invalid + 1,
};
bool PipitInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
  switch (PredicateID) {
  case GICXXPred_MI_Predicate_tested: {
     return test(MI); 
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool PipitInstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_I64_Predicate_byte = GICXXPred_Invalid + 1,
};
bool PipitInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_byte: {
     return isInt<8>(Imm); 
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool PipitInstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool PipitInstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool PipitInstructionSelector::testSimplePredicate(unsigned) const {
    llvm_unreachable("PipitInstructionSelector does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
  GICR_renderNegated,
};
PipitInstructionSelector::CustomRendererFn
PipitInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &PipitInstructionSelector::renderNegated,
};

bool PipitInstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool PipitInstructionSelector::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("PipitInstructionSelector does not support custom C++ actions!");
}
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define GIMT_Encode2(Val) uint8_t(Val), uint8_t((Val) >> 8)
#define GIMT_Encode4(Val) uint8_t(Val), uint8_t((Val) >> 8), uint8_t((Val) >> 16), uint8_t((Val) >> 24)
#define GIMT_Encode8(Val) uint8_t(Val), uint8_t((Val) >> 8), uint8_t((Val) >> 16), uint8_t((Val) >> 24),  uint8_t(uint64_t(Val) >> 32), uint8_t(uint64_t(Val) >> 40), uint8_t(uint64_t(Val) >> 48), uint8_t(uint64_t(Val) >> 56)
#else
#define GIMT_Encode2(Val) uint8_t((Val) >> 8), uint8_t(Val)
#define GIMT_Encode4(Val) uint8_t((Val) >> 24), uint8_t((Val) >> 16), uint8_t((Val) >> 8), uint8_t(Val)
#define GIMT_Encode8(Val) uint8_t(uint64_t(Val) >> 56), uint8_t(uint64_t(Val) >> 48), uint8_t(uint64_t(Val) >> 40), uint8_t(uint64_t(Val) >> 32),  uint8_t((Val) >> 24), uint8_t((Val) >> 16), uint8_t((Val) >> 8), uint8_t(Val)
#endif
const uint8_t *PipitInstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*    0 */ GIM_Try, /*On fail goto*//*Label 0*/ GIMT_Encode4(72), // Rule ID 11 //
     /*    5 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/4,
     /*    8 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_INTRINSIC),
     /*   12 */   // MIs[0] DstI[d]
     /*   12 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*   15 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*   19 */   // MIs[0] Operand 1
     /*   19 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::long),
     /*   24 */   // MIs[0] a
     /*   24 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*   27 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*   31 */   // MIs[0] b
     /*   31 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /*   34 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /*   38 */   GIM_CheckNumOperands, /*MI*/1, /*Expected*/2,
     /*   41 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*   45 */   GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_byte),
     /*   49 */   // MIs[1] Operand 0
     /*   49 */   GIM_CheckType, /*MI*/1, /*Op*/0, /*Type*/GILLT_s32,
     /*   53 */   // MIs[1] Operand 1
     /*   53 */   // No operand predicates
     /*   53 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*   55 */   // (intrinsic_wo_chain:{ *:[i32] } 1:{ *:[iPTR] }, GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)
     /*   55 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*   58 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*   60 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /*   62 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*   65 */   GIR_RootConstrainSelectedInstOperands,
     /*   66 */   GIR_Coverage, GIMT_Encode4(11),
     /*   71 */   GIR_EraseRootFromParent_Done,
     /*   72 */ // Label 0: @72
     /*   72 */ GIM_Try, /*On fail goto*//*Label 1*/ GIMT_Encode4(120), // Rule ID 5 //
     /*   77 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_Fast),
     /*   80 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*   83 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SUB),
     /*   87 */   // MIs[0] DstI[d]
     /*   87 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*   90 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*   94 */   // MIs[0] a
     /*   94 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*   97 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  101 */   // MIs[0] b
     /*  101 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  104 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  108 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  108 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  113 */   GIR_RootConstrainSelectedInstOperands,
     /*  114 */   GIR_Coverage, GIMT_Encode4(5),
     /*  119 */   GIR_Done,
     /*  120 */ // Label 1: @120
     /*  120 */ GIM_Try, /*On fail goto*//*Label 2*/ GIMT_Encode4(172), // Rule ID 16 //
     /*  125 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  128 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  132 */   GIM_CheckHasOneUse, /*MI*/0,
     /*  134 */   // MIs[0] DstI[d]
     /*  134 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  137 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  141 */   // MIs[0] a
     /*  141 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  144 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  148 */   // MIs[0] Operand 2
     /*  148 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  151 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 0,
     /*  155 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })
     /*  155 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  158 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  160 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  162 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  165 */   GIR_RootConstrainSelectedInstOperands,
     /*  166 */   GIR_Coverage, GIMT_Encode4(16),
     /*  171 */   GIR_EraseRootFromParent_Done,
     /*  172 */ // Label 2: @172
     /*  172 */ GIM_Try, /*On fail goto*//*Label 3*/ GIMT_Encode4(226), // Rule ID 14 //
     /*  177 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  180 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  184 */   // MIs[0] DstI[d]
     /*  184 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  187 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  191 */   // MIs[0] a
     /*  191 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  194 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  198 */   // MIs[0] Operand 2
     /*  198 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  201 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 0,
     /*  205 */   GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /*  209 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })
     /*  209 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  212 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  214 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  216 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  219 */   GIR_RootConstrainSelectedInstOperands,
     /*  220 */   GIR_Coverage, GIMT_Encode4(14),
     /*  225 */   GIR_EraseRootFromParent_Done,
     /*  226 */ // Label 3: @226
     /*  226 */ GIM_Try, /*On fail goto*//*Label 4*/ GIMT_Encode4(276), // Rule ID 15 //
     /*  231 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  234 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  238 */   // MIs[0] DstI[d]
     /*  238 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  241 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  245 */   // MIs[0] a
     /*  245 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  248 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  252 */   // MIs[0] Operand 2
     /*  252 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  255 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 0,
     /*  259 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })
     /*  259 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  262 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  264 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  266 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  269 */   GIR_RootConstrainSelectedInstOperands,
     /*  270 */   GIR_Coverage, GIMT_Encode4(15),
     /*  275 */   GIR_EraseRootFromParent_Done,
     /*  276 */ // Label 4: @276
     /*  276 */ GIM_Try, /*On fail goto*//*Label 5*/ GIMT_Encode4(326), // Rule ID 18 //
     /*  281 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  284 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  288 */   // MIs[0] DstI[d]
     /*  288 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  291 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  295 */   // MIs[0] a
     /*  295 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  298 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  302 */   // MIs[0] Operand 2
     /*  302 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  305 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /*  309 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })
     /*  309 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  312 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  314 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  316 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /*  319 */   GIR_RootConstrainSelectedInstOperands,
     /*  320 */   GIR_Coverage, GIMT_Encode4(18),
     /*  325 */   GIR_EraseRootFromParent_Done,
     /*  326 */ // Label 5: @326
     /*  326 */ GIM_Try, /*On fail goto*//*Label 6*/ GIMT_Encode4(378), // Rule ID 19 //
     /*  331 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  334 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  338 */   GIM_CheckHasOneUse, /*MI*/0,
     /*  340 */   // MIs[0] DstI[d]
     /*  340 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  343 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  347 */   // MIs[0] a
     /*  347 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  350 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  354 */   // MIs[0] Operand 2
     /*  354 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  357 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /*  361 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })
     /*  361 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  364 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  366 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  368 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /*  371 */   GIR_RootConstrainSelectedInstOperands,
     /*  372 */   GIR_Coverage, GIMT_Encode4(19),
     /*  377 */   GIR_EraseRootFromParent_Done,
     /*  378 */ // Label 6: @378
     /*  378 */ GIM_Try, /*On fail goto*//*Label 7*/ GIMT_Encode4(430), // Rule ID 25 //
     /*  383 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  386 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  390 */   GIM_CheckHasOneUse, /*MI*/0,
     /*  392 */   // MIs[0] DstI[d]
     /*  392 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  395 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  399 */   // MIs[0] a
     /*  399 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  402 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  406 */   // MIs[0] Operand 2
     /*  406 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  409 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 3,
     /*  413 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })
     /*  413 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  416 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  418 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  420 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /*  423 */   GIR_RootConstrainSelectedInstOperands,
     /*  424 */   GIR_Coverage, GIMT_Encode4(25),
     /*  429 */   GIR_EraseRootFromParent_Done,
     /*  430 */ // Label 7: @430
     /*  430 */ GIM_Try, /*On fail goto*//*Label 8*/ GIMT_Encode4(482), // Rule ID 34 //
     /*  435 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  438 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  442 */   GIM_CheckHasOneUse, /*MI*/0,
     /*  444 */   // MIs[0] DstI[d]
     /*  444 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  447 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  451 */   // MIs[0] a
     /*  451 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  454 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  458 */   // MIs[0] Operand 2
     /*  458 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  461 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 6,
     /*  465 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })
     /*  465 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  468 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  470 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  472 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /*  475 */   GIR_RootConstrainSelectedInstOperands,
     /*  476 */   GIR_Coverage, GIMT_Encode4(34),
     /*  481 */   GIR_EraseRootFromParent_Done,
     /*  482 */ // Label 8: @482
     /*  482 */ GIM_Try, /*On fail goto*//*Label 9*/ GIMT_Encode4(536), // Rule ID 20 //
     /*  487 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  490 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  494 */   // MIs[0] DstI[d]
     /*  494 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  497 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  501 */   // MIs[0] a
     /*  501 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  504 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  508 */   // MIs[0] Operand 2
     /*  508 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  511 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 2,
     /*  515 */   GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /*  519 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })
     /*  519 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  522 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  524 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  526 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /*  529 */   GIR_RootConstrainSelectedInstOperands,
     /*  530 */   GIR_Coverage, GIMT_Encode4(20),
     /*  535 */   GIR_EraseRootFromParent_Done,
     /*  536 */ // Label 9: @536
     /*  536 */ GIM_Try, /*On fail goto*//*Label 10*/ GIMT_Encode4(586), // Rule ID 21 //
     /*  541 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  544 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  548 */   // MIs[0] DstI[d]
     /*  548 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  551 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  555 */   // MIs[0] a
     /*  555 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  558 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  562 */   // MIs[0] Operand 2
     /*  562 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  565 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 2,
     /*  569 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })
     /*  569 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  572 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  574 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  576 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /*  579 */   GIR_RootConstrainSelectedInstOperands,
     /*  580 */   GIR_Coverage, GIMT_Encode4(21),
     /*  585 */   GIR_EraseRootFromParent_Done,
     /*  586 */ // Label 10: @586
     /*  586 */ GIM_Try, /*On fail goto*//*Label 11*/ GIMT_Encode4(638), // Rule ID 22 //
     /*  591 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  594 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  598 */   GIM_CheckHasOneUse, /*MI*/0,
     /*  600 */   // MIs[0] DstI[d]
     /*  600 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  603 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  607 */   // MIs[0] a
     /*  607 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  610 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  614 */   // MIs[0] Operand 2
     /*  614 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  617 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 2,
     /*  621 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })
     /*  621 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  624 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  626 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  628 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /*  631 */   GIR_RootConstrainSelectedInstOperands,
     /*  632 */   GIR_Coverage, GIMT_Encode4(22),
     /*  637 */   GIR_EraseRootFromParent_Done,
     /*  638 */ // Label 11: @638
     /*  638 */ GIM_Try, /*On fail goto*//*Label 12*/ GIMT_Encode4(692), // Rule ID 23 //
     /*  643 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  646 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  650 */   // MIs[0] DstI[d]
     /*  650 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  653 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  657 */   // MIs[0] a
     /*  657 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  660 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  664 */   // MIs[0] Operand 2
     /*  664 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  667 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 3,
     /*  671 */   GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /*  675 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })
     /*  675 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  678 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  680 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  682 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /*  685 */   GIR_RootConstrainSelectedInstOperands,
     /*  686 */   GIR_Coverage, GIMT_Encode4(23),
     /*  691 */   GIR_EraseRootFromParent_Done,
     /*  692 */ // Label 12: @692
     /*  692 */ GIM_Try, /*On fail goto*//*Label 13*/ GIMT_Encode4(742), // Rule ID 24 //
     /*  697 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  700 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  704 */   // MIs[0] DstI[d]
     /*  704 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  707 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  711 */   // MIs[0] a
     /*  711 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  714 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  718 */   // MIs[0] Operand 2
     /*  718 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  721 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 3,
     /*  725 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })
     /*  725 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  728 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  730 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  732 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /*  735 */   GIR_RootConstrainSelectedInstOperands,
     /*  736 */   GIR_Coverage, GIMT_Encode4(24),
     /*  741 */   GIR_EraseRootFromParent_Done,
     /*  742 */ // Label 13: @742
     /*  742 */ GIM_Try, /*On fail goto*//*Label 14*/ GIMT_Encode4(796), // Rule ID 26 //
     /*  747 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  750 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  754 */   // MIs[0] DstI[d]
     /*  754 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  757 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  761 */   // MIs[0] a
     /*  761 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  764 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  768 */   // MIs[0] Operand 2
     /*  768 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  771 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /*  775 */   GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /*  779 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })
     /*  779 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  782 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  784 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  786 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /*  789 */   GIR_RootConstrainSelectedInstOperands,
     /*  790 */   GIR_Coverage, GIMT_Encode4(26),
     /*  795 */   GIR_EraseRootFromParent_Done,
     /*  796 */ // Label 14: @796
     /*  796 */ GIM_Try, /*On fail goto*//*Label 15*/ GIMT_Encode4(846), // Rule ID 27 //
     /*  801 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  804 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  808 */   // MIs[0] DstI[d]
     /*  808 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  811 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  815 */   // MIs[0] a
     /*  815 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  818 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  822 */   // MIs[0] Operand 2
     /*  822 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  825 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /*  829 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })
     /*  829 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  832 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  834 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  836 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /*  839 */   GIR_RootConstrainSelectedInstOperands,
     /*  840 */   GIR_Coverage, GIMT_Encode4(27),
     /*  845 */   GIR_EraseRootFromParent_Done,
     /*  846 */ // Label 15: @846
     /*  846 */ GIM_Try, /*On fail goto*//*Label 16*/ GIMT_Encode4(898), // Rule ID 28 //
     /*  851 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  854 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  858 */   GIM_CheckHasOneUse, /*MI*/0,
     /*  860 */   // MIs[0] DstI[d]
     /*  860 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  863 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  867 */   // MIs[0] a
     /*  867 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  870 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  874 */   // MIs[0] Operand 2
     /*  874 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  877 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /*  881 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })
     /*  881 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  884 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  886 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  888 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /*  891 */   GIR_RootConstrainSelectedInstOperands,
     /*  892 */   GIR_Coverage, GIMT_Encode4(28),
     /*  897 */   GIR_EraseRootFromParent_Done,
     /*  898 */ // Label 16: @898
     /*  898 */ GIM_Try, /*On fail goto*//*Label 17*/ GIMT_Encode4(952), // Rule ID 29 //
     /*  903 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  906 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  910 */   // MIs[0] DstI[d]
     /*  910 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  913 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  917 */   // MIs[0] a
     /*  917 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  920 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  924 */   // MIs[0] Operand 2
     /*  924 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  927 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 5,
     /*  931 */   GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /*  935 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })
     /*  935 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  938 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  940 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  942 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /*  945 */   GIR_RootConstrainSelectedInstOperands,
     /*  946 */   GIR_Coverage, GIMT_Encode4(29),
     /*  951 */   GIR_EraseRootFromParent_Done,
     /*  952 */ // Label 17: @952
     /*  952 */ GIM_Try, /*On fail goto*//*Label 18*/ GIMT_Encode4(1002), // Rule ID 30 //
     /*  957 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /*  960 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /*  964 */   // MIs[0] DstI[d]
     /*  964 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  967 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  971 */   // MIs[0] a
     /*  971 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  974 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  978 */   // MIs[0] Operand 2
     /*  978 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  981 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 5,
     /*  985 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })
     /*  985 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  988 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  990 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  992 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /*  995 */   GIR_RootConstrainSelectedInstOperands,
     /*  996 */   GIR_Coverage, GIMT_Encode4(30),
     /* 1001 */   GIR_EraseRootFromParent_Done,
     /* 1002 */ // Label 18: @1002
     /* 1002 */ GIM_Try, /*On fail goto*//*Label 19*/ GIMT_Encode4(1054), // Rule ID 31 //
     /* 1007 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1010 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /* 1014 */   GIM_CheckHasOneUse, /*MI*/0,
     /* 1016 */   // MIs[0] DstI[d]
     /* 1016 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1019 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1023 */   // MIs[0] a
     /* 1023 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1026 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1030 */   // MIs[0] Operand 2
     /* 1030 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1033 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 5,
     /* 1037 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })
     /* 1037 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1040 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1042 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1044 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 1047 */   GIR_RootConstrainSelectedInstOperands,
     /* 1048 */   GIR_Coverage, GIMT_Encode4(31),
     /* 1053 */   GIR_EraseRootFromParent_Done,
     /* 1054 */ // Label 19: @1054
     /* 1054 */ GIM_Try, /*On fail goto*//*Label 20*/ GIMT_Encode4(1108), // Rule ID 17 //
     /* 1059 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1062 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /* 1066 */   // MIs[0] DstI[d]
     /* 1066 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1069 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1073 */   // MIs[0] a
     /* 1073 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1076 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1080 */   // MIs[0] Operand 2
     /* 1080 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1083 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /* 1087 */   GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /* 1091 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })
     /* 1091 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1094 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1096 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1098 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 1101 */   GIR_RootConstrainSelectedInstOperands,
     /* 1102 */   GIR_Coverage, GIMT_Encode4(17),
     /* 1107 */   GIR_EraseRootFromParent_Done,
     /* 1108 */ // Label 20: @1108
     /* 1108 */ GIM_Try, /*On fail goto*//*Label 21*/ GIMT_Encode4(1162), // Rule ID 32 //
     /* 1113 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1116 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /* 1120 */   // MIs[0] DstI[d]
     /* 1120 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1123 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1127 */   // MIs[0] a
     /* 1127 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1130 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1134 */   // MIs[0] Operand 2
     /* 1134 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1137 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 6,
     /* 1141 */   GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /* 1145 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })
     /* 1145 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1148 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1150 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1152 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /* 1155 */   GIR_RootConstrainSelectedInstOperands,
     /* 1156 */   GIR_Coverage, GIMT_Encode4(32),
     /* 1161 */   GIR_EraseRootFromParent_Done,
     /* 1162 */ // Label 21: @1162
     /* 1162 */ GIM_Try, /*On fail goto*//*Label 22*/ GIMT_Encode4(1212), // Rule ID 33 //
     /* 1167 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1170 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_UDIV),
     /* 1174 */   // MIs[0] DstI[d]
     /* 1174 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1177 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1181 */   // MIs[0] a
     /* 1181 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1184 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1188 */   // MIs[0] Operand 2
     /* 1188 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1191 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 6,
     /* 1195 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })
     /* 1195 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1198 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1200 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1202 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /* 1205 */   GIR_RootConstrainSelectedInstOperands,
     /* 1206 */   GIR_Coverage, GIMT_Encode4(33),
     /* 1211 */   GIR_EraseRootFromParent_Done,
     /* 1212 */ // Label 22: @1212
     /* 1212 */ GIM_Try, /*On fail goto*//*Label 23*/ GIMT_Encode4(1266), // Rule ID 12 //
     /* 1217 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/4,
     /* 1220 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_INTRINSIC),
     /* 1224 */   // MIs[0] DstI[d]
     /* 1224 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1227 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1231 */   // MIs[0] Operand 1
     /* 1231 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::long),
     /* 1236 */   // MIs[0] a
     /* 1236 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1239 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1243 */   // MIs[0] b
     /* 1243 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 1246 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1250 */   // (intrinsic_wo_chain:{ *:[i32] } 1:{ *:[iPTR] }, GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1250 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1253 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1255 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1257 */   GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 1259 */   GIR_RootConstrainSelectedInstOperands,
     /* 1260 */   GIR_Coverage, GIMT_Encode4(12),
     /* 1265 */   GIR_EraseRootFromParent_Done,
     /* 1266 */ // Label 23: @1266
     /* 1266 */ GIM_Try, /*On fail goto*//*Label 24*/ GIMT_Encode4(1311), // Rule ID 13 //
     /* 1271 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1274 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_INTRINSIC),
     /* 1278 */   // MIs[0] DstI[d]
     /* 1278 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1281 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1285 */   // MIs[0] Operand 1
     /* 1285 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::short),
     /* 1290 */   // MIs[0] a
     /* 1290 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1293 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1297 */   // (intrinsic_wo_chain:{ *:[i32] } 2:{ *:[iPTR] }, GPR:{ *:[i32] }:$a)  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1297 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1300 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1302 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1304 */   GIR_RootConstrainSelectedInstOperands,
     /* 1305 */   GIR_Coverage, GIMT_Encode4(13),
     /* 1310 */   GIR_EraseRootFromParent_Done,
     /* 1311 */ // Label 24: @1311
     /* 1311 */ GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(1358), // Rule ID 7 //
     /* 1316 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1319 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 1323 */   // MIs[0] DstI[d]
     /* 1323 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1326 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1330 */   // MIs[0] a
     /* 1330 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1333 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1337 */   // MIs[0] Operand 2
     /* 1337 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1340 */   GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /* 1344 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1344 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1347 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1349 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1351 */   GIR_RootConstrainSelectedInstOperands,
     /* 1352 */   GIR_Coverage, GIMT_Encode4(7),
     /* 1357 */   GIR_EraseRootFromParent_Done,
     /* 1358 */ // Label 25: @1358
     /* 1358 */ GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1425), // Rule ID 6 //
     /* 1363 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1366 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 1370 */   // MIs[0] DstI[d]
     /* 1370 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1373 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1377 */   // MIs[0] a
     /* 1377 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1380 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1384 */   // MIs[0] b
     /* 1384 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1387 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1391 */   GIM_CheckNumOperands, /*MI*/1, /*Expected*/2,
     /* 1394 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1398 */   GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_byte),
     /* 1402 */   // MIs[1] Operand 0
     /* 1402 */   GIM_CheckType, /*MI*/1, /*Op*/0, /*Type*/GILLT_s32,
     /* 1406 */   // MIs[1] Operand 1
     /* 1406 */   // No operand predicates
     /* 1406 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1408 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)
     /* 1408 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1411 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1413 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1415 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1418 */   GIR_RootConstrainSelectedInstOperands,
     /* 1419 */   GIR_Coverage, GIMT_Encode4(6),
     /* 1424 */   GIR_EraseRootFromParent_Done,
     /* 1425 */ // Label 26: @1425
     /* 1425 */ GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1498), // Rule ID 8 //
     /* 1430 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1433 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 1437 */   // MIs[0] DstI[d]
     /* 1437 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1440 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1444 */   // MIs[0] a
     /* 1444 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1447 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1451 */   // MIs[0] Operand 2
     /* 1451 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1454 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1458 */   GIM_CheckNumOperands, /*MI*/1, /*Expected*/2,
     /* 1461 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CTPOP),
     /* 1465 */   // MIs[1] Operand 0
     /* 1465 */   GIM_CheckType, /*MI*/1, /*Op*/0, /*Type*/GILLT_s32,
     /* 1469 */   // MIs[1] b
     /* 1469 */   GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1473 */   GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1478 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1480 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$b))  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1480 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1483 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1485 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1487 */   GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1491 */   GIR_RootConstrainSelectedInstOperands,
     /* 1492 */   GIR_Coverage, GIMT_Encode4(8),
     /* 1497 */   GIR_EraseRootFromParent_Done,
     /* 1498 */ // Label 27: @1498
     /* 1498 */ GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(1543), // Rule ID 2 //
     /* 1503 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1506 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 1510 */   // MIs[0] DstI[d]
     /* 1510 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_v2s64,
     /* 1513 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1517 */   // MIs[0] a
     /* 1517 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v2s64,
     /* 1520 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1524 */   // MIs[0] b
     /* 1524 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v2s64,
     /* 1527 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1531 */   // (sub:{ *:[v2i64] } VPR:{ *:[v2i64] }:$a, VPR:{ *:[v2i64] }:$b)  =>  (VECTOR:{ *:[v2i64] } VPR:{ *:[v2i64] }:$a, VPR:{ *:[v2i64] }:$b)
     /* 1531 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::VECTOR),
     /* 1536 */   GIR_RootConstrainSelectedInstOperands,
     /* 1537 */   GIR_Coverage, GIMT_Encode4(2),
     /* 1542 */   GIR_Done,
     /* 1543 */ // Label 28: @1543
     /* 1543 */ GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(1588), // Rule ID 3 //
     /* 1548 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1551 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 1555 */   // MIs[0] DstI[d]
     /* 1555 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_v4s32,
     /* 1558 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1562 */   // MIs[0] a
     /* 1562 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 1565 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1569 */   // MIs[0] b
     /* 1569 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 1572 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1576 */   // (sub:{ *:[v4i32] } VPR:{ *:[v4i32] }:$a, VPR:{ *:[v4i32] }:$b)  =>  (VECTOR:{ *:[v4i32] } VPR:{ *:[v4i32] }:$a, VPR:{ *:[v4i32] }:$b)
     /* 1576 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::VECTOR),
     /* 1581 */   GIR_RootConstrainSelectedInstOperands,
     /* 1582 */   GIR_Coverage, GIMT_Encode4(3),
     /* 1587 */   GIR_Done,
     /* 1588 */ // Label 29: @1588
     /* 1588 */ GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(1640), // Rule ID 4 //
     /* 1593 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_Fast_Small),
     /* 1596 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1599 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 1603 */   // MIs[0] DstI[d]
     /* 1603 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1606 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1610 */   // MIs[0] a
     /* 1610 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1613 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1617 */   // MIs[0] b
     /* 1617 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1620 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1624 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$b, GPR:{ *:[i32] }:$a)
     /* 1624 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1627 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1629 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1631 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1633 */   GIR_RootConstrainSelectedInstOperands,
     /* 1634 */   GIR_Coverage, GIMT_Encode4(4),
     /* 1639 */   GIR_EraseRootFromParent_Done,
     /* 1640 */ // Label 30: @1640
     /* 1640 */ GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1688), // Rule ID 0 //
     /* 1645 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1648 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1651 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1655 */   // MIs[0] DstI[d]
     /* 1655 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1658 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1662 */   // MIs[0] a
     /* 1662 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1665 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1669 */   // MIs[0] b
     /* 1669 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1672 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1676 */   // (xor:{ *:[i64] } Words:{ *:[i64] }:$a, Words:{ *:[i64] }:$b)  =>  (WORD:{ *:[i64] } Words:{ *:[i64] }:$a, Words:{ *:[i64] }:$b)
     /* 1676 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::WORD),
     /* 1681 */   GIR_RootConstrainSelectedInstOperands,
     /* 1682 */   GIR_Coverage, GIMT_Encode4(0),
     /* 1687 */   GIR_Done,
     /* 1688 */ // Label 31: @1688
     /* 1688 */ GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1736), // Rule ID 1 //
     /* 1693 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1696 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1699 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1703 */   // MIs[0] DstI[d]
     /* 1703 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1706 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1710 */   // MIs[0] a
     /* 1710 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1713 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1717 */   // MIs[0] b
     /* 1717 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1720 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1724 */   // (xor:{ *:[i32] } Words:{ *:[i32] }:$a, Words:{ *:[i32] }:$b)  =>  (WORD:{ *:[i32] } Words:{ *:[i32] }:$a, Words:{ *:[i32] }:$b)
     /* 1724 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::WORD),
     /* 1729 */   GIR_RootConstrainSelectedInstOperands,
     /* 1730 */   GIR_Coverage, GIMT_Encode4(1),
     /* 1735 */   GIR_Done,
     /* 1736 */ // Label 32: @1736
     /* 1736 */ GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1774), // Rule ID 9 //
     /* 1741 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/2,
     /* 1744 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SITOFP),
     /* 1748 */   // MIs[0] DstI[d]
     /* 1748 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1751 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::FPRRegClassID),
     /* 1755 */   // MIs[0] a
     /* 1755 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1758 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1762 */   // (sint_to_fp:{ *:[f32] } Pair:{ *:[i64] }:$a)  =>  (NARROW:{ *:[f32] } Pair:{ *:[i64] }:$a)
     /* 1762 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::NARROW),
     /* 1767 */   GIR_RootConstrainSelectedInstOperands,
     /* 1768 */   GIR_Coverage, GIMT_Encode4(9),
     /* 1773 */   GIR_Done,
     /* 1774 */ // Label 33: @1774
     /* 1774 */ GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1812), // Rule ID 10 //
     /* 1779 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/2,
     /* 1782 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_SITOFP),
     /* 1786 */   // MIs[0] DstI[d]
     /* 1786 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1789 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::FPRRegClassID),
     /* 1793 */   // MIs[0] a
     /* 1793 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1796 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1800 */   // (sint_to_fp:{ *:[f32] } GPR:{ *:[i32] }:$a)  =>  (NARROW:{ *:[f32] } GPR:{ *:[i32] }:$a)
     /* 1800 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::NARROW),
     /* 1805 */   GIR_RootConstrainSelectedInstOperands,
     /* 1806 */   GIR_Coverage, GIMT_Encode4(10),
     /* 1811 */   GIR_Done,
     /* 1812 */ // Label 34: @1812
     /* 1812 */ GIM_Reject,
     /* 1813 */ }; // Size: 1813 bytes
  return MatchTable0;
}
#undef GIMT_Encode2
#undef GIMT_Encode4
#undef GIMT_Encode8

#endif // ifdef GET_GLOBALISEL_IMPL

#ifdef GET_GLOBALISEL_PREDICATES_DECL
PredicateBitset AvailableModuleFeatures;
mutable PredicateBitset AvailableFunctionFeatures;
PredicateBitset getAvailableFeatures() const {
  return AvailableModuleFeatures | AvailableFunctionFeatures;
}
PredicateBitset
computeAvailableModuleFeatures(const PipitSubtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const PipitSubtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT

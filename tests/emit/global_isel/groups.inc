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
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(56), GIMT_Encode2(213), /*)*//*default:*//*Label 5*/ GIMT_Encode4(1800),
     /*   10 */ /*TargetOpcode::G_SUB*//*Label 0*/ GIMT_Encode4(638), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   22 */ /*TargetOpcode::G_UDIV*//*Label 1*/ GIMT_Encode4(877), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   50 */ /*TargetOpcode::G_XOR*//*Label 2*/ GIMT_Encode4(1522), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  326 */ /*TargetOpcode::G_INTRINSIC*//*Label 3*/ GIMT_Encode4(1610), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  634 */ /*TargetOpcode::G_SITOFP*//*Label 4*/ GIMT_Encode4(1729),
     /*  638 */ // Label 0: @638
     /*  638 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(4), /*)*//*default:*//*Label 9*/ GIMT_Encode4(876),
     /*  649 */ /*GILLT_s32*//*Label 6*/ GIMT_Encode4(665), GIMT_Encode4(0),
     /*  657 */ /*GILLT_v2s64*//*Label 7*/ GIMT_Encode4(814),
     /*  661 */ /*GILLT_v4s32*//*Label 8*/ GIMT_Encode4(845),
     /*  665 */ // Label 6: @665
     /*  665 */ GIM_Try, /*On fail goto*//*Label 10*/ GIMT_Encode4(813),
     /*  670 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  673 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  676 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  680 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  684 */   GIM_Try, /*On fail goto*//*Label 11*/ GIMT_Encode4(703), // Rule ID 5 //
     /*  689 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_Fast),
     /*  692 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  696 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  696 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  701 */     GIR_RootConstrainSelectedInstOperands,
     /*  702 */     // GIR_Coverage, 5,
     /*  702 */     GIR_Done,
     /*  703 */   // Label 11: @703
     /*  703 */   GIM_Try, /*On fail goto*//*Label 12*/ GIMT_Encode4(721), // Rule ID 7 //
     /*  708 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /*  712 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /*  712 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /*  715 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  717 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  719 */     GIR_RootConstrainSelectedInstOperands,
     /*  720 */     // GIR_Coverage, 7,
     /*  720 */     GIR_EraseRootFromParent_Done,
     /*  721 */   // Label 12: @721
     /*  721 */   GIM_Try, /*On fail goto*//*Label 13*/ GIMT_Encode4(752), // Rule ID 6 //
     /*  726 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  730 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  734 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_byte),
     /*  738 */     // MIs[1] Operand 1
     /*  738 */     // No operand predicates
     /*  738 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  740 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)
     /*  740 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  743 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  745 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  747 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /*  750 */     GIR_RootConstrainSelectedInstOperands,
     /*  751 */     // GIR_Coverage, 6,
     /*  751 */     GIR_EraseRootFromParent_Done,
     /*  752 */   // Label 13: @752
     /*  752 */   GIM_Try, /*On fail goto*//*Label 14*/ GIMT_Encode4(789), // Rule ID 8 //
     /*  757 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  761 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CTPOP),
     /*  765 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  769 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  774 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  776 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$b))  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  776 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  779 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  781 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  783 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  787 */     GIR_RootConstrainSelectedInstOperands,
     /*  788 */     // GIR_Coverage, 8,
     /*  788 */     GIR_EraseRootFromParent_Done,
     /*  789 */   // Label 14: @789
     /*  789 */   GIM_Try, /*On fail goto*//*Label 15*/ GIMT_Encode4(812), // Rule ID 4 //
     /*  794 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_Fast_Small),
     /*  797 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  801 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$b, GPR:{ *:[i32] }:$a)
     /*  801 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  804 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  806 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  808 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  810 */     GIR_RootConstrainSelectedInstOperands,
     /*  811 */     // GIR_Coverage, 4,
     /*  811 */     GIR_EraseRootFromParent_Done,
     /*  812 */   // Label 15: @812
     /*  812 */   GIM_Reject,
     /*  813 */ // Label 10: @813
     /*  813 */ GIM_Reject,
     /*  814 */ // Label 7: @814
     /*  814 */ GIM_Try, /*On fail goto*//*Label 16*/ GIMT_Encode4(844), // Rule ID 2 //
     /*  819 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v2s64,
     /*  822 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v2s64,
     /*  825 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /*  829 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /*  833 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /*  837 */   // (sub:{ *:[v2i64] } VPR:{ *:[v2i64] }:$a, VPR:{ *:[v2i64] }:$b)  =>  (VECTOR:{ *:[v2i64] } VPR:{ *:[v2i64] }:$a, VPR:{ *:[v2i64] }:$b)
     /*  837 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::VECTOR),
     /*  842 */   GIR_RootConstrainSelectedInstOperands,
     /*  843 */   // GIR_Coverage, 2,
     /*  843 */   GIR_Done,
     /*  844 */ // Label 16: @844
     /*  844 */ GIM_Reject,
     /*  845 */ // Label 8: @845
     /*  845 */ GIM_Try, /*On fail goto*//*Label 17*/ GIMT_Encode4(875), // Rule ID 3 //
     /*  850 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /*  853 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /*  856 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /*  860 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /*  864 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /*  868 */   // (sub:{ *:[v4i32] } VPR:{ *:[v4i32] }:$a, VPR:{ *:[v4i32] }:$b)  =>  (VECTOR:{ *:[v4i32] } VPR:{ *:[v4i32] }:$a, VPR:{ *:[v4i32] }:$b)
     /*  868 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::VECTOR),
     /*  873 */   GIR_RootConstrainSelectedInstOperands,
     /*  874 */   // GIR_Coverage, 3,
     /*  874 */   GIR_Done,
     /*  875 */ // Label 17: @875
     /*  875 */ GIM_Reject,
     /*  876 */ // Label 9: @876
     /*  876 */ GIM_Reject,
     /*  877 */ // Label 1: @877
     /*  877 */ GIM_Try, /*On fail goto*//*Label 18*/ GIMT_Encode4(1521),
     /*  882 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  885 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  888 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  891 */   GIM_Try, /*On fail goto*//*Label 19*/ GIMT_Encode4(922), // Rule ID 16 //
     /*  896 */     GIM_CheckHasOneUse, /*MI*/0,
     /*  898 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  902 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  906 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 0,
     /*  910 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })
     /*  910 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  913 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  915 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  917 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  920 */     GIR_RootConstrainSelectedInstOperands,
     /*  921 */     // GIR_Coverage, 16,
     /*  921 */     GIR_EraseRootFromParent_Done,
     /*  922 */   // Label 19: @922
     /*  922 */   GIM_Try, /*On fail goto*//*Label 20*/ GIMT_Encode4(955), // Rule ID 14 //
     /*  927 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  931 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  935 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 0,
     /*  939 */     GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /*  943 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })
     /*  943 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  946 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  948 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  950 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  953 */     GIR_RootConstrainSelectedInstOperands,
     /*  954 */     // GIR_Coverage, 14,
     /*  954 */     GIR_EraseRootFromParent_Done,
     /*  955 */   // Label 20: @955
     /*  955 */   GIM_Try, /*On fail goto*//*Label 21*/ GIMT_Encode4(1011),
     /*  960 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  964 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  968 */     GIM_Try, /*On fail goto*//*Label 22*/ GIMT_Encode4(989), // Rule ID 15 //
     /*  973 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 0,
     /*  977 */       // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 0:{ *:[i32] })
     /*  977 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  980 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  982 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  984 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /*  987 */       GIR_RootConstrainSelectedInstOperands,
     /*  988 */       // GIR_Coverage, 15,
     /*  988 */       GIR_EraseRootFromParent_Done,
     /*  989 */     // Label 22: @989
     /*  989 */     GIM_Try, /*On fail goto*//*Label 23*/ GIMT_Encode4(1010), // Rule ID 18 //
     /*  994 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /*  998 */       // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })
     /*  998 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1001 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1003 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1005 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 1008 */       GIR_RootConstrainSelectedInstOperands,
     /* 1009 */       // GIR_Coverage, 18,
     /* 1009 */       GIR_EraseRootFromParent_Done,
     /* 1010 */     // Label 23: @1010
     /* 1010 */     GIM_Reject,
     /* 1011 */   // Label 21: @1011
     /* 1011 */   GIM_Try, /*On fail goto*//*Label 24*/ GIMT_Encode4(1090),
     /* 1016 */     GIM_CheckHasOneUse, /*MI*/0,
     /* 1018 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1022 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1026 */     GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(1047), // Rule ID 19 //
     /* 1031 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /* 1035 */       // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })
     /* 1035 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1038 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1040 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1042 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 1045 */       GIR_RootConstrainSelectedInstOperands,
     /* 1046 */       // GIR_Coverage, 19,
     /* 1046 */       GIR_EraseRootFromParent_Done,
     /* 1047 */     // Label 25: @1047
     /* 1047 */     GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1068), // Rule ID 25 //
     /* 1052 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 3,
     /* 1056 */       // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })
     /* 1056 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1059 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1061 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1063 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 1066 */       GIR_RootConstrainSelectedInstOperands,
     /* 1067 */       // GIR_Coverage, 25,
     /* 1067 */       GIR_EraseRootFromParent_Done,
     /* 1068 */     // Label 26: @1068
     /* 1068 */     GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1089), // Rule ID 34 //
     /* 1073 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 6,
     /* 1077 */       // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })
     /* 1077 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1080 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1082 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1084 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /* 1087 */       GIR_RootConstrainSelectedInstOperands,
     /* 1088 */       // GIR_Coverage, 34,
     /* 1088 */       GIR_EraseRootFromParent_Done,
     /* 1089 */     // Label 27: @1089
     /* 1089 */     GIM_Reject,
     /* 1090 */   // Label 24: @1090
     /* 1090 */   GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(1123), // Rule ID 20 //
     /* 1095 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1099 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1103 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 2,
     /* 1107 */     GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /* 1111 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })
     /* 1111 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1114 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1116 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1118 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 1121 */     GIR_RootConstrainSelectedInstOperands,
     /* 1122 */     // GIR_Coverage, 20,
     /* 1122 */     GIR_EraseRootFromParent_Done,
     /* 1123 */   // Label 28: @1123
     /* 1123 */   GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(1152), // Rule ID 21 //
     /* 1128 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1132 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1136 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 2,
     /* 1140 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })
     /* 1140 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1143 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1145 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1147 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 1150 */     GIR_RootConstrainSelectedInstOperands,
     /* 1151 */     // GIR_Coverage, 21,
     /* 1151 */     GIR_EraseRootFromParent_Done,
     /* 1152 */   // Label 29: @1152
     /* 1152 */   GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(1183), // Rule ID 22 //
     /* 1157 */     GIM_CheckHasOneUse, /*MI*/0,
     /* 1159 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1163 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1167 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 2,
     /* 1171 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })
     /* 1171 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1174 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1176 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1178 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 1181 */     GIR_RootConstrainSelectedInstOperands,
     /* 1182 */     // GIR_Coverage, 22,
     /* 1182 */     GIR_EraseRootFromParent_Done,
     /* 1183 */   // Label 30: @1183
     /* 1183 */   GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1216), // Rule ID 23 //
     /* 1188 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1192 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1196 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 3,
     /* 1200 */     GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /* 1204 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })
     /* 1204 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1207 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1209 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1211 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 1214 */     GIR_RootConstrainSelectedInstOperands,
     /* 1215 */     // GIR_Coverage, 23,
     /* 1215 */     GIR_EraseRootFromParent_Done,
     /* 1216 */   // Label 31: @1216
     /* 1216 */   GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1245), // Rule ID 24 //
     /* 1221 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1225 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1229 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 3,
     /* 1233 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })
     /* 1233 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1236 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1238 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1240 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/3,
     /* 1243 */     GIR_RootConstrainSelectedInstOperands,
     /* 1244 */     // GIR_Coverage, 24,
     /* 1244 */     GIR_EraseRootFromParent_Done,
     /* 1245 */   // Label 32: @1245
     /* 1245 */   GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1278), // Rule ID 26 //
     /* 1250 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1254 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1258 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /* 1262 */     GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /* 1266 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })
     /* 1266 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1269 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1271 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1273 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 1276 */     GIR_RootConstrainSelectedInstOperands,
     /* 1277 */     // GIR_Coverage, 26,
     /* 1277 */     GIR_EraseRootFromParent_Done,
     /* 1278 */   // Label 33: @1278
     /* 1278 */   GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1307), // Rule ID 27 //
     /* 1283 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1287 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1291 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /* 1295 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })
     /* 1295 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1298 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1300 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1302 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 1305 */     GIR_RootConstrainSelectedInstOperands,
     /* 1306 */     // GIR_Coverage, 27,
     /* 1306 */     GIR_EraseRootFromParent_Done,
     /* 1307 */   // Label 34: @1307
     /* 1307 */   GIM_Try, /*On fail goto*//*Label 35*/ GIMT_Encode4(1338), // Rule ID 28 //
     /* 1312 */     GIM_CheckHasOneUse, /*MI*/0,
     /* 1314 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1318 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1322 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /* 1326 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })
     /* 1326 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1329 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1331 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1333 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/4,
     /* 1336 */     GIR_RootConstrainSelectedInstOperands,
     /* 1337 */     // GIR_Coverage, 28,
     /* 1337 */     GIR_EraseRootFromParent_Done,
     /* 1338 */   // Label 35: @1338
     /* 1338 */   GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1371), // Rule ID 29 //
     /* 1343 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1347 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1351 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 5,
     /* 1355 */     GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /* 1359 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })
     /* 1359 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1362 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1364 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1366 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 1369 */     GIR_RootConstrainSelectedInstOperands,
     /* 1370 */     // GIR_Coverage, 29,
     /* 1370 */     GIR_EraseRootFromParent_Done,
     /* 1371 */   // Label 36: @1371
     /* 1371 */   GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1400), // Rule ID 30 //
     /* 1376 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1380 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1384 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 5,
     /* 1388 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })
     /* 1388 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1391 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1393 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1395 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 1398 */     GIR_RootConstrainSelectedInstOperands,
     /* 1399 */     // GIR_Coverage, 30,
     /* 1399 */     GIR_EraseRootFromParent_Done,
     /* 1400 */   // Label 37: @1400
     /* 1400 */   GIM_Try, /*On fail goto*//*Label 38*/ GIMT_Encode4(1431), // Rule ID 31 //
     /* 1405 */     GIM_CheckHasOneUse, /*MI*/0,
     /* 1407 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1411 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1415 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 5,
     /* 1419 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })<<P:Predicate_used_once>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })
     /* 1419 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1422 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1424 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1426 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 1429 */     GIR_RootConstrainSelectedInstOperands,
     /* 1430 */     // GIR_Coverage, 31,
     /* 1430 */     GIR_EraseRootFromParent_Done,
     /* 1431 */   // Label 38: @1431
     /* 1431 */   GIM_Try, /*On fail goto*//*Label 39*/ GIMT_Encode4(1491),
     /* 1436 */     GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_tested),
     /* 1440 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1444 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1448 */     GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1469), // Rule ID 17 //
     /* 1453 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /* 1457 */       // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })
     /* 1457 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1460 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1462 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1464 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 1467 */       GIR_RootConstrainSelectedInstOperands,
     /* 1468 */       // GIR_Coverage, 17,
     /* 1468 */       GIR_EraseRootFromParent_Done,
     /* 1469 */     // Label 40: @1469
     /* 1469 */     GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(1490), // Rule ID 32 //
     /* 1474 */       GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 6,
     /* 1478 */       // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })<<P:Predicate_tested>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })
     /* 1478 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1481 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1483 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1485 */       GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /* 1488 */       GIR_RootConstrainSelectedInstOperands,
     /* 1489 */       // GIR_Coverage, 32,
     /* 1489 */       GIR_EraseRootFromParent_Done,
     /* 1490 */     // Label 41: @1490
     /* 1490 */     GIM_Reject,
     /* 1491 */   // Label 39: @1491
     /* 1491 */   GIM_Try, /*On fail goto*//*Label 42*/ GIMT_Encode4(1520), // Rule ID 33 //
     /* 1496 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1500 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1504 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 6,
     /* 1508 */     // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 6:{ *:[i32] })
     /* 1508 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1511 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1513 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1515 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/6,
     /* 1518 */     GIR_RootConstrainSelectedInstOperands,
     /* 1519 */     // GIR_Coverage, 33,
     /* 1519 */     GIR_EraseRootFromParent_Done,
     /* 1520 */   // Label 42: @1520
     /* 1520 */   GIM_Reject,
     /* 1521 */ // Label 18: @1521
     /* 1521 */ GIM_Reject,
     /* 1522 */ // Label 2: @1522
     /* 1522 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 45*/ GIMT_Encode4(1609),
     /* 1533 */ /*GILLT_s32*//*Label 43*/ GIMT_Encode4(1541),
     /* 1537 */ /*GILLT_s64*//*Label 44*/ GIMT_Encode4(1575),
     /* 1541 */ // Label 43: @1541
     /* 1541 */ GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1574), // Rule ID 1 //
     /* 1546 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1549 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1552 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1555 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1559 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1563 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1567 */   // (xor:{ *:[i32] } Words:{ *:[i32] }:$a, Words:{ *:[i32] }:$b)  =>  (WORD:{ *:[i32] } Words:{ *:[i32] }:$a, Words:{ *:[i32] }:$b)
     /* 1567 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::WORD),
     /* 1572 */   GIR_RootConstrainSelectedInstOperands,
     /* 1573 */   // GIR_Coverage, 1,
     /* 1573 */   GIR_Done,
     /* 1574 */ // Label 46: @1574
     /* 1574 */ GIM_Reject,
     /* 1575 */ // Label 44: @1575
     /* 1575 */ GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1608), // Rule ID 0 //
     /* 1580 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1583 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1586 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1589 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1593 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1597 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::WordsRegClassID),
     /* 1601 */   // (xor:{ *:[i64] } Words:{ *:[i64] }:$a, Words:{ *:[i64] }:$b)  =>  (WORD:{ *:[i64] } Words:{ *:[i64] }:$a, Words:{ *:[i64] }:$b)
     /* 1601 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::WORD),
     /* 1606 */   GIR_RootConstrainSelectedInstOperands,
     /* 1607 */   // GIR_Coverage, 0,
     /* 1607 */   GIR_Done,
     /* 1608 */ // Label 47: @1608
     /* 1608 */ GIM_Reject,
     /* 1609 */ // Label 45: @1609
     /* 1609 */ GIM_Reject,
     /* 1610 */ // Label 3: @1610
     /* 1610 */ GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1646), // Rule ID 13 //
     /* 1615 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1618 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::short),
     /* 1623 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1626 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1629 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1633 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1637 */   // (intrinsic_wo_chain:{ *:[i32] } 2:{ *:[iPTR] }, GPR:{ *:[i32] }:$a)  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1637 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1640 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1642 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1644 */   GIR_RootConstrainSelectedInstOperands,
     /* 1645 */   // GIR_Coverage, 13,
     /* 1645 */   GIR_EraseRootFromParent_Done,
     /* 1646 */ // Label 48: @1646
     /* 1646 */ GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(1728),
     /* 1651 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/4,
     /* 1654 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::long),
     /* 1659 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1662 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1665 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 1668 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1672 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1676 */   GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1707), // Rule ID 11 //
     /* 1681 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/3, // MIs[1]
     /* 1685 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1689 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_byte),
     /* 1693 */     // MIs[1] Operand 1
     /* 1693 */     // No operand predicates
     /* 1693 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1695 */     // (intrinsic_wo_chain:{ *:[i32] } 1:{ *:[iPTR] }, GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)
     /* 1695 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1698 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1700 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1702 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 1705 */     GIR_RootConstrainSelectedInstOperands,
     /* 1706 */     // GIR_Coverage, 11,
     /* 1706 */     GIR_EraseRootFromParent_Done,
     /* 1707 */   // Label 50: @1707
     /* 1707 */   GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(1727), // Rule ID 12 //
     /* 1712 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1716 */     // (intrinsic_wo_chain:{ *:[i32] } 1:{ *:[iPTR] }, GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1716 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1719 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1721 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1723 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 1725 */     GIR_RootConstrainSelectedInstOperands,
     /* 1726 */     // GIR_Coverage, 12,
     /* 1726 */     GIR_EraseRootFromParent_Done,
     /* 1727 */   // Label 51: @1727
     /* 1727 */   GIM_Reject,
     /* 1728 */ // Label 49: @1728
     /* 1728 */ GIM_Reject,
     /* 1729 */ // Label 4: @1729
     /* 1729 */ GIM_Try, /*On fail goto*//*Label 52*/ GIMT_Encode4(1799),
     /* 1734 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1737 */   GIM_SwitchType, /*MI*/0, /*Op*/1, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 55*/ GIMT_Encode4(1798),
     /* 1748 */   /*GILLT_s32*//*Label 53*/ GIMT_Encode4(1756),
     /* 1752 */   /*GILLT_s64*//*Label 54*/ GIMT_Encode4(1777),
     /* 1756 */   // Label 53: @1756
     /* 1756 */   GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1776), // Rule ID 10 //
     /* 1761 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::FPRRegClassID),
     /* 1765 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1769 */     // (sint_to_fp:{ *:[f32] } GPR:{ *:[i32] }:$a)  =>  (NARROW:{ *:[f32] } GPR:{ *:[i32] }:$a)
     /* 1769 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::NARROW),
     /* 1774 */     GIR_RootConstrainSelectedInstOperands,
     /* 1775 */     // GIR_Coverage, 10,
     /* 1775 */     GIR_Done,
     /* 1776 */   // Label 56: @1776
     /* 1776 */   GIM_Reject,
     /* 1777 */   // Label 54: @1777
     /* 1777 */   GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1797), // Rule ID 9 //
     /* 1782 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::FPRRegClassID),
     /* 1786 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1790 */     // (sint_to_fp:{ *:[f32] } Pair:{ *:[i64] }:$a)  =>  (NARROW:{ *:[f32] } Pair:{ *:[i64] }:$a)
     /* 1790 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::NARROW),
     /* 1795 */     GIR_RootConstrainSelectedInstOperands,
     /* 1796 */     // GIR_Coverage, 9,
     /* 1796 */     GIR_Done,
     /* 1797 */   // Label 57: @1797
     /* 1797 */   GIM_Reject,
     /* 1798 */   // Label 55: @1798
     /* 1798 */   GIM_Reject,
     /* 1799 */ // Label 52: @1799
     /* 1799 */ GIM_Reject,
     /* 1800 */ // Label 5: @1800
     /* 1800 */ GIM_Reject,
     /* 1801 */ }; // Size: 1801 bytes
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

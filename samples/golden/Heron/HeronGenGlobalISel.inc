/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the Heron target                           *|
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
  typedef ComplexRendererFns(HeronInstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(HeronInstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static HeronInstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static HeronInstructionSelector::CustomRendererFn CustomRenderers[];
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
  Feature_HasFloatBit = 0,
  Feature_HasVectorBit = 1,
  Feature_HwMode1Bit = 3,
  Feature_HwMode0Bit = 2,
};

PredicateBitset HeronInstructionSelector::
computeAvailableModuleFeatures(const HeronSubtarget *Subtarget) const {
  PredicateBitset Features{};
  if (Subtarget->hasFloat())
    Features.set(Feature_HasFloatBit);
  if (Subtarget->hasVector())
    Features.set(Feature_HasVectorBit);
  if (!((Subtarget->isWide())))
    Features.set(Feature_HwMode1Bit);
  if ((Subtarget->isWide()))
    Features.set(Feature_HwMode0Bit);
  return Features;
}

void HeronInstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const HeronSubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset HeronInstructionSelector::
computeAvailableFunctionFeatures(const HeronSubtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
  GIFBS_HwMode0,
  GIFBS_HwMode1,
  GIFBS_HasFloat,
  GIFBS_HasFloat_HwMode0,
  GIFBS_HasFloat_HwMode1,
  GIFBS_HasVector,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
  {Feature_HwMode0Bit, },
  {Feature_HwMode1Bit, },
  {Feature_HasFloatBit, },
  {Feature_HasFloatBit, Feature_HwMode0Bit, },
  {Feature_HasFloatBit, Feature_HwMode1Bit, },
  {Feature_HasVectorBit, },
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
};
// See constructor for table contents

HeronInstructionSelector::ComplexMatcherMemFn
HeronInstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
};

// PatFrag predicates.
bool HeronInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool HeronInstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_I64_Predicate_frame_size = GICXXPred_Invalid + 1,
  GICXXPred_I64_Predicate_simm12,
};
bool HeronInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_frame_size: {
    return isShiftedInt<6, 4>(Imm);
  }
  case GICXXPred_I64_Predicate_simm12: {
    return isInt<12>(Imm);
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool HeronInstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool HeronInstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool HeronInstructionSelector::testSimplePredicate(unsigned) const {
    llvm_unreachable("HeronInstructionSelector does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
};
HeronInstructionSelector::CustomRendererFn
HeronInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
};

bool HeronInstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool HeronInstructionSelector::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("HeronInstructionSelector does not support custom C++ actions!");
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
const uint8_t *HeronInstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(261), /*)*//*default:*//*Label 16*/ GIMT_Encode4(3506),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(834),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(1044), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   46 */ /*TargetOpcode::G_AND*//*Label 2*/ GIMT_Encode4(1132), GIMT_Encode4(0),
     /*   54 */ /*TargetOpcode::G_XOR*//*Label 3*/ GIMT_Encode4(1440), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  142 */ /*TargetOpcode::G_BITCAST*//*Label 4*/ GIMT_Encode4(1528), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 5*/ GIMT_Encode4(1591), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  210 */ /*TargetOpcode::G_STORE*//*Label 6*/ GIMT_Encode4(2059), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  330 */ /*TargetOpcode::G_INTRINSIC*//*Label 7*/ GIMT_Encode4(2499),
     /*  334 */ /*TargetOpcode::G_INTRINSIC_W_SIDE_EFFECTS*//*Label 8*/ GIMT_Encode4(2624), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  366 */ /*TargetOpcode::G_CONSTANT*//*Label 9*/ GIMT_Encode4(2693), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  546 */ /*TargetOpcode::G_FADD*//*Label 10*/ GIMT_Encode4(2779),
     /*  550 */ /*TargetOpcode::G_FSUB*//*Label 11*/ GIMT_Encode4(2943),
     /*  554 */ /*TargetOpcode::G_FMUL*//*Label 12*/ GIMT_Encode4(3107), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  626 */ /*TargetOpcode::G_FPTRUNC*//*Label 13*/ GIMT_Encode4(3271), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  638 */ /*TargetOpcode::G_SITOFP*//*Label 14*/ GIMT_Encode4(3306), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  830 */ /*TargetOpcode::G_CTPOP*//*Label 15*/ GIMT_Encode4(3432),
     /*  834 */ // Label 0: @834
     /*  834 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(4), /*)*//*default:*//*Label 20*/ GIMT_Encode4(1043),
     /*  845 */ /*GILLT_s32*//*Label 17*/ GIMT_Encode4(861),
     /*  849 */ /*GILLT_s64*//*Label 18*/ GIMT_Encode4(935), GIMT_Encode4(0),
     /*  857 */ /*GILLT_v4s32*//*Label 19*/ GIMT_Encode4(1009),
     /*  861 */ // Label 17: @861
     /*  861 */ GIM_Try, /*On fail goto*//*Label 21*/ GIMT_Encode4(934),
     /*  866 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  869 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  872 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /*  876 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /*  880 */   GIM_Try, /*On fail goto*//*Label 22*/ GIMT_Encode4(914), // Rule ID 9 //
     /*  885 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /*  888 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  892 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  896 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /*  900 */     // MIs[1] Operand 1
     /*  900 */     // No operand predicates
     /*  900 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  902 */     // (add:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$right)  =>  (ADDI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
     /*  902 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::ADDI),
     /*  905 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /*  907 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /*  909 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /*  912 */     GIR_RootConstrainSelectedInstOperands,
     /*  913 */     // GIR_Coverage, 9,
     /*  913 */     GIR_EraseRootFromParent_Done,
     /*  914 */   // Label 22: @914
     /*  914 */   GIM_Try, /*On fail goto*//*Label 23*/ GIMT_Encode4(933), // Rule ID 1 //
     /*  919 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /*  922 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /*  926 */     // (add:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (ADD:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /*  926 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::ADD),
     /*  931 */     GIR_RootConstrainSelectedInstOperands,
     /*  932 */     // GIR_Coverage, 1,
     /*  932 */     GIR_Done,
     /*  933 */   // Label 23: @933
     /*  933 */   GIM_Reject,
     /*  934 */ // Label 21: @934
     /*  934 */ GIM_Reject,
     /*  935 */ // Label 18: @935
     /*  935 */ GIM_Try, /*On fail goto*//*Label 24*/ GIMT_Encode4(1008),
     /*  940 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  943 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  946 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /*  950 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /*  954 */   GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(988), // Rule ID 8 //
     /*  959 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /*  962 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  966 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  970 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /*  974 */     // MIs[1] Operand 1
     /*  974 */     // No operand predicates
     /*  974 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  976 */     // (add:{ *:[i64] } GPR:{ *:[i64] }:$left, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$right)  =>  (ADDI:{ *:[i64] } GPR:{ *:[i64] }:$left, (imm:{ *:[i64] }):$right)
     /*  976 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::ADDI),
     /*  979 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /*  981 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /*  983 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /*  986 */     GIR_RootConstrainSelectedInstOperands,
     /*  987 */     // GIR_Coverage, 8,
     /*  987 */     GIR_EraseRootFromParent_Done,
     /*  988 */   // Label 25: @988
     /*  988 */   GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1007), // Rule ID 0 //
     /*  993 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /*  996 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1000 */     // (add:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)  =>  (ADD:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
     /* 1000 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::ADD),
     /* 1005 */     GIR_RootConstrainSelectedInstOperands,
     /* 1006 */     // GIR_Coverage, 0,
     /* 1006 */     GIR_Done,
     /* 1007 */   // Label 26: @1007
     /* 1007 */   GIM_Reject,
     /* 1008 */ // Label 24: @1008
     /* 1008 */ GIM_Reject,
     /* 1009 */ // Label 19: @1009
     /* 1009 */ GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1042), // Rule ID 35 //
     /* 1014 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 1017 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 1020 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 1023 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 1027 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 1031 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 1035 */   // (add:{ *:[v4i32] } VR:{ *:[v4i32] }:$left, VR:{ *:[v4i32] }:$right)  =>  (ADD_4W:{ *:[v4i32] } VR:{ *:[v4i32] }:$left, VR:{ *:[v4i32] }:$right)
     /* 1035 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::ADD_4W),
     /* 1040 */   GIR_RootConstrainSelectedInstOperands,
     /* 1041 */   // GIR_Coverage, 35,
     /* 1041 */   GIR_Done,
     /* 1042 */ // Label 27: @1042
     /* 1042 */ GIM_Reject,
     /* 1043 */ // Label 20: @1043
     /* 1043 */ GIM_Reject,
     /* 1044 */ // Label 1: @1044
     /* 1044 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 30*/ GIMT_Encode4(1131),
     /* 1055 */ /*GILLT_s32*//*Label 28*/ GIMT_Encode4(1063),
     /* 1059 */ /*GILLT_s64*//*Label 29*/ GIMT_Encode4(1097),
     /* 1063 */ // Label 28: @1063
     /* 1063 */ GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1096), // Rule ID 3 //
     /* 1068 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1071 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1074 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1077 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1081 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1085 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1089 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (SUB:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1089 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::SUB),
     /* 1094 */   GIR_RootConstrainSelectedInstOperands,
     /* 1095 */   // GIR_Coverage, 3,
     /* 1095 */   GIR_Done,
     /* 1096 */ // Label 31: @1096
     /* 1096 */ GIM_Reject,
     /* 1097 */ // Label 29: @1097
     /* 1097 */ GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1130), // Rule ID 2 //
     /* 1102 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1105 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1108 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1111 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1115 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1119 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1123 */   // (sub:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)  =>  (SUB:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
     /* 1123 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::SUB),
     /* 1128 */   GIR_RootConstrainSelectedInstOperands,
     /* 1129 */   // GIR_Coverage, 2,
     /* 1129 */   GIR_Done,
     /* 1130 */ // Label 32: @1130
     /* 1130 */ GIM_Reject,
     /* 1131 */ // Label 30: @1131
     /* 1131 */ GIM_Reject,
     /* 1132 */ // Label 2: @1132
     /* 1132 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 35*/ GIMT_Encode4(1439),
     /* 1143 */ /*GILLT_s32*//*Label 33*/ GIMT_Encode4(1151),
     /* 1147 */ /*GILLT_s64*//*Label 34*/ GIMT_Encode4(1295),
     /* 1151 */ // Label 33: @1151
     /* 1151 */ GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1294),
     /* 1156 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1159 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1162 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1166 */   GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1218), // Rule ID 63 //
     /* 1171 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1174 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1178 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1182 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1186 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 1190 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1195 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 1199 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1203 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1205 */     // (and:{ *:[i32] } (xor:{ *:[i32] } GPR:{ *:[i32] }:$right, -1:{ *:[i32] }), GPR:{ *:[i32] }:$left)  =>  (ANDNOT:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1205 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::ANDNOT),
     /* 1208 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1210 */     GIR_RootToRootCopy, /*OpIdx*/2, // left
     /* 1212 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // right
     /* 1216 */     GIR_RootConstrainSelectedInstOperands,
     /* 1217 */     // GIR_Coverage, 63,
     /* 1217 */     GIR_EraseRootFromParent_Done,
     /* 1218 */   // Label 37: @1218
     /* 1218 */   GIM_Try, /*On fail goto*//*Label 38*/ GIMT_Encode4(1270), // Rule ID 15 //
     /* 1223 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1226 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1230 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1234 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1238 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1242 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 1246 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1251 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 1255 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1257 */     // (and:{ *:[i32] } GPR:{ *:[i32] }:$left, (xor:{ *:[i32] } GPR:{ *:[i32] }:$right, -1:{ *:[i32] }))  =>  (ANDNOT:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1257 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::ANDNOT),
     /* 1260 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1262 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /* 1264 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // right
     /* 1268 */     GIR_RootConstrainSelectedInstOperands,
     /* 1269 */     // GIR_Coverage, 15,
     /* 1269 */     GIR_EraseRootFromParent_Done,
     /* 1270 */   // Label 38: @1270
     /* 1270 */   GIM_Try, /*On fail goto*//*Label 39*/ GIMT_Encode4(1293), // Rule ID 5 //
     /* 1275 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1278 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1282 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1286 */     // (and:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (AND:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1286 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::AND),
     /* 1291 */     GIR_RootConstrainSelectedInstOperands,
     /* 1292 */     // GIR_Coverage, 5,
     /* 1292 */     GIR_Done,
     /* 1293 */   // Label 39: @1293
     /* 1293 */   GIM_Reject,
     /* 1294 */ // Label 36: @1294
     /* 1294 */ GIM_Reject,
     /* 1295 */ // Label 34: @1295
     /* 1295 */ GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1438),
     /* 1300 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1303 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1306 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1310 */   GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(1362), // Rule ID 62 //
     /* 1315 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1318 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1322 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1326 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1330 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1334 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1339 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 1343 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1347 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1349 */     // (and:{ *:[i64] } (xor:{ *:[i64] } GPR:{ *:[i64] }:$right, -1:{ *:[i64] }), GPR:{ *:[i64] }:$left)  =>  (ANDNOT:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
     /* 1349 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::ANDNOT),
     /* 1352 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1354 */     GIR_RootToRootCopy, /*OpIdx*/2, // left
     /* 1356 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // right
     /* 1360 */     GIR_RootConstrainSelectedInstOperands,
     /* 1361 */     // GIR_Coverage, 62,
     /* 1361 */     GIR_EraseRootFromParent_Done,
     /* 1362 */   // Label 41: @1362
     /* 1362 */   GIM_Try, /*On fail goto*//*Label 42*/ GIMT_Encode4(1414), // Rule ID 14 //
     /* 1367 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1370 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1374 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1378 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_XOR),
     /* 1382 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1386 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1390 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1395 */     GIM_CheckConstantInt8, /*MI*/1, /*Op*/2, 255,
     /* 1399 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1401 */     // (and:{ *:[i64] } GPR:{ *:[i64] }:$left, (xor:{ *:[i64] } GPR:{ *:[i64] }:$right, -1:{ *:[i64] }))  =>  (ANDNOT:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
     /* 1401 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::ANDNOT),
     /* 1404 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1406 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /* 1408 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // right
     /* 1412 */     GIR_RootConstrainSelectedInstOperands,
     /* 1413 */     // GIR_Coverage, 14,
     /* 1413 */     GIR_EraseRootFromParent_Done,
     /* 1414 */   // Label 42: @1414
     /* 1414 */   GIM_Try, /*On fail goto*//*Label 43*/ GIMT_Encode4(1437), // Rule ID 4 //
     /* 1419 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1422 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1426 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1430 */     // (and:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)  =>  (AND:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
     /* 1430 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::AND),
     /* 1435 */     GIR_RootConstrainSelectedInstOperands,
     /* 1436 */     // GIR_Coverage, 4,
     /* 1436 */     GIR_Done,
     /* 1437 */   // Label 43: @1437
     /* 1437 */   GIM_Reject,
     /* 1438 */ // Label 40: @1438
     /* 1438 */ GIM_Reject,
     /* 1439 */ // Label 35: @1439
     /* 1439 */ GIM_Reject,
     /* 1440 */ // Label 3: @1440
     /* 1440 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 46*/ GIMT_Encode4(1527),
     /* 1451 */ /*GILLT_s32*//*Label 44*/ GIMT_Encode4(1459),
     /* 1455 */ /*GILLT_s64*//*Label 45*/ GIMT_Encode4(1493),
     /* 1459 */ // Label 44: @1459
     /* 1459 */ GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1492), // Rule ID 7 //
     /* 1464 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1467 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1470 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1473 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1477 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1481 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1485 */   // (xor:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (XOR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1485 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::XOR),
     /* 1490 */   GIR_RootConstrainSelectedInstOperands,
     /* 1491 */   // GIR_Coverage, 7,
     /* 1491 */   GIR_Done,
     /* 1492 */ // Label 47: @1492
     /* 1492 */ GIM_Reject,
     /* 1493 */ // Label 45: @1493
     /* 1493 */ GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1526), // Rule ID 6 //
     /* 1498 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1501 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1504 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 1507 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1511 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1515 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1519 */   // (xor:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)  =>  (XOR:{ *:[i64] } GPR:{ *:[i64] }:$left, GPR:{ *:[i64] }:$right)
     /* 1519 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::XOR),
     /* 1524 */   GIR_RootConstrainSelectedInstOperands,
     /* 1525 */   // GIR_Coverage, 6,
     /* 1525 */   GIR_Done,
     /* 1526 */ // Label 48: @1526
     /* 1526 */ GIM_Reject,
     /* 1527 */ // Label 46: @1527
     /* 1527 */ GIM_Reject,
     /* 1528 */ // Label 4: @1528
     /* 1528 */ GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(1590),
     /* 1533 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_v4s32,
     /* 1536 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 1539 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 1543 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 1547 */   GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1568), // Rule ID 60 //
     /* 1552 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 1555 */     // (bitconvert:{ *:[v4i32] } VR:{ *:[v4f32] }:$vector)  =>  VR:{ *:[v4i32] }:$vector
     /* 1555 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 1558 */     GIR_RootToRootCopy, /*OpIdx*/0, // result
     /* 1560 */     GIR_RootToRootCopy, /*OpIdx*/1, // vector
     /* 1562 */     GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Heron::VRRegClassID),
     /* 1567 */     // GIR_Coverage, 60,
     /* 1567 */     GIR_EraseRootFromParent_Done,
     /* 1568 */   // Label 50: @1568
     /* 1568 */   GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(1589), // Rule ID 61 //
     /* 1573 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 1576 */     // (bitconvert:{ *:[v4f32] } VR:{ *:[v4i32] }:$vector)  =>  VR:{ *:[v4f32] }:$vector
     /* 1576 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 1579 */     GIR_RootToRootCopy, /*OpIdx*/0, // result
     /* 1581 */     GIR_RootToRootCopy, /*OpIdx*/1, // vector
     /* 1583 */     GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Heron::VRRegClassID),
     /* 1588 */     // GIR_Coverage, 61,
     /* 1588 */     GIR_EraseRootFromParent_Done,
     /* 1589 */   // Label 51: @1589
     /* 1589 */   GIM_Reject,
     /* 1590 */ // Label 49: @1590
     /* 1590 */ GIM_Reject,
     /* 1591 */ // Label 5: @1591
     /* 1591 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 54*/ GIMT_Encode4(2058),
     /* 1602 */ /*GILLT_s32*//*Label 52*/ GIMT_Encode4(1610),
     /* 1606 */ /*GILLT_s64*//*Label 53*/ GIMT_Encode4(1723),
     /* 1610 */ // Label 52: @1610
     /* 1610 */ GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1722),
     /* 1615 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1618 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1622 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1626 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1630 */   GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1693), // Rule ID 43 //
     /* 1635 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1638 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1642 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 1646 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1650 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 1654 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1659 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1663 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1667 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 1671 */     // MIs[2] Operand 1
     /* 1671 */     // No operand predicates
     /* 1671 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1673 */     // (ld:{ *:[i32] } (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LOAD:{ *:[i32] } ?:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset)
     /* 1673 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::LOAD),
     /* 1676 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1678 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 1682 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /* 1685 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 1691 */     GIR_RootConstrainSelectedInstOperands,
     /* 1692 */     // GIR_Coverage, 43,
     /* 1692 */     GIR_EraseRootFromParent_Done,
     /* 1693 */   // Label 56: @1693
     /* 1693 */   GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1721), // Rule ID 41 //
     /* 1698 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 1701 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1705 */     // (ld:{ *:[i32] } GPR:{ *:[i32] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LOAD:{ *:[i32] } ?:{ *:[i32] }:$base, 0:{ *:[i32] })
     /* 1705 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::LOAD),
     /* 1708 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1710 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 1712 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 1715 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1719 */     GIR_RootConstrainSelectedInstOperands,
     /* 1720 */     // GIR_Coverage, 41,
     /* 1720 */     GIR_EraseRootFromParent_Done,
     /* 1721 */   // Label 57: @1721
     /* 1721 */   GIM_Reject,
     /* 1722 */ // Label 55: @1722
     /* 1722 */ GIM_Reject,
     /* 1723 */ // Label 53: @1723
     /* 1723 */ GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(2057),
     /* 1728 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1731 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1735 */   GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(1806), // Rule ID 42 //
     /* 1740 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1743 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1747 */     // MIs[0] Operand 1
     /* 1747 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 1751 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1755 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 1759 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1763 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1767 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1772 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1776 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1780 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 1784 */     // MIs[2] Operand 1
     /* 1784 */     // No operand predicates
     /* 1784 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1786 */     // (ld:{ *:[i64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LOAD:{ *:[i64] } ?:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)
     /* 1786 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::LOAD),
     /* 1789 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1791 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 1795 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /* 1798 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 1804 */     GIR_RootConstrainSelectedInstOperands,
     /* 1805 */     // GIR_Coverage, 42,
     /* 1805 */     GIR_EraseRootFromParent_Done,
     /* 1806 */   // Label 59: @1806
     /* 1806 */   GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(1877), // Rule ID 50 //
     /* 1811 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode0),
     /* 1814 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 1818 */     // MIs[0] Operand 1
     /* 1818 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 1822 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1826 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 1830 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1834 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1838 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1843 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1847 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1851 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 1855 */     // MIs[2] Operand 1
     /* 1855 */     // No operand predicates
     /* 1855 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1857 */     // (ld:{ *:[f64] } (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (FLOAD_D:{ *:[f64] } ?:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)
     /* 1857 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::FLOAD_D),
     /* 1860 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1862 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 1866 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /* 1869 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 1875 */     GIR_RootConstrainSelectedInstOperands,
     /* 1876 */     // GIR_Coverage, 50,
     /* 1876 */     GIR_EraseRootFromParent_Done,
     /* 1877 */   // Label 60: @1877
     /* 1877 */   GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(1948), // Rule ID 51 //
     /* 1882 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode1),
     /* 1885 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 1889 */     // MIs[0] Operand 1
     /* 1889 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1893 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1897 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 1901 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1905 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 1909 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1914 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1918 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1922 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 1926 */     // MIs[2] Operand 1
     /* 1926 */     // No operand predicates
     /* 1926 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1928 */     // (ld:{ *:[f64] } (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (FLOAD_D:{ *:[f64] } ?:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset)
     /* 1928 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::FLOAD_D),
     /* 1931 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1933 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 1937 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /* 1940 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 1946 */     GIR_RootConstrainSelectedInstOperands,
     /* 1947 */     // GIR_Coverage, 51,
     /* 1947 */     GIR_EraseRootFromParent_Done,
     /* 1948 */   // Label 61: @1948
     /* 1948 */   GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(1984), // Rule ID 40 //
     /* 1953 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 1956 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1960 */     // MIs[0] base
     /* 1960 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 1964 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 1968 */     // (ld:{ *:[i64] } GPR:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LOAD:{ *:[i64] } ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 1968 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::LOAD),
     /* 1971 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1973 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 1975 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 1978 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1982 */     GIR_RootConstrainSelectedInstOperands,
     /* 1983 */     // GIR_Coverage, 40,
     /* 1983 */     GIR_EraseRootFromParent_Done,
     /* 1984 */   // Label 62: @1984
     /* 1984 */   GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(2020), // Rule ID 48 //
     /* 1989 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode0),
     /* 1992 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 1996 */     // MIs[0] base
     /* 1996 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2000 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2004 */     // (ld:{ *:[f64] } GPR:{ *:[i64] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (FLOAD_D:{ *:[f64] } ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 2004 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::FLOAD_D),
     /* 2007 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2009 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2011 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2014 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2018 */     GIR_RootConstrainSelectedInstOperands,
     /* 2019 */     // GIR_Coverage, 48,
     /* 2019 */     GIR_EraseRootFromParent_Done,
     /* 2020 */   // Label 63: @2020
     /* 2020 */   GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(2056), // Rule ID 49 //
     /* 2025 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode1),
     /* 2028 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 2032 */     // MIs[0] base
     /* 2032 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 2036 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2040 */     // (ld:{ *:[f64] } GPR:{ *:[i32] }:$base)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (FLOAD_D:{ *:[f64] } ?:{ *:[i32] }:$base, 0:{ *:[i32] })
     /* 2040 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::FLOAD_D),
     /* 2043 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2045 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2047 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2050 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2054 */     GIR_RootConstrainSelectedInstOperands,
     /* 2055 */     // GIR_Coverage, 49,
     /* 2055 */     GIR_EraseRootFromParent_Done,
     /* 2056 */   // Label 64: @2056
     /* 2056 */   GIM_Reject,
     /* 2057 */ // Label 58: @2057
     /* 2057 */ GIM_Reject,
     /* 2058 */ // Label 54: @2058
     /* 2058 */ GIM_Reject,
     /* 2059 */ // Label 6: @2059
     /* 2059 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 67*/ GIMT_Encode4(2498),
     /* 2070 */ /*GILLT_s32*//*Label 65*/ GIMT_Encode4(2078),
     /* 2074 */ /*GILLT_s64*//*Label 66*/ GIMT_Encode4(2187),
     /* 2078 */ // Label 65: @2078
     /* 2078 */ GIM_Try, /*On fail goto*//*Label 68*/ GIMT_Encode4(2186),
     /* 2083 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2086 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2090 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 2094 */   GIM_Try, /*On fail goto*//*Label 69*/ GIMT_Encode4(2157), // Rule ID 47 //
     /* 2099 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 2102 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2106 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2110 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 2114 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 2118 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2123 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2127 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2131 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2135 */     // MIs[2] Operand 1
     /* 2135 */     // No operand predicates
     /* 2135 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2137 */     // (st WordVT:{ *:[i32] }:$value, (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STORE ?:{ *:[i32] }:$value, ?:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset)
     /* 2137 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::STORE),
     /* 2140 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 2142 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2146 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /* 2149 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2155 */     GIR_RootConstrainSelectedInstOperands,
     /* 2156 */     // GIR_Coverage, 47,
     /* 2156 */     GIR_EraseRootFromParent_Done,
     /* 2157 */   // Label 69: @2157
     /* 2157 */   GIM_Try, /*On fail goto*//*Label 70*/ GIMT_Encode4(2185), // Rule ID 45 //
     /* 2162 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 2165 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2169 */     // (st WordVT:{ *:[i32] }:$value, GPR:{ *:[i32] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STORE ?:{ *:[i32] }:$value, ?:{ *:[i32] }:$base, 0:{ *:[i32] })
     /* 2169 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::STORE),
     /* 2172 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 2174 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2176 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2179 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2183 */     GIR_RootConstrainSelectedInstOperands,
     /* 2184 */     // GIR_Coverage, 45,
     /* 2184 */     GIR_EraseRootFromParent_Done,
     /* 2185 */   // Label 70: @2185
     /* 2185 */   GIM_Reject,
     /* 2186 */ // Label 68: @2186
     /* 2186 */ GIM_Reject,
     /* 2187 */ // Label 66: @2187
     /* 2187 */ GIM_Try, /*On fail goto*//*Label 71*/ GIMT_Encode4(2497),
     /* 2192 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 2195 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 2199 */   GIM_Try, /*On fail goto*//*Label 72*/ GIMT_Encode4(2266), // Rule ID 46 //
     /* 2204 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 2207 */     // MIs[0] Operand 1
     /* 2207 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2211 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2215 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2219 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2223 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2227 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2232 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2236 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2240 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2244 */     // MIs[2] Operand 1
     /* 2244 */     // No operand predicates
     /* 2244 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2246 */     // (st WordVT:{ *:[i64] }:$value, (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STORE ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)
     /* 2246 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::STORE),
     /* 2249 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 2251 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2255 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /* 2258 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2264 */     GIR_RootConstrainSelectedInstOperands,
     /* 2265 */     // GIR_Coverage, 46,
     /* 2265 */     GIR_EraseRootFromParent_Done,
     /* 2266 */   // Label 72: @2266
     /* 2266 */   GIM_Try, /*On fail goto*//*Label 73*/ GIMT_Encode4(2333), // Rule ID 54 //
     /* 2271 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode0),
     /* 2274 */     // MIs[0] Operand 1
     /* 2274 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2278 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2282 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2286 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 2290 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 2294 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2299 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2303 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2307 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2311 */     // MIs[2] Operand 1
     /* 2311 */     // No operand predicates
     /* 2311 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2313 */     // (st f64:{ *:[f64] }:$value, (add:{ *:[i64] } GPR:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (FSTORE_D ?:{ *:[f64] }:$value, ?:{ *:[i64] }:$base, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$offset)
     /* 2313 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::FSTORE_D),
     /* 2316 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 2318 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2322 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /* 2325 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2331 */     GIR_RootConstrainSelectedInstOperands,
     /* 2332 */     // GIR_Coverage, 54,
     /* 2332 */     GIR_EraseRootFromParent_Done,
     /* 2333 */   // Label 73: @2333
     /* 2333 */   GIM_Try, /*On fail goto*//*Label 74*/ GIMT_Encode4(2400), // Rule ID 55 //
     /* 2338 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode1),
     /* 2341 */     // MIs[0] Operand 1
     /* 2341 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 2345 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 2349 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 2353 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 2357 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 2361 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2366 */     GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 2370 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2374 */     GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2378 */     // MIs[2] Operand 1
     /* 2378 */     // No operand predicates
     /* 2378 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 2380 */     // (st f64:{ *:[f64] }:$value, (add:{ *:[i32] } GPR:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset))<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (FSTORE_D ?:{ *:[f64] }:$value, ?:{ *:[i32] }:$base, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$offset)
     /* 2380 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::FSTORE_D),
     /* 2383 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 2385 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // base
     /* 2389 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // offset
     /* 2392 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 2398 */     GIR_RootConstrainSelectedInstOperands,
     /* 2399 */     // GIR_Coverage, 55,
     /* 2399 */     GIR_EraseRootFromParent_Done,
     /* 2400 */   // Label 74: @2400
     /* 2400 */   GIM_Try, /*On fail goto*//*Label 75*/ GIMT_Encode4(2432), // Rule ID 44 //
     /* 2405 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 2408 */     // MIs[0] base
     /* 2408 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2412 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2416 */     // (st WordVT:{ *:[i64] }:$value, GPR:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STORE ?:{ *:[i64] }:$value, ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 2416 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::STORE),
     /* 2419 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 2421 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2423 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2426 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2430 */     GIR_RootConstrainSelectedInstOperands,
     /* 2431 */     // GIR_Coverage, 44,
     /* 2431 */     GIR_EraseRootFromParent_Done,
     /* 2432 */   // Label 75: @2432
     /* 2432 */   GIM_Try, /*On fail goto*//*Label 76*/ GIMT_Encode4(2464), // Rule ID 52 //
     /* 2437 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode0),
     /* 2440 */     // MIs[0] base
     /* 2440 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2444 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2448 */     // (st f64:{ *:[f64] }:$value, GPR:{ *:[i64] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (FSTORE_D ?:{ *:[f64] }:$value, ?:{ *:[i64] }:$base, 0:{ *:[i64] })
     /* 2448 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::FSTORE_D),
     /* 2451 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 2453 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2455 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2458 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2462 */     GIR_RootConstrainSelectedInstOperands,
     /* 2463 */     // GIR_Coverage, 52,
     /* 2463 */     GIR_EraseRootFromParent_Done,
     /* 2464 */   // Label 76: @2464
     /* 2464 */   GIM_Try, /*On fail goto*//*Label 77*/ GIMT_Encode4(2496), // Rule ID 53 //
     /* 2469 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode1),
     /* 2472 */     // MIs[0] base
     /* 2472 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 2476 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2480 */     // (st f64:{ *:[f64] }:$value, GPR:{ *:[i32] }:$base)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (FSTORE_D ?:{ *:[f64] }:$value, ?:{ *:[i32] }:$base, 0:{ *:[i32] })
     /* 2480 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::FSTORE_D),
     /* 2483 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 2485 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2487 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 2490 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2494 */     GIR_RootConstrainSelectedInstOperands,
     /* 2495 */     // GIR_Coverage, 53,
     /* 2495 */     GIR_EraseRootFromParent_Done,
     /* 2496 */   // Label 77: @2496
     /* 2496 */   GIM_Reject,
     /* 2497 */ // Label 71: @2497
     /* 2497 */ GIM_Reject,
     /* 2498 */ // Label 67: @2498
     /* 2498 */ GIM_Reject,
     /* 2499 */ // Label 7: @2499
     /* 2499 */ GIM_Try, /*On fail goto*//*Label 78*/ GIMT_Encode4(2575),
     /* 2504 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 2507 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::heron_reverse),
     /* 2512 */   GIM_Try, /*On fail goto*//*Label 79*/ GIMT_Encode4(2543), // Rule ID 12 //
     /* 2517 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 2520 */     GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 2523 */     GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2526 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2530 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2534 */     // (intrinsic_wo_chain:{ *:[i64] } 4:{ *:[iPTR] }, GPR:{ *:[i64] }:$value)  =>  (REVERSE:{ *:[i64] } GPR:{ *:[i64] }:$value)
     /* 2534 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::REVERSE),
     /* 2537 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2539 */     GIR_RootToRootCopy, /*OpIdx*/2, // value
     /* 2541 */     GIR_RootConstrainSelectedInstOperands,
     /* 2542 */     // GIR_Coverage, 12,
     /* 2542 */     GIR_EraseRootFromParent_Done,
     /* 2543 */   // Label 79: @2543
     /* 2543 */   GIM_Try, /*On fail goto*//*Label 80*/ GIMT_Encode4(2574), // Rule ID 13 //
     /* 2548 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 2551 */     GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2554 */     GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2557 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2561 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2565 */     // (intrinsic_wo_chain:{ *:[i32] } 4:{ *:[iPTR] }, GPR:{ *:[i32] }:$value)  =>  (REVERSE:{ *:[i32] } GPR:{ *:[i32] }:$value)
     /* 2565 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::REVERSE),
     /* 2568 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2570 */     GIR_RootToRootCopy, /*OpIdx*/2, // value
     /* 2572 */     GIR_RootConstrainSelectedInstOperands,
     /* 2573 */     // GIR_Coverage, 13,
     /* 2573 */     GIR_EraseRootFromParent_Done,
     /* 2574 */   // Label 80: @2574
     /* 2574 */   GIM_Reject,
     /* 2575 */ // Label 78: @2575
     /* 2575 */ GIM_Try, /*On fail goto*//*Label 81*/ GIMT_Encode4(2623), // Rule ID 37 //
     /* 2580 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 2583 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/4,
     /* 2586 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::heron_dot),
     /* 2591 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2594 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 2597 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_v4s32,
     /* 2600 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 2604 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 2608 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 2612 */   // (intrinsic_wo_chain:{ *:[f32] } 2:{ *:[iPTR] }, VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)  =>  (DOT:{ *:[f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)
     /* 2612 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::DOT),
     /* 2615 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2617 */   GIR_RootToRootCopy, /*OpIdx*/2, // left
     /* 2619 */   GIR_RootToRootCopy, /*OpIdx*/3, // right
     /* 2621 */   GIR_RootConstrainSelectedInstOperands,
     /* 2622 */   // GIR_Coverage, 37,
     /* 2622 */   GIR_EraseRootFromParent_Done,
     /* 2623 */ // Label 81: @2623
     /* 2623 */ GIM_Reject,
     /* 2624 */ // Label 8: @2624
     /* 2624 */ GIM_Try, /*On fail goto*//*Label 82*/ GIMT_Encode4(2692),
     /* 2629 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/2,
     /* 2632 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/0, GIMT_Encode2(Intrinsic::heron_prefetch),
     /* 2637 */   GIM_Try, /*On fail goto*//*Label 83*/ GIMT_Encode4(2664), // Rule ID 16 //
     /* 2642 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 2645 */     // MIs[0] base
     /* 2645 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/64,
     /* 2649 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2653 */     // (intrinsic_void 3:{ *:[iPTR] }, GPR:{ *:[i64] }:$base)  =>  (PREFETCH GPR:{ *:[i64] }:$base)
     /* 2653 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::PREFETCH),
     /* 2656 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2658 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2662 */     GIR_RootConstrainSelectedInstOperands,
     /* 2663 */     // GIR_Coverage, 16,
     /* 2663 */     GIR_EraseRootFromParent_Done,
     /* 2664 */   // Label 83: @2664
     /* 2664 */   GIM_Try, /*On fail goto*//*Label 84*/ GIMT_Encode4(2691), // Rule ID 17 //
     /* 2669 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 2672 */     // MIs[0] base
     /* 2672 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 2676 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2680 */     // (intrinsic_void 3:{ *:[iPTR] }, GPR:{ *:[i32] }:$base)  =>  (PREFETCH GPR:{ *:[i32] }:$base)
     /* 2680 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::PREFETCH),
     /* 2683 */     GIR_RootToRootCopy, /*OpIdx*/1, // base
     /* 2685 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 2689 */     GIR_RootConstrainSelectedInstOperands,
     /* 2690 */     // GIR_Coverage, 17,
     /* 2690 */     GIR_EraseRootFromParent_Done,
     /* 2691 */   // Label 84: @2691
     /* 2691 */   GIM_Reject,
     /* 2692 */ // Label 82: @2692
     /* 2692 */ GIM_Reject,
     /* 2693 */ // Label 9: @2693
     /* 2693 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 87*/ GIMT_Encode4(2778),
     /* 2704 */ /*GILLT_s32*//*Label 85*/ GIMT_Encode4(2712),
     /* 2708 */ /*GILLT_s64*//*Label 86*/ GIMT_Encode4(2745),
     /* 2712 */ // Label 85: @2712
     /* 2712 */ GIM_Try, /*On fail goto*//*Label 88*/ GIMT_Encode4(2744), // Rule ID 39 //
     /* 2717 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 2720 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2724 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2728 */   // MIs[0] Operand 1
     /* 2728 */   // No operand predicates
     /* 2728 */   // (imm:{ *:[i32] })<<P:Predicate_simm12>>:$value  =>  (ADDI:{ *:[i32] } X0:{ *:[i32] }, (imm:{ *:[i32] })<<P:Predicate_simm12>>:$value)
     /* 2728 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::ADDI),
     /* 2731 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2733 */   GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Heron::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 2739 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 2742 */   GIR_RootConstrainSelectedInstOperands,
     /* 2743 */   // GIR_Coverage, 39,
     /* 2743 */   GIR_EraseRootFromParent_Done,
     /* 2744 */ // Label 88: @2744
     /* 2744 */ GIM_Reject,
     /* 2745 */ // Label 86: @2745
     /* 2745 */ GIM_Try, /*On fail goto*//*Label 89*/ GIMT_Encode4(2777), // Rule ID 38 //
     /* 2750 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 2753 */   GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm12),
     /* 2757 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 2761 */   // MIs[0] Operand 1
     /* 2761 */   // No operand predicates
     /* 2761 */   // (imm:{ *:[i64] })<<P:Predicate_simm12>>:$value  =>  (ADDI:{ *:[i64] } X0:{ *:[i64] }, (imm:{ *:[i64] })<<P:Predicate_simm12>>:$value)
     /* 2761 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::ADDI),
     /* 2764 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2766 */   GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Heron::X0), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 2772 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 2775 */   GIR_RootConstrainSelectedInstOperands,
     /* 2776 */   // GIR_Coverage, 38,
     /* 2776 */   GIR_EraseRootFromParent_Done,
     /* 2777 */ // Label 89: @2777
     /* 2777 */ GIM_Reject,
     /* 2778 */ // Label 87: @2778
     /* 2778 */ GIM_Reject,
     /* 2779 */ // Label 10: @2779
     /* 2779 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(4), /*)*//*default:*//*Label 94*/ GIMT_Encode4(2942),
     /* 2790 */ /*GILLT_s32*//*Label 90*/ GIMT_Encode4(2806),
     /* 2794 */ /*GILLT_s64*//*Label 91*/ GIMT_Encode4(2840),
     /* 2798 */ /*GILLT_v2s64*//*Label 92*/ GIMT_Encode4(2874),
     /* 2802 */ /*GILLT_v4s32*//*Label 93*/ GIMT_Encode4(2908),
     /* 2806 */ // Label 90: @2806
     /* 2806 */ GIM_Try, /*On fail goto*//*Label 95*/ GIMT_Encode4(2839), // Rule ID 18 //
     /* 2811 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat),
     /* 2814 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2817 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2820 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 2824 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 2828 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 2832 */   // (fadd:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)  =>  (FADD_S:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)
     /* 2832 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FADD_S),
     /* 2837 */   GIR_RootConstrainSelectedInstOperands,
     /* 2838 */   // GIR_Coverage, 18,
     /* 2838 */   GIR_Done,
     /* 2839 */ // Label 95: @2839
     /* 2839 */ GIM_Reject,
     /* 2840 */ // Label 91: @2840
     /* 2840 */ GIM_Try, /*On fail goto*//*Label 96*/ GIMT_Encode4(2873), // Rule ID 19 //
     /* 2845 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat),
     /* 2848 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 2851 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 2854 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 2858 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 2862 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 2866 */   // (fadd:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)  =>  (FADD_D:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)
     /* 2866 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FADD_D),
     /* 2871 */   GIR_RootConstrainSelectedInstOperands,
     /* 2872 */   // GIR_Coverage, 19,
     /* 2872 */   GIR_Done,
     /* 2873 */ // Label 96: @2873
     /* 2873 */ GIM_Reject,
     /* 2874 */ // Label 92: @2874
     /* 2874 */ GIM_Try, /*On fail goto*//*Label 97*/ GIMT_Encode4(2907), // Rule ID 21 //
     /* 2879 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 2882 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v2s64,
     /* 2885 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v2s64,
     /* 2888 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 2892 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 2896 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 2900 */   // (fadd:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)  =>  (FADD_2D:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)
     /* 2900 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FADD_2D),
     /* 2905 */   GIR_RootConstrainSelectedInstOperands,
     /* 2906 */   // GIR_Coverage, 21,
     /* 2906 */   GIR_Done,
     /* 2907 */ // Label 97: @2907
     /* 2907 */ GIM_Reject,
     /* 2908 */ // Label 93: @2908
     /* 2908 */ GIM_Try, /*On fail goto*//*Label 98*/ GIMT_Encode4(2941), // Rule ID 20 //
     /* 2913 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 2916 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 2919 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 2922 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 2926 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 2930 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 2934 */   // (fadd:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)  =>  (FADD_4S:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)
     /* 2934 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FADD_4S),
     /* 2939 */   GIR_RootConstrainSelectedInstOperands,
     /* 2940 */   // GIR_Coverage, 20,
     /* 2940 */   GIR_Done,
     /* 2941 */ // Label 98: @2941
     /* 2941 */ GIM_Reject,
     /* 2942 */ // Label 94: @2942
     /* 2942 */ GIM_Reject,
     /* 2943 */ // Label 11: @2943
     /* 2943 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(4), /*)*//*default:*//*Label 103*/ GIMT_Encode4(3106),
     /* 2954 */ /*GILLT_s32*//*Label 99*/ GIMT_Encode4(2970),
     /* 2958 */ /*GILLT_s64*//*Label 100*/ GIMT_Encode4(3004),
     /* 2962 */ /*GILLT_v2s64*//*Label 101*/ GIMT_Encode4(3038),
     /* 2966 */ /*GILLT_v4s32*//*Label 102*/ GIMT_Encode4(3072),
     /* 2970 */ // Label 99: @2970
     /* 2970 */ GIM_Try, /*On fail goto*//*Label 104*/ GIMT_Encode4(3003), // Rule ID 22 //
     /* 2975 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat),
     /* 2978 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2981 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2984 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 2988 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 2992 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 2996 */   // (fsub:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)  =>  (FSUB_S:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)
     /* 2996 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FSUB_S),
     /* 3001 */   GIR_RootConstrainSelectedInstOperands,
     /* 3002 */   // GIR_Coverage, 22,
     /* 3002 */   GIR_Done,
     /* 3003 */ // Label 104: @3003
     /* 3003 */ GIM_Reject,
     /* 3004 */ // Label 100: @3004
     /* 3004 */ GIM_Try, /*On fail goto*//*Label 105*/ GIMT_Encode4(3037), // Rule ID 23 //
     /* 3009 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat),
     /* 3012 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3015 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 3018 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3022 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3026 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3030 */   // (fsub:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)  =>  (FSUB_D:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)
     /* 3030 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FSUB_D),
     /* 3035 */   GIR_RootConstrainSelectedInstOperands,
     /* 3036 */   // GIR_Coverage, 23,
     /* 3036 */   GIR_Done,
     /* 3037 */ // Label 105: @3037
     /* 3037 */ GIM_Reject,
     /* 3038 */ // Label 101: @3038
     /* 3038 */ GIM_Try, /*On fail goto*//*Label 106*/ GIMT_Encode4(3071), // Rule ID 25 //
     /* 3043 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 3046 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v2s64,
     /* 3049 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v2s64,
     /* 3052 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3056 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3060 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3064 */   // (fsub:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)  =>  (FSUB_2D:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)
     /* 3064 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FSUB_2D),
     /* 3069 */   GIR_RootConstrainSelectedInstOperands,
     /* 3070 */   // GIR_Coverage, 25,
     /* 3070 */   GIR_Done,
     /* 3071 */ // Label 106: @3071
     /* 3071 */ GIM_Reject,
     /* 3072 */ // Label 102: @3072
     /* 3072 */ GIM_Try, /*On fail goto*//*Label 107*/ GIMT_Encode4(3105), // Rule ID 24 //
     /* 3077 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 3080 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 3083 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 3086 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3090 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3094 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3098 */   // (fsub:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)  =>  (FSUB_4S:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)
     /* 3098 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FSUB_4S),
     /* 3103 */   GIR_RootConstrainSelectedInstOperands,
     /* 3104 */   // GIR_Coverage, 24,
     /* 3104 */   GIR_Done,
     /* 3105 */ // Label 107: @3105
     /* 3105 */ GIM_Reject,
     /* 3106 */ // Label 103: @3106
     /* 3106 */ GIM_Reject,
     /* 3107 */ // Label 12: @3107
     /* 3107 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(4), /*)*//*default:*//*Label 112*/ GIMT_Encode4(3270),
     /* 3118 */ /*GILLT_s32*//*Label 108*/ GIMT_Encode4(3134),
     /* 3122 */ /*GILLT_s64*//*Label 109*/ GIMT_Encode4(3168),
     /* 3126 */ /*GILLT_v2s64*//*Label 110*/ GIMT_Encode4(3202),
     /* 3130 */ /*GILLT_v4s32*//*Label 111*/ GIMT_Encode4(3236),
     /* 3134 */ // Label 108: @3134
     /* 3134 */ GIM_Try, /*On fail goto*//*Label 113*/ GIMT_Encode4(3167), // Rule ID 26 //
     /* 3139 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat),
     /* 3142 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 3145 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 3148 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 3152 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 3156 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 3160 */   // (fmul:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)  =>  (FMUL_S:{ *:[f32] } FPR32:{ *:[f32] }:$left, FPR32:{ *:[f32] }:$right)
     /* 3160 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FMUL_S),
     /* 3165 */   GIR_RootConstrainSelectedInstOperands,
     /* 3166 */   // GIR_Coverage, 26,
     /* 3166 */   GIR_Done,
     /* 3167 */ // Label 113: @3167
     /* 3167 */ GIM_Reject,
     /* 3168 */ // Label 109: @3168
     /* 3168 */ GIM_Try, /*On fail goto*//*Label 114*/ GIMT_Encode4(3201), // Rule ID 27 //
     /* 3173 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat),
     /* 3176 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3179 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 3182 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3186 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3190 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3194 */   // (fmul:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)  =>  (FMUL_D:{ *:[f64] } FPR64:{ *:[f64] }:$left, FPR64:{ *:[f64] }:$right)
     /* 3194 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FMUL_D),
     /* 3199 */   GIR_RootConstrainSelectedInstOperands,
     /* 3200 */   // GIR_Coverage, 27,
     /* 3200 */   GIR_Done,
     /* 3201 */ // Label 114: @3201
     /* 3201 */ GIM_Reject,
     /* 3202 */ // Label 110: @3202
     /* 3202 */ GIM_Try, /*On fail goto*//*Label 115*/ GIMT_Encode4(3235), // Rule ID 29 //
     /* 3207 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 3210 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v2s64,
     /* 3213 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v2s64,
     /* 3216 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3220 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3224 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3228 */   // (fmul:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)  =>  (FMUL_2D:{ *:[v2f64] } VR:{ *:[v2f64] }:$left, VR:{ *:[v2f64] }:$right)
     /* 3228 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FMUL_2D),
     /* 3233 */   GIR_RootConstrainSelectedInstOperands,
     /* 3234 */   // GIR_Coverage, 29,
     /* 3234 */   GIR_Done,
     /* 3235 */ // Label 115: @3235
     /* 3235 */ GIM_Reject,
     /* 3236 */ // Label 111: @3236
     /* 3236 */ GIM_Try, /*On fail goto*//*Label 116*/ GIMT_Encode4(3269), // Rule ID 28 //
     /* 3241 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasVector),
     /* 3244 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 3247 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 3250 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3254 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3258 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Heron::VRRegClassID),
     /* 3262 */   // (fmul:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)  =>  (FMUL_4S:{ *:[v4f32] } VR:{ *:[v4f32] }:$left, VR:{ *:[v4f32] }:$right)
     /* 3262 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FMUL_4S),
     /* 3267 */   GIR_RootConstrainSelectedInstOperands,
     /* 3268 */   // GIR_Coverage, 28,
     /* 3268 */   GIR_Done,
     /* 3269 */ // Label 116: @3269
     /* 3269 */ GIM_Reject,
     /* 3270 */ // Label 112: @3270
     /* 3270 */ GIM_Reject,
     /* 3271 */ // Label 13: @3271
     /* 3271 */ GIM_Try, /*On fail goto*//*Label 117*/ GIMT_Encode4(3305), // Rule ID 34 //
     /* 3276 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat),
     /* 3279 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 3282 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3285 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 3289 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3293 */   // (fpround:{ *:[f32] } FPR64:{ *:[f64] }:$value)  =>  (NARROW:{ *:[f32] } FPR64:{ *:[f64] }:$value)
     /* 3293 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Heron::NARROW),
     /* 3296 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 3298 */   GIR_RootToRootCopy, /*OpIdx*/1, // value
     /* 3300 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 3303 */   GIR_RootConstrainSelectedInstOperands,
     /* 3304 */   // GIR_Coverage, 34,
     /* 3304 */   GIR_EraseRootFromParent_Done,
     /* 3305 */ // Label 117: @3305
     /* 3305 */ GIM_Reject,
     /* 3306 */ // Label 14: @3306
     /* 3306 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 120*/ GIMT_Encode4(3431),
     /* 3317 */ /*GILLT_s32*//*Label 118*/ GIMT_Encode4(3325),
     /* 3321 */ /*GILLT_s64*//*Label 119*/ GIMT_Encode4(3378),
     /* 3325 */ // Label 118: @3325
     /* 3325 */ GIM_Try, /*On fail goto*//*Label 121*/ GIMT_Encode4(3351), // Rule ID 30 //
     /* 3330 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode0),
     /* 3333 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3336 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 3340 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 3344 */   // (sint_to_fp:{ *:[f32] } GPR:{ *:[i64] }:$value)  =>  (FLOAT_S:{ *:[f32] } GPR:{ *:[i64] }:$value)
     /* 3344 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FLOAT_S),
     /* 3349 */   GIR_RootConstrainSelectedInstOperands,
     /* 3350 */   // GIR_Coverage, 30,
     /* 3350 */   GIR_Done,
     /* 3351 */ // Label 121: @3351
     /* 3351 */ GIM_Try, /*On fail goto*//*Label 122*/ GIMT_Encode4(3377), // Rule ID 31 //
     /* 3356 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode1),
     /* 3359 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 3362 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR32RegClassID),
     /* 3366 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 3370 */   // (sint_to_fp:{ *:[f32] } GPR:{ *:[i32] }:$value)  =>  (FLOAT_S:{ *:[f32] } GPR:{ *:[i32] }:$value)
     /* 3370 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FLOAT_S),
     /* 3375 */   GIR_RootConstrainSelectedInstOperands,
     /* 3376 */   // GIR_Coverage, 31,
     /* 3376 */   GIR_Done,
     /* 3377 */ // Label 122: @3377
     /* 3377 */ GIM_Reject,
     /* 3378 */ // Label 119: @3378
     /* 3378 */ GIM_Try, /*On fail goto*//*Label 123*/ GIMT_Encode4(3404), // Rule ID 32 //
     /* 3383 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode0),
     /* 3386 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3389 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3393 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 3397 */   // (sint_to_fp:{ *:[f64] } GPR:{ *:[i64] }:$value)  =>  (FLOAT_D:{ *:[f64] } GPR:{ *:[i64] }:$value)
     /* 3397 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FLOAT_D),
     /* 3402 */   GIR_RootConstrainSelectedInstOperands,
     /* 3403 */   // GIR_Coverage, 32,
     /* 3403 */   GIR_Done,
     /* 3404 */ // Label 123: @3404
     /* 3404 */ GIM_Try, /*On fail goto*//*Label 124*/ GIMT_Encode4(3430), // Rule ID 33 //
     /* 3409 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasFloat_HwMode1),
     /* 3412 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 3415 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::FPR64RegClassID),
     /* 3419 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 3423 */   // (sint_to_fp:{ *:[f64] } GPR:{ *:[i32] }:$value)  =>  (FLOAT_D:{ *:[f64] } GPR:{ *:[i32] }:$value)
     /* 3423 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::FLOAT_D),
     /* 3428 */   GIR_RootConstrainSelectedInstOperands,
     /* 3429 */   // GIR_Coverage, 33,
     /* 3429 */   GIR_Done,
     /* 3430 */ // Label 124: @3430
     /* 3430 */ GIM_Reject,
     /* 3431 */ // Label 120: @3431
     /* 3431 */ GIM_Reject,
     /* 3432 */ // Label 15: @3432
     /* 3432 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(2), /*)*//*default:*//*Label 127*/ GIMT_Encode4(3505),
     /* 3443 */ /*GILLT_s32*//*Label 125*/ GIMT_Encode4(3451),
     /* 3447 */ /*GILLT_s64*//*Label 126*/ GIMT_Encode4(3478),
     /* 3451 */ // Label 125: @3451
     /* 3451 */ GIM_Try, /*On fail goto*//*Label 128*/ GIMT_Encode4(3477), // Rule ID 11 //
     /* 3456 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode1),
     /* 3459 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 3462 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 3466 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 3470 */   // (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$value)  =>  (COUNT:{ *:[i32] } GPR:{ *:[i32] }:$value)
     /* 3470 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::COUNT),
     /* 3475 */   GIR_RootConstrainSelectedInstOperands,
     /* 3476 */   // GIR_Coverage, 11,
     /* 3476 */   GIR_Done,
     /* 3477 */ // Label 128: @3477
     /* 3477 */ GIM_Reject,
     /* 3478 */ // Label 126: @3478
     /* 3478 */ GIM_Try, /*On fail goto*//*Label 129*/ GIMT_Encode4(3504), // Rule ID 10 //
     /* 3483 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HwMode0),
     /* 3486 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 3489 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 3493 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Heron::GPRRegClassID),
     /* 3497 */   // (ctpop:{ *:[i64] } GPR:{ *:[i64] }:$value)  =>  (COUNT:{ *:[i64] } GPR:{ *:[i64] }:$value)
     /* 3497 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Heron::COUNT),
     /* 3502 */   GIR_RootConstrainSelectedInstOperands,
     /* 3503 */   // GIR_Coverage, 10,
     /* 3503 */   GIR_Done,
     /* 3504 */ // Label 129: @3504
     /* 3504 */ GIM_Reject,
     /* 3505 */ // Label 127: @3505
     /* 3505 */ GIM_Reject,
     /* 3506 */ // Label 16: @3506
     /* 3506 */ GIM_Reject,
     /* 3507 */ }; // Size: 3507 bytes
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
computeAvailableModuleFeatures(const HeronSubtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const HeronSubtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT

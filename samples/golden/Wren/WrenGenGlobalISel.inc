/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the Wren target                            *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = 2;
using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;
#endif // ifdef GET_GLOBALISEL_PREDICATE_BITSET

#ifdef GET_GLOBALISEL_TEMPORARIES_DECL
  mutable MatcherState State;
  typedef ComplexRendererFns(WrenInstructionSelector::*ComplexMatcherMemFn)(MachineOperand &) const;
  typedef void(WrenInstructionSelector::*CustomRendererFn)(MachineInstrBuilder &, const MachineInstr &, int) const;
  const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;
  static WrenInstructionSelector::ComplexMatcherMemFn ComplexPredicateFns[];
  static WrenInstructionSelector::CustomRendererFn CustomRenderers[];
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
, State(1),
ExecInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, CustomRenderers)
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_INIT

#ifdef GET_GLOBALISEL_IMPL
// LLT Objects.
enum {
  GILLT_s32,
};
const static size_t NumTypeObjects = 1;
const static LLT TypeObjects[] = {
  LLT::scalar(32),
};

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_HasMultiplyBit = 0,
  Feature_ForSizeBit = 1,
};

PredicateBitset WrenInstructionSelector::
computeAvailableModuleFeatures(const WrenSubtarget *Subtarget) const {
  PredicateBitset Features{};
  if (Subtarget->hasMultiply())
    Features.set(Feature_HasMultiplyBit);
  return Features;
}

void WrenInstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const WrenSubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset WrenInstructionSelector::
computeAvailableFunctionFeatures(const WrenSubtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  if (MF->getFunction().hasOptSize())
    Features.set(Feature_ForSizeBit);
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
  GIFBS_ForSize,
  GIFBS_HasMultiply,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
  {Feature_ForSizeBit, },
  {Feature_HasMultiplyBit, },
};

// ComplexPattern predicates.
enum {
  GICP_Invalid,
  GICP_GIAddress,
};
// See constructor for table contents

WrenInstructionSelector::ComplexMatcherMemFn
WrenInstructionSelector::ComplexPredicateFns[] = {
  nullptr, // GICP_Invalid
  &WrenInstructionSelector::selectAddress, // GIAddress
};

// PatFrag predicates.
bool WrenInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool WrenInstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_I64_Predicate_simm6 = GICXXPred_Invalid + 1,
  GICXXPred_I64_Predicate_simm16,
  GICXXPred_I64_Predicate_uimm5,
  GICXXPred_I64_Predicate_uimm16,
  GICXXPred_I64_Predicate_upper16,
  GICXXPred_I64_Predicate_word_offset,
};
bool WrenInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_simm6: {
    return isInt<6>(Imm);
  }
  case GICXXPred_I64_Predicate_simm16: {
    return isInt<16>(Imm);
  }
  case GICXXPred_I64_Predicate_uimm5: {
    return isUInt<5>(Imm);
  }
  case GICXXPred_I64_Predicate_uimm16: {
    return isUInt<16>(Imm);
  }
  case GICXXPred_I64_Predicate_upper16: {
    return isShiftedInt<16, 16>(Imm);
  }
  case GICXXPred_I64_Predicate_word_offset: {
    return isShiftedUInt<4, 2>(Imm);
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool WrenInstructionSelector::testImmPredicate_APFloat(unsigned PredicateID, const APFloat & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
bool WrenInstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  llvm_unreachable("Unknown predicate");
  return false;
}
bool WrenInstructionSelector::testSimplePredicate(unsigned) const {
    llvm_unreachable("WrenInstructionSelector does not support simple predicates!");
  return false;
}
// Custom renderers.
enum {
  GICR_Invalid,
  GICR_renderLowerHalf,
  GICR_renderUpperHalf,
};
WrenInstructionSelector::CustomRendererFn
WrenInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &WrenInstructionSelector::renderLowerHalf,
  &WrenInstructionSelector::renderUpperHalf,
};

bool WrenInstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);

  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI, RBI, AvailableFeatures, &CoverageInfo)) {
    return true;
  }

  return false;
}

bool WrenInstructionSelector::runCustomAction(unsigned, const MatcherState&, NewMIVector &) const {
    llvm_unreachable("WrenInstructionSelector does not support custom C++ actions!");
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
const uint8_t *WrenInstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(246), /*)*//*default:*//*Label 18*/ GIMT_Encode4(2166),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(774),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(965),
     /*   18 */ /*TargetOpcode::G_MUL*//*Label 2*/ GIMT_Encode4(1033), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   46 */ /*TargetOpcode::G_AND*//*Label 3*/ GIMT_Encode4(1070),
     /*   50 */ /*TargetOpcode::G_OR*//*Label 4*/ GIMT_Encode4(1141),
     /*   54 */ /*TargetOpcode::G_XOR*//*Label 5*/ GIMT_Encode4(1212), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 6*/ GIMT_Encode4(1283),
     /*  190 */ /*TargetOpcode::G_SEXTLOAD*//*Label 7*/ GIMT_Encode4(1329),
     /*  194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 8*/ GIMT_Encode4(1378), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  210 */ /*TargetOpcode::G_STORE*//*Label 9*/ GIMT_Encode4(1427), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  330 */ /*TargetOpcode::G_INTRINSIC*//*Label 10*/ GIMT_Encode4(1525),
     /*  334 */ /*TargetOpcode::G_INTRINSIC_W_SIDE_EFFECTS*//*Label 11*/ GIMT_Encode4(1571), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  366 */ /*TargetOpcode::G_CONSTANT*//*Label 12*/ GIMT_Encode4(1626), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  394 */ /*TargetOpcode::G_SHL*//*Label 13*/ GIMT_Encode4(1733),
     /*  398 */ /*TargetOpcode::G_LSHR*//*Label 14*/ GIMT_Encode4(1827),
     /*  402 */ /*TargetOpcode::G_ASHR*//*Label 15*/ GIMT_Encode4(1898), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  422 */ /*TargetOpcode::G_ICMP*//*Label 16*/ GIMT_Encode4(1969), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  770 */ /*TargetOpcode::G_BR*//*Label 17*/ GIMT_Encode4(2150),
     /*  774 */ // Label 0: @774
     /*  774 */ GIM_Try, /*On fail goto*//*Label 19*/ GIMT_Encode4(964),
     /*  779 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  782 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  785 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  788 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  792 */   GIM_Try, /*On fail goto*//*Label 20*/ GIMT_Encode4(827), // Rule ID 1 //
     /*  797 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  801 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  805 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  809 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm16),
     /*  813 */     // MIs[1] Operand 1
     /*  813 */     // No operand predicates
     /*  813 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  815 */     // (add:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_simm16>>:$right)  =>  (ADDI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
     /*  815 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::ADDI),
     /*  818 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /*  820 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /*  822 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /*  825 */     GIR_RootConstrainSelectedInstOperands,
     /*  826 */     // GIR_Coverage, 1,
     /*  826 */     GIR_EraseRootFromParent_Done,
     /*  827 */   // Label 20: @827
     /*  827 */   GIM_Try, /*On fail goto*//*Label 21*/ GIMT_Encode4(884), // Rule ID 39 //
     /*  832 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasMultiply),
     /*  835 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  839 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  843 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  847 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  851 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  856 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  861 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  865 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  867 */     // (add:{ *:[i32] } (mul:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right), GPR:{ *:[i32] }:$sum)  =>  (MULADD:{ *:[i32] } GPR:{ *:[i32] }:$sum, GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /*  867 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::MULADD),
     /*  870 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /*  872 */     GIR_RootToRootCopy, /*OpIdx*/2, // sum
     /*  874 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // left
     /*  878 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // right
     /*  882 */     GIR_RootConstrainSelectedInstOperands,
     /*  883 */     // GIR_Coverage, 39,
     /*  883 */     GIR_EraseRootFromParent_Done,
     /*  884 */   // Label 21: @884
     /*  884 */   GIM_Try, /*On fail goto*//*Label 22*/ GIMT_Encode4(963),
     /*  889 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  893 */     GIM_Try, /*On fail goto*//*Label 23*/ GIMT_Encode4(946), // Rule ID 17 //
     /*  898 */       GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasMultiply),
     /*  901 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  905 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  909 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  913 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  917 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  922 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  927 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  929 */       // (add:{ *:[i32] } GPR:{ *:[i32] }:$sum, (mul:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right))  =>  (MULADD:{ *:[i32] } GPR:{ *:[i32] }:$sum, GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /*  929 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::MULADD),
     /*  932 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /*  934 */       GIR_RootToRootCopy, /*OpIdx*/1, // sum
     /*  936 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // left
     /*  940 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // right
     /*  944 */       GIR_RootConstrainSelectedInstOperands,
     /*  945 */       // GIR_Coverage, 17,
     /*  945 */       GIR_EraseRootFromParent_Done,
     /*  946 */     // Label 23: @946
     /*  946 */     GIM_Try, /*On fail goto*//*Label 24*/ GIMT_Encode4(962), // Rule ID 0 //
     /*  951 */       GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  955 */       // (add:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (ADD:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /*  955 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::ADD),
     /*  960 */       GIR_RootConstrainSelectedInstOperands,
     /*  961 */       // GIR_Coverage, 0,
     /*  961 */       GIR_Done,
     /*  962 */     // Label 24: @962
     /*  962 */     GIM_Reject,
     /*  963 */   // Label 22: @963
     /*  963 */   GIM_Reject,
     /*  964 */ // Label 19: @964
     /*  964 */ GIM_Reject,
     /*  965 */ // Label 1: @965
     /*  965 */ GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(1032),
     /*  970 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  973 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  976 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  979 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  983 */   GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1011), // Rule ID 36 //
     /*  988 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/1, 0,
     /*  992 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /*  996 */     // (sub:{ *:[i32] } 0:{ *:[i32] }, GPR:{ *:[i32] }:$value)  =>  (SUB:{ *:[i32] } ZERO:{ *:[i32] }, ?:{ *:[i32] }:$value)
     /*  996 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::SUB),
     /*  999 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1001 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Wren::ZERO), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1007 */     GIR_RootToRootCopy, /*OpIdx*/2, // value
     /* 1009 */     GIR_RootConstrainSelectedInstOperands,
     /* 1010 */     // GIR_Coverage, 36,
     /* 1010 */     GIR_EraseRootFromParent_Done,
     /* 1011 */   // Label 26: @1011
     /* 1011 */   GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1031), // Rule ID 14 //
     /* 1016 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1020 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1024 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (SUB:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1024 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::SUB),
     /* 1029 */     GIR_RootConstrainSelectedInstOperands,
     /* 1030 */     // GIR_Coverage, 14,
     /* 1030 */     GIR_Done,
     /* 1031 */   // Label 27: @1031
     /* 1031 */   GIM_Reject,
     /* 1032 */ // Label 25: @1032
     /* 1032 */ GIM_Reject,
     /* 1033 */ // Label 2: @1033
     /* 1033 */ GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(1069), // Rule ID 16 //
     /* 1038 */   GIM_CheckFeatures, GIMT_Encode2(GIFBS_HasMultiply),
     /* 1041 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1044 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1047 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1050 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1054 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1058 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1062 */   // (mul:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (MUL:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1062 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::MUL),
     /* 1067 */   GIR_RootConstrainSelectedInstOperands,
     /* 1068 */   // GIR_Coverage, 16,
     /* 1068 */   GIR_Done,
     /* 1069 */ // Label 28: @1069
     /* 1069 */ GIM_Reject,
     /* 1070 */ // Label 3: @1070
     /* 1070 */ GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(1140),
     /* 1075 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1078 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1081 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1084 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1088 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1092 */   GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(1123), // Rule ID 3 //
     /* 1097 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1101 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1105 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm16),
     /* 1109 */     // MIs[1] Operand 1
     /* 1109 */     // No operand predicates
     /* 1109 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1111 */     // (and:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm16>>:$right)  =>  (ANDI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
     /* 1111 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::ANDI),
     /* 1114 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1116 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /* 1118 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /* 1121 */     GIR_RootConstrainSelectedInstOperands,
     /* 1122 */     // GIR_Coverage, 3,
     /* 1122 */     GIR_EraseRootFromParent_Done,
     /* 1123 */   // Label 30: @1123
     /* 1123 */   GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1139), // Rule ID 2 //
     /* 1128 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1132 */     // (and:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (AND:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1132 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::AND),
     /* 1137 */     GIR_RootConstrainSelectedInstOperands,
     /* 1138 */     // GIR_Coverage, 2,
     /* 1138 */     GIR_Done,
     /* 1139 */   // Label 31: @1139
     /* 1139 */   GIM_Reject,
     /* 1140 */ // Label 29: @1140
     /* 1140 */ GIM_Reject,
     /* 1141 */ // Label 4: @1141
     /* 1141 */ GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1211),
     /* 1146 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1149 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1152 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1155 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1159 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1163 */   GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1194), // Rule ID 5 //
     /* 1168 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1172 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1176 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm16),
     /* 1180 */     // MIs[1] Operand 1
     /* 1180 */     // No operand predicates
     /* 1180 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1182 */     // (or:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm16>>:$right)  =>  (ORI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
     /* 1182 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::ORI),
     /* 1185 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1187 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /* 1189 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /* 1192 */     GIR_RootConstrainSelectedInstOperands,
     /* 1193 */     // GIR_Coverage, 5,
     /* 1193 */     GIR_EraseRootFromParent_Done,
     /* 1194 */   // Label 33: @1194
     /* 1194 */   GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1210), // Rule ID 4 //
     /* 1199 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1203 */     // (or:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (OR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1203 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::OR),
     /* 1208 */     GIR_RootConstrainSelectedInstOperands,
     /* 1209 */     // GIR_Coverage, 4,
     /* 1209 */     GIR_Done,
     /* 1210 */   // Label 34: @1210
     /* 1210 */   GIM_Reject,
     /* 1211 */ // Label 32: @1211
     /* 1211 */ GIM_Reject,
     /* 1212 */ // Label 5: @1212
     /* 1212 */ GIM_Try, /*On fail goto*//*Label 35*/ GIMT_Encode4(1282),
     /* 1217 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1220 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1223 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1226 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1230 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1234 */   GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1265), // Rule ID 7 //
     /* 1239 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1243 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1247 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm16),
     /* 1251 */     // MIs[1] Operand 1
     /* 1251 */     // No operand predicates
     /* 1251 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1253 */     // (xor:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_simm16>>:$right)  =>  (XORI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
     /* 1253 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::XORI),
     /* 1256 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1258 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /* 1260 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /* 1263 */     GIR_RootConstrainSelectedInstOperands,
     /* 1264 */     // GIR_Coverage, 7,
     /* 1264 */     GIR_EraseRootFromParent_Done,
     /* 1265 */   // Label 36: @1265
     /* 1265 */   GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1281), // Rule ID 6 //
     /* 1270 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1274 */     // (xor:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (XOR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1274 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::XOR),
     /* 1279 */     GIR_RootConstrainSelectedInstOperands,
     /* 1280 */     // GIR_Coverage, 6,
     /* 1280 */     GIR_Done,
     /* 1281 */   // Label 37: @1281
     /* 1281 */   GIM_Reject,
     /* 1282 */ // Label 35: @1282
     /* 1282 */ GIM_Reject,
     /* 1283 */ // Label 6: @1283
     /* 1283 */ GIM_Try, /*On fail goto*//*Label 38*/ GIMT_Encode4(1328), // Rule ID 21 //
     /* 1288 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1291 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1294 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1298 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1302 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1306 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_GIAddress),
     /* 1313 */   // (ld:{ *:[i32] } Address:{ *:[i32] }:$at)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LDW:{ *:[i32] } Address:{ *:[i32] }:$at)
     /* 1313 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::LDW),
     /* 1316 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1318 */   GIR_ComplexRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), // at
     /* 1322 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1326 */   GIR_RootConstrainSelectedInstOperands,
     /* 1327 */   // GIR_Coverage, 21,
     /* 1327 */   GIR_EraseRootFromParent_Done,
     /* 1328 */ // Label 38: @1328
     /* 1328 */ GIM_Reject,
     /* 1329 */ // Label 7: @1329
     /* 1329 */ GIM_Try, /*On fail goto*//*Label 39*/ GIMT_Encode4(1377), // Rule ID 22 //
     /* 1334 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1337 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1340 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 1347 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1351 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1355 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_GIAddress),
     /* 1362 */   // (ld:{ *:[i32] } Address:{ *:[i32] }:$at)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LDB:{ *:[i32] } Address:{ *:[i32] }:$at)
     /* 1362 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::LDB),
     /* 1365 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1367 */   GIR_ComplexRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), // at
     /* 1371 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1375 */   GIR_RootConstrainSelectedInstOperands,
     /* 1376 */   // GIR_Coverage, 22,
     /* 1376 */   GIR_EraseRootFromParent_Done,
     /* 1377 */ // Label 39: @1377
     /* 1377 */ GIM_Reject,
     /* 1378 */ // Label 8: @1378
     /* 1378 */ GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1426), // Rule ID 23 //
     /* 1383 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1386 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1389 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 1396 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1400 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1404 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_GIAddress),
     /* 1411 */   // (ld:{ *:[i32] } Address:{ *:[i32] }:$at)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi8>>  =>  (LDBU:{ *:[i32] } Address:{ *:[i32] }:$at)
     /* 1411 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::LDBU),
     /* 1414 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1416 */   GIR_ComplexRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), // at
     /* 1420 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1424 */   GIR_RootConstrainSelectedInstOperands,
     /* 1425 */   // GIR_Coverage, 23,
     /* 1425 */   GIR_EraseRootFromParent_Done,
     /* 1426 */ // Label 40: @1426
     /* 1426 */ GIM_Reject,
     /* 1427 */ // Label 9: @1427
     /* 1427 */ GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(1524),
     /* 1432 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1435 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1438 */   GIM_Try, /*On fail goto*//*Label 42*/ GIMT_Encode4(1477), // Rule ID 24 //
     /* 1443 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1447 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1451 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1455 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_GIAddress),
     /* 1462 */     // (st GPR:{ *:[i32] }:$value, Address:{ *:[i32] }:$at)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STW GPR:{ *:[i32] }:$value, Address:{ *:[i32] }:$at)
     /* 1462 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::STW),
     /* 1465 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 1467 */     GIR_ComplexRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), // at
     /* 1471 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1475 */     GIR_RootConstrainSelectedInstOperands,
     /* 1476 */     // GIR_Coverage, 24,
     /* 1476 */     GIR_EraseRootFromParent_Done,
     /* 1477 */   // Label 42: @1477
     /* 1477 */   GIM_Try, /*On fail goto*//*Label 43*/ GIMT_Encode4(1523), // Rule ID 25 //
     /* 1482 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1486 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 1493 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1497 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1501 */     GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_GIAddress),
     /* 1508 */     // (st GPR:{ *:[i32] }:$value, Address:{ *:[i32] }:$at)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STB GPR:{ *:[i32] }:$value, Address:{ *:[i32] }:$at)
     /* 1508 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::STB),
     /* 1511 */     GIR_RootToRootCopy, /*OpIdx*/0, // value
     /* 1513 */     GIR_ComplexRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), // at
     /* 1517 */     GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1521 */     GIR_RootConstrainSelectedInstOperands,
     /* 1522 */     // GIR_Coverage, 25,
     /* 1522 */     GIR_EraseRootFromParent_Done,
     /* 1523 */   // Label 43: @1523
     /* 1523 */   GIM_Reject,
     /* 1524 */ // Label 41: @1524
     /* 1524 */ GIM_Reject,
     /* 1525 */ // Label 10: @1525
     /* 1525 */ GIM_Try, /*On fail goto*//*Label 44*/ GIMT_Encode4(1570), // Rule ID 15 //
     /* 1530 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/4,
     /* 1533 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::wren_average),
     /* 1538 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1541 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1544 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 1547 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1551 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1555 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1559 */   // (intrinsic_wo_chain:{ *:[i32] } 2:{ *:[iPTR] }, GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (AVG:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1559 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::AVG),
     /* 1562 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1564 */   GIR_RootToRootCopy, /*OpIdx*/2, // left
     /* 1566 */   GIR_RootToRootCopy, /*OpIdx*/3, // right
     /* 1568 */   GIR_RootConstrainSelectedInstOperands,
     /* 1569 */   // GIR_Coverage, 15,
     /* 1569 */   GIR_EraseRootFromParent_Done,
     /* 1570 */ // Label 44: @1570
     /* 1570 */ GIM_Reject,
     /* 1571 */ // Label 11: @1571
     /* 1571 */ GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1589), // Rule ID 30 //
     /* 1576 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/1,
     /* 1579 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/0, GIMT_Encode2(Intrinsic::trap),
     /* 1584 */   // (intrinsic_void 1:{ *:[iPTR] })  =>  (TRAP)
     /* 1584 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::TRAP),
     /* 1587 */   GIR_RootConstrainSelectedInstOperands,
     /* 1588 */   // GIR_Coverage, 30,
     /* 1588 */   GIR_EraseRootFromParent_Done,
     /* 1589 */ // Label 45: @1589
     /* 1589 */ GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1625), // Rule ID 20 //
     /* 1594 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1597 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::wren_input),
     /* 1602 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1605 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1609 */   // MIs[0] port
     /* 1609 */   GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 1612 */   // (intrinsic_w_chain:{ *:[i32] } 3:{ *:[iPTR] }, (timm:{ *:[i32] }):$port)  =>  (IN:{ *:[i32] } (timm:{ *:[i32] }):$port)
     /* 1612 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::IN),
     /* 1615 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1617 */   GIR_RootToRootCopy, /*OpIdx*/2, // port
     /* 1619 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/1, /*MergeInsnID's*/0,
     /* 1623 */   GIR_RootConstrainSelectedInstOperands,
     /* 1624 */   // GIR_Coverage, 20,
     /* 1624 */   GIR_EraseRootFromParent_Done,
     /* 1625 */ // Label 46: @1625
     /* 1625 */ GIM_Reject,
     /* 1626 */ // Label 12: @1626
     /* 1626 */ GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1732),
     /* 1631 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1634 */   GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1659), // Rule ID 19 //
     /* 1639 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_upper16),
     /* 1643 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1647 */     // MIs[0] Operand 1
     /* 1647 */     // No operand predicates
     /* 1647 */     // (imm:{ *:[i32] })<<P:Predicate_upper16>><<X:UpperHalf>>:$value  =>  (UPPER:{ *:[i32] } (UpperHalf:{ *:[i32] } (imm:{ *:[i32] }):$value))
     /* 1647 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::UPPER),
     /* 1650 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1652 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_renderUpperHalf), // value
     /* 1657 */     GIR_RootConstrainSelectedInstOperands,
     /* 1658 */     // GIR_Coverage, 19,
     /* 1658 */     GIR_EraseRootFromParent_Done,
     /* 1659 */   // Label 48: @1659
     /* 1659 */   GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(1688), // Rule ID 31 //
     /* 1664 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_simm16),
     /* 1668 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1672 */     // MIs[0] Operand 1
     /* 1672 */     // No operand predicates
     /* 1672 */     // (imm:{ *:[i32] })<<P:Predicate_simm16>>:$value  =>  (ADDI:{ *:[i32] } ZERO:{ *:[i32] }, (imm:{ *:[i32] })<<P:Predicate_simm16>>:$value)
     /* 1672 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::ADDI),
     /* 1675 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1677 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Wren::ZERO), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1683 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 1686 */     GIR_RootConstrainSelectedInstOperands,
     /* 1687 */     // GIR_Coverage, 31,
     /* 1687 */     GIR_EraseRootFromParent_Done,
     /* 1688 */   // Label 49: @1688
     /* 1688 */   GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1731), // Rule ID 32 //
     /* 1693 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1697 */     // MIs[0] Operand 1
     /* 1697 */     // No operand predicates
     /* 1697 */     // (imm:{ *:[i32] }):$value  =>  (ORI:{ *:[i32] } (UPPER:{ *:[i32] } (UpperHalf:{ *:[i32] } ?:{ *:[i32] }:$value)), (LowerHalf:{ *:[i32] } ?:{ *:[i32] }:$value))
     /* 1697 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 1700 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Wren::UPPER),
     /* 1704 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1709 */     GIR_CustomRenderer, /*InsnID*/1, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_renderUpperHalf), // value
     /* 1714 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1716 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::ORI),
     /* 1719 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1721 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1724 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_renderLowerHalf), // value
     /* 1729 */     GIR_RootConstrainSelectedInstOperands,
     /* 1730 */     // GIR_Coverage, 32,
     /* 1730 */     GIR_EraseRootFromParent_Done,
     /* 1731 */   // Label 50: @1731
     /* 1731 */   GIM_Reject,
     /* 1732 */ // Label 47: @1732
     /* 1732 */ GIM_Reject,
     /* 1733 */ // Label 13: @1733
     /* 1733 */ GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(1826),
     /* 1738 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1741 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1744 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1747 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1751 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1755 */   GIM_Try, /*On fail goto*//*Label 52*/ GIMT_Encode4(1778), // Rule ID 38 //
     /* 1760 */     GIM_CheckFeatures, GIMT_Encode2(GIFBS_ForSize),
     /* 1763 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /* 1767 */     // (shl:{ *:[i32] } GPR:{ *:[i32] }:$value, 1:{ *:[i32] })  =>  (ADD:{ *:[i32] } ?:{ *:[i32] }:$value, ?:{ *:[i32] }:$value)
     /* 1767 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::ADD),
     /* 1770 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1772 */     GIR_RootToRootCopy, /*OpIdx*/1, // value
     /* 1774 */     GIR_RootToRootCopy, /*OpIdx*/1, // value
     /* 1776 */     GIR_RootConstrainSelectedInstOperands,
     /* 1777 */     // GIR_Coverage, 38,
     /* 1777 */     GIR_EraseRootFromParent_Done,
     /* 1778 */   // Label 52: @1778
     /* 1778 */   GIM_Try, /*On fail goto*//*Label 53*/ GIMT_Encode4(1809), // Rule ID 9 //
     /* 1783 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1787 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1791 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 1795 */     // MIs[1] Operand 1
     /* 1795 */     // No operand predicates
     /* 1795 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1797 */     // (shl:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm5>>:$right)  =>  (SHLI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
     /* 1797 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::SHLI),
     /* 1800 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1802 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /* 1804 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /* 1807 */     GIR_RootConstrainSelectedInstOperands,
     /* 1808 */     // GIR_Coverage, 9,
     /* 1808 */     GIR_EraseRootFromParent_Done,
     /* 1809 */   // Label 53: @1809
     /* 1809 */   GIM_Try, /*On fail goto*//*Label 54*/ GIMT_Encode4(1825), // Rule ID 8 //
     /* 1814 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1818 */     // (shl:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (SHL:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1818 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::SHL),
     /* 1823 */     GIR_RootConstrainSelectedInstOperands,
     /* 1824 */     // GIR_Coverage, 8,
     /* 1824 */     GIR_Done,
     /* 1825 */   // Label 54: @1825
     /* 1825 */   GIM_Reject,
     /* 1826 */ // Label 51: @1826
     /* 1826 */ GIM_Reject,
     /* 1827 */ // Label 14: @1827
     /* 1827 */ GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1897),
     /* 1832 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1835 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1838 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1841 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1845 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1849 */   GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1880), // Rule ID 11 //
     /* 1854 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1858 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1862 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 1866 */     // MIs[1] Operand 1
     /* 1866 */     // No operand predicates
     /* 1866 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1868 */     // (srl:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm5>>:$right)  =>  (SHRI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
     /* 1868 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::SHRI),
     /* 1871 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1873 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /* 1875 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /* 1878 */     GIR_RootConstrainSelectedInstOperands,
     /* 1879 */     // GIR_Coverage, 11,
     /* 1879 */     GIR_EraseRootFromParent_Done,
     /* 1880 */   // Label 56: @1880
     /* 1880 */   GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1896), // Rule ID 10 //
     /* 1885 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1889 */     // (srl:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (SHR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1889 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::SHR),
     /* 1894 */     GIR_RootConstrainSelectedInstOperands,
     /* 1895 */     // GIR_Coverage, 10,
     /* 1895 */     GIR_Done,
     /* 1896 */   // Label 57: @1896
     /* 1896 */   GIM_Reject,
     /* 1897 */ // Label 55: @1897
     /* 1897 */ GIM_Reject,
     /* 1898 */ // Label 15: @1898
     /* 1898 */ GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(1968),
     /* 1903 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1906 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1909 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1912 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1916 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1920 */   GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(1951), // Rule ID 13 //
     /* 1925 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1929 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1933 */     GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_uimm5),
     /* 1937 */     // MIs[1] Operand 1
     /* 1937 */     // No operand predicates
     /* 1937 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1939 */     // (sra:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] })<<P:Predicate_uimm5>>:$right)  =>  (SARI:{ *:[i32] } GPR:{ *:[i32] }:$left, (imm:{ *:[i32] }):$right)
     /* 1939 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::SARI),
     /* 1942 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 1944 */     GIR_RootToRootCopy, /*OpIdx*/1, // left
     /* 1946 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // right
     /* 1949 */     GIR_RootConstrainSelectedInstOperands,
     /* 1950 */     // GIR_Coverage, 13,
     /* 1950 */     GIR_EraseRootFromParent_Done,
     /* 1951 */   // Label 59: @1951
     /* 1951 */   GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(1967), // Rule ID 12 //
     /* 1956 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1960 */     // (sra:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)  =>  (SAR:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right)
     /* 1960 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::SAR),
     /* 1965 */     GIR_RootConstrainSelectedInstOperands,
     /* 1966 */     // GIR_Coverage, 12,
     /* 1966 */     GIR_Done,
     /* 1967 */   // Label 60: @1967
     /* 1967 */   GIM_Reject,
     /* 1968 */ // Label 58: @1968
     /* 1968 */ GIM_Reject,
     /* 1969 */ // Label 16: @1969
     /* 1969 */ GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(2149),
     /* 1974 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1977 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1980 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 1983 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 1987 */   GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(2016), // Rule ID 33 //
     /* 1992 */     // MIs[0] Operand 1
     /* 1992 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 1997 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 2001 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 2005 */     // (setcc:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right, SETULT:{ *:[Other] })  =>  (LESS:{ *:[i32] } ?:{ *:[i32] }:$left, ?:{ *:[i32] }:$right)
     /* 2005 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::LESS),
     /* 2008 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2010 */     GIR_RootToRootCopy, /*OpIdx*/2, // left
     /* 2012 */     GIR_RootToRootCopy, /*OpIdx*/3, // right
     /* 2014 */     GIR_RootConstrainSelectedInstOperands,
     /* 2015 */     // GIR_Coverage, 33,
     /* 2015 */     GIR_EraseRootFromParent_Done,
     /* 2016 */   // Label 62: @2016
     /* 2016 */   GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(2072), // Rule ID 34 //
     /* 2021 */     // MIs[0] Operand 1
     /* 2021 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_NE),
     /* 2026 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 2030 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 2034 */     // (setcc:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right, SETNE:{ *:[Other] })  =>  (LESS:{ *:[i32] } ZERO:{ *:[i32] }, (XOR:{ *:[i32] } ?:{ *:[i32] }:$left, ?:{ *:[i32] }:$right))
     /* 2034 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2037 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Wren::XOR),
     /* 2041 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2046 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/2, // left
     /* 2050 */     GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/3, // right
     /* 2054 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2056 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::LESS),
     /* 2059 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2061 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Wren::ZERO), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 2067 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2070 */     GIR_RootConstrainSelectedInstOperands,
     /* 2071 */     // GIR_Coverage, 34,
     /* 2071 */     GIR_EraseRootFromParent_Done,
     /* 2072 */   // Label 63: @2072
     /* 2072 */   GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(2148), // Rule ID 35 //
     /* 2077 */     // MIs[0] Operand 1
     /* 2077 */     GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_EQ),
     /* 2082 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 2086 */     GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Wren::GPRRegClassID),
     /* 2090 */     // (setcc:{ *:[i32] } GPR:{ *:[i32] }:$left, GPR:{ *:[i32] }:$right, SETEQ:{ *:[Other] })  =>  (XORI:{ *:[i32] } (LESS:{ *:[i32] } ZERO:{ *:[i32] }, (XOR:{ *:[i32] } ?:{ *:[i32] }:$left, ?:{ *:[i32] }:$right)), 1:{ *:[i32] })
     /* 2090 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 2093 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Wren::XOR),
     /* 2097 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2102 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/2, // left
     /* 2106 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // right
     /* 2110 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 2112 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2115 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Wren::LESS),
     /* 2119 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2124 */     GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Wren::ZERO), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 2130 */     GIR_AddSimpleTempRegister, /*InsnID*/1, /*TempRegID*/1,
     /* 2133 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2135 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Wren::XORI),
     /* 2138 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[dst]
     /* 2140 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2143 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 2146 */     GIR_RootConstrainSelectedInstOperands,
     /* 2147 */     // GIR_Coverage, 35,
     /* 2147 */     GIR_EraseRootFromParent_Done,
     /* 2148 */   // Label 64: @2148
     /* 2148 */   GIM_Reject,
     /* 2149 */ // Label 61: @2149
     /* 2149 */ GIM_Reject,
     /* 2150 */ // Label 17: @2150
     /* 2150 */ GIM_Try, /*On fail goto*//*Label 65*/ GIMT_Encode4(2165), // Rule ID 26 //
     /* 2155 */   // MIs[0] to
     /* 2155 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 2158 */   // (br (bb:{ *:[Other] }):$to)  =>  (JUMP (bb:{ *:[Other] }):$to)
     /* 2158 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Wren::JUMP),
     /* 2163 */   GIR_RootConstrainSelectedInstOperands,
     /* 2164 */   // GIR_Coverage, 26,
     /* 2164 */   GIR_Done,
     /* 2165 */ // Label 65: @2165
     /* 2165 */ GIM_Reject,
     /* 2166 */ // Label 18: @2166
     /* 2166 */ GIM_Reject,
     /* 2167 */ }; // Size: 2167 bytes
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
computeAvailableModuleFeatures(const WrenSubtarget *Subtarget) const;
PredicateBitset
computeAvailableFunctionFeatures(const WrenSubtarget *Subtarget,
                                 const MachineFunction *MF) const;
void setupGeneratedPerFunctionState(MachineFunction &MF) override;
#endif // ifdef GET_GLOBALISEL_PREDICATES_DECL
#ifdef GET_GLOBALISEL_PREDICATES_INIT
AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),
AvailableFunctionFeatures()
#endif // ifdef GET_GLOBALISEL_PREDICATES_INIT

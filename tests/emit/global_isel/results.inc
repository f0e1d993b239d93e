/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Global Instruction Selector for the Pipit target                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_GLOBALISEL_PREDICATE_BITSET
const unsigned MAX_SUBTARGET_PREDICATES = 0;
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
};

PredicateBitset PipitInstructionSelector::
computeAvailableModuleFeatures(const PipitSubtarget *Subtarget) const {
  PredicateBitset Features{};
  return Features;
}

void PipitInstructionSelector::setupGeneratedPerFunctionState(MachineFunction &MF) {
  AvailableFunctionFeatures = computeAvailableFunctionFeatures((const PipitSubtarget *)&MF.getSubtarget(), &MF);
}
PredicateBitset PipitInstructionSelector::
computeAvailableFunctionFeatures(const PipitSubtarget *Subtarget, const MachineFunction *MF) const {
  PredicateBitset Features{};
  return Features;
}

// Feature bitsets.
enum {
  GIFBS_Invalid,
};
constexpr static PredicateBitset FeatureBitsets[] {
  {}, // GIFBS_Invalid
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
bool PipitInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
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
  GICR_renderHalved,
  GICR_renderNegated,
};
PipitInstructionSelector::CustomRendererFn
PipitInstructionSelector::CustomRenderers[] = {
  nullptr, // GICR_Invalid
  &PipitInstructionSelector::renderHalved,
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
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(261), /*)*//*default:*//*Label 17*/ GIMT_Encode4(2154),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(834),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(885), GIMT_Encode4(0),
     /*   22 */ /*TargetOpcode::G_SDIV*//*Label 2*/ GIMT_Encode4(929),
     /*   26 */ /*TargetOpcode::G_UDIV*//*Label 3*/ GIMT_Encode4(970), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  142 */ /*TargetOpcode::G_BITCAST*//*Label 4*/ GIMT_Encode4(1106), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 5*/ GIMT_Encode4(1192), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  330 */ /*TargetOpcode::G_INTRINSIC*//*Label 6*/ GIMT_Encode4(1271), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  346 */ /*TargetOpcode::G_ANYEXT*//*Label 7*/ GIMT_Encode4(1308),
     /*  350 */ /*TargetOpcode::G_TRUNC*//*Label 8*/ GIMT_Encode4(1371), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  366 */ /*TargetOpcode::G_CONSTANT*//*Label 9*/ GIMT_Encode4(1533),
     /*  370 */ /*TargetOpcode::G_FCONSTANT*//*Label 10*/ GIMT_Encode4(1567), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  382 */ /*TargetOpcode::G_SEXT*//*Label 11*/ GIMT_Encode4(1590), GIMT_Encode4(0),
     /*  390 */ /*TargetOpcode::G_ZEXT*//*Label 12*/ GIMT_Encode4(1663), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  414 */ /*TargetOpcode::G_ROTR*//*Label 13*/ GIMT_Encode4(1726),
     /*  418 */ /*TargetOpcode::G_ROTL*//*Label 14*/ GIMT_Encode4(1906), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  438 */ /*TargetOpcode::G_SELECT*//*Label 15*/ GIMT_Encode4(2000), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  830 */ /*TargetOpcode::G_CTPOP*//*Label 16*/ GIMT_Encode4(2090),
     /*  834 */ // Label 0: @834
     /*  834 */ GIM_Try, /*On fail goto*//*Label 18*/ GIMT_Encode4(884), // Rule ID 10 //
     /*  839 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  842 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  845 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  848 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  852 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  856 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  860 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /*  864 */   GIM_CheckI64ImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_byte),
     /*  868 */   // MIs[1] Operand 1
     /*  868 */   // No operand predicates
     /*  868 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  870 */   // (add:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, (Negated:{ *:[i32] } (imm:{ *:[i32] }):$b))
     /*  870 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /*  873 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  875 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  877 */   GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/1, /*Renderer*/GIMT_Encode2(GICR_renderNegated), // b
     /*  882 */   GIR_RootConstrainSelectedInstOperands,
     /*  883 */   // GIR_Coverage, 10,
     /*  883 */   GIR_EraseRootFromParent_Done,
     /*  884 */ // Label 18: @884
     /*  884 */ GIM_Reject,
     /*  885 */ // Label 1: @885
     /*  885 */ GIM_Try, /*On fail goto*//*Label 19*/ GIMT_Encode4(928), // Rule ID 1 //
     /*  890 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  893 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  896 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  899 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  903 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  907 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  911 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (FLAGGED:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  911 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::FLAGGED),
     /*  916 */   GIR_AddImplicitDef, /*InsnID*/0, GIMT_Encode2(Pipit::FLAGS), GIMT_Encode2(RegState::Dead),
     /*  922 */   GIR_AddImplicitUse, /*InsnID*/0, GIMT_Encode2(Pipit::R5),
     /*  926 */   GIR_RootConstrainSelectedInstOperands,
     /*  927 */   // GIR_Coverage, 1,
     /*  927 */   GIR_Done,
     /*  928 */ // Label 19: @928
     /*  928 */ GIM_Reject,
     /*  929 */ // Label 2: @929
     /*  929 */ GIM_Try, /*On fail goto*//*Label 20*/ GIMT_Encode4(969), // Rule ID 2 //
     /*  934 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  937 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  940 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  943 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  947 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  951 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  955 */   // (sdiv:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (FLAGGED:{ *:[i32] } GPR:{ *:[i32] }:$b, GPR:{ *:[i32] }:$a)
     /*  955 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::FLAGGED),
     /*  958 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  960 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /*  962 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  964 */   GIR_SetImplicitDefDead, /*InsnID*/0, /*OpIdx for Pipit::FLAGS*/0,
     /*  967 */   GIR_RootConstrainSelectedInstOperands,
     /*  968 */   // GIR_Coverage, 2,
     /*  968 */   GIR_EraseRootFromParent_Done,
     /*  969 */ // Label 20: @969
     /*  969 */ GIM_Reject,
     /*  970 */ // Label 3: @970
     /*  970 */ GIM_Try, /*On fail goto*//*Label 21*/ GIMT_Encode4(1105), // Rule ID 4 //
     /*  975 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  978 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  981 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  984 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  988 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  992 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  996 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a), (TWO:{ *:[i32] } (CONST:{ *:[i32] } 1000:{ *:[i32] }), (SPLIT:{ *:[i32] }:{ *:[i32] }:{ *:[f32] } GPR:{ *:[i32] }:$b)))
     /*  996 */   GIR_MakeTempReg, /*TempRegID*/5, /*TypeID*/GILLT_s32,
     /*  999 */   GIR_MakeTempReg, /*TempRegID*/4, /*TypeID*/GILLT_s32,
     /* 1002 */   GIR_MakeTempReg, /*TempRegID*/3, /*TypeID*/GILLT_s32,
     /* 1005 */   GIR_BuildMI, /*InsnID*/4, /*Opcode*/GIMT_Encode2(Pipit::SPLIT),
     /* 1009 */   GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/3, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1014 */   GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/4, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 1019 */   GIR_AddTempRegister, /*InsnID*/4, /*TempRegID*/5, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 1024 */   GIR_Copy, /*NewInsnID*/4, /*OldInsnID*/0, /*OpIdx*/2, // b
     /* 1028 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/4,
     /* 1030 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s32,
     /* 1033 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Pipit::CONST),
     /* 1037 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1042 */   GIR_AddImm, /*InsnID*/3, /*Imm*/GIMT_Encode8(1000),
     /* 1052 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 1054 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 1057 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1061 */   GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1066 */   GIR_AddSimpleTempRegister, /*InsnID*/2, /*TempRegID*/2,
     /* 1069 */   GIR_AddSimpleTempRegister, /*InsnID*/2, /*TempRegID*/3,
     /* 1072 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 1074 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 1077 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1081 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1086 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 1090 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1092 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1095 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1097 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1100 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 1103 */   GIR_RootConstrainSelectedInstOperands,
     /* 1104 */   // GIR_Coverage, 4,
     /* 1104 */   GIR_EraseRootFromParent_Done,
     /* 1105 */ // Label 21: @1105
     /* 1105 */ GIM_Reject,
     /* 1106 */ // Label 4: @1106
     /* 1106 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(4), /*)*//*default:*//*Label 24*/ GIMT_Encode4(1191),
     /* 1117 */ /*GILLT_s32*//*Label 22*/ GIMT_Encode4(1133), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 1129 */ /*GILLT_v4s32*//*Label 23*/ GIMT_Encode4(1161),
     /* 1133 */ // Label 22: @1133
     /* 1133 */ GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(1160), // Rule ID 21 //
     /* 1138 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1141 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::FPRRegClassID),
     /* 1145 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1149 */   // (bitconvert:{ *:[f32] } GPR:{ *:[i32] }:$a)  =>  (COPY_TO_REGCLASS:{ *:[f32] } GPR:{ *:[i32] }:$a, FPR:{ *:[i32] })
     /* 1149 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 1154 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Pipit::FPRRegClassID),
     /* 1159 */   // GIR_Coverage, 21,
     /* 1159 */   GIR_Done,
     /* 1160 */ // Label 25: @1160
     /* 1160 */ GIM_Reject,
     /* 1161 */ // Label 23: @1161
     /* 1161 */ GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1190), // Rule ID 3 //
     /* 1166 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v2s64,
     /* 1169 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1173 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1177 */   // (bitconvert:{ *:[v4i32] } VPR:{ *:[v2i64] }:$a)  =>  VPR:{ *:[v4i32] }:$a
     /* 1177 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 1180 */   GIR_RootToRootCopy, /*OpIdx*/0, // result
     /* 1182 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1184 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1189 */   // GIR_Coverage, 3,
     /* 1189 */   GIR_EraseRootFromParent_Done,
     /* 1190 */ // Label 26: @1190
     /* 1190 */ GIM_Reject,
     /* 1191 */ // Label 24: @1191
     /* 1191 */ GIM_Reject,
     /* 1192 */ // Label 5: @1192
     /* 1192 */ GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1270), // Rule ID 22 //
     /* 1197 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1200 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1203 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1207 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1211 */   // MIs[0] Operand 1
     /* 1211 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1215 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1219 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_ADD),
     /* 1223 */   GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1227 */   GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 1231 */   GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1236 */   GIM_RecordInsn, /*DefineMI*/2, /*MI*/1, /*OpIdx*/2, // MIs[2]
     /* 1240 */   GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 1244 */   GIM_CheckI64ImmPredicate, /*MI*/2, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_byte),
     /* 1248 */   // MIs[2] Operand 1
     /* 1248 */   // No operand predicates
     /* 1248 */   GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1250 */   // (ld:{ *:[i32] } (add:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b))<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (GUESSED:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_byte>>:$b)
     /* 1250 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::GUESSED),
     /* 1253 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1255 */   GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1259 */   GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/2, // b
     /* 1262 */   GIR_MergeMemOperands, /*InsnID*/0, /*NumInsns*/3, /*MergeInsnID's*/0, 1, 2,
     /* 1268 */   GIR_RootConstrainSelectedInstOperands,
     /* 1269 */   // GIR_Coverage, 22,
     /* 1269 */   GIR_EraseRootFromParent_Done,
     /* 1270 */ // Label 27: @1270
     /* 1270 */ GIM_Reject,
     /* 1271 */ // Label 6: @1271
     /* 1271 */ GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(1307), // Rule ID 11 //
     /* 1276 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 1279 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::step),
     /* 1284 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1287 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1291 */   // MIs[0] b
     /* 1291 */   GIM_CheckIsImm, /*MI*/0, /*Op*/2,
     /* 1294 */   // (intrinsic_wo_chain:{ *:[i32] } 1:{ *:[iPTR] }, (timm:{ *:[i32] }):$b)  =>  (CONST:{ *:[i32] } (Halved:{ *:[i32] } ?:{ *:[i32] }:$b))
     /* 1294 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::CONST),
     /* 1297 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1299 */   GIR_CustomOperandRenderer, /*InsnID*/0, /*OldInsnID*/0, /*OpIdx*/2, /*OperandRenderer*/GIMT_Encode2(GICR_renderHalved), // b
     /* 1305 */   GIR_RootConstrainSelectedInstOperands,
     /* 1306 */   // GIR_Coverage, 11,
     /* 1306 */   GIR_EraseRootFromParent_Done,
     /* 1307 */ // Label 28: @1307
     /* 1307 */ GIM_Reject,
     /* 1308 */ // Label 7: @1308
     /* 1308 */ GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(1370), // Rule ID 18 //
     /* 1313 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1316 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1319 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1323 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1327 */   // (anyext:{ *:[i64] } GPR:{ *:[i32] }:$a)  =>  (INSERT_SUBREG:{ *:[i64] } (IMPLICIT_DEF:{ *:[i64] }), GPR:{ *:[i32] }:$a, low:{ *:[i32] })
     /* 1327 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1330 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::IMPLICIT_DEF),
     /* 1334 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1339 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1341 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::INSERT_SUBREG),
     /* 1344 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[result]
     /* 1346 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1349 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1351 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 1354 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Pipit::PairRegClassID),
     /* 1359 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/1, GIMT_Encode2(Pipit::PairRegClassID),
     /* 1364 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/2, GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1369 */   // GIR_Coverage, 18,
     /* 1369 */   GIR_EraseRootFromParent_Done,
     /* 1370 */ // Label 29: @1370
     /* 1370 */ GIM_Reject,
     /* 1371 */ // Label 8: @1371
     /* 1371 */ GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(1532),
     /* 1376 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1379 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 1382 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1386 */   GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1500), // Rule ID 17 //
     /* 1391 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1395 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1399 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s64,
     /* 1403 */     GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s64,
     /* 1407 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1412 */     GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1417 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1419 */     // (trunc:{ *:[i32] } (mul:{ *:[i64] } Pair:{ *:[i64] }:$a, Pair:{ *:[i64] }:$b))  =>  (TWO:{ *:[i32] } (EXTRACT_SUBREG:{ *:[i32] } (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, Pair:{ *:[i64] }:$b), high:{ *:[i32] }), (CONST:{ *:[i32] } 3:{ *:[i32] }))
     /* 1419 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s64,
     /* 1422 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /* 1426 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1431 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1435 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1439 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 1441 */     GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s32,
     /* 1444 */     GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Pipit::CONST),
     /* 1448 */     GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1453 */     GIR_AddImm8, /*InsnID*/3, /*Imm*/3,
     /* 1456 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 1458 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 1461 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 1465 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1470 */     GIR_AddTempSubRegister, /*InsnID*/1, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(0), GIMT_Encode2(Pipit::high),
     /* 1477 */     GIR_ConstrainOperandRC, /*InsnID*/1, /*Op*/0, GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1482 */     GIR_ConstrainOperandRC, /*InsnID*/1, /*Op*/1, GIMT_Encode2(Pipit::PairRegClassID),
     /* 1487 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1490 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1492 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1495 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/2,
     /* 1498 */     GIR_RootConstrainSelectedInstOperands,
     /* 1499 */     // GIR_Coverage, 17,
     /* 1499 */     GIR_EraseRootFromParent_Done,
     /* 1500 */   // Label 31: @1500
     /* 1500 */   GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1531), // Rule ID 16 //
     /* 1505 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1509 */     // (trunc:{ *:[i32] } Pair:{ *:[i64] }:$a)  =>  (EXTRACT_SUBREG:{ *:[i32] } Pair:{ *:[i64] }:$a, low:{ *:[i32] })
     /* 1509 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 1512 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[result]
     /* 1514 */     GIR_CopySubReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/1, /*SubRegIdx*/GIMT_Encode2(2), // a
     /* 1520 */     GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1525 */     GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/1, GIMT_Encode2(Pipit::PairRegClassID),
     /* 1530 */     // GIR_Coverage, 16,
     /* 1530 */     GIR_EraseRootFromParent_Done,
     /* 1531 */   // Label 32: @1531
     /* 1531 */   GIM_Reject,
     /* 1532 */ // Label 30: @1532
     /* 1532 */ GIM_Reject,
     /* 1533 */ // Label 9: @1533
     /* 1533 */ GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1566), // Rule ID 13 //
     /* 1538 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1541 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1545 */   // MIs[0] Operand 1
     /* 1545 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(0),
     /* 1556 */   // 0:{ *:[i32] }  =>  (CONST:{ *:[i32] } high:{ *:[i32] })
     /* 1556 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::CONST),
     /* 1559 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1561 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 1564 */   GIR_RootConstrainSelectedInstOperands,
     /* 1565 */   // GIR_Coverage, 13,
     /* 1565 */   GIR_EraseRootFromParent_Done,
     /* 1566 */ // Label 33: @1566
     /* 1566 */ GIM_Reject,
     /* 1567 */ // Label 10: @1567
     /* 1567 */ GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1589), // Rule ID 12 //
     /* 1572 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1575 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::FPRRegClassID),
     /* 1579 */   // MIs[0] Operand 1
     /* 1579 */   // No operand predicates
     /* 1579 */   // (fpimm:{ *:[f32] }):$value  =>  (FCONST:{ *:[f32] } (fpimm:{ *:[f32] }):$value)
     /* 1579 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::FCONST),
     /* 1582 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1584 */   GIR_CopyFConstantAsFPImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 1587 */   GIR_RootConstrainSelectedInstOperands,
     /* 1588 */   // GIR_Coverage, 12,
     /* 1588 */   GIR_EraseRootFromParent_Done,
     /* 1589 */ // Label 34: @1589
     /* 1589 */ GIM_Reject,
     /* 1590 */ // Label 11: @1590
     /* 1590 */ GIM_Try, /*On fail goto*//*Label 35*/ GIMT_Encode4(1662), // Rule ID 20 //
     /* 1595 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1598 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1601 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1605 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1609 */   // (sext:{ *:[i64] } GPR:{ *:[i32] }:$a)  =>  (REG_SEQUENCE:{ *:[i64] } Pair:{ *:[i32] }, GPR:{ *:[i32] }:$a, low:{ *:[i32] }, (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, 31:{ *:[i32] }), high:{ *:[i32] })
     /* 1609 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 1612 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1616 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1621 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 1625 */   GIR_AddImm8, /*InsnID*/1, /*Imm*/31,
     /* 1628 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1630 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::REG_SEQUENCE),
     /* 1633 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[result]
     /* 1635 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1637 */   GIR_AddImm8, /*InsnID*/0, /*SubRegIndex*/2,
     /* 1640 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1643 */   GIR_AddImm8, /*InsnID*/0, /*SubRegIndex*/1,
     /* 1646 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Pipit::PairRegClassID),
     /* 1651 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/1, GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1656 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/3, GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1661 */   // GIR_Coverage, 20,
     /* 1661 */   GIR_EraseRootFromParent_Done,
     /* 1662 */ // Label 35: @1662
     /* 1662 */ GIM_Reject,
     /* 1663 */ // Label 12: @1663
     /* 1663 */ GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1725), // Rule ID 19 //
     /* 1668 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1671 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1674 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1678 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1682 */   // (zext:{ *:[i64] } GPR:{ *:[i32] }:$a)  =>  (SUBREG_TO_REG:{ *:[i64] } 0:{ *:[i64] }, (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a), low:{ *:[i32] })
     /* 1682 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 1685 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1689 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1694 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 1698 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1700 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(TargetOpcode::SUBREG_TO_REG),
     /* 1703 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[result]
     /* 1705 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 1708 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1711 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/2,
     /* 1714 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/0, GIMT_Encode2(Pipit::PairRegClassID),
     /* 1719 */   GIR_ConstrainOperandRC, /*InsnID*/0, /*Op*/2, GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1724 */   // GIR_Coverage, 19,
     /* 1724 */   GIR_EraseRootFromParent_Done,
     /* 1725 */ // Label 36: @1725
     /* 1725 */ GIM_Reject,
     /* 1726 */ // Label 13: @1726
     /* 1726 */ GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1905),
     /* 1731 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1734 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1737 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1740 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1744 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1748 */   GIM_Try, /*On fail goto*//*Label 38*/ GIMT_Encode4(1772), // Rule ID 0 //
     /* 1753 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 3,
     /* 1757 */     // (rotr:{ *:[i32] } GPR:{ *:[i32] }:$a, 3:{ *:[i32] })  =>  (OPTIONAL:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1757 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::OPTIONAL),
     /* 1760 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1762 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Pipit::NoRegister), /*AddRegisterRegFlags*/GIMT_Encode2(RegState::Define | RegState::Dead),
     /* 1768 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1770 */     GIR_RootConstrainSelectedInstOperands,
     /* 1771 */     // GIR_Coverage, 0,
     /* 1771 */     GIR_EraseRootFromParent_Done,
     /* 1772 */   // Label 38: @1772
     /* 1772 */   GIM_Try, /*On fail goto*//*Label 39*/ GIMT_Encode4(1836), // Rule ID 14 //
     /* 1777 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /* 1781 */     // (rotr:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })  =>  (DEFAULTS:{ *:[i32] } (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a))
     /* 1781 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 1784 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::IMPLICIT_DEF),
     /* 1788 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1793 */     GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 1796 */     GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1800 */     GIR_AddTempRegister, /*InsnID*/2, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1805 */     GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 1809 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/2,
     /* 1811 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::DEFAULTS),
     /* 1814 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1816 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/14,
     /* 1819 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Pipit::NoRegister), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1825 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1828 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/1,
     /* 1831 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/1,
     /* 1834 */     GIR_RootConstrainSelectedInstOperands,
     /* 1835 */     // GIR_Coverage, 14,
     /* 1835 */     GIR_EraseRootFromParent_Done,
     /* 1836 */   // Label 39: @1836
     /* 1836 */   GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1881), // Rule ID 15 //
     /* 1841 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 2,
     /* 1845 */     // (rotr:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })  =>  (DEFAULTS:{ *:[i32] } GPR:{ *:[i32] }:$a, 5:{ *:[i32] })
     /* 1845 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 1848 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::IMPLICIT_DEF),
     /* 1852 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1857 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::DEFAULTS),
     /* 1860 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1862 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/14,
     /* 1865 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Pipit::NoRegister), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1871 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1874 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1876 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/5,
     /* 1879 */     GIR_RootConstrainSelectedInstOperands,
     /* 1880 */     // GIR_Coverage, 15,
     /* 1880 */     GIR_EraseRootFromParent_Done,
     /* 1881 */   // Label 40: @1881
     /* 1881 */   GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(1904), // Rule ID 23 //
     /* 1886 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 4,
     /* 1890 */     // (rotr:{ *:[i32] } GPR:{ *:[i32] }:$a, 4:{ *:[i32] })  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, (Negated:{ *:[i32] } 4:{ *:[i32] }))
     /* 1890 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 1893 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1895 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1897 */     GIR_CustomRenderer, /*InsnID*/0, /*OldInsnID*/0, /*Renderer*/GIMT_Encode2(GICR_renderNegated), // 
     /* 1902 */     GIR_RootConstrainSelectedInstOperands,
     /* 1903 */     // GIR_Coverage, 23,
     /* 1903 */     GIR_EraseRootFromParent_Done,
     /* 1904 */   // Label 41: @1904
     /* 1904 */   GIM_Reject,
     /* 1905 */ // Label 37: @1905
     /* 1905 */ GIM_Reject,
     /* 1906 */ // Label 14: @1906
     /* 1906 */ GIM_Try, /*On fail goto*//*Label 42*/ GIMT_Encode4(1999),
     /* 1911 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1914 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1917 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1920 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1924 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1928 */   GIM_Try, /*On fail goto*//*Label 43*/ GIMT_Encode4(1952), // Rule ID 7 //
     /* 1933 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /* 1937 */     // (rotl:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] })  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, R4:{ *:[i32] })
     /* 1937 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1940 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1942 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1944 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Pipit::R4), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1950 */     GIR_RootConstrainSelectedInstOperands,
     /* 1951 */     // GIR_Coverage, 7,
     /* 1951 */     GIR_EraseRootFromParent_Done,
     /* 1952 */   // Label 43: @1952
     /* 1952 */   GIM_Try, /*On fail goto*//*Label 44*/ GIMT_Encode4(1976), // Rule ID 8 //
     /* 1957 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 2,
     /* 1961 */     // (rotl:{ *:[i32] } GPR:{ *:[i32] }:$a, 2:{ *:[i32] })  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, zero_reg:{ *:[i32] })
     /* 1961 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1964 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1966 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1968 */     GIR_AddRegister, /*InsnID*/0, GIMT_Encode2(Pipit::NoRegister), /*AddRegisterRegFlags*/GIMT_Encode2(0),
     /* 1974 */     GIR_RootConstrainSelectedInstOperands,
     /* 1975 */     // GIR_Coverage, 8,
     /* 1975 */     GIR_EraseRootFromParent_Done,
     /* 1976 */   // Label 44: @1976
     /* 1976 */   GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1998), // Rule ID 9 //
     /* 1981 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 3,
     /* 1985 */     // (rotl:{ *:[i32] } OrZero:{ *:[i32] }:$a, 3:{ *:[i32] })  =>  (ZEROED:{ *:[i32] } OrZero:{ *:[i32] }:$a)
     /* 1985 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ZEROED),
     /* 1988 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1990 */     GIR_CopyOrAddZeroReg, /*NewInsnID*/0, /*OldInsnID*/0, /*OpIdx*/1, GIMT_Encode2(Pipit::R0), // a
     /* 1996 */     GIR_RootConstrainSelectedInstOperands,
     /* 1997 */     // GIR_Coverage, 9,
     /* 1997 */     GIR_EraseRootFromParent_Done,
     /* 1998 */   // Label 45: @1998
     /* 1998 */   GIM_Reject,
     /* 1999 */ // Label 42: @1999
     /* 1999 */ GIM_Reject,
     /* 2000 */ // Label 15: @2000
     /* 2000 */ GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(2089), // Rule ID 6 //
     /* 2005 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2008 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2011 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2014 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 2017 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2021 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2025 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2029 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2033 */   // (select:{ *:[i32] } R0:{ *:[i32] }, GPR:{ *:[i32] }:$a, R1:{ *:[i32] })  =>  (IMPLIED:{ *:[i32] } (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a))
     /* 2033 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2036 */   GIR_BuildMI, /*InsnID*/3, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 2040 */   GIR_AddTempRegister, /*InsnID*/3, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2045 */   GIR_Copy, /*NewInsnID*/3, /*OldInsnID*/0, /*OpIdx*/2, // a
     /* 2049 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/3,
     /* 2051 */   GIR_BuildMI, /*InsnID*/2, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 2055 */   GIR_AddRegister, /*InsnID*/2, GIMT_Encode2(Pipit::R1), /*AddRegisterRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2061 */   GIR_Copy, /*NewInsnID*/2, /*OldInsnID*/0, /*OpIdx*/3, // R1
     /* 2065 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(TargetOpcode::COPY),
     /* 2069 */   GIR_AddRegister, /*InsnID*/1, GIMT_Encode2(Pipit::R0), /*AddRegisterRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2075 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // R0
     /* 2079 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::IMPLIED),
     /* 2082 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2084 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 2087 */   GIR_RootConstrainSelectedInstOperands,
     /* 2088 */   // GIR_Coverage, 6,
     /* 2088 */   GIR_EraseRootFromParent_Done,
     /* 2089 */ // Label 46: @2089
     /* 2089 */ GIM_Reject,
     /* 2090 */ // Label 16: @2090
     /* 2090 */ GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(2153), // Rule ID 5 //
     /* 2095 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2098 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2101 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2105 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2109 */   // (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)  =>  (SPLIT:{ *:[i32] }:{ *:[i32] }:{ *:[f32] } (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a))
     /* 2109 */   GIR_MakeTempReg, /*TempRegID*/1, /*TypeID*/GILLT_s32,
     /* 2112 */   GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s32,
     /* 2115 */   GIR_MakeTempReg, /*TempRegID*/2, /*TypeID*/GILLT_s32,
     /* 2118 */   GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 2122 */   GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/2, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 2127 */   GIR_Copy, /*NewInsnID*/1, /*OldInsnID*/0, /*OpIdx*/1, // a
     /* 2131 */   GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 2133 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::SPLIT),
     /* 2136 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2138 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 2143 */   GIR_AddTempRegister, /*InsnID*/0, /*TempRegID*/1, /*TempRegFlags*/GIMT_Encode2(RegState::Define|RegState::Dead),
     /* 2148 */   GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/2,
     /* 2151 */   GIR_RootConstrainSelectedInstOperands,
     /* 2152 */   // GIR_Coverage, 5,
     /* 2152 */   GIR_EraseRootFromParent_Done,
     /* 2153 */ // Label 47: @2153
     /* 2153 */ GIM_Reject,
     /* 2154 */ // Label 17: @2154
     /* 2154 */ GIM_Reject,
     /* 2155 */ }; // Size: 2155 bytes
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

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
  GILLT_p5s32,
  GILLT_p6s32,
  GILLT_p16777214s32,
  GILLT_s32,
  GILLT_s64,
};
const static size_t NumTypeObjects = 5;
const static LLT TypeObjects[] = {
  LLT::pointer(5, 32),
  LLT::pointer(6, 32),
  LLT::pointer(16777214, 32),
  LLT::scalar(32),
  LLT::scalar(64),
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
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(56), GIMT_Encode2(261), /*)*//*default:*//*Label 6*/ GIMT_Encode4(1870),
     /*   10 */ /*TargetOpcode::G_SUB*//*Label 0*/ GIMT_Encode4(830), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   22 */ /*TargetOpcode::G_UDIV*//*Label 1*/ GIMT_Encode4(942), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  182 */ /*TargetOpcode::G_LOAD*//*Label 2*/ GIMT_Encode4(1212), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  362 */ /*TargetOpcode::G_CONSTANT*//*Label 3*/ GIMT_Encode4(1387), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  410 */ /*TargetOpcode::G_ROTR*//*Label 4*/ GIMT_Encode4(1559), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  826 */ /*TargetOpcode::G_CTPOP*//*Label 5*/ GIMT_Encode4(1743),
     /*  830 */ // Label 0: @830
     /*  830 */ GIM_Try, /*On fail goto*//*Label 7*/ GIMT_Encode4(941),
     /*  835 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  838 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  841 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  844 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  848 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  852 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  856 */   GIM_Try, /*On fail goto*//*Label 8*/ GIMT_Encode4(868), // Rule ID 21 //
     /*  861 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  861 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  866 */     GIR_RootConstrainSelectedInstOperands,
     /*  867 */     // GIR_Coverage, 21,
     /*  867 */     GIR_Done,
     /*  868 */   // Label 8: @868
     /*  868 */   GIM_Try, /*On fail goto*//*Label 9*/ GIMT_Encode4(880), // Rule ID 19 //
     /*  873 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  873 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  878 */     GIR_RootConstrainSelectedInstOperands,
     /*  879 */     // GIR_Coverage, 19,
     /*  879 */     GIR_Done,
     /*  880 */   // Label 9: @880
     /*  880 */   GIM_Try, /*On fail goto*//*Label 10*/ GIMT_Encode4(892), // Rule ID 18 //
     /*  885 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  885 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  890 */     GIR_RootConstrainSelectedInstOperands,
     /*  891 */     // GIR_Coverage, 18,
     /*  891 */     GIR_Done,
     /*  892 */   // Label 10: @892
     /*  892 */   GIM_Try, /*On fail goto*//*Label 11*/ GIMT_Encode4(904), // Rule ID 23 //
     /*  897 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  897 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  902 */     GIR_RootConstrainSelectedInstOperands,
     /*  903 */     // GIR_Coverage, 23,
     /*  903 */     GIR_Done,
     /*  904 */   // Label 11: @904
     /*  904 */   GIM_Try, /*On fail goto*//*Label 12*/ GIMT_Encode4(916), // Rule ID 24 //
     /*  909 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  909 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  914 */     GIR_RootConstrainSelectedInstOperands,
     /*  915 */     // GIR_Coverage, 24,
     /*  915 */     GIR_Done,
     /*  916 */   // Label 12: @916
     /*  916 */   GIM_Try, /*On fail goto*//*Label 13*/ GIMT_Encode4(928), // Rule ID 20 //
     /*  921 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  921 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  926 */     GIR_RootConstrainSelectedInstOperands,
     /*  927 */     // GIR_Coverage, 20,
     /*  927 */     GIR_Done,
     /*  928 */   // Label 13: @928
     /*  928 */   GIM_Try, /*On fail goto*//*Label 14*/ GIMT_Encode4(940), // Rule ID 22 //
     /*  933 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  933 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  938 */     GIR_RootConstrainSelectedInstOperands,
     /*  939 */     // GIR_Coverage, 22,
     /*  939 */     GIR_Done,
     /*  940 */   // Label 14: @940
     /*  940 */   GIM_Reject,
     /*  941 */ // Label 7: @941
     /*  941 */ GIM_Reject,
     /*  942 */ // Label 1: @942
     /*  942 */ GIM_Try, /*On fail goto*//*Label 15*/ GIMT_Encode4(1211),
     /*  947 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /*  950 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /*  953 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /*  956 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /*  960 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /*  964 */   GIM_Try, /*On fail goto*//*Label 16*/ GIMT_Encode4(1002), // Rule ID 26 //
     /*  969 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 128,
     /*  973 */     // (udiv:{ *:[i64] } Pair:{ *:[i64] }:$a, -128:{ *:[i64] })  =>  (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, (LONG:{ *:[i64] } -128:{ *:[i64] }))
     /*  973 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /*  976 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /*  980 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /*  985 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/128,
     /*  988 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /*  990 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /*  993 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  995 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /*  997 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1000 */     GIR_RootConstrainSelectedInstOperands,
     /* 1001 */     // GIR_Coverage, 26,
     /* 1001 */     GIR_EraseRootFromParent_Done,
     /* 1002 */   // Label 16: @1002
     /* 1002 */   GIM_Try, /*On fail goto*//*Label 17*/ GIMT_Encode4(1054), // Rule ID 28 //
     /* 1007 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(255),
     /* 1018 */     // (udiv:{ *:[i64] } Pair:{ *:[i64] }:$a, 255:{ *:[i64] })  =>  (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, (LONG:{ *:[i64] } 255:{ *:[i64] }))
     /* 1018 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1021 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1025 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1030 */     GIR_AddImm, /*InsnID*/1, /*Imm*/GIMT_Encode8(255),
     /* 1040 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1042 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /* 1045 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1047 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1049 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1052 */     GIR_RootConstrainSelectedInstOperands,
     /* 1053 */     // GIR_Coverage, 28,
     /* 1053 */     GIR_EraseRootFromParent_Done,
     /* 1054 */   // Label 17: @1054
     /* 1054 */   GIM_Try, /*On fail goto*//*Label 18*/ GIMT_Encode4(1106), // Rule ID 30 //
     /* 1059 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(4294967296),
     /* 1070 */     // (udiv:{ *:[i64] } Pair:{ *:[i64] }:$a, 4294967296:{ *:[i64] })  =>  (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, (LONG:{ *:[i64] } 4294967296:{ *:[i64] }))
     /* 1070 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1073 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1077 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1082 */     GIR_AddImm, /*InsnID*/1, /*Imm*/GIMT_Encode8(4294967296),
     /* 1092 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1094 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /* 1097 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1099 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1101 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1104 */     GIR_RootConstrainSelectedInstOperands,
     /* 1105 */     // GIR_Coverage, 30,
     /* 1105 */     GIR_EraseRootFromParent_Done,
     /* 1106 */   // Label 18: @1106
     /* 1106 */   GIM_Try, /*On fail goto*//*Label 19*/ GIMT_Encode4(1158), // Rule ID 32 //
     /* 1111 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(9223372036854775807),
     /* 1122 */     // (udiv:{ *:[i64] } Pair:{ *:[i64] }:$a, 9223372036854775807:{ *:[i64] })  =>  (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, (LONG:{ *:[i64] } 9223372036854775807:{ *:[i64] }))
     /* 1122 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1125 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1129 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1134 */     GIR_AddImm, /*InsnID*/1, /*Imm*/GIMT_Encode8(9223372036854775807),
     /* 1144 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1146 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /* 1149 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1151 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1153 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1156 */     GIR_RootConstrainSelectedInstOperands,
     /* 1157 */     // GIR_Coverage, 32,
     /* 1157 */     GIR_EraseRootFromParent_Done,
     /* 1158 */   // Label 19: @1158
     /* 1158 */   GIM_Try, /*On fail goto*//*Label 20*/ GIMT_Encode4(1210), // Rule ID 34 //
     /* 1163 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(9223372036854775808u),
     /* 1174 */     // (udiv:{ *:[i64] } Pair:{ *:[i64] }:$a, -9223372036854775808:{ *:[i64] })  =>  (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, (LONG:{ *:[i64] } -9223372036854775808:{ *:[i64] }))
     /* 1174 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 1177 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1181 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 1186 */     GIR_AddImm, /*InsnID*/1, /*Imm*/GIMT_Encode8(9223372036854775808u),
     /* 1196 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 1198 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /* 1201 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1203 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1205 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 1208 */     GIR_RootConstrainSelectedInstOperands,
     /* 1209 */     // GIR_Coverage, 34,
     /* 1209 */     GIR_EraseRootFromParent_Done,
     /* 1210 */   // Label 20: @1210
     /* 1210 */   GIM_Reject,
     /* 1211 */ // Label 15: @1211
     /* 1211 */ GIM_Reject,
     /* 1212 */ // Label 2: @1212
     /* 1212 */ GIM_Try, /*On fail goto*//*Label 21*/ GIMT_Encode4(1386),
     /* 1217 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1220 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1223 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1227 */   GIM_Try, /*On fail goto*//*Label 22*/ GIMT_Encode4(1273),
     /* 1232 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/16,
     /* 1236 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1240 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1244 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1248 */     GIM_Try, /*On fail goto*//*Label 23*/ GIMT_Encode4(1260), // Rule ID 0 //
     /* 1253 */       // (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned16>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1253 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1258 */       GIR_RootConstrainSelectedInstOperands,
     /* 1259 */       // GIR_Coverage, 0,
     /* 1259 */       GIR_Done,
     /* 1260 */     // Label 23: @1260
     /* 1260 */     GIM_Try, /*On fail goto*//*Label 24*/ GIMT_Encode4(1272), // Rule ID 1 //
     /* 1265 */       // (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned4294967312>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1265 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1270 */       GIR_RootConstrainSelectedInstOperands,
     /* 1271 */       // GIR_Coverage, 1,
     /* 1271 */       GIR_Done,
     /* 1272 */     // Label 24: @1272
     /* 1272 */     GIM_Reject,
     /* 1273 */   // Label 22: @1273
     /* 1273 */   GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(1301), // Rule ID 2 //
     /* 1278 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/16,
     /* 1282 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1286 */     // MIs[0] a
     /* 1286 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1290 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1294 */     // (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned272>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1294 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1299 */     GIR_RootConstrainSelectedInstOperands,
     /* 1300 */     // GIR_Coverage, 2,
     /* 1300 */     GIR_Done,
     /* 1301 */   // Label 25: @1301
     /* 1301 */   GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1329), // Rule ID 3 //
     /* 1306 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/0,
     /* 1310 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1314 */     // MIs[0] a
     /* 1314 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1318 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1322 */     // (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned256>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1322 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1327 */     GIR_RootConstrainSelectedInstOperands,
     /* 1328 */     // GIR_Coverage, 3,
     /* 1328 */     GIR_Done,
     /* 1329 */   // Label 26: @1329
     /* 1329 */   GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1357), // Rule ID 4 //
     /* 1334 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/0,
     /* 1338 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1342 */     // MIs[0] a
     /* 1342 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1346 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1350 */     // (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned2147483648>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1350 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1355 */     GIR_RootConstrainSelectedInstOperands,
     /* 1356 */     // GIR_Coverage, 4,
     /* 1356 */     GIR_Done,
     /* 1357 */   // Label 27: @1357
     /* 1357 */   GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(1385), // Rule ID 5 //
     /* 1362 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/0,
     /* 1366 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1370 */     // MIs[0] a
     /* 1370 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1374 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1378 */     // (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned4294967296>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1378 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1383 */     GIR_RootConstrainSelectedInstOperands,
     /* 1384 */     // GIR_Coverage, 5,
     /* 1384 */     GIR_Done,
     /* 1385 */   // Label 28: @1385
     /* 1385 */   GIM_Reject,
     /* 1386 */ // Label 21: @1386
     /* 1386 */ GIM_Reject,
     /* 1387 */ // Label 3: @1387
     /* 1387 */ GIM_Try, /*On fail goto*//*Label 29*/ GIMT_Encode4(1558),
     /* 1392 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 1395 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 1399 */   GIM_Try, /*On fail goto*//*Label 30*/ GIMT_Encode4(1425), // Rule ID 25 //
     /* 1404 */     // MIs[0] Operand 1
     /* 1404 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(18446744073709551488u),
     /* 1415 */     // -128:{ *:[i64] }  =>  (LONG:{ *:[i64] } -128:{ *:[i64] })
     /* 1415 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1418 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1420 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/128,
     /* 1423 */     GIR_RootConstrainSelectedInstOperands,
     /* 1424 */     // GIR_Coverage, 25,
     /* 1424 */     GIR_EraseRootFromParent_Done,
     /* 1425 */   // Label 30: @1425
     /* 1425 */   GIM_Try, /*On fail goto*//*Label 31*/ GIMT_Encode4(1458), // Rule ID 27 //
     /* 1430 */     // MIs[0] Operand 1
     /* 1430 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(255),
     /* 1441 */     // 255:{ *:[i64] }  =>  (LONG:{ *:[i64] } 255:{ *:[i64] })
     /* 1441 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1444 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1446 */     GIR_AddImm, /*InsnID*/0, /*Imm*/GIMT_Encode8(255),
     /* 1456 */     GIR_RootConstrainSelectedInstOperands,
     /* 1457 */     // GIR_Coverage, 27,
     /* 1457 */     GIR_EraseRootFromParent_Done,
     /* 1458 */   // Label 31: @1458
     /* 1458 */   GIM_Try, /*On fail goto*//*Label 32*/ GIMT_Encode4(1491), // Rule ID 29 //
     /* 1463 */     // MIs[0] Operand 1
     /* 1463 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(4294967296),
     /* 1474 */     // 4294967296:{ *:[i64] }  =>  (LONG:{ *:[i64] } 4294967296:{ *:[i64] })
     /* 1474 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1477 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1479 */     GIR_AddImm, /*InsnID*/0, /*Imm*/GIMT_Encode8(4294967296),
     /* 1489 */     GIR_RootConstrainSelectedInstOperands,
     /* 1490 */     // GIR_Coverage, 29,
     /* 1490 */     GIR_EraseRootFromParent_Done,
     /* 1491 */   // Label 32: @1491
     /* 1491 */   GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1524), // Rule ID 31 //
     /* 1496 */     // MIs[0] Operand 1
     /* 1496 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(9223372036854775807),
     /* 1507 */     // 9223372036854775807:{ *:[i64] }  =>  (LONG:{ *:[i64] } 9223372036854775807:{ *:[i64] })
     /* 1507 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1510 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1512 */     GIR_AddImm, /*InsnID*/0, /*Imm*/GIMT_Encode8(9223372036854775807),
     /* 1522 */     GIR_RootConstrainSelectedInstOperands,
     /* 1523 */     // GIR_Coverage, 31,
     /* 1523 */     GIR_EraseRootFromParent_Done,
     /* 1524 */   // Label 33: @1524
     /* 1524 */   GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1557), // Rule ID 33 //
     /* 1529 */     // MIs[0] Operand 1
     /* 1529 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(9223372036854775808u),
     /* 1540 */     // -9223372036854775808:{ *:[i64] }  =>  (LONG:{ *:[i64] } -9223372036854775808:{ *:[i64] })
     /* 1540 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 1543 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1545 */     GIR_AddImm, /*InsnID*/0, /*Imm*/GIMT_Encode8(9223372036854775808u),
     /* 1555 */     GIR_RootConstrainSelectedInstOperands,
     /* 1556 */     // GIR_Coverage, 33,
     /* 1556 */     GIR_EraseRootFromParent_Done,
     /* 1557 */   // Label 34: @1557
     /* 1557 */   GIM_Reject,
     /* 1558 */ // Label 29: @1558
     /* 1558 */ GIM_Reject,
     /* 1559 */ // Label 4: @1559
     /* 1559 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(0), GIMT_Encode2(4), /*)*//*default:*//*Label 39*/ GIMT_Encode4(1742),
     /* 1570 */ /*GILLT_p5s32*//*Label 35*/ GIMT_Encode4(1586),
     /* 1574 */ /*GILLT_p6s32*//*Label 36*/ GIMT_Encode4(1631),
     /* 1578 */ /*GILLT_p16777214s32*//*Label 37*/ GIMT_Encode4(1658),
     /* 1582 */ /*GILLT_s32*//*Label 38*/ GIMT_Encode4(1685),
     /* 1586 */ // Label 35: @1586
     /* 1586 */ GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1630),
     /* 1591 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_p5s32,
     /* 1594 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1597 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1601 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1605 */   GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(1617), // Rule ID 11 //
     /* 1610 */     // (rotr:{ *:[i32] } anonymous_100:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1610 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1615 */     GIR_RootConstrainSelectedInstOperands,
     /* 1616 */     // GIR_Coverage, 11,
     /* 1616 */     GIR_Done,
     /* 1617 */   // Label 41: @1617
     /* 1617 */   GIM_Try, /*On fail goto*//*Label 42*/ GIMT_Encode4(1629), // Rule ID 12 //
     /* 1622 */     // (rotr:{ *:[i32] } anonymous_101:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1622 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1627 */     GIR_RootConstrainSelectedInstOperands,
     /* 1628 */     // GIR_Coverage, 12,
     /* 1628 */     GIR_Done,
     /* 1629 */   // Label 42: @1629
     /* 1629 */   GIM_Reject,
     /* 1630 */ // Label 40: @1630
     /* 1630 */ GIM_Reject,
     /* 1631 */ // Label 36: @1631
     /* 1631 */ GIM_Try, /*On fail goto*//*Label 43*/ GIMT_Encode4(1657), // Rule ID 13 //
     /* 1636 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_p6s32,
     /* 1639 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1642 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1646 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1650 */   // (rotr:{ *:[i32] } anonymous_103:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1650 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1655 */   GIR_RootConstrainSelectedInstOperands,
     /* 1656 */   // GIR_Coverage, 13,
     /* 1656 */   GIR_Done,
     /* 1657 */ // Label 43: @1657
     /* 1657 */ GIM_Reject,
     /* 1658 */ // Label 37: @1658
     /* 1658 */ GIM_Try, /*On fail goto*//*Label 44*/ GIMT_Encode4(1684), // Rule ID 14 //
     /* 1663 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_p16777214s32,
     /* 1666 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1669 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1673 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1677 */   // (rotr:{ *:[i32] } anonymous_105:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1677 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1682 */   GIR_RootConstrainSelectedInstOperands,
     /* 1683 */   // GIR_Coverage, 14,
     /* 1683 */   GIR_Done,
     /* 1684 */ // Label 44: @1684
     /* 1684 */ GIM_Reject,
     /* 1685 */ // Label 38: @1685
     /* 1685 */ GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1741),
     /* 1690 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1693 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1696 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1700 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1704 */   GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1716), // Rule ID 15 //
     /* 1709 */     // (rotr:{ *:[i32] } anonymous_107:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1709 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1714 */     GIR_RootConstrainSelectedInstOperands,
     /* 1715 */     // GIR_Coverage, 15,
     /* 1715 */     GIR_Done,
     /* 1716 */   // Label 46: @1716
     /* 1716 */   GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1728), // Rule ID 16 //
     /* 1721 */     // (rotr:{ *:[i32] } anonymous_109:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1721 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1726 */     GIR_RootConstrainSelectedInstOperands,
     /* 1727 */     // GIR_Coverage, 16,
     /* 1727 */     GIR_Done,
     /* 1728 */   // Label 47: @1728
     /* 1728 */   GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1740), // Rule ID 17 //
     /* 1733 */     // (rotr:{ *:[i32] } anonymous_111:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1733 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1738 */     GIR_RootConstrainSelectedInstOperands,
     /* 1739 */     // GIR_Coverage, 17,
     /* 1739 */     GIR_Done,
     /* 1740 */   // Label 48: @1740
     /* 1740 */   GIM_Reject,
     /* 1741 */ // Label 45: @1741
     /* 1741 */ GIM_Reject,
     /* 1742 */ // Label 39: @1742
     /* 1742 */ GIM_Reject,
     /* 1743 */ // Label 5: @1743
     /* 1743 */ GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(1869),
     /* 1748 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1751 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1754 */   GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1802),
     /* 1759 */     GIM_CheckMemoryAddressSpace, /*MI*/0, /*MMO*/0, /*NumAddrSpace*/2, /*AddrSpace*//* 4294967295(*/0xFF, 0xFF, 0xFF, 0xFF, 0x0F/*)*/, /*AddrSpace*/3,
     /* 1769 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1773 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1777 */     GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(1789), // Rule ID 9 //
     /* 1782 */       // (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_far>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1782 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1787 */       GIR_RootConstrainSelectedInstOperands,
     /* 1788 */       // GIR_Coverage, 9,
     /* 1788 */       GIR_Done,
     /* 1789 */     // Label 51: @1789
     /* 1789 */     GIM_Try, /*On fail goto*//*Label 52*/ GIMT_Encode4(1801), // Rule ID 10 //
     /* 1794 */       // (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_far_again>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1794 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1799 */       GIR_RootConstrainSelectedInstOperands,
     /* 1800 */       // GIR_Coverage, 10,
     /* 1800 */       GIR_Done,
     /* 1801 */     // Label 52: @1801
     /* 1801 */     GIM_Reject,
     /* 1802 */   // Label 50: @1802
     /* 1802 */   GIM_Try, /*On fail goto*//*Label 53*/ GIMT_Encode4(1844),
     /* 1807 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/16,
     /* 1811 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1815 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1819 */     GIM_Try, /*On fail goto*//*Label 54*/ GIMT_Encode4(1831), // Rule ID 6 //
     /* 1824 */       // (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_near>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1824 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1829 */       GIR_RootConstrainSelectedInstOperands,
     /* 1830 */       // GIR_Coverage, 6,
     /* 1830 */       GIR_Done,
     /* 1831 */     // Label 54: @1831
     /* 1831 */     GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1843), // Rule ID 7 //
     /* 1836 */       // (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_near_again>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1836 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1841 */       GIR_RootConstrainSelectedInstOperands,
     /* 1842 */       // GIR_Coverage, 7,
     /* 1842 */       GIR_Done,
     /* 1843 */     // Label 55: @1843
     /* 1843 */     GIM_Reject,
     /* 1844 */   // Label 53: @1844
     /* 1844 */   GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1868), // Rule ID 8 //
     /* 1849 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/16,
     /* 1853 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1857 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1861 */     // (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_not_near>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1861 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1866 */     GIR_RootConstrainSelectedInstOperands,
     /* 1867 */     // GIR_Coverage, 8,
     /* 1867 */     GIR_Done,
     /* 1868 */   // Label 56: @1868
     /* 1868 */   GIM_Reject,
     /* 1869 */ // Label 49: @1869
     /* 1869 */ GIM_Reject,
     /* 1870 */ // Label 6: @1870
     /* 1870 */ GIM_Reject,
     /* 1871 */ }; // Size: 1871 bytes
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

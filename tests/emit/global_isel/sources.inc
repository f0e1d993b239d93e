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
, State(1),
ExecInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, CustomRenderers)
#endif // ifdef GET_GLOBALISEL_TEMPORARIES_INIT

#ifdef GET_GLOBALISEL_IMPL
// LLT Objects.
enum {
  GILLT_p5s32,
  GILLT_s32,
  GILLT_v2s64,
  GILLT_v4s32,
};
const static size_t NumTypeObjects = 4;
const static LLT TypeObjects[] = {
  LLT::pointer(5, 32),
  LLT::scalar(32),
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
enum {
  GICXXPred_MI_Predicate_related = GICXXPred_Invalid + 1,
};
bool PipitInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
  switch (PredicateID) {
  case GICXXPred_MI_Predicate_related: {
    
        return related(Operands[0], Operands[1]);
      
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_MO_Predicate_positive = GICXXPred_Invalid + 1,
};
bool PipitInstructionSelector::testMOPredicate_MO(unsigned PredicateID, const MachineOperand & MO, const MatcherState &State) const {
  const auto &Operands = State.RecordedOperands;
  Register Reg = MO.getReg();
  (void)Operands;
  (void)Reg;
  switch (PredicateID) {
  case GICXXPred_MO_Predicate_positive: {
     if (isPositive(Reg)) return true; 
    llvm_unreachable("positive should have returned");
  }
  }
  llvm_unreachable("Unknown predicate");
  return false;
}
// PatFrag predicates.
enum {
  GICXXPred_I64_Predicate_byte = GICXXPred_Invalid + 1,
  GICXXPred_I64_Predicate_nibble,
};
bool PipitInstructionSelector::testImmPredicate_I64(unsigned PredicateID, int64_t Imm) const {
  switch (PredicateID) {
  case GICXXPred_I64_Predicate_byte: {
     return isInt<8>(Imm); 
  }
  case GICXXPred_I64_Predicate_nibble: {
     return Imm < 16; 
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
enum {
  GICXXPred_APInt_Predicate_huge = GICXXPred_Invalid + 1,
};
bool PipitInstructionSelector::testImmPredicate_APInt(unsigned PredicateID, const APInt & Imm) const {
  switch (PredicateID) {
  case GICXXPred_APInt_Predicate_huge: {
     return Imm.isMaxValue(); 
  }
  }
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
     /*    0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(55), GIMT_Encode2(261), /*)*//*default:*//*Label 21*/ GIMT_Encode4(2461),
     /*   10 */ /*TargetOpcode::G_ADD*//*Label 0*/ GIMT_Encode4(834),
     /*   14 */ /*TargetOpcode::G_SUB*//*Label 1*/ GIMT_Encode4(1064), GIMT_Encode4(0),
     /*   22 */ /*TargetOpcode::G_SDIV*//*Label 2*/ GIMT_Encode4(1210),
     /*   26 */ /*TargetOpcode::G_UDIV*//*Label 3*/ GIMT_Encode4(1267), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*   46 */ /*TargetOpcode::G_AND*//*Label 4*/ GIMT_Encode4(1302), GIMT_Encode4(0),
     /*   54 */ /*TargetOpcode::G_XOR*//*Label 5*/ GIMT_Encode4(1412), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  186 */ /*TargetOpcode::G_LOAD*//*Label 6*/ GIMT_Encode4(1548),
     /*  190 */ /*TargetOpcode::G_SEXTLOAD*//*Label 7*/ GIMT_Encode4(1780),
     /*  194 */ /*TargetOpcode::G_ZEXTLOAD*//*Label 8*/ GIMT_Encode4(1818), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  210 */ /*TargetOpcode::G_STORE*//*Label 9*/ GIMT_Encode4(1856), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  330 */ /*TargetOpcode::G_INTRINSIC*//*Label 10*/ GIMT_Encode4(1932), GIMT_Encode4(0),
     /*  338 */ /*TargetOpcode::G_INTRINSIC_CONVERGENT*//*Label 11*/ GIMT_Encode4(2011), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  366 */ /*TargetOpcode::G_CONSTANT*//*Label 12*/ GIMT_Encode4(2048), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  386 */ /*TargetOpcode::G_SEXT_INREG*//*Label 13*/ GIMT_Encode4(2111), GIMT_Encode4(0),
     /*  394 */ /*TargetOpcode::G_SHL*//*Label 14*/ GIMT_Encode4(2151), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  414 */ /*TargetOpcode::G_ROTR*//*Label 15*/ GIMT_Encode4(2196),
     /*  418 */ /*TargetOpcode::G_ROTL*//*Label 16*/ GIMT_Encode4(2226),
     /*  422 */ /*TargetOpcode::G_ICMP*//*Label 17*/ GIMT_Encode4(2325),
     /*  426 */ /*TargetOpcode::G_FCMP*//*Label 18*/ GIMT_Encode4(2368), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  770 */ /*TargetOpcode::G_BR*//*Label 19*/ GIMT_Encode4(2411), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  830 */ /*TargetOpcode::G_CTPOP*//*Label 20*/ GIMT_Encode4(2427),
     /*  834 */ // Label 0: @834
     /*  834 */ GIM_Try, /*On fail goto*//*Label 22*/ GIMT_Encode4(1063),
     /*  839 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  842 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  845 */   GIM_Try, /*On fail goto*//*Label 23*/ GIMT_Encode4(961),
     /*  850 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  854 */     GIM_Try, /*On fail goto*//*Label 24*/ GIMT_Encode4(907), // Rule ID 6 //
     /*  859 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  863 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  867 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  871 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  875 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  880 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  885 */       // MIs[0] a
     /*  885 */       GIM_CheckIsSameOperand, /*MI*/0, /*OpIdx*/2, /*OtherMI*/1, /*OtherOpIdx*/1,
     /*  890 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  892 */       // (add:{ *:[i32] } (mul:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b), GPR:{ *:[i32] }:$a)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  892 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  895 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  897 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /*  901 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /*  905 */       GIR_RootConstrainSelectedInstOperands,
     /*  906 */       // GIR_Coverage, 6,
     /*  906 */       GIR_EraseRootFromParent_Done,
     /*  907 */     // Label 24: @907
     /*  907 */     GIM_Try, /*On fail goto*//*Label 25*/ GIMT_Encode4(960), // Rule ID 36 //
     /*  912 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /*  916 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  920 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  924 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /*  928 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  933 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  938 */       // MIs[0] a
     /*  938 */       GIM_CheckIsSameOperand, /*MI*/0, /*OpIdx*/2, /*OtherMI*/1, /*OtherOpIdx*/2,
     /*  943 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /*  945 */       // (add:{ *:[i32] } (mul:{ *:[i32] } GPR:{ *:[i32] }:$b, GPR:{ *:[i32] }:$a), GPR:{ *:[i32] }:$a)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  945 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  948 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /*  950 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // a
     /*  954 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /*  958 */       GIR_RootConstrainSelectedInstOperands,
     /*  959 */       // GIR_Coverage, 36,
     /*  959 */       GIR_EraseRootFromParent_Done,
     /*  960 */     // Label 25: @960
     /*  960 */     GIM_Reject,
     /*  961 */   // Label 23: @961
     /*  961 */   GIM_Try, /*On fail goto*//*Label 26*/ GIMT_Encode4(1062),
     /*  966 */     GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  969 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  973 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  977 */     GIM_Try, /*On fail goto*//*Label 27*/ GIMT_Encode4(1019), // Rule ID 38 //
     /*  982 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /*  986 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /*  990 */       GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /*  994 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  999 */       // MIs[1] a
     /*  999 */       GIM_CheckIsSameOperand, /*MI*/1, /*OpIdx*/2, /*OtherMI*/0, /*OtherOpIdx*/1,
     /* 1004 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1006 */       // (add:{ *:[i32] } GPR:{ *:[i32] }:$a, (mul:{ *:[i32] } GPR:{ *:[i32] }:$b, GPR:{ *:[i32] }:$a))  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1006 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1009 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1011 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1013 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // b
     /* 1017 */       GIR_RootConstrainSelectedInstOperands,
     /* 1018 */       // GIR_Coverage, 38,
     /* 1018 */       GIR_EraseRootFromParent_Done,
     /* 1019 */     // Label 27: @1019
     /* 1019 */     GIM_Try, /*On fail goto*//*Label 28*/ GIMT_Encode4(1061), // Rule ID 37 //
     /* 1024 */       GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1028 */       GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_MUL),
     /* 1032 */       GIM_CheckType, /*MI*/1, /*Op*/2, /*Type*/GILLT_s32,
     /* 1036 */       // MIs[1] a
     /* 1036 */       GIM_CheckIsSameOperand, /*MI*/1, /*OpIdx*/1, /*OtherMI*/0, /*OtherOpIdx*/1,
     /* 1041 */       GIM_CheckRegBankForClass, /*MI*/1, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1046 */       GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1048 */       // (add:{ *:[i32] } GPR:{ *:[i32] }:$a, (mul:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b))  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1048 */       GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1051 */       GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1053 */       GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1055 */       GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/2, // b
     /* 1059 */       GIR_RootConstrainSelectedInstOperands,
     /* 1060 */       // GIR_Coverage, 37,
     /* 1060 */       GIR_EraseRootFromParent_Done,
     /* 1061 */     // Label 28: @1061
     /* 1061 */     GIM_Reject,
     /* 1062 */   // Label 26: @1062
     /* 1062 */   GIM_Reject,
     /* 1063 */ // Label 22: @1063
     /* 1063 */ GIM_Reject,
     /* 1064 */ // Label 1: @1064
     /* 1064 */ GIM_SwitchType, /*MI*/0, /*Op*/0, /*[*/GIMT_Encode2(1), GIMT_Encode2(4), /*)*//*default:*//*Label 32*/ GIMT_Encode4(1209),
     /* 1075 */ /*GILLT_s32*//*Label 29*/ GIMT_Encode4(1087),
     /* 1079 */ /*GILLT_v2s64*//*Label 30*/ GIMT_Encode4(1119),
     /* 1083 */ /*GILLT_v4s32*//*Label 31*/ GIMT_Encode4(1164),
     /* 1087 */ // Label 29: @1087
     /* 1087 */ GIM_Try, /*On fail goto*//*Label 33*/ GIMT_Encode4(1118), // Rule ID 7 //
     /* 1092 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1095 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1099 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1103 */   // MIs[0] a
     /* 1103 */   GIM_CheckIsSameOperand, /*MI*/0, /*OpIdx*/2, /*OtherMI*/0, /*OtherOpIdx*/1,
     /* 1108 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$a)  =>  (CONST:{ *:[i32] } 0:{ *:[i32] })
     /* 1108 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::CONST),
     /* 1111 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1113 */   GIR_AddImm8, /*InsnID*/0, /*Imm*/0,
     /* 1116 */   GIR_RootConstrainSelectedInstOperands,
     /* 1117 */   // GIR_Coverage, 7,
     /* 1117 */   GIR_EraseRootFromParent_Done,
     /* 1118 */ // Label 33: @1118
     /* 1118 */ GIM_Reject,
     /* 1119 */ // Label 30: @1119
     /* 1119 */ GIM_Try, /*On fail goto*//*Label 34*/ GIMT_Encode4(1163), // Rule ID 34 //
     /* 1124 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v2s64,
     /* 1127 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v2s64,
     /* 1130 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1134 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1138 */   GIM_CheckOpcodeIsEither, /*MI*/1, GIMT_Encode2(TargetOpcode::G_BUILD_VECTOR), GIMT_Encode2(TargetOpcode::G_BUILD_VECTOR_TRUNC),
     /* 1144 */   GIM_CheckIsBuildVectorAllZeros, /*MI*/1,
     /* 1146 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1150 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1152 */   // (sub:{ *:[v2i64] } immAllZerosV:{ *:[v2i64] }, VPR:{ *:[v2i64] }:$a)  =>  (VECTOR:{ *:[v2i64] } VPR:{ *:[v2i64] }:$a, VPR:{ *:[v2i64] }:$a)
     /* 1152 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::VECTOR),
     /* 1155 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1157 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1159 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1161 */   GIR_RootConstrainSelectedInstOperands,
     /* 1162 */   // GIR_Coverage, 34,
     /* 1162 */   GIR_EraseRootFromParent_Done,
     /* 1163 */ // Label 34: @1163
     /* 1163 */ GIM_Reject,
     /* 1164 */ // Label 31: @1164
     /* 1164 */ GIM_Try, /*On fail goto*//*Label 35*/ GIMT_Encode4(1208), // Rule ID 33 //
     /* 1169 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_v4s32,
     /* 1172 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_v4s32,
     /* 1175 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1179 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1183 */   GIM_CheckOpcodeIsEither, /*MI*/1, GIMT_Encode2(TargetOpcode::G_BUILD_VECTOR), GIMT_Encode2(TargetOpcode::G_BUILD_VECTOR_TRUNC),
     /* 1189 */   GIM_CheckIsBuildVectorAllOnes, /*MI*/1,
     /* 1191 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::VPRRegClassID),
     /* 1195 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1197 */   // (sub:{ *:[v4i32] } immAllOnesV:{ *:[v4i32] }, VPR:{ *:[v4i32] }:$a)  =>  (VECTOR:{ *:[v4i32] } VPR:{ *:[v4i32] }:$a, VPR:{ *:[v4i32] }:$a)
     /* 1197 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::VECTOR),
     /* 1200 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1202 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1204 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1206 */   GIR_RootConstrainSelectedInstOperands,
     /* 1207 */   // GIR_Coverage, 33,
     /* 1207 */   GIR_EraseRootFromParent_Done,
     /* 1208 */ // Label 35: @1208
     /* 1208 */ GIM_Reject,
     /* 1209 */ // Label 32: @1209
     /* 1209 */ GIM_Reject,
     /* 1210 */ // Label 2: @1210
     /* 1210 */ GIM_Try, /*On fail goto*//*Label 36*/ GIMT_Encode4(1266), // Rule ID 29 //
     /* 1215 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1218 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1221 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1224 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1228 */   GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1232 */   GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CTPOP),
     /* 1236 */   GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1240 */   GIM_CheckHasOneUse, /*MI*/1,
     /* 1242 */   GIM_CheckRegBankForClass, /*MI*/1, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1247 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1251 */   GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 1253 */   // (sdiv:{ *:[i32] } (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_single>>, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1253 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1256 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1258 */   GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/1, /*OpIdx*/1, // a
     /* 1262 */   GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1264 */   GIR_RootConstrainSelectedInstOperands,
     /* 1265 */   // GIR_Coverage, 29,
     /* 1265 */   GIR_EraseRootFromParent_Done,
     /* 1266 */ // Label 36: @1266
     /* 1266 */ GIM_Reject,
     /* 1267 */ // Label 3: @1267
     /* 1267 */ GIM_Try, /*On fail goto*//*Label 37*/ GIMT_Encode4(1301), // Rule ID 32 //
     /* 1272 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1275 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1278 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1281 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1285 */   GIM_CheckLeafOperandPredicate, /*MI*/0, /*MO*/1, /*Predicate*/GIMT_Encode2(GICXXPred_MO_Predicate_positive),
     /* 1290 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1294 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }<<P:Predicate_positive>>:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1294 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1299 */   GIR_RootConstrainSelectedInstOperands,
     /* 1300 */   // GIR_Coverage, 32,
     /* 1300 */   GIR_Done,
     /* 1301 */ // Label 37: @1301
     /* 1301 */ GIM_Reject,
     /* 1302 */ // Label 4: @1302
     /* 1302 */ GIM_Try, /*On fail goto*//*Label 38*/ GIMT_Encode4(1411),
     /* 1307 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1310 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1313 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1316 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1320 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1324 */   GIM_Try, /*On fail goto*//*Label 39*/ GIMT_Encode4(1342), // Rule ID 2 //
     /* 1329 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 255,
     /* 1333 */     // (and:{ *:[i32] } GPR:{ *:[i32] }:$a, -1:{ *:[i32] })  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1333 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1336 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1338 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1340 */     GIR_RootConstrainSelectedInstOperands,
     /* 1341 */     // GIR_Coverage, 2,
     /* 1341 */     GIR_EraseRootFromParent_Done,
     /* 1342 */   // Label 39: @1342
     /* 1342 */   GIM_Try, /*On fail goto*//*Label 40*/ GIMT_Encode4(1360), // Rule ID 3 //
     /* 1347 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 127,
     /* 1351 */     // (and:{ *:[i32] } GPR:{ *:[i32] }:$a, 127:{ *:[i32] })  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1351 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1354 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1356 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1358 */     GIR_RootConstrainSelectedInstOperands,
     /* 1359 */     // GIR_Coverage, 3,
     /* 1359 */     GIR_EraseRootFromParent_Done,
     /* 1360 */   // Label 40: @1360
     /* 1360 */   GIM_Try, /*On fail goto*//*Label 41*/ GIMT_Encode4(1385), // Rule ID 4 //
     /* 1365 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(128),
     /* 1376 */     // (and:{ *:[i32] } GPR:{ *:[i32] }:$a, 128:{ *:[i32] })  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1376 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1379 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1381 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1383 */     GIR_RootConstrainSelectedInstOperands,
     /* 1384 */     // GIR_Coverage, 4,
     /* 1384 */     GIR_EraseRootFromParent_Done,
     /* 1385 */   // Label 41: @1385
     /* 1385 */   GIM_Try, /*On fail goto*//*Label 42*/ GIMT_Encode4(1410), // Rule ID 5 //
     /* 1390 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(18446744073709551487u),
     /* 1401 */     // (and:{ *:[i32] } GPR:{ *:[i32] }:$a, -129:{ *:[i32] })  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1401 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1404 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1406 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 1408 */     GIR_RootConstrainSelectedInstOperands,
     /* 1409 */     // GIR_Coverage, 5,
     /* 1409 */     GIR_EraseRootFromParent_Done,
     /* 1410 */   // Label 42: @1410
     /* 1410 */   GIM_Reject,
     /* 1411 */ // Label 38: @1411
     /* 1411 */ GIM_Reject,
     /* 1412 */ // Label 5: @1412
     /* 1412 */ GIM_Try, /*On fail goto*//*Label 43*/ GIMT_Encode4(1547),
     /* 1417 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1420 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 1423 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 1426 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1430 */   GIM_Try, /*On fail goto*//*Label 44*/ GIMT_Encode4(1488), // Rule ID 8 //
     /* 1435 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/1, // MIs[1]
     /* 1439 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 1443 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1447 */     GIM_RecordInsnIgnoreCopies, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 1451 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CTPOP),
     /* 1455 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s32,
     /* 1459 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1464 */     // MIs[1] a
     /* 1464 */     GIM_CheckIsSameOperandIgnoreCopies, /*MI*/1, /*OpIdx*/2, /*OtherMI*/2, /*OtherOpIdx*/1,
     /* 1469 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1473 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1475 */     // (xor:{ *:[i32] } (sub:{ *:[i32] } (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a), GPR:{ *:[i32] }:$a), GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1475 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1478 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1480 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
     /* 1484 */     GIR_RootToRootCopy, /*OpIdx*/2, // b
     /* 1486 */     GIR_RootConstrainSelectedInstOperands,
     /* 1487 */     // GIR_Coverage, 8,
     /* 1487 */     GIR_EraseRootFromParent_Done,
     /* 1488 */   // Label 44: @1488
     /* 1488 */   GIM_Try, /*On fail goto*//*Label 45*/ GIMT_Encode4(1546), // Rule ID 39 //
     /* 1493 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1497 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 1501 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_SUB),
     /* 1505 */     GIM_CheckType, /*MI*/1, /*Op*/1, /*Type*/GILLT_s32,
     /* 1509 */     GIM_RecordInsnIgnoreCopies, /*DefineMI*/2, /*MI*/1, /*OpIdx*/1, // MIs[2]
     /* 1513 */     GIM_CheckOpcode, /*MI*/2, GIMT_Encode2(TargetOpcode::G_CTPOP),
     /* 1517 */     GIM_CheckType, /*MI*/2, /*Op*/1, /*Type*/GILLT_s32,
     /* 1521 */     GIM_CheckRegBankForClass, /*MI*/2, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1526 */     // MIs[1] a
     /* 1526 */     GIM_CheckIsSameOperandIgnoreCopies, /*MI*/1, /*OpIdx*/2, /*OtherMI*/2, /*OtherOpIdx*/1,
     /* 1531 */     GIM_CheckIsSafeToFold, /*NumInsns*/2,
     /* 1533 */     // (xor:{ *:[i32] } GPR:{ *:[i32] }:$b, (sub:{ *:[i32] } (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a), GPR:{ *:[i32] }:$a))  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 1533 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 1536 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1538 */     GIR_Copy, /*NewInsnID*/0, /*OldInsnID*/2, /*OpIdx*/1, // a
     /* 1542 */     GIR_RootToRootCopy, /*OpIdx*/1, // b
     /* 1544 */     GIR_RootConstrainSelectedInstOperands,
     /* 1545 */     // GIR_Coverage, 39,
     /* 1545 */     GIR_EraseRootFromParent_Done,
     /* 1546 */   // Label 45: @1546
     /* 1546 */   GIM_Reject,
     /* 1547 */ // Label 43: @1547
     /* 1547 */ GIM_Reject,
     /* 1548 */ // Label 6: @1548
     /* 1548 */ GIM_Try, /*On fail goto*//*Label 46*/ GIMT_Encode4(1779),
     /* 1553 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1556 */   GIM_Try, /*On fail goto*//*Label 47*/ GIMT_Encode4(1646),
     /* 1561 */     GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Unordered,
     /* 1564 */     GIM_Try, /*On fail goto*//*Label 48*/ GIMT_Encode4(1591), // Rule ID 21 //
     /* 1569 */       GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /* 1572 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1576 */       // MIs[0] address
     /* 1576 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1580 */       GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1584 */       // (atomic:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_acquiring>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1584 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1589 */       GIR_RootConstrainSelectedInstOperands,
     /* 1590 */       // GIR_Coverage, 21,
     /* 1590 */       GIR_Done,
     /* 1591 */     // Label 48: @1591
     /* 1591 */     GIM_Try, /*On fail goto*//*Label 49*/ GIMT_Encode4(1618), // Rule ID 22 //
     /* 1596 */       GIM_CheckAtomicOrderingOrStrongerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Acquire,
     /* 1599 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1603 */       // MIs[0] address
     /* 1603 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1607 */       GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1611 */       // (atomic:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_strong>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1611 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1616 */       GIR_RootConstrainSelectedInstOperands,
     /* 1617 */       // GIR_Coverage, 22,
     /* 1617 */       GIR_Done,
     /* 1618 */     // Label 49: @1618
     /* 1618 */     GIM_Try, /*On fail goto*//*Label 50*/ GIMT_Encode4(1645), // Rule ID 23 //
     /* 1623 */       GIM_CheckAtomicOrderingWeakerThan, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::Release,
     /* 1626 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1630 */       // MIs[0] address
     /* 1630 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1634 */       GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1638 */       // (atomic:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_weak>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1638 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1643 */       GIR_RootConstrainSelectedInstOperands,
     /* 1644 */       // GIR_Coverage, 23,
     /* 1644 */       GIR_Done,
     /* 1645 */     // Label 50: @1645
     /* 1645 */     GIM_Reject,
     /* 1646 */   // Label 47: @1646
     /* 1646 */   GIM_Try, /*On fail goto*//*Label 51*/ GIMT_Encode4(1778),
     /* 1651 */     GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1654 */     GIM_Try, /*On fail goto*//*Label 52*/ GIMT_Encode4(1682), // Rule ID 13 //
     /* 1659 */       GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1663 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1667 */       // MIs[0] address
     /* 1667 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1671 */       GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1675 */       // (ld:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_unindexedload>><<P:Predicate_load>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1675 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1680 */       GIR_RootConstrainSelectedInstOperands,
     /* 1681 */       // GIR_Coverage, 13,
     /* 1681 */       GIR_Done,
     /* 1682 */     // Label 52: @1682
     /* 1682 */     GIM_Try, /*On fail goto*//*Label 53*/ GIMT_Encode4(1717), // Rule ID 16 //
     /* 1687 */       GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1691 */       GIM_CheckMemoryAddressSpace, /*MI*/0, /*MMO*/0, /*NumAddrSpace*/2, /*AddrSpace*/3, /*AddrSpace*//* 300(*/0xAC, 0x02/*)*/,
     /* 1698 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1702 */       // MIs[0] address
     /* 1702 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1706 */       GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1710 */       // (ld:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_far>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1710 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1715 */       GIR_RootConstrainSelectedInstOperands,
     /* 1716 */       // GIR_Coverage, 16,
     /* 1716 */       GIR_Done,
     /* 1717 */     // Label 53: @1717
     /* 1717 */     GIM_Try, /*On fail goto*//*Label 54*/ GIMT_Encode4(1749), // Rule ID 17 //
     /* 1722 */       GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1726 */       GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/16,
     /* 1730 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1734 */       // MIs[0] address
     /* 1734 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1738 */       GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1742 */       // (ld:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1742 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1747 */       GIR_RootConstrainSelectedInstOperands,
     /* 1748 */       // GIR_Coverage, 17,
     /* 1748 */       GIR_Done,
     /* 1749 */     // Label 54: @1749
     /* 1749 */     GIM_Try, /*On fail goto*//*Label 55*/ GIMT_Encode4(1777), // Rule ID 18 //
     /* 1754 */       GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1758 */       GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1762 */       // MIs[0] address
     /* 1762 */       GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1766 */       GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1770 */       // (ld:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_unindexedload>><<P:Predicate_padded>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1770 */       GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1775 */       GIR_RootConstrainSelectedInstOperands,
     /* 1776 */       // GIR_Coverage, 18,
     /* 1776 */       GIR_Done,
     /* 1777 */     // Label 55: @1777
     /* 1777 */     GIM_Reject,
     /* 1778 */   // Label 51: @1778
     /* 1778 */   GIM_Reject,
     /* 1779 */ // Label 46: @1779
     /* 1779 */ GIM_Reject,
     /* 1780 */ // Label 7: @1780
     /* 1780 */ GIM_Try, /*On fail goto*//*Label 56*/ GIMT_Encode4(1817), // Rule ID 14 //
     /* 1785 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1788 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1791 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 1798 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1802 */   // MIs[0] address
     /* 1802 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1806 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1810 */   // (ld:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_unindexedload>><<P:Predicate_sextload>><<P:Predicate_sextloadi8>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1810 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1815 */   GIR_RootConstrainSelectedInstOperands,
     /* 1816 */   // GIR_Coverage, 14,
     /* 1816 */   GIR_Done,
     /* 1817 */ // Label 56: @1817
     /* 1817 */ GIM_Reject,
     /* 1818 */ // Label 8: @1818
     /* 1818 */ GIM_Try, /*On fail goto*//*Label 57*/ GIMT_Encode4(1855), // Rule ID 15 //
     /* 1823 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1826 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1829 */   GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(2),
     /* 1836 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1840 */   // MIs[0] address
     /* 1840 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1844 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1848 */   // (ld:{ *:[i32] } GPR:{ *:[i32] }:$address)<<P:Predicate_unindexedload>><<P:Predicate_zextload>><<P:Predicate_zextloadi16>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$address)
     /* 1848 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 1853 */   GIR_RootConstrainSelectedInstOperands,
     /* 1854 */   // GIR_Coverage, 15,
     /* 1854 */   GIR_Done,
     /* 1855 */ // Label 57: @1855
     /* 1855 */ GIM_Reject,
     /* 1856 */ // Label 9: @1856
     /* 1856 */ GIM_Try, /*On fail goto*//*Label 58*/ GIMT_Encode4(1931),
     /* 1861 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1864 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 1867 */   GIM_Try, /*On fail goto*//*Label 59*/ GIMT_Encode4(1895), // Rule ID 19 //
     /* 1872 */     GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1876 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1880 */     // MIs[0] address
     /* 1880 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1884 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1888 */     // (st GPR:{ *:[i32] }:$value, GPR:{ *:[i32] }:$address)<<P:Predicate_unindexedstore>><<P:Predicate_store>>  =>  (STORE GPR:{ *:[i32] }:$value, GPR:{ *:[i32] }:$address)
     /* 1888 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::STORE),
     /* 1893 */     GIR_RootConstrainSelectedInstOperands,
     /* 1894 */     // GIR_Coverage, 19,
     /* 1894 */     GIR_Done,
     /* 1895 */   // Label 59: @1895
     /* 1895 */   GIM_Try, /*On fail goto*//*Label 60*/ GIMT_Encode4(1930), // Rule ID 20 //
     /* 1900 */     GIM_CheckMemorySizeLessThanLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 1904 */     GIM_CheckMemorySizeEqualTo, /*MI*/0, /*MMO*/0, /*Size*/GIMT_Encode4(1),
     /* 1911 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1915 */     // MIs[0] address
     /* 1915 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 1919 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1923 */     // (st GPR:{ *:[i32] }:$value, GPR:{ *:[i32] }:$address)<<P:Predicate_unindexedstore>><<P:Predicate_truncstore>><<P:Predicate_truncstorei8>>  =>  (STORE GPR:{ *:[i32] }:$value, GPR:{ *:[i32] }:$address)
     /* 1923 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::STORE),
     /* 1928 */     GIR_RootConstrainSelectedInstOperands,
     /* 1929 */     // GIR_Coverage, 20,
     /* 1929 */     GIR_Done,
     /* 1930 */   // Label 60: @1930
     /* 1930 */   GIM_Reject,
     /* 1931 */ // Label 58: @1931
     /* 1931 */ GIM_Reject,
     /* 1932 */ // Label 10: @1932
     /* 1932 */ GIM_Try, /*On fail goto*//*Label 61*/ GIMT_Encode4(2010),
     /* 1937 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/4,
     /* 1940 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::mix),
     /* 1945 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 1948 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1952 */   GIM_CheckPointerToAny, /*MI*/0, /*Op*/2, /*SizeInBits*/32,
     /* 1956 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 1960 */   GIM_Try, /*On fail goto*//*Label 62*/ GIMT_Encode4(1985), // Rule ID 27 //
     /* 1965 */     // MIs[0] Operand 3
     /* 1965 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/3, GIMT_Encode8(99),
     /* 1976 */     // (intrinsic_wo_chain:{ *:[i32] } 1:{ *:[iPTR] }, GPR:{ *:[i32] }:$a, 99:{ *:[i32] })  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 1976 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 1979 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 1981 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 1983 */     GIR_RootConstrainSelectedInstOperands,
     /* 1984 */     // GIR_Coverage, 27,
     /* 1984 */     GIR_EraseRootFromParent_Done,
     /* 1985 */   // Label 62: @1985
     /* 1985 */   GIM_Try, /*On fail goto*//*Label 63*/ GIMT_Encode4(2009), // Rule ID 26 //
     /* 1990 */     // MIs[0] b
     /* 1990 */     GIM_CheckIsImm, /*MI*/0, /*Op*/3,
     /* 1993 */     GIM_CheckImmOperandPredicate, /*MI*/0, /*MO*/3, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_nibble),
     /* 1998 */     // (intrinsic_wo_chain:{ *:[i32] } 1:{ *:[iPTR] }, GPR:{ *:[i32] }:$a, (timm:{ *:[i32] })<<P:Predicate_nibble>>:$b)  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, (timm:{ *:[i32] })<<P:Predicate_nibble>>:$b)
     /* 1998 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 2001 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2003 */     GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 2005 */     GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 2007 */     GIR_RootConstrainSelectedInstOperands,
     /* 2008 */     // GIR_Coverage, 26,
     /* 2008 */     GIR_EraseRootFromParent_Done,
     /* 2009 */   // Label 63: @2009
     /* 2009 */   GIM_Reject,
     /* 2010 */ // Label 61: @2010
     /* 2010 */ GIM_Reject,
     /* 2011 */ // Label 11: @2011
     /* 2011 */ GIM_Try, /*On fail goto*//*Label 64*/ GIMT_Encode4(2047), // Rule ID 28 //
     /* 2016 */   GIM_CheckNumOperands, /*MI*/0, /*Expected*/3,
     /* 2019 */   GIM_CheckIntrinsicID, /*MI*/0, /*Op*/1, GIMT_Encode2(Intrinsic::vote),
     /* 2024 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2027 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2030 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2034 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2038 */   // (intrinsic_wo_chain:{ *:[i32] } 3:{ *:[iPTR] }, GPR:{ *:[i32] }:$a)  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 2038 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 2041 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2043 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 2045 */   GIR_RootConstrainSelectedInstOperands,
     /* 2046 */   // GIR_Coverage, 28,
     /* 2046 */   GIR_EraseRootFromParent_Done,
     /* 2047 */ // Label 64: @2047
     /* 2047 */ GIM_Reject,
     /* 2048 */ // Label 12: @2048
     /* 2048 */ GIM_Try, /*On fail goto*//*Label 65*/ GIMT_Encode4(2110),
     /* 2053 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2056 */   GIM_Try, /*On fail goto*//*Label 66*/ GIMT_Encode4(2086), // Rule ID 0 //
     /* 2061 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2065 */     // MIs[0] Operand 1
     /* 2065 */     GIM_CheckLiteralInt, /*MI*/0, /*Op*/1, GIMT_Encode8(7),
     /* 2076 */     // 7:{ *:[i32] }  =>  (CONST:{ *:[i32] } 7:{ *:[i32] })
     /* 2076 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::CONST),
     /* 2079 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2081 */     GIR_AddImm8, /*InsnID*/0, /*Imm*/7,
     /* 2084 */     GIR_RootConstrainSelectedInstOperands,
     /* 2085 */     // GIR_Coverage, 0,
     /* 2085 */     GIR_EraseRootFromParent_Done,
     /* 2086 */   // Label 66: @2086
     /* 2086 */   GIM_Try, /*On fail goto*//*Label 67*/ GIMT_Encode4(2109), // Rule ID 1 //
     /* 2091 */     GIM_CheckI64ImmPredicate, /*MI*/0, /*Predicate*/GIMT_Encode2(GICXXPred_I64_Predicate_byte),
     /* 2095 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2099 */     // MIs[0] Operand 1
     /* 2099 */     // No operand predicates
     /* 2099 */     // (imm:{ *:[i32] })<<P:Predicate_byte>>:$value  =>  (CONST:{ *:[i32] } (imm:{ *:[i32] })<<P:Predicate_byte>>:$value)
     /* 2099 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::CONST),
     /* 2102 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2104 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/0, // value
     /* 2107 */     GIR_RootConstrainSelectedInstOperands,
     /* 2108 */     // GIR_Coverage, 1,
     /* 2108 */     GIR_EraseRootFromParent_Done,
     /* 2109 */   // Label 67: @2109
     /* 2109 */   GIM_Reject,
     /* 2110 */ // Label 65: @2110
     /* 2110 */ GIM_Reject,
     /* 2111 */ // Label 13: @2111
     /* 2111 */ GIM_Try, /*On fail goto*//*Label 68*/ GIMT_Encode4(2150), // Rule ID 12 //
     /* 2116 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2119 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2122 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2126 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2130 */   // MIs[0] Operand 2
     /* 2130 */   GIM_CheckLiteralInt, /*MI*/0, /*Op*/2, GIMT_Encode8(8),
     /* 2141 */   // (sext_inreg:{ *:[i32] } GPR:{ *:[i32] }:$a, i8:{ *:[Other] })  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 2141 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 2144 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2146 */   GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2148 */   GIR_RootConstrainSelectedInstOperands,
     /* 2149 */   // GIR_Coverage, 12,
     /* 2149 */   GIR_EraseRootFromParent_Done,
     /* 2150 */ // Label 68: @2150
     /* 2150 */ GIM_Reject,
     /* 2151 */ // Label 14: @2151
     /* 2151 */ GIM_Try, /*On fail goto*//*Label 69*/ GIMT_Encode4(2195), // Rule ID 25 //
     /* 2156 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2159 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2162 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2166 */   // MIs[0] Address:base:step
     /* 2166 */   GIM_CheckIsSameOperand, /*MI*/0, /*OpIdx*/2, /*OtherMI*/0, /*OtherOpIdx*/1,
     /* 2171 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_gi_address),
     /* 2178 */   // (shl:{ *:[i32] } (Address:{ *:[i32] } GPR:{ *:[i32] }:$base, i32imm:{ *:[i32] }:$step), (Address:{ *:[i32] } GPR:{ *:[i32] }:$base, i32imm:{ *:[i32] }:$step))  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$base, i32imm:{ *:[i32] }:$step)
     /* 2178 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 2181 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2183 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/0, // base
     /* 2188 */   GIR_ComplexSubOperandRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), /*SubOperand*/1, // step
     /* 2193 */   GIR_RootConstrainSelectedInstOperands,
     /* 2194 */   // GIR_Coverage, 25,
     /* 2194 */   GIR_EraseRootFromParent_Done,
     /* 2195 */ // Label 69: @2195
     /* 2195 */ GIM_Reject,
     /* 2196 */ // Label 15: @2196
     /* 2196 */ GIM_Try, /*On fail goto*//*Label 70*/ GIMT_Encode4(2225), // Rule ID 35 //
     /* 2201 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_p5s32,
     /* 2204 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_p5s32,
     /* 2207 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2210 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2214 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2218 */   // (rotr:{ *:[i32] } p5:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } ?:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 2218 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 2223 */   GIR_RootConstrainSelectedInstOperands,
     /* 2224 */   // GIR_Coverage, 35,
     /* 2224 */   GIR_Done,
     /* 2225 */ // Label 70: @2225
     /* 2225 */ GIM_Reject,
     /* 2226 */ // Label 16: @2226
     /* 2226 */ GIM_Try, /*On fail goto*//*Label 71*/ GIMT_Encode4(2324),
     /* 2231 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2234 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2237 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2240 */   GIM_Try, /*On fail goto*//*Label 72*/ GIMT_Encode4(2287), // Rule ID 31 //
     /* 2245 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2249 */     GIM_RecordNamedOperand, /*MI*/0, /*Op*/1, /*StoreIdx*/0, // Name : pred:2:x
     /* 2253 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2257 */     GIM_RecordInsn, /*DefineMI*/1, /*MI*/0, /*OpIdx*/2, // MIs[1]
     /* 2261 */     GIM_CheckOpcode, /*MI*/1, GIMT_Encode2(TargetOpcode::G_CONSTANT),
     /* 2265 */     GIM_CheckAPIntImmPredicate, /*MI*/1, /*Predicate*/GIMT_Encode2(GICXXPred_APInt_Predicate_huge),
     /* 2269 */     // MIs[1] Operand 1
     /* 2269 */     // No operand predicates
     /* 2269 */     GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_related),
     /* 2273 */     GIM_CheckIsSafeToFold, /*NumInsns*/1,
     /* 2275 */     // (rotl:{ *:[i32] } GPR:{ *:[i32] }:$a:$pred:2:x, (imm:{ *:[i32] })<<P:Predicate_huge>>:$b)<<P:2:Predicate_related>>  =>  (WITH:{ *:[i32] } GPR:{ *:[i32] }:$a, (imm:{ *:[i32] })<<P:Predicate_huge>>:$b)
     /* 2275 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WITH),
     /* 2278 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2280 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 2282 */     GIR_CopyConstantAsSImm, /*NewInsnID*/0, /*OldInsnID*/1, // b
     /* 2285 */     GIR_RootConstrainSelectedInstOperands,
     /* 2286 */     // GIR_Coverage, 31,
     /* 2286 */     GIR_EraseRootFromParent_Done,
     /* 2287 */   // Label 72: @2287
     /* 2287 */   GIM_Try, /*On fail goto*//*Label 73*/ GIMT_Encode4(2323), // Rule ID 30 //
     /* 2292 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2296 */     GIM_RecordNamedOperand, /*MI*/0, /*Op*/1, /*StoreIdx*/0, // Name : pred:1:x
     /* 2300 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2304 */     GIM_RecordNamedOperand, /*MI*/0, /*Op*/2, /*StoreIdx*/1, // Name : pred:1:y
     /* 2308 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2312 */     GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_related),
     /* 2316 */     // (rotl:{ *:[i32] } GPR:{ *:[i32] }:$a:$pred:1:x, GPR:{ *:[i32] }:$b:$pred:1:y)<<P:1:Predicate_related>>  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 2316 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 2321 */     GIR_RootConstrainSelectedInstOperands,
     /* 2322 */     // GIR_Coverage, 30,
     /* 2322 */     GIR_Done,
     /* 2323 */   // Label 73: @2323
     /* 2323 */   GIM_Reject,
     /* 2324 */ // Label 71: @2324
     /* 2324 */ GIM_Reject,
     /* 2325 */ // Label 17: @2325
     /* 2325 */ GIM_Try, /*On fail goto*//*Label 74*/ GIMT_Encode4(2367), // Rule ID 9 //
     /* 2330 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2333 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2336 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 2339 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2343 */   // MIs[0] Operand 1
     /* 2343 */   GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::ICMP_ULT),
     /* 2348 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2352 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2356 */   // (setcc:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b, SETULT:{ *:[Other] })  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 2356 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 2359 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2361 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 2363 */   GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 2365 */   GIR_RootConstrainSelectedInstOperands,
     /* 2366 */   // GIR_Coverage, 9,
     /* 2366 */   GIR_EraseRootFromParent_Done,
     /* 2367 */ // Label 74: @2367
     /* 2367 */ GIM_Reject,
     /* 2368 */ // Label 18: @2368
     /* 2368 */ GIM_Try, /*On fail goto*//*Label 75*/ GIMT_Encode4(2410), // Rule ID 10 //
     /* 2373 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2376 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 2379 */   GIM_RootCheckType, /*Op*/3, /*Type*/GILLT_s32,
     /* 2382 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2386 */   // MIs[0] Operand 1
     /* 2386 */   GIM_CheckCmpPredicate, /*MI*/0, /*Op*/1, /*Predicate*/GIMT_Encode2(CmpInst::FCMP_ULT),
     /* 2391 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::FPRRegClassID),
     /* 2395 */   GIM_RootCheckRegBankForClass, /*Op*/3, /*RC*/GIMT_Encode2(Pipit::FPRRegClassID),
     /* 2399 */   // (setcc:{ *:[i32] } FPR:{ *:[f32] }:$a, FPR:{ *:[f32] }:$b, SETULT:{ *:[Other] })  =>  (COMPARE:{ *:[i32] } FPR:{ *:[f32] }:$a, FPR:{ *:[f32] }:$b)
     /* 2399 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::COMPARE),
     /* 2402 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2404 */   GIR_RootToRootCopy, /*OpIdx*/2, // a
     /* 2406 */   GIR_RootToRootCopy, /*OpIdx*/3, // b
     /* 2408 */   GIR_RootConstrainSelectedInstOperands,
     /* 2409 */   // GIR_Coverage, 10,
     /* 2409 */   GIR_EraseRootFromParent_Done,
     /* 2410 */ // Label 75: @2410
     /* 2410 */ GIM_Reject,
     /* 2411 */ // Label 19: @2411
     /* 2411 */ GIM_Try, /*On fail goto*//*Label 76*/ GIMT_Encode4(2426), // Rule ID 11 //
     /* 2416 */   // MIs[0] block
     /* 2416 */   GIM_CheckIsMBB, /*MI*/0, /*Op*/0,
     /* 2419 */   // (br (bb:{ *:[Other] }):$block)  =>  (JUMP (bb:{ *:[Other] }):$block)
     /* 2419 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::JUMP),
     /* 2424 */   GIR_RootConstrainSelectedInstOperands,
     /* 2425 */   // GIR_Coverage, 11,
     /* 2425 */   GIR_Done,
     /* 2426 */ // Label 76: @2426
     /* 2426 */ GIM_Reject,
     /* 2427 */ // Label 20: @2427
     /* 2427 */ GIM_Try, /*On fail goto*//*Label 77*/ GIMT_Encode4(2460), // Rule ID 24 //
     /* 2432 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 2435 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 2438 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 2442 */   GIM_CheckComplexPattern, /*MI*/0, /*Op*/1, /*Renderer*/GIMT_Encode2(0), GIMT_Encode2(GICP_gi_address),
     /* 2449 */   // (ctpop:{ *:[i32] } Address:{ *:[i32] }:$at)  =>  (INDEXED:{ *:[i32] } Address:{ *:[i32] }:$at)
     /* 2449 */   GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::INDEXED),
     /* 2452 */   GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 2454 */   GIR_ComplexRenderer, /*InsnID*/0, /*RendererID*/GIMT_Encode2(0), // at
     /* 2458 */   GIR_RootConstrainSelectedInstOperands,
     /* 2459 */   // GIR_Coverage, 24,
     /* 2459 */   GIR_EraseRootFromParent_Done,
     /* 2460 */ // Label 77: @2460
     /* 2460 */ GIM_Reject,
     /* 2461 */ // Label 21: @2461
     /* 2461 */ GIM_Reject,
     /* 2462 */ }; // Size: 2462 bytes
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

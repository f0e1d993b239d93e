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
};
const static size_t NumTypeObjects = 1;
const static LLT TypeObjects[] = {
  LLT::scalar(32),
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
     /*   0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(56), GIMT_Encode2(60), /*)*//*default:*//*Label 2*/ GIMT_Encode4(94),
     /*  10 */ /*TargetOpcode::G_SUB*//*Label 0*/ GIMT_Encode4(26), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  22 */ /*TargetOpcode::G_UDIV*//*Label 1*/ GIMT_Encode4(60),
     /*  26 */ // Label 0: @26
     /*  26 */ GIM_Try, /*On fail goto*//*Label 3*/ GIMT_Encode4(59), // Rule ID 1 //
     /*  31 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  34 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  37 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  40 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  44 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  48 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  52 */   // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  52 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  57 */   GIR_RootConstrainSelectedInstOperands,
     /*  58 */   // GIR_Coverage, 1,
     /*  58 */   GIR_Done,
     /*  59 */ // Label 3: @59
     /*  59 */ GIM_Reject,
     /*  60 */ // Label 1: @60
     /*  60 */ GIM_Try, /*On fail goto*//*Label 4*/ GIMT_Encode4(93), // Rule ID 0 //
     /*  65 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /*  68 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /*  71 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /*  74 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  78 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  82 */   GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /*  86 */   // (udiv:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /*  86 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /*  91 */   GIR_RootConstrainSelectedInstOperands,
     /*  92 */   // GIR_Coverage, 0,
     /*  92 */   GIR_Done,
     /*  93 */ // Label 4: @93
     /*  93 */ GIM_Reject,
     /*  94 */ // Label 2: @94
     /*  94 */ GIM_Try, /*On fail goto*//*Label 5*/ GIMT_Encode4(124), // Rule ID 2 //
     /*  99 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_TWIST),
     /* 103 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 106 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 109 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 113 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 117 */   // (twist:{ *:[i32] } GPR:{ *:[i32] }:$a)  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 117 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 122 */   GIR_RootConstrainSelectedInstOperands,
     /* 123 */   // GIR_Coverage, 2,
     /* 123 */   GIR_Done,
     /* 124 */ // Label 5: @124
     /* 124 */ GIM_Try, /*On fail goto*//*Label 6*/ GIMT_Encode4(154), // Rule ID 3 //
     /* 129 */   GIM_CheckOpcode, /*MI*/0, GIMT_Encode2(TargetOpcode::G_CTPOP),
     /* 133 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 136 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 139 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 143 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 147 */   // (ctpop:{ *:[i32] } GPR:{ *:[i32] }:$a)  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 147 */   GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 152 */   GIR_RootConstrainSelectedInstOperands,
     /* 153 */   // GIR_Coverage, 3,
     /* 153 */   GIR_Done,
     /* 154 */ // Label 6: @154
     /* 154 */ GIM_Reject,
     /* 155 */ }; // Size: 155 bytes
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

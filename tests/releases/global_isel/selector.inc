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
};
const static size_t NumTypeObjects = 2;
const static LLT TypeObjects[] = {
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
enum {
  GICXXPred_MI_Predicate_inspected = GICXXPred_Invalid + 1,
};
bool PipitInstructionSelector::testMIPredicate_MI(unsigned PredicateID, const MachineInstr & MI, const MatcherState &State) const {
  const MachineFunction &MF = *MI.getParent()->getParent();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const auto &Operands = State.RecordedOperands;
  (void)Operands;
  (void)MRI;
  switch (PredicateID) {
  case GICXXPred_MI_Predicate_inspected: {
     return true; 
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
#define GIMT_Encode2(Val) uint8_t(Val), uint8_t((uint16_t)Val >> 8)
#define GIMT_Encode4(Val) uint8_t(Val), uint8_t((uint32_t)Val >> 8), uint8_t((uint32_t)Val >> 16), uint8_t((uint32_t)Val >> 24)
#define GIMT_Encode8(Val) uint8_t(Val), uint8_t((uint64_t)Val >> 8), uint8_t((uint64_t)Val >> 16), uint8_t((uint64_t)Val >> 24),  uint8_t((uint64_t)Val >> 32), uint8_t((uint64_t)Val >> 40), uint8_t((uint64_t)Val >> 48), uint8_t((uint64_t)Val >> 56)
#else
#define GIMT_Encode2(Val) uint8_t((uint16_t)Val >> 8), uint8_t(Val)
#define GIMT_Encode4(Val) uint8_t((uint32_t)Val >> 24), uint8_t((uint32_t)Val >> 16), uint8_t((uint32_t)Val >> 8), uint8_t(Val)
#define GIMT_Encode8(Val) uint8_t((uint64_t)Val >> 56), uint8_t((uint64_t)Val >> 48), uint8_t((uint64_t)Val >> 40), uint8_t((uint64_t)Val >> 32),  uint8_t((uint64_t)Val >> 24), uint8_t((uint64_t)Val >> 16), uint8_t((uint64_t)Val >> 8), uint8_t(Val)
#endif
const uint8_t *PipitInstructionSelector::getMatchTable() const {
  constexpr static uint8_t MatchTable0[] = {
     /*   0 */ GIM_SwitchOpcode, /*MI*/0, /*[*/GIMT_Encode2(54), GIMT_Encode2(94), /*)*//*default:*//*Label 3*/ GIMT_Encode4(491),
     /*  10 */ /*TargetOpcode::G_SUB*//*Label 0*/ GIMT_Encode4(170), GIMT_Encode4(0), GIMT_Encode4(0),
     /*  22 */ /*TargetOpcode::G_UDIV*//*Label 1*/ GIMT_Encode4(252), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0), GIMT_Encode4(0),
     /* 166 */ /*TargetOpcode::G_LOAD*//*Label 2*/ GIMT_Encode4(418),
     /* 170 */ // Label 0: @170
     /* 170 */ GIM_Try, /*On fail goto*//*Label 4*/ GIMT_Encode4(251),
     /* 175 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 178 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s32,
     /* 181 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s32,
     /* 184 */   GIM_CheckCxxInsnPredicate, /*MI*/0, /*FnId*/GIMT_Encode2(GICXXPred_MI_Predicate_inspected),
     /* 188 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 192 */   GIM_Try, /*On fail goto*//*Label 5*/ GIMT_Encode4(222), // Rule ID 5 //
     /* 197 */     GIM_RecordNamedOperand, /*MI*/0, /*Op*/1, /*StoreIdx*/0, // Name : pred:1:x
     /* 201 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 205 */     GIM_RecordNamedOperand, /*MI*/0, /*Op*/2, /*StoreIdx*/1, // Name : pred:1:y
     /* 209 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, 1,
     /* 213 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a:$pred:1:x, 1:{ *:[i32] }:$pred:1:y)<<P:1:Predicate_inspected>>  =>  (ONE:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 213 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::ONE),
     /* 216 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 218 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 220 */     GIR_RootConstrainSelectedInstOperands,
     /* 221 */     // GIR_Coverage, 5,
     /* 221 */     GIR_EraseRootFromParent_Done,
     /* 222 */   // Label 5: @222
     /* 222 */   GIM_Try, /*On fail goto*//*Label 6*/ GIMT_Encode4(250), // Rule ID 6 //
     /* 227 */     GIM_RecordNamedOperand, /*MI*/0, /*Op*/1, /*StoreIdx*/0, // Name : pred:2:x
     /* 231 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 235 */     GIM_RecordNamedOperand, /*MI*/0, /*Op*/2, /*StoreIdx*/1, // Name : pred:2:y
     /* 239 */     GIM_RootCheckRegBankForClass, /*Op*/2, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 243 */     // (sub:{ *:[i32] } GPR:{ *:[i32] }:$a:$pred:2:x, GPR:{ *:[i32] }:$b:$pred:2:y)<<P:2:Predicate_inspected>>  =>  (TWO:{ *:[i32] } GPR:{ *:[i32] }:$a, GPR:{ *:[i32] }:$b)
     /* 243 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::TWO),
     /* 248 */     GIR_RootConstrainSelectedInstOperands,
     /* 249 */     // GIR_Coverage, 6,
     /* 249 */     GIR_Done,
     /* 250 */   // Label 6: @250
     /* 250 */   GIM_Reject,
     /* 251 */ // Label 4: @251
     /* 251 */ GIM_Reject,
     /* 252 */ // Label 1: @252
     /* 252 */ GIM_Try, /*On fail goto*//*Label 7*/ GIMT_Encode4(417),
     /* 257 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s64,
     /* 260 */   GIM_RootCheckType, /*Op*/1, /*Type*/GILLT_s64,
     /* 263 */   GIM_RootCheckType, /*Op*/2, /*Type*/GILLT_s64,
     /* 266 */   GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 270 */   GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::PairRegClassID),
     /* 274 */   GIM_Try, /*On fail goto*//*Label 8*/ GIMT_Encode4(312), // Rule ID 0 //
     /* 279 */     GIM_CheckConstantInt8, /*MI*/0, /*Op*/2, uint8_t(-77),
     /* 283 */     // (udiv:{ *:[i64] } Pair:{ *:[i64] }:$a, -77:{ *:[i64] })  =>  (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, (LONG:{ *:[i64] } -77:{ *:[i64] }))
     /* 283 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 286 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 290 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 295 */     GIR_AddImm8, /*InsnID*/1, /*Imm*/uint8_t(-77),
     /* 298 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 300 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /* 303 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 305 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 307 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 310 */     GIR_RootConstrainSelectedInstOperands,
     /* 311 */     // GIR_Coverage, 0,
     /* 311 */     GIR_EraseRootFromParent_Done,
     /* 312 */   // Label 8: @312
     /* 312 */   GIM_Try, /*On fail goto*//*Label 9*/ GIMT_Encode4(364), // Rule ID 1 //
     /* 317 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(-129),
     /* 328 */     // (udiv:{ *:[i64] } Pair:{ *:[i64] }:$a, -129:{ *:[i64] })  =>  (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, (LONG:{ *:[i64] } -129:{ *:[i64] }))
     /* 328 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 331 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 335 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 340 */     GIR_AddImm, /*InsnID*/1, /*Imm*/GIMT_Encode8(-129),
     /* 350 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 352 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /* 355 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 357 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 359 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 362 */     GIR_RootConstrainSelectedInstOperands,
     /* 363 */     // GIR_Coverage, 1,
     /* 363 */     GIR_EraseRootFromParent_Done,
     /* 364 */   // Label 9: @364
     /* 364 */   GIM_Try, /*On fail goto*//*Label 10*/ GIMT_Encode4(416), // Rule ID 2 //
     /* 369 */     GIM_CheckConstantInt, /*MI*/0, /*Op*/2, GIMT_Encode8(-9223372036854775808),
     /* 380 */     // (udiv:{ *:[i64] } Pair:{ *:[i64] }:$a, -9223372036854775808:{ *:[i64] })  =>  (WIDE:{ *:[i64] } Pair:{ *:[i64] }:$a, (LONG:{ *:[i64] } -9223372036854775808:{ *:[i64] }))
     /* 380 */     GIR_MakeTempReg, /*TempRegID*/0, /*TypeID*/GILLT_s64,
     /* 383 */     GIR_BuildMI, /*InsnID*/1, /*Opcode*/GIMT_Encode2(Pipit::LONG),
     /* 387 */     GIR_AddTempRegister, /*InsnID*/1, /*TempRegID*/0, /*TempRegFlags*/GIMT_Encode2(RegState::Define),
     /* 392 */     GIR_AddImm, /*InsnID*/1, /*Imm*/GIMT_Encode8(-9223372036854775808),
     /* 402 */     GIR_ConstrainSelectedInstOperands, /*InsnID*/1,
     /* 404 */     GIR_BuildRootMI, /*Opcode*/GIMT_Encode2(Pipit::WIDE),
     /* 407 */     GIR_RootToRootCopy, /*OpIdx*/0, // DstI[d]
     /* 409 */     GIR_RootToRootCopy, /*OpIdx*/1, // a
     /* 411 */     GIR_AddSimpleTempRegister, /*InsnID*/0, /*TempRegID*/0,
     /* 414 */     GIR_RootConstrainSelectedInstOperands,
     /* 415 */     // GIR_Coverage, 2,
     /* 415 */     GIR_EraseRootFromParent_Done,
     /* 416 */   // Label 10: @416
     /* 416 */   GIM_Reject,
     /* 417 */ // Label 7: @417
     /* 417 */ GIM_Reject,
     /* 418 */ // Label 2: @418
     /* 418 */ GIM_Try, /*On fail goto*//*Label 11*/ GIMT_Encode4(490),
     /* 423 */   GIM_RootCheckType, /*Op*/0, /*Type*/GILLT_s32,
     /* 426 */   GIM_CheckAtomicOrdering, /*MI*/0, /*Order*/(uint8_t)AtomicOrdering::NotAtomic,
     /* 429 */   GIM_CheckMemorySizeEqualToLLT, /*MI*/0, /*MMO*/0, /*OpIdx*/0,
     /* 433 */   GIM_Try, /*On fail goto*//*Label 12*/ GIMT_Encode4(461), // Rule ID 3 //
     /* 438 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/272,
     /* 442 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 446 */     // MIs[0] a
     /* 446 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 450 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 454 */     // (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned4294967568>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 454 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 459 */     GIR_RootConstrainSelectedInstOperands,
     /* 460 */     // GIR_Coverage, 3,
     /* 460 */     GIR_Done,
     /* 461 */   // Label 12: @461
     /* 461 */   GIM_Try, /*On fail goto*//*Label 13*/ GIMT_Encode4(489), // Rule ID 4 //
     /* 466 */     GIM_CheckMemoryAlignment, /*MI*/0, /*MMO*/0, /*MinAlign*/uint8_t(-2147483648),
     /* 470 */     GIM_RootCheckRegBankForClass, /*Op*/0, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 474 */     // MIs[0] a
     /* 474 */     GIM_CheckPointerToAny, /*MI*/0, /*Op*/1, /*SizeInBits*/32,
     /* 478 */     GIM_RootCheckRegBankForClass, /*Op*/1, /*RC*/GIMT_Encode2(Pipit::GPRRegClassID),
     /* 482 */     // (ld:{ *:[i32] } GPR:{ *:[i32] }:$a)<<P:Predicate_unindexedload>><<P:Predicate_load>><<P:Predicate_aligned2147483648>>  =>  (LOAD:{ *:[i32] } GPR:{ *:[i32] }:$a)
     /* 482 */     GIR_MutateOpcode, /*InsnID*/0, /*RecycleInsnID*/0, /*Opcode*/GIMT_Encode2(Pipit::LOAD),
     /* 487 */     GIR_RootConstrainSelectedInstOperands,
     /* 488 */     // GIR_Coverage, 4,
     /* 488 */     GIR_Done,
     /* 489 */   // Label 13: @489
     /* 489 */   GIM_Reject,
     /* 490 */ // Label 11: @490
     /* 490 */ GIM_Reject,
     /* 491 */ // Label 3: @491
     /* 491 */ GIM_Reject,
     /* 492 */ }; // Size: 492 bytes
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

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* "Fast" Instruction Selector for the Heron target                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


// FastEmit Immediate Predicate functions.
static bool Predicate_simm12(int64_t Imm) {
return isInt<12>(Imm);
}
static bool Predicate_tiny(int64_t Imm) {
return Imm < 2;
}
static bool Predicate_small(int64_t Imm) {
return Imm < 4;
}
static bool Predicate_anonymous_133(int64_t Imm) {
return Imm == 5;
}
static bool Predicate_unused(int64_t Imm) {
return Imm == 9;
}
static bool Predicate_anonymous_139(int64_t Imm) {
return Imm > 0;
}


// FastEmit functions for HeronISD::CLOCK.

Register fastEmit_HeronISD_CLOCK_MVT_i32_(MVT RetVT) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  return fastEmitInst_(Heron::NONE, &Heron::WRegClass);
}

Register fastEmit_HeronISD_CLOCK_(MVT VT, MVT RetVT) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_CLOCK_MVT_i32_(RetVT);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_(MVT VT, MVT RetVT, unsigned Opcode) override {
  switch (Opcode) {
  case HeronISD::CLOCK: return fastEmit_HeronISD_CLOCK_(VT, RetVT);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::LOW.

Register fastEmit_HeronISD_LOW_MVT_f64_r(MVT RetVT, Register Op0) {
  if (RetVT.SimpleTy != MVT::f32)
    return Register();
  return fastEmitInst_extractsubreg(RetVT, Op0, Heron::single0);
}

Register fastEmit_HeronISD_LOW_MVT_v2f64_MVT_f64_r(Register Op0) {
  return fastEmitInst_extractsubreg(MVT::f64, Op0, Heron::double0);
}

Register fastEmit_HeronISD_LOW_MVT_v2f64_MVT_v2i32_r(Register Op0) {
  return fastEmitInst_extractsubreg(MVT::v2i32, Op0, Heron::double1);
}

Register fastEmit_HeronISD_LOW_MVT_v2f64_r(MVT RetVT, Register Op0) {
switch (RetVT.SimpleTy) {
  case MVT::f64: return fastEmit_HeronISD_LOW_MVT_v2f64_MVT_f64_r(Op0);
  case MVT::v2i32: return fastEmit_HeronISD_LOW_MVT_v2f64_MVT_v2i32_r(Op0);
  default: return Register();
}
}

Register fastEmit_HeronISD_LOW_r(MVT VT, MVT RetVT, Register Op0) {
  switch (VT.SimpleTy) {
  case MVT::f64: return fastEmit_HeronISD_LOW_MVT_f64_r(RetVT, Op0);
  case MVT::v2f64: return fastEmit_HeronISD_LOW_MVT_v2f64_r(RetVT, Op0);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::SPLAT.

Register fastEmit_HeronISD_SPLAT_MVT_f32_r(MVT RetVT, Register Op0) {
  if (RetVT.SimpleTy != MVT::v4f32)
    return Register();
  if ((Subtarget->hasVector())) {
    return fastEmitInst_r(Heron::SPLAT_4S, &Heron::VRRegClass, Op0);
  }
  return Register();
}

Register fastEmit_HeronISD_SPLAT_r(MVT VT, MVT RetVT, Register Op0) {
  switch (VT.SimpleTy) {
  case MVT::f32: return fastEmit_HeronISD_SPLAT_MVT_f32_r(RetVT, Op0);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::TOGGLE.

Register fastEmit_HeronISD_TOGGLE_MVT_i32_r(MVT RetVT, Register Op0) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  BuildMI(*FuncInfo.MBB, FuncInfo.InsertPt, MIMD, TII.get(TargetOpcode::COPY), Heron::FLAGS).addReg(Op0);
  return fastEmitInst_(Heron::NONE, &Heron::WRegClass, );
}

Register fastEmit_HeronISD_TOGGLE_r(MVT VT, MVT RetVT, Register Op0) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_TOGGLE_MVT_i32_r(RetVT, Op0);
  default: return Register();
  }
}

// FastEmit functions for ISD::CTPOP.

Register fastEmit_ISD_CTPOP_MVT_i32_r(MVT RetVT, Register Op0) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  if (!((Subtarget->isWide()))) {
    return fastEmitInst_r(Heron::COUNT, &Heron::GPRRegClass, Op0);
  }
  return Register();
}

Register fastEmit_ISD_CTPOP_MVT_i64_r(MVT RetVT, Register Op0) {
  if (RetVT.SimpleTy != MVT::i64)
    return Register();
  if ((Subtarget->isWide())) {
    return fastEmitInst_r(Heron::COUNT, &Heron::GPRRegClass, Op0);
  }
  return Register();
}

Register fastEmit_ISD_CTPOP_r(MVT VT, MVT RetVT, Register Op0) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_ISD_CTPOP_MVT_i32_r(RetVT, Op0);
  case MVT::i64: return fastEmit_ISD_CTPOP_MVT_i64_r(RetVT, Op0);
  default: return Register();
  }
}

// FastEmit functions for ISD::FP_ROUND.

Register fastEmit_ISD_FP_ROUND_MVT_f64_r(MVT RetVT, Register Op0) {
  if (RetVT.SimpleTy != MVT::f32)
    return Register();
  if ((Subtarget->hasFloat())) {
    return fastEmitInst_r(Heron::NARROW, &Heron::FPR32RegClass, Op0);
  }
  return Register();
}

Register fastEmit_ISD_FP_ROUND_r(MVT VT, MVT RetVT, Register Op0) {
  switch (VT.SimpleTy) {
  case MVT::f64: return fastEmit_ISD_FP_ROUND_MVT_f64_r(RetVT, Op0);
  default: return Register();
  }
}

// FastEmit functions for ISD::SINT_TO_FP.

Register fastEmit_ISD_SINT_TO_FP_MVT_i32_MVT_f32_r(Register Op0) {
  if ((Subtarget->hasFloat()) && !((Subtarget->isWide()))) {
    return fastEmitInst_r(Heron::FLOAT_S, &Heron::FPR32RegClass, Op0);
  }
  return Register();
}

Register fastEmit_ISD_SINT_TO_FP_MVT_i32_MVT_f64_r(Register Op0) {
  if ((Subtarget->hasFloat()) && !((Subtarget->isWide()))) {
    return fastEmitInst_r(Heron::FLOAT_D, &Heron::FPR64RegClass, Op0);
  }
  return Register();
}

Register fastEmit_ISD_SINT_TO_FP_MVT_i32_r(MVT RetVT, Register Op0) {
switch (RetVT.SimpleTy) {
  case MVT::f32: return fastEmit_ISD_SINT_TO_FP_MVT_i32_MVT_f32_r(Op0);
  case MVT::f64: return fastEmit_ISD_SINT_TO_FP_MVT_i32_MVT_f64_r(Op0);
  default: return Register();
}
}

Register fastEmit_ISD_SINT_TO_FP_MVT_i64_MVT_f32_r(Register Op0) {
  if ((Subtarget->hasFloat()) && (Subtarget->isWide())) {
    return fastEmitInst_r(Heron::FLOAT_S, &Heron::FPR32RegClass, Op0);
  }
  return Register();
}

Register fastEmit_ISD_SINT_TO_FP_MVT_i64_MVT_f64_r(Register Op0) {
  if ((Subtarget->hasFloat()) && (Subtarget->isWide())) {
    return fastEmitInst_r(Heron::FLOAT_D, &Heron::FPR64RegClass, Op0);
  }
  return Register();
}

Register fastEmit_ISD_SINT_TO_FP_MVT_i64_r(MVT RetVT, Register Op0) {
switch (RetVT.SimpleTy) {
  case MVT::f32: return fastEmit_ISD_SINT_TO_FP_MVT_i64_MVT_f32_r(Op0);
  case MVT::f64: return fastEmit_ISD_SINT_TO_FP_MVT_i64_MVT_f64_r(Op0);
  default: return Register();
}
}

Register fastEmit_ISD_SINT_TO_FP_r(MVT VT, MVT RetVT, Register Op0) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_ISD_SINT_TO_FP_MVT_i32_r(RetVT, Op0);
  case MVT::i64: return fastEmit_ISD_SINT_TO_FP_MVT_i64_r(RetVT, Op0);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_r(MVT VT, MVT RetVT, unsigned Opcode, Register Op0) override {
  switch (Opcode) {
  case HeronISD::LOW: return fastEmit_HeronISD_LOW_r(VT, RetVT, Op0);
  case HeronISD::SPLAT: return fastEmit_HeronISD_SPLAT_r(VT, RetVT, Op0);
  case HeronISD::TOGGLE: return fastEmit_HeronISD_TOGGLE_r(VT, RetVT, Op0);
  case ISD::CTPOP: return fastEmit_ISD_CTPOP_r(VT, RetVT, Op0);
  case ISD::FP_ROUND: return fastEmit_ISD_FP_ROUND_r(VT, RetVT, Op0);
  case ISD::SINT_TO_FP: return fastEmit_ISD_SINT_TO_FP_r(VT, RetVT, Op0);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::PICK.

Register fastEmit_HeronISD_PICK_MVT_i32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  if ((Subtarget->hasDense() || Subtarget->hasTiny()) && (Subtarget->hasVector())) {
    return fastEmitInst_rr(Heron::RR2, &Heron::WRegClass, Op0, Op1);
  }
  if ((Subtarget->hasFloat())) {
    return fastEmitInst_rr(Heron::RR, &Heron::WRegClass, Op0, Op1);
  }
  return fastEmitInst_rr(Heron::RR, &Heron::WRegClass, Op0, Op1);
}

Register fastEmit_HeronISD_PICK_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_PICK_MVT_i32_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::STATUS.

Register fastEmit_HeronISD_STATUS_MVT_i32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  BuildMI(*FuncInfo.MBB, FuncInfo.InsertPt, MIMD, TII.get(TargetOpcode::COPY), Heron::FLAGS).addReg(Op1);
  return fastEmitInst_r(Heron::TEST, &Heron::WRegClass, Op0);
}

Register fastEmit_HeronISD_STATUS_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_STATUS_MVT_i32_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::SWAP.

Register fastEmit_HeronISD_SWAP_MVT_i32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  return fastEmitInst_rr(Heron::RR, &Heron::WRegClass, Op0, Op1);
}

Register fastEmit_HeronISD_SWAP_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_SWAP_MVT_i32_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for ISD::ADD.

Register fastEmit_ISD_ADD_MVT_i32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  if (!((Subtarget->isWide()))) {
    return fastEmitInst_rr(Heron::ADD, &Heron::GPRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_ADD_MVT_i64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i64)
    return Register();
  if ((Subtarget->isWide())) {
    return fastEmitInst_rr(Heron::ADD, &Heron::GPRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_ADD_MVT_v4i32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::v4i32)
    return Register();
  if ((Subtarget->hasVector())) {
    return fastEmitInst_rr(Heron::ADD_4W, &Heron::VRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_ADD_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_ISD_ADD_MVT_i32_rr(RetVT, Op0, Op1);
  case MVT::i64: return fastEmit_ISD_ADD_MVT_i64_rr(RetVT, Op0, Op1);
  case MVT::v4i32: return fastEmit_ISD_ADD_MVT_v4i32_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for ISD::AND.

Register fastEmit_ISD_AND_MVT_i32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  if (!((Subtarget->isWide()))) {
    return fastEmitInst_rr(Heron::AND, &Heron::GPRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_AND_MVT_i64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i64)
    return Register();
  if ((Subtarget->isWide())) {
    return fastEmitInst_rr(Heron::AND, &Heron::GPRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_AND_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_ISD_AND_MVT_i32_rr(RetVT, Op0, Op1);
  case MVT::i64: return fastEmit_ISD_AND_MVT_i64_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for ISD::FADD.

Register fastEmit_ISD_FADD_MVT_f32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::f32)
    return Register();
  if ((Subtarget->hasFloat())) {
    return fastEmitInst_rr(Heron::FADD_S, &Heron::FPR32RegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FADD_MVT_f64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::f64)
    return Register();
  if ((Subtarget->hasFloat())) {
    return fastEmitInst_rr(Heron::FADD_D, &Heron::FPR64RegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FADD_MVT_v4f32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::v4f32)
    return Register();
  if ((Subtarget->hasVector())) {
    return fastEmitInst_rr(Heron::FADD_4S, &Heron::VRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FADD_MVT_v2f64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::v2f64)
    return Register();
  if ((Subtarget->hasVector())) {
    return fastEmitInst_rr(Heron::FADD_2D, &Heron::VRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FADD_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::f32: return fastEmit_ISD_FADD_MVT_f32_rr(RetVT, Op0, Op1);
  case MVT::f64: return fastEmit_ISD_FADD_MVT_f64_rr(RetVT, Op0, Op1);
  case MVT::v4f32: return fastEmit_ISD_FADD_MVT_v4f32_rr(RetVT, Op0, Op1);
  case MVT::v2f64: return fastEmit_ISD_FADD_MVT_v2f64_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for ISD::FMUL.

Register fastEmit_ISD_FMUL_MVT_f32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::f32)
    return Register();
  if ((Subtarget->hasFloat())) {
    return fastEmitInst_rr(Heron::FMUL_S, &Heron::FPR32RegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FMUL_MVT_f64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::f64)
    return Register();
  if ((Subtarget->hasFloat())) {
    return fastEmitInst_rr(Heron::FMUL_D, &Heron::FPR64RegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FMUL_MVT_v4f32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::v4f32)
    return Register();
  if ((Subtarget->hasVector())) {
    return fastEmitInst_rr(Heron::FMUL_4S, &Heron::VRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FMUL_MVT_v2f64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::v2f64)
    return Register();
  if ((Subtarget->hasVector())) {
    return fastEmitInst_rr(Heron::FMUL_2D, &Heron::VRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FMUL_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::f32: return fastEmit_ISD_FMUL_MVT_f32_rr(RetVT, Op0, Op1);
  case MVT::f64: return fastEmit_ISD_FMUL_MVT_f64_rr(RetVT, Op0, Op1);
  case MVT::v4f32: return fastEmit_ISD_FMUL_MVT_v4f32_rr(RetVT, Op0, Op1);
  case MVT::v2f64: return fastEmit_ISD_FMUL_MVT_v2f64_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for ISD::FSUB.

Register fastEmit_ISD_FSUB_MVT_f32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::f32)
    return Register();
  if ((Subtarget->hasFloat())) {
    return fastEmitInst_rr(Heron::FSUB_S, &Heron::FPR32RegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FSUB_MVT_f64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::f64)
    return Register();
  if ((Subtarget->hasFloat())) {
    return fastEmitInst_rr(Heron::FSUB_D, &Heron::FPR64RegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FSUB_MVT_v4f32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::v4f32)
    return Register();
  if ((Subtarget->hasVector())) {
    return fastEmitInst_rr(Heron::FSUB_4S, &Heron::VRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FSUB_MVT_v2f64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::v2f64)
    return Register();
  if ((Subtarget->hasVector())) {
    return fastEmitInst_rr(Heron::FSUB_2D, &Heron::VRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_FSUB_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::f32: return fastEmit_ISD_FSUB_MVT_f32_rr(RetVT, Op0, Op1);
  case MVT::f64: return fastEmit_ISD_FSUB_MVT_f64_rr(RetVT, Op0, Op1);
  case MVT::v4f32: return fastEmit_ISD_FSUB_MVT_v4f32_rr(RetVT, Op0, Op1);
  case MVT::v2f64: return fastEmit_ISD_FSUB_MVT_v2f64_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for ISD::SUB.

Register fastEmit_ISD_SUB_MVT_i32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  if (!((Subtarget->isWide()))) {
    return fastEmitInst_rr(Heron::SUB, &Heron::GPRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_SUB_MVT_i64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i64)
    return Register();
  if ((Subtarget->isWide())) {
    return fastEmitInst_rr(Heron::SUB, &Heron::GPRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_SUB_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_ISD_SUB_MVT_i32_rr(RetVT, Op0, Op1);
  case MVT::i64: return fastEmit_ISD_SUB_MVT_i64_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for ISD::XOR.

Register fastEmit_ISD_XOR_MVT_i32_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  if (!((Subtarget->isWide()))) {
    return fastEmitInst_rr(Heron::XOR, &Heron::GPRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_XOR_MVT_i64_rr(MVT RetVT, Register Op0, Register Op1) {
  if (RetVT.SimpleTy != MVT::i64)
    return Register();
  if ((Subtarget->isWide())) {
    return fastEmitInst_rr(Heron::XOR, &Heron::GPRRegClass, Op0, Op1);
  }
  return Register();
}

Register fastEmit_ISD_XOR_rr(MVT VT, MVT RetVT, Register Op0, Register Op1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_ISD_XOR_MVT_i32_rr(RetVT, Op0, Op1);
  case MVT::i64: return fastEmit_ISD_XOR_MVT_i64_rr(RetVT, Op0, Op1);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_rr(MVT VT, MVT RetVT, unsigned Opcode, Register Op0, Register Op1) override {
  switch (Opcode) {
  case HeronISD::PICK: return fastEmit_HeronISD_PICK_rr(VT, RetVT, Op0, Op1);
  case HeronISD::STATUS: return fastEmit_HeronISD_STATUS_rr(VT, RetVT, Op0, Op1);
  case HeronISD::SWAP: return fastEmit_HeronISD_SWAP_rr(VT, RetVT, Op0, Op1);
  case ISD::ADD: return fastEmit_ISD_ADD_rr(VT, RetVT, Op0, Op1);
  case ISD::AND: return fastEmit_ISD_AND_rr(VT, RetVT, Op0, Op1);
  case ISD::FADD: return fastEmit_ISD_FADD_rr(VT, RetVT, Op0, Op1);
  case ISD::FMUL: return fastEmit_ISD_FMUL_rr(VT, RetVT, Op0, Op1);
  case ISD::FSUB: return fastEmit_ISD_FSUB_rr(VT, RetVT, Op0, Op1);
  case ISD::SUB: return fastEmit_ISD_SUB_rr(VT, RetVT, Op0, Op1);
  case ISD::XOR: return fastEmit_ISD_XOR_rr(VT, RetVT, Op0, Op1);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::MASK.

Register fastEmit_HeronISD_MASK_MVT_i32_ri(MVT RetVT, Register Op0, uint64_t imm1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  return fastEmitInst_ri(Heron::RI, &Heron::WRegClass, Op0, imm1);
}

Register fastEmit_HeronISD_MASK_ri(MVT VT, MVT RetVT, Register Op0, uint64_t imm1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_MASK_MVT_i32_ri(RetVT, Op0, imm1);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_ri(MVT VT, MVT RetVT, unsigned Opcode, Register Op0, uint64_t imm1) override {
  if (VT == MVT::i32 && Predicate_simm12(imm1))
    if (Register Reg = fastEmit_ri_Predicate_simm12(VT, RetVT, Opcode, Op0, imm1))
      return Reg;

  if (VT == MVT::i32 && Predicate_tiny(imm1))
    if (Register Reg = fastEmit_ri_Predicate_tiny(VT, RetVT, Opcode, Op0, imm1))
      return Reg;

  if (VT == MVT::i32 && Predicate_small(imm1))
    if (Register Reg = fastEmit_ri_Predicate_small(VT, RetVT, Opcode, Op0, imm1))
      return Reg;

  if (VT == MVT::i32 && Predicate_anonymous_139(imm1))
    if (Register Reg = fastEmit_ri_Predicate_anonymous_139(VT, RetVT, Opcode, Op0, imm1))
      return Reg;

  switch (Opcode) {
  case HeronISD::MASK: return fastEmit_HeronISD_MASK_ri(VT, RetVT, Op0, imm1);
  default: return Register();
  }
}

// FastEmit functions for ISD::ADD.

Register fastEmit_ISD_ADD_MVT_i32_ri_Predicate_simm12(MVT RetVT, Register Op0, uint64_t imm1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  if (!((Subtarget->isWide()))) {
    return fastEmitInst_ri(Heron::ADDI, &Heron::GPRRegClass, Op0, imm1);
  }
  return Register();
}

Register fastEmit_ISD_ADD_MVT_i64_ri_Predicate_simm12(MVT RetVT, Register Op0, uint64_t imm1) {
  if (RetVT.SimpleTy != MVT::i64)
    return Register();
  if ((Subtarget->isWide())) {
    return fastEmitInst_ri(Heron::ADDI, &Heron::GPRRegClass, Op0, imm1);
  }
  return Register();
}

Register fastEmit_ISD_ADD_ri_Predicate_simm12(MVT VT, MVT RetVT, Register Op0, uint64_t imm1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_ISD_ADD_MVT_i32_ri_Predicate_simm12(RetVT, Op0, imm1);
  case MVT::i64: return fastEmit_ISD_ADD_MVT_i64_ri_Predicate_simm12(RetVT, Op0, imm1);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_ri_Predicate_simm12(MVT VT, MVT RetVT, unsigned Opcode, Register Op0, uint64_t imm1) {
  switch (Opcode) {
  case ISD::ADD: return fastEmit_ISD_ADD_ri_Predicate_simm12(VT, RetVT, Op0, imm1);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::MASK.

Register fastEmit_HeronISD_MASK_MVT_i32_ri_Predicate_tiny(MVT RetVT, Register Op0, uint64_t imm1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  return fastEmitInst_ri(Heron::RI, &Heron::WRegClass, Op0, imm1);
}

Register fastEmit_HeronISD_MASK_ri_Predicate_tiny(MVT VT, MVT RetVT, Register Op0, uint64_t imm1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_MASK_MVT_i32_ri_Predicate_tiny(RetVT, Op0, imm1);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_ri_Predicate_tiny(MVT VT, MVT RetVT, unsigned Opcode, Register Op0, uint64_t imm1) {
  switch (Opcode) {
  case HeronISD::MASK: return fastEmit_HeronISD_MASK_ri_Predicate_tiny(VT, RetVT, Op0, imm1);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::MASK.

Register fastEmit_HeronISD_MASK_MVT_i32_ri_Predicate_small(MVT RetVT, Register Op0, uint64_t imm1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  return fastEmitInst_ri(Heron::RI, &Heron::WRegClass, Op0, imm1);
}

Register fastEmit_HeronISD_MASK_ri_Predicate_small(MVT VT, MVT RetVT, Register Op0, uint64_t imm1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_MASK_MVT_i32_ri_Predicate_small(RetVT, Op0, imm1);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_ri_Predicate_small(MVT VT, MVT RetVT, unsigned Opcode, Register Op0, uint64_t imm1) {
  switch (Opcode) {
  case HeronISD::MASK: return fastEmit_HeronISD_MASK_ri_Predicate_small(VT, RetVT, Op0, imm1);
  default: return Register();
  }
}

// FastEmit functions for HeronISD::SWAP.

Register fastEmit_HeronISD_SWAP_MVT_i32_ri_Predicate_anonymous_139(MVT RetVT, Register Op0, uint64_t imm1) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  return fastEmitInst_ri(Heron::RI, &Heron::WRegClass, Op0, imm1);
}

Register fastEmit_HeronISD_SWAP_ri_Predicate_anonymous_139(MVT VT, MVT RetVT, Register Op0, uint64_t imm1) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_HeronISD_SWAP_MVT_i32_ri_Predicate_anonymous_139(RetVT, Op0, imm1);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_ri_Predicate_anonymous_139(MVT VT, MVT RetVT, unsigned Opcode, Register Op0, uint64_t imm1) {
  switch (Opcode) {
  case HeronISD::SWAP: return fastEmit_HeronISD_SWAP_ri_Predicate_anonymous_139(VT, RetVT, Op0, imm1);
  default: return Register();
  }
}

// FastEmit functions for ISD::ConstantFP.

Register fastEmit_ISD_ConstantFP_MVT_f32_f(MVT RetVT, const ConstantFP *f0) {
  if (RetVT.SimpleTy != MVT::f32)
    return Register();
  return fastEmitInst_f(Heron::F, &Heron::FPR32RegClass, f0);
}

Register fastEmit_ISD_ConstantFP_f(MVT VT, MVT RetVT, const ConstantFP *f0) {
  switch (VT.SimpleTy) {
  case MVT::f32: return fastEmit_ISD_ConstantFP_MVT_f32_f(RetVT, f0);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_f(MVT VT, MVT RetVT, unsigned Opcode, const ConstantFP *f0) override {
  switch (Opcode) {
  case ISD::ConstantFP: return fastEmit_ISD_ConstantFP_f(VT, RetVT, f0);
  default: return Register();
  }
}

// FastEmit functions for ISD::Constant.

Register fastEmit_ISD_Constant_MVT_i32_i(MVT RetVT, uint64_t imm0) {
  if (RetVT.SimpleTy != MVT::i32)
    return Register();
  return fastEmitInst_i(Heron::I, &Heron::WRegClass, imm0);
}

Register fastEmit_ISD_Constant_i(MVT VT, MVT RetVT, uint64_t imm0) {
  switch (VT.SimpleTy) {
  case MVT::i32: return fastEmit_ISD_Constant_MVT_i32_i(RetVT, imm0);
  default: return Register();
  }
}

// Top-level FastEmit function.

Register fastEmit_i(MVT VT, MVT RetVT, unsigned Opcode, uint64_t imm0) override {
  switch (Opcode) {
  case ISD::Constant: return fastEmit_ISD_Constant_i(VT, RetVT, imm0);
  default: return Register();
  }
}


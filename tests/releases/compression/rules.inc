/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Compress instruction Source Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: rules.td                                                             *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GEN_COMPRESS_INSTR
#undef GEN_COMPRESS_INSTR

static bool LarkValidateMCOperandForCompress(const MCOperand &MCOp,
                                             const MCSubtargetInfo &STI,
                                             unsigned PredicateIndex) {
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown MCOperandPredicate kind");
    break;
  case 1: {
    // small
    return MCOp.isImm() && Small;
  }
  }
}

static bool compressInst(MCInst &OutInst,
                         const MCInst &MI,
                         const MCSubtargetInfo &STI) {
  switch (MI.getOpcode()) {
    default: return false;
    case Lark::ADD: {
    if ((MI.getOperand(1).isReg()) && (MI.getOperand(0).isReg()) &&
        (MI.getOperand(1).getReg() ==  MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(1).getReg()) &&
        MI.getOperand(2).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(2).getReg())) {
      // s_add
      OutInst.setOpcode(Lark::S_ADD);
      // Operand: d
      OutInst.addOperand(MI.getOperand(1));
      // Operand: a
      OutInst.addOperand(MI.getOperand(1));
      // Operand: b
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if ((MI.getOperand(2).isReg()) &&
        (MI.getOperand(2).getReg() == Lark::DOWN) &&
        MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(1).getReg())) {
      // s_move
      OutInst.setOpcode(Lark::S_MOVE);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
      break;
    } // case ADD
    case Lark::ADDI: {
    if ((MI.getOperand(1).isReg()) &&
        (MI.getOperand(1).getReg() == Lark::R0) &&
        MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        LarkValidateMCOperandForCompress(MI.getOperand(2), STI, 1)) {
      // s_addi
      OutInst.setOpcode(Lark::S_ADDI);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: b
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if ((MI.getOperand(1).isReg()) &&
        (MI.getOperand(1).getReg() == Lark::R1) &&
        (MI.getOperand(2).isImm()) &&
      (MI.getOperand(2).getImm() == 7) &&
        MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        LarkValidateMCOperandForCompress(MCOperand::createImm(1), STI, 1)) {
      // s_addi
      OutInst.setOpcode(Lark::S_ADDI);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: b
      OutInst.addOperand(MCOperand::createImm(7));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
      break;
    } // case ADDI
    case Lark::LOAD: {
    if (MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(2).getReg())) {
      // s_move
      OutInst.setOpcode(Lark::S_MOVE);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
      break;
    } // case LOAD
    case Lark::STEP: {
    if (MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(2).getReg())) {
      // s_move
      OutInst.setOpcode(Lark::S_MOVE);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
      break;
    } // case STEP
    case Lark::SWAP: {
    if (MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(1).getReg())) {
      // s_move
      OutInst.setOpcode(Lark::S_MOVE);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
      break;
    } // case SWAP
    case Lark::WRAP: {
    if ((MI.getOperand(1).isImm()) &&
      (MI.getOperand(1).getImm() == 0) &&
        MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg())) {
      // s_one
      OutInst.setOpcode(Lark::S_ONE);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if

    } // case WRAP
  } // switch
  return false;
}

#endif //GEN_COMPRESS_INSTR

#ifdef GEN_UNCOMPRESS_INSTR
#undef GEN_UNCOMPRESS_INSTR

static bool LarkValidateMCOperandForUncompress(const MCOperand &MCOp,
                                               const MCSubtargetInfo &STI,
                                               unsigned PredicateIndex) {
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown MCOperandPredicate kind");
    break;
  case 1: {
    // wide
    return MCOp.isImm() && Wide;
  }
  case 2: {
    // Wrapped
    return MCOp.isImm() && Wrapped;
  }
  }
}

static bool uncompressInst(MCInst &OutInst,
                           const MCInst &MI,
                           const MCSubtargetInfo &STI) {
  switch (MI.getOpcode()) {
    default: return false;
    case Lark::S_ADD: {
    if (MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(2).getReg())) {
      // add
      OutInst.setOpcode(Lark::ADD);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(0));
      // Operand: b
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
      break;
    } // case S_ADD
    case Lark::S_ADDI: {
    if (MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        LarkValidateMCOperandForUncompress(MI.getOperand(1), STI, 1)) {
      // addi
      OutInst.setOpcode(Lark::ADDI);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MCOperand::createReg(Lark::R0));
      // Operand: b
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if ((MI.getOperand(1).isImm()) &&
      (MI.getOperand(1).getImm() == 7) &&
        MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        LarkValidateMCOperandForUncompress(MCOperand::createImm(1), STI, 1)) {
      // addi
      OutInst.setOpcode(Lark::ADDI);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MCOperand::createReg(Lark::R1));
      // Operand: b
      OutInst.addOperand(MCOperand::createImm(7));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
      break;
    } // case S_ADDI
    case Lark::S_MOVE: {
    if (MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(1).getReg())) {
      // add
      OutInst.setOpcode(Lark::ADD);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(1));
      // Operand: b
      OutInst.addOperand(MCOperand::createReg(Lark::DOWN));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if (MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg())) {
      // step
      OutInst.setOpcode(Lark::STEP);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: p
      OutInst.addOperand(MI.getOperand(0));
      OutInst.addOperand(MI.getOperand(1));
      // Operand: by
      OutInst.addOperand(MI.getOperand(0));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
      break;
    } // case S_MOVE
    case Lark::S_ONE: {
    if (MI.getOperand(0).isReg() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        LarkValidateMCOperandForUncompress(MCOperand::createImm(1), STI, 2)) {
      // wrap
      OutInst.setOpcode(Lark::WRAP);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MCOperand::createImm(0));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if

    } // case S_ONE
  } // switch
  return false;
}

#endif //GEN_UNCOMPRESS_INSTR


#ifdef GEN_CHECK_COMPRESS_INSTR
#undef GEN_CHECK_COMPRESS_INSTR

static bool LarkValidateMachineOperand(const MachineOperand &MO,
                                       const LarkSubtarget *Subtarget,
                                       unsigned PredicateIndex) {
  int64_t Imm = MO.getImm();
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown ImmLeaf Predicate kind");
    break;
  case 1: {
    // small
    return Small;
  }
  }
}

static bool isCompressibleInst(const MachineInstr &MI,
                               const LarkSubtarget &STI) {
  switch (MI.getOpcode()) {
    default: return false;
    case Lark::ADD: {
    if ((MI.getOperand(1).isReg()) && (MI.getOperand(0).isReg()) &&
        (MI.getOperand(1).getReg() ==  MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(1).getReg()) &&
        MI.getOperand(2).isReg() && MI.getOperand(2).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(2).getReg())) {
      // s_add
      // Operand: d
      // Operand: a
      // Operand: b
      return true;
    } // if
    if ((MI.getOperand(2).isReg()) &&
        (MI.getOperand(2).getReg() == Lark::DOWN) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(1).getReg())) {
      // s_move
      // Operand: d
      // Operand: a
      return true;
    } // if
      break;
    } // case ADD
    case Lark::ADDI: {
    if ((MI.getOperand(1).isReg()) &&
        (MI.getOperand(1).getReg() == Lark::R0) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isImm() &&
        LarkValidateMachineOperand(MI.getOperand(2), &STI, 1)) {
      // s_addi
      // Operand: d
      // Operand: b
      return true;
    } // if
    if ((MI.getOperand(1).isReg()) &&
        (MI.getOperand(1).getReg() == Lark::R1) &&
        (MI.getOperand(2).isImm()) &&
      (MI.getOperand(2).getImm() == 7) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        LarkValidateMachineOperand(MachineOperand::CreateImm(7), &STI, 1)) {
      // s_addi
      // Operand: d
      // Operand: b
      return true;
    } // if
      break;
    } // case ADDI
    case Lark::LOAD: {
    if (MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() && MI.getOperand(2).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(2).getReg())) {
      // s_move
      // Operand: d
      // Operand: a
      return true;
    } // if
      break;
    } // case LOAD
    case Lark::STEP: {
    if (MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() && MI.getOperand(2).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(2).getReg())) {
      // s_move
      // Operand: d
      // Operand: a
      return true;
    } // if
      break;
    } // case STEP
    case Lark::SWAP: {
    if (MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(1).getReg())) {
      // s_move
      // Operand: d
      // Operand: a
      return true;
    } // if
      break;
    } // case SWAP
    case Lark::WRAP: {
    if ((MI.getOperand(1).isImm()) &&
      (MI.getOperand(1).getImm() == 0) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        LarkMCRegisterClasses[Lark::AllRegClassID].contains(MI.getOperand(0).getReg())) {
      // s_one
      // Operand: d
      return true;
    } // if

    } // case WRAP
  } // switch
  return false;
}

#endif //GEN_CHECK_COMPRESS_INSTR


/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Compress instruction Source Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: Wren.td                                                              *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GEN_COMPRESS_INSTR
#undef GEN_COMPRESS_INSTR

static bool WrenValidateMCOperandForCompress(const MCOperand &MCOp,
                                             const MCSubtargetInfo &STI,
                                             unsigned PredicateIndex) {
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown MCOperandPredicate kind");
    break;
  case 1: {
    // simm6
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isInt<6>(Imm);
  }
  case 2: {
    // word_offset
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isShiftedUInt<4, 2>(Imm);
  }
  }
}

static bool compressInst(MCInst &OutInst,
                         const MCInst &MI,
                         const MCSubtargetInfo &STI) {
  switch (MI.getOpcode()) {
  default: return false;
  case Wren::ADD: {
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(2).isReg() &&
        (MI.getOperand(2).getReg() == Wren::ZERO) &&
        MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // s.move $dst, $value
      OutInst.setOpcode(Wren::S_MOVE);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: value
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(1).isReg() && MI.getOperand(0).isReg() &&
        (MI.getOperand(1).getReg() == MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg()) &&
        MI.getOperand(2).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(2).getReg())) {
      // s.add $dst, $right
      OutInst.setOpcode(Wren::S_ADD);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(1));
      // Operand: left
      OutInst.addOperand(MI.getOperand(1));
      // Operand: right
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(2).isReg() && MI.getOperand(0).isReg() &&
        (MI.getOperand(2).getReg() == MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(2).getReg()) &&
        MI.getOperand(1).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // s.add $dst, $right
      OutInst.setOpcode(Wren::S_ADD);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(2));
      // Operand: left
      OutInst.addOperand(MI.getOperand(2));
      // Operand: right
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case ADD
  case Wren::ADDI: {
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(1).isReg() &&
        (MI.getOperand(1).getReg() == Wren::ZERO) &&
        MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        WrenValidateMCOperandForCompress(MI.getOperand(2), STI, 1 /* simm6 */)) {
      // s.set $dst, $value
      OutInst.setOpcode(Wren::S_SET);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: value
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(1).isReg() && MI.getOperand(0).isReg() &&
        (MI.getOperand(1).getReg() == MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg()) &&
        WrenValidateMCOperandForCompress(MI.getOperand(2), STI, 1 /* simm6 */)) {
      // s.addi $dst, $right
      OutInst.setOpcode(Wren::S_ADDI);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(1));
      // Operand: left
      OutInst.addOperand(MI.getOperand(1));
      // Operand: right
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(2).isImm() &&
        (MI.getOperand(2).getImm() == 0) &&
        MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // s.move $dst, $value
      OutInst.setOpcode(Wren::S_MOVE);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: value
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case ADDI
  case Wren::LDW: {
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg()) &&
        WrenValidateMCOperandForCompress(MI.getOperand(2), STI, 2 /* word_offset */)) {
      // s.ldw $dst, $at
      OutInst.setOpcode(Wren::S_LDW);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: at
      OutInst.addOperand(MI.getOperand(1));
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case LDW
  } // switch
  return false;
}

#endif //GEN_COMPRESS_INSTR

#ifdef GEN_UNCOMPRESS_INSTR
#undef GEN_UNCOMPRESS_INSTR

static bool WrenValidateMCOperandForUncompress(const MCOperand &MCOp,
                                               const MCSubtargetInfo &STI,
                                               unsigned PredicateIndex) {
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown MCOperandPredicate kind");
    break;
  case 1: {
    // simm6
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isInt<6>(Imm);
  }
  case 2: {
    // simm16
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isInt<16>(Imm);
  }
  case 3: {
    // word_offset
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isShiftedUInt<4, 2>(Imm);
  }
  }
}

static bool uncompressInst(MCInst &OutInst,
                           const MCInst &MI,
                           const MCSubtargetInfo &STI) {
  switch (MI.getOpcode()) {
  default: return false;
  case Wren::S_ADD: {
    if (MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(2).getReg())) {
      // add $dst, $left, $right
      OutInst.setOpcode(Wren::ADD);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: left
      OutInst.addOperand(MI.getOperand(0));
      // Operand: right
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case S_ADD
  case Wren::S_ADDI: {
    if (MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        WrenValidateMCOperandForUncompress(MI.getOperand(2), STI, 1 /* simm6 */) &&
        WrenValidateMCOperandForUncompress(MI.getOperand(2), STI, 2 /* simm16 */)) {
      // addi $dst, $left, $right
      OutInst.setOpcode(Wren::ADDI);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: left
      OutInst.addOperand(MI.getOperand(0));
      // Operand: right
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case S_ADDI
  case Wren::S_LDW: {
    if (MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg()) &&
        WrenValidateMCOperandForUncompress(MI.getOperand(2), STI, 3 /* word_offset */) &&
        WrenValidateMCOperandForUncompress(MI.getOperand(2), STI, 2 /* simm16 */)) {
      // ldw $dst, $at
      OutInst.setOpcode(Wren::LDW);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: at
      OutInst.addOperand(MI.getOperand(1));
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case S_LDW
  case Wren::S_MOVE: {
    if (MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // add $dst, $left, $right
      OutInst.setOpcode(Wren::ADD);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: left
      OutInst.addOperand(MI.getOperand(1));
      // Operand: right
      OutInst.addOperand(MCOperand::createReg(Wren::ZERO));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case S_MOVE
  case Wren::S_SET: {
    if (MI.getOperand(0).isReg() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        WrenValidateMCOperandForUncompress(MI.getOperand(1), STI, 1 /* simm6 */) &&
        WrenValidateMCOperandForUncompress(MI.getOperand(1), STI, 2 /* simm16 */)) {
      // addi $dst, $left, $right
      OutInst.setOpcode(Wren::ADDI);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: left
      OutInst.addOperand(MCOperand::createReg(Wren::ZERO));
      // Operand: right
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case S_SET
  } // switch
  return false;
}

#endif //GEN_UNCOMPRESS_INSTR


#ifdef GEN_CHECK_COMPRESS_INSTR
#undef GEN_CHECK_COMPRESS_INSTR

static bool WrenValidateMachineOperand(const MachineOperand &MO,
                                       const WrenSubtarget *Subtarget,
                                       unsigned PredicateIndex) {
  int64_t Imm = MO.getImm();
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown ImmLeaf Predicate kind");
    break;
  case 1: {
    // simm6
    return isInt<6>(Imm);
  }
  case 2: {
    // word_offset
    return isShiftedUInt<4, 2>(Imm);
  }
  }
}

static bool isCompressibleInst(const MachineInstr &MI,
                               const WrenSubtarget &STI) {
  switch (MI.getOpcode()) {
  default: return false;
  case Wren::ADD: {
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(1).isReg() && MI.getOperand(0).isReg() &&
        (MI.getOperand(1).getReg() == MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg()) &&
        MI.getOperand(2).isReg() && MI.getOperand(2).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(2).getReg())) {
      // s.add $dst, $right
      // Operand: dst
      // Operand: left
      // Operand: right
      return true;
    } // if
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(2).isReg() && MI.getOperand(0).isReg() &&
        (MI.getOperand(2).getReg() == MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() && MI.getOperand(2).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(2).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // s.add $dst, $right
      // Operand: dst
      // Operand: left
      // Operand: right
      return true;
    } // if
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(2).isReg() &&
        (MI.getOperand(2).getReg() == Wren::ZERO) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // s.move $dst, $value
      // Operand: dst
      // Operand: value
      return true;
    } // if
    break;
  } // case ADD
  case Wren::ADDI: {
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(1).isReg() && MI.getOperand(0).isReg() &&
        (MI.getOperand(1).getReg() == MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg()) &&
        MI.getOperand(2).isImm() &&
        WrenValidateMachineOperand(MI.getOperand(2), &STI, 1 /* simm6 */)) {
      // s.addi $dst, $right
      // Operand: dst
      // Operand: left
      // Operand: right
      return true;
    } // if
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(2).isImm() &&
        (MI.getOperand(2).getImm() == 0) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // s.move $dst, $value
      // Operand: dst
      // Operand: value
      return true;
    } // if
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(1).isReg() &&
        (MI.getOperand(1).getReg() == Wren::ZERO) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isImm() &&
        WrenValidateMachineOperand(MI.getOperand(2), &STI, 1 /* simm6 */)) {
      // s.set $dst, $value
      // Operand: dst
      // Operand: value
      return true;
    } // if
    break;
  } // case ADDI
  case Wren::LDW: {
    if (STI.getFeatureBits()[Wren::FeatureShort] &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        WrenMCRegisterClasses[Wren::LowGPRRegClassID].contains(MI.getOperand(1).getReg()) &&
        MI.getOperand(2).isImm() &&
        WrenValidateMachineOperand(MI.getOperand(2), &STI, 2 /* word_offset */)) {
      // s.ldw $dst, $at
      // Operand: dst
      // Operand: at
      return true;
    } // if
    break;
  } // case LDW
  } // switch
  return false;
}

#endif //GEN_CHECK_COMPRESS_INSTR


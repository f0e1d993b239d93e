/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Compress instruction Source Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: corners.td                                                           *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GEN_COMPRESS_INSTR
#undef GEN_COMPRESS_INSTR

static bool HeronValidateMCOperandForCompress(const MCOperand &MCOp,
                                              const MCSubtargetInfo &STI,
                                              unsigned PredicateIndex) {
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown MCOperandPredicate kind");
    break;
  case 1: {
    // frame_size
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isShiftedInt<6, 4>(Imm);
  }
  case 2: {
    // offset
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isInt<4>(Imm);
  }
  case 3: {
    // simm12
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isInt<12>(Imm);
  }
  }
}

static bool compressInst(MCInst &OutInst,
                         const MCInst &MI,
                         const MCSubtargetInfo &STI) {
  [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
  switch (MI.getOpcode()) {
  default: return false;
  case Heron::ACC: {
    if (MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(2).getReg())) {
      // D_ACC
      OutInst.setOpcode(Heron::D_ACC);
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
  } // case ACC
  case Heron::ADDI: {
    if ((STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(1).isReg() && MI.getOperand(0).isReg() &&
        (MI.getOperand(1).getReg() == MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::StackPointerRegClassID].contains(MI.getOperand(1).getReg()) &&
        HeronValidateMCOperandForCompress(MI.getOperand(2), STI, 1 /* frame_size */)) {
      // d.frame $size
      OutInst.setOpcode(Heron::D_FRAME);
      // Operand: new
      OutInst.addOperand(MI.getOperand(1));
      // Operand: old
      OutInst.addOperand(MI.getOperand(1));
      // Operand: size
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case ADDI
  case Heron::COPYP: {
    if (MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[HeronRegClassByHwModeTables[HwModeId][Heron::Pointer]].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // D_COPYP
      OutInst.setOpcode(Heron::D_COPYP);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case COPYP
  case Heron::LOAD: {
    if (!STI.getFeatureBits()[Heron::FeatureAligned] &&
        (STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(2).isImm() &&
        (MI.getOperand(2).getImm() == 0) &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // d.load $dst, (${base})
      OutInst.setOpcode(Heron::D_LOAD);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: base
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case LOAD
  case Heron::NARROW: {
    if (STI.getFeatureBits()[Heron::FeatureFloat] &&
        (STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(2).isImm() &&
        (MI.getOperand(2).getImm() == 0) &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::FPR32RegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::FPR64RegClassID].contains(MI.getOperand(1).getReg())) {
      // d.narrow $dst, $value
      OutInst.setOpcode(Heron::D_NARROW);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: value
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case NARROW
  case Heron::PEEK: {
    if (STI.getFeatureBits()[Heron::FeatureFloat] &&
        STI.getFeatureBits()[Heron::FeatureVector] &&
        !STI.getFeatureBits()[Heron::FeatureAligned] &&
        (STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(1).isReg() &&
        (MI.getOperand(1).getReg() == Heron::X15) &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        HeronValidateMCOperandForCompress(MI.getOperand(2), STI, 2 /* offset */) &&
        HeronValidateMCOperandForCompress(MCOperand::createImm(-1), STI, 3 /* simm12 */)) {
      // D_PEEK
      OutInst.setOpcode(Heron::D_PEEK);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: sp
      OutInst.addOperand(MCOperand::createReg(Heron::X15));
      // Operand: at
      OutInst.addOperand(MI.getOperand(2));
      // Operand: scale
      OutInst.addOperand(MCOperand::createImm(-1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case PEEK
  case Heron::SUB: {
    if (MI.getOperand(2).isReg() &&
        (MI.getOperand(2).getReg() == Heron::X0) &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // D_ZZ
      OutInst.setOpcode(Heron::D_ZZ);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    if (MI.getOperand(1).isReg() &&
        (MI.getOperand(1).getReg() == Heron::X0) &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(2).getReg())) {
      // D_AA
      OutInst.setOpcode(Heron::D_AA);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case SUB
  } // switch
  return false;
}

#endif //GEN_COMPRESS_INSTR

#ifdef GEN_UNCOMPRESS_INSTR
#undef GEN_UNCOMPRESS_INSTR

static bool HeronValidateMCOperandForUncompress(const MCOperand &MCOp,
                                                const MCSubtargetInfo &STI,
                                                unsigned PredicateIndex) {
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown MCOperandPredicate kind");
    break;
  case 1: {
    // frame_size
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isShiftedInt<6, 4>(Imm);
  }
  case 2: {
    // simm12
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isInt<12>(Imm);
  }
  case 3: {
    // rounding
    return MCOp.isImm();
  }
  case 4: {
    // offset
    int64_t Imm; return MCOp.evaluateAsConstantImm(Imm) && isInt<4>(Imm);
  }
  }
}

static bool uncompressInst(MCInst &OutInst,
                           const MCInst &MI,
                           const MCSubtargetInfo &STI) {
  [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
  switch (MI.getOpcode()) {
  default: return false;
  case Heron::D_AA: {
    if (MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // sub $dst, $left, $right
      OutInst.setOpcode(Heron::SUB);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: left
      OutInst.addOperand(MCOperand::createReg(Heron::X0));
      // Operand: right
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case D_AA
  case Heron::D_ACC: {
    if (MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(2).getReg())) {
      // ACC
      OutInst.setOpcode(Heron::ACC);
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
  } // case D_ACC
  case Heron::D_COPYP: {
    if (MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[HeronRegClassByHwModeTables[HwModeId][Heron::Pointer]].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // COPYP
      OutInst.setOpcode(Heron::COPYP);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: a
      OutInst.addOperand(MI.getOperand(1));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case D_COPYP
  case Heron::D_FRAME: {
    if (MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::StackPointerRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::StackPointerRegClassID].contains(MI.getOperand(0).getReg()) &&
        HeronValidateMCOperandForUncompress(MI.getOperand(2), STI, 1 /* frame_size */) &&
        HeronValidateMCOperandForUncompress(MI.getOperand(2), STI, 2 /* simm12 */)) {
      // addi $dst, $left, $right
      OutInst.setOpcode(Heron::ADDI);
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
  } // case D_FRAME
  case Heron::D_LOAD: {
    if (!STI.getFeatureBits()[Heron::FeatureAligned] &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(1).getReg()) &&
        HeronValidateMCOperandForUncompress(MCOperand::createImm(0), STI, 2 /* simm12 */)) {
      // load $dst, ${offset}(${base})
      OutInst.setOpcode(Heron::LOAD);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: base
      OutInst.addOperand(MI.getOperand(1));
      // Operand: offset
      OutInst.addOperand(MCOperand::createImm(0));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case D_LOAD
  case Heron::D_NARROW: {
    if (STI.getFeatureBits()[Heron::FeatureFloat] &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::FPR32RegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::FPR64RegClassID].contains(MI.getOperand(1).getReg()) &&
        HeronValidateMCOperandForUncompress(MCOperand::createImm(0), STI, 3 /* rounding */)) {
      // narrow $dst, $value, $mode
      OutInst.setOpcode(Heron::NARROW);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: value
      OutInst.addOperand(MI.getOperand(1));
      // Operand: mode
      OutInst.addOperand(MCOperand::createImm(0));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case D_NARROW
  case Heron::D_PEEK: {
    if (STI.getFeatureBits()[Heron::FeatureFloat] &&
        STI.getFeatureBits()[Heron::FeatureVector] &&
        !STI.getFeatureBits()[Heron::FeatureAligned] &&
        (STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(1).isReg() &&
        (MI.getOperand(1).getReg() == Heron::X15) &&
        MI.getOperand(3).isImm() &&
        (MI.getOperand(3).getImm() == -1) &&
        MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        HeronValidateMCOperandForUncompress(MI.getOperand(2), STI, 4 /* offset */) &&
        HeronValidateMCOperandForUncompress(MI.getOperand(2), STI, 2 /* simm12 */)) {
      // PEEK
      OutInst.setOpcode(Heron::PEEK);
      // Operand: d
      OutInst.addOperand(MI.getOperand(0));
      // Operand: at
      OutInst.addOperand(MCOperand::createReg(Heron::X15));
      OutInst.addOperand(MI.getOperand(2));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case D_PEEK
  case Heron::D_ZZ: {
    if (MI.getOperand(0).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // sub $dst, $left, $right
      OutInst.setOpcode(Heron::SUB);
      // Operand: dst
      OutInst.addOperand(MI.getOperand(0));
      // Operand: left
      OutInst.addOperand(MI.getOperand(1));
      // Operand: right
      OutInst.addOperand(MCOperand::createReg(Heron::X0));
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if
    break;
  } // case D_ZZ
  } // switch
  return false;
}

#endif //GEN_UNCOMPRESS_INSTR


#ifdef GEN_CHECK_COMPRESS_INSTR
#undef GEN_CHECK_COMPRESS_INSTR

static bool HeronValidateMachineOperand(const MachineOperand &MO,
                                        const HeronSubtarget *Subtarget,
                                        unsigned PredicateIndex) {
  int64_t Imm = MO.getImm();
  switch (PredicateIndex) {
  default:
    llvm_unreachable("Unknown ImmLeaf Predicate kind");
    break;
  case 1: {
    // frame_size
    return isShiftedInt<6, 4>(Imm);
  }
  case 2: {
    // offset
    return isInt<4>(Imm);
  }
  case 3: {
    // simm12
    return isInt<12>(Imm);
  }
  }
}

static bool isCompressibleInst(const MachineInstr &MI,
                               const HeronSubtarget &STI) {
  [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
  switch (MI.getOpcode()) {
  default: return false;
  case Heron::ACC: {
    if (MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() && MI.getOperand(2).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(2).getReg())) {
      // D_ACC
      // Operand: d
      // Operand: a
      // Operand: b
      return true;
    } // if
    break;
  } // case ACC
  case Heron::ADDI: {
    if ((STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(1).isReg() && MI.getOperand(0).isReg() &&
        (MI.getOperand(1).getReg() == MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::StackPointerRegClassID].contains(MI.getOperand(1).getReg()) &&
        MI.getOperand(2).isImm() &&
        HeronValidateMachineOperand(MI.getOperand(2), &STI, 1 /* frame_size */)) {
      // d.frame $size
      // Operand: new
      // Operand: old
      // Operand: size
      return true;
    } // if
    break;
  } // case ADDI
  case Heron::COPYP: {
    if (MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        HeronMCRegisterClasses[HeronRegClassByHwModeTables[HwModeId][Heron::Pointer]].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // D_COPYP
      // Operand: d
      // Operand: a
      return true;
    } // if
    break;
  } // case COPYP
  case Heron::LOAD: {
    if (!STI.getFeatureBits()[Heron::FeatureAligned] &&
        (STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(2).isImm() &&
        (MI.getOperand(2).getImm() == 0) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::ArgumentGPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // d.load $dst, (${base})
      // Operand: dst
      // Operand: base
      return true;
    } // if
    break;
  } // case LOAD
  case Heron::NARROW: {
    if (STI.getFeatureBits()[Heron::FeatureFloat] &&
        (STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(2).isImm() &&
        (MI.getOperand(2).getImm() == 0) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::FPR32RegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::FPR64RegClassID].contains(MI.getOperand(1).getReg())) {
      // d.narrow $dst, $value
      // Operand: dst
      // Operand: value
      return true;
    } // if
    break;
  } // case NARROW
  case Heron::PEEK: {
    if (STI.getFeatureBits()[Heron::FeatureFloat] &&
        STI.getFeatureBits()[Heron::FeatureVector] &&
        !STI.getFeatureBits()[Heron::FeatureAligned] &&
        (STI.getFeatureBits()[Heron::FeatureDense] || STI.getFeatureBits()[Heron::FeatureTiny]) &&
        MI.getOperand(1).isReg() &&
        (MI.getOperand(1).getReg() == Heron::X15) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isImm() &&
        HeronValidateMachineOperand(MI.getOperand(2), &STI, 2 /* offset */) &&
        HeronValidateMachineOperand(MachineOperand::CreateImm(-1), &STI, 3 /* simm12 */)) {
      // D_PEEK
      // Operand: d
      // Operand: sp
      // Operand: at
      // Operand: scale
      return true;
    } // if
    break;
  } // case PEEK
  case Heron::SUB: {
    if (MI.getOperand(1).isReg() &&
        (MI.getOperand(1).getReg() == Heron::X0) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(2).isReg() && MI.getOperand(2).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(2).getReg())) {
      // D_AA
      // Operand: d
      // Operand: a
      return true;
    } // if
    if (MI.getOperand(2).isReg() &&
        (MI.getOperand(2).getReg() == Heron::X0) &&
        MI.getOperand(0).isReg() && MI.getOperand(0).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(0).getReg()) &&
        MI.getOperand(1).isReg() && MI.getOperand(1).getReg().isPhysical() &&
        HeronMCRegisterClasses[Heron::GPRRegClassID].contains(MI.getOperand(1).getReg())) {
      // D_ZZ
      // Operand: d
      // Operand: a
      return true;
    } // if
    break;
  } // case SUB
  } // switch
  return false;
}

#endif //GEN_CHECK_COMPRESS_INSTR


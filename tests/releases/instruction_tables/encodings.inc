/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Machine Code Emitter                                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

uint64_t FinchMCCodeEmitter::getBinaryCodeForInstr(const MCInst &MI,
    SmallVectorImpl<MCFixup> &Fixups,
    const MCSubtargetInfo &STI) const {
  static const uint64_t InstBits[] = {
    UINT64_C(0), [315 times]
    UINT64_C(0),	// MODAL
    UINT64_C(32),	// RUNS
    UINT64_C(0),	// SAME10
    UINT64_C(0),	// SAME2
    UINT64_C(0)
  };
  static const uint64_t InstBits_Narrow[] = {
    UINT64_C(0), [315 times]
    UINT64_C(3),	// MODAL
    UINT64_C(32),	// RUNS
    UINT64_C(0),	// SAME10
    UINT64_C(0),	// SAME2
    UINT64_C(0)
  };
  static const uint64_t InstBits_Wide[] = {
    UINT64_C(0), [315 times]
    UINT64_C(3),	// MODAL
    UINT64_C(32),	// RUNS
    UINT64_C(0),	// SAME10
    UINT64_C(0),	// SAME2
    UINT64_C(0)
  };
  const uint64_t *InstBitsByHw;
  const unsigned opcode = MI.getOpcode();
  uint64_t Value = InstBits[opcode];
  uint64_t op = 0;
  (void)op;  // suppress warning
  switch (opcode) {
    case Finch::SAME2:
    case Finch::SAME10: {
      // op: a
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      op &= UINT64_C(18446744073709551615);
      Value |= op;
      break;
    }
    case Finch::RUNS: {
      // op: up
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      op &= UINT64_C(3);
      op <<= 14;
      Value |= op;
      // op: down
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      op &= UINT64_C(224);
      op >>= 3;
      Value |= op;
      // op: level
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      op &= UINT64_C(3);
      Value |= op;
      // op: split
      op = encodeScaled(MI, 3, Fixups, STI);
      Value |= (op & UINT64_C(15)) << 10;
      Value |= (op & UINT64_C(768));
      Value |= (op & UINT64_C(3072)) >> 4;
      break;
    }
    case Finch::MODAL: {
      unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);
      switch (HwMode) {
      default: llvm_unreachable("Unknown hardware mode!"); break;
      case 1: InstBitsByHw = InstBits_Narrow; break;
      case 2: InstBitsByHw = InstBits_Wide; break;
      };
      Value = InstBitsByHw[opcode];
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
      case 1: {
      // op: a
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      op &= UINT64_C(15);
      op <<= 4;
      Value |= op;
      break;
      }
      case 2: {
      // op: a
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      op &= UINT64_C(15);
      op <<= 4;
      Value |= op;
      break;
      } [2 times]
      break;
    }
  default:
    std::string msg;
    raw_string_ostream Msg(msg);
    Msg << "Not supported instr: " << MI;
    report_fatal_error(Msg.str().c_str());
  }
  return Value;
}

#ifdef GET_OPERAND_BIT_OFFSET
#undef GET_OPERAND_BIT_OFFSET

uint32_t FinchMCCodeEmitter::getOperandBitOffset(const MCInst &MI,
    unsigned OpNum,
    const MCSubtargetInfo &STI) const {
  switch (MI.getOpcode()) {
    case Finch::SAME2:
    case Finch::SAME10: {
      switch (OpNum) {
      case 0:
        // op: a
        return 0;
      }
      break;
    }
    case Finch::RUNS: {
      switch (OpNum) {
      case 0:
        // op: up
        return 14;
      case 1:
        // op: down
        return 2;
      case 2:
        // op: level
        return 0;
      case 3:
        // op: split
        return 6;
      }
      break;
    }
    case Finch::MODAL: {
      unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
      case 1: {
      switch (OpNum) {
      case 0:
        // op: a
        return 4;
      }
      break;
      }
      case 2: {
      switch (OpNum) {
      case 0:
        // op: a
        return 4;
      }
      break;
      } [2 times]
      break;
    }
  }
  std::string msg;
  raw_string_ostream Msg(msg);
  Msg << "Not supported instr[opcode]: " << MI << "[" << OpNum << "]";
  report_fatal_error(Msg.str().c_str());
}

#endif // GET_OPERAND_BIT_OFFSET
 [2 times]
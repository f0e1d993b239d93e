/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Machine Code Emitter                                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

void FinchMCCodeEmitter::getBinaryCodeForInstr(const MCInst &MI,
    SmallVectorImpl<MCFixup> &Fixups,
    APInt &Inst,
    APInt &Scratch,
    const MCSubtargetInfo &STI) const {
  static const uint64_t InstBits[] = {
    UINT64_C(0), UINT64_C(0), [315 times]
    UINT64_C(1), UINT64_C(0),	// LONG
    UINT64_C(0), UINT64_C(0),	// MODAL
    UINT64_C(32), UINT64_C(0),	// RUNS
    UINT64_C(0), UINT64_C(0),	// SAME10
    UINT64_C(0), UINT64_C(0),	// SAME2
    UINT64_C(0)
  };
  static const uint64_t InstBits_Narrow[] = {
    UINT64_C(0), UINT64_C(0), [315 times]
    UINT64_C(1), UINT64_C(0),	// LONG
    UINT64_C(3), UINT64_C(0),	// MODAL
    UINT64_C(32), UINT64_C(0),	// RUNS
    UINT64_C(0), UINT64_C(0),	// SAME10
    UINT64_C(0), UINT64_C(0),	// SAME2
    UINT64_C(0)
  };
  static const uint64_t InstBits_Wide[] = {
    UINT64_C(0), UINT64_C(0), [315 times]
    UINT64_C(1), UINT64_C(0),	// LONG
    UINT64_C(3), UINT64_C(0),	// MODAL
    UINT64_C(32), UINT64_C(0),	// RUNS
    UINT64_C(0), UINT64_C(0),	// SAME10
    UINT64_C(0), UINT64_C(0),	// SAME2
    UINT64_C(0)
  };
  const uint64_t *InstBitsByHw;
  const unsigned opcode = MI.getOpcode();
  if (Scratch.getBitWidth() != 65)
    Scratch = Scratch.zext(65);
  Inst = APInt(65, ArrayRef(InstBits + opcode * 2, 2));
  APInt &Value = Inst;
  APInt &op = Scratch;
  switch (opcode) {
    case Finch::LONG: {
      break;
    }
    case Finch::SAME2:
    case Finch::SAME10: {
      op.clearAllBits();
      // op: a
      getMachineOpValue(MI, MI.getOperand(0), op, Fixups, STI);
      Value.insertBits(op.extractBits(64, 0), 0);
      break;
    }
    case Finch::RUNS: {
      op.clearAllBits();
      // op: up
      getMachineOpValue(MI, MI.getOperand(0), op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(2, 0), 14, 2);
      op.clearAllBits();
      // op: down
      getMachineOpValue(MI, MI.getOperand(1), op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(3, 5), 2, 3);
      op.clearAllBits();
      // op: level
      getMachineOpValue(MI, MI.getOperand(2), op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(2, 0), 0, 2);
      op.clearAllBits();
      // op: split
      encodeScaled(MI, 3, op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(4, 0), 10, 4);
      Value.insertBits(op.extractBitsAsZExtValue(2, 8), 8, 2);
      Value.insertBits(op.extractBitsAsZExtValue(2, 10), 6, 2);
      break;
    }
    case Finch::MODAL: {
      unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);
      switch (HwMode) {
      default: llvm_unreachable("Unknown hardware mode!"); break;
      case 1: InstBitsByHw = InstBits_Narrow; break;
      case 2: InstBitsByHw = InstBits_Wide; break;
      };
      Inst = APInt(65, ArrayRef(InstBitsByHw + opcode * 2, 2));
      Value = Inst;
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
      case 1: {
      op.clearAllBits();
      // op: a
      getMachineOpValue(MI, MI.getOperand(0), op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(4, 0), 4, 4);
      break;
      }
      case 2: {
      op.clearAllBits();
      // op: a
      getMachineOpValue(MI, MI.getOperand(0), op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(4, 0), 4, 4);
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
  Inst = Value;
}

#ifdef GET_OPERAND_BIT_OFFSET
#undef GET_OPERAND_BIT_OFFSET

uint32_t FinchMCCodeEmitter::getOperandBitOffset(const MCInst &MI,
    unsigned OpNum,
    const MCSubtargetInfo &STI) const {
  switch (MI.getOpcode()) {
    case Finch::LONG: {
      break;
    }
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
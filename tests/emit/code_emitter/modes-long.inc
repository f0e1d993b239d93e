/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Machine Code Emitter                                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

void TitMCCodeEmitter::getBinaryCodeForInstr(const MCInst &MI,
    SmallVectorImpl<MCFixup> &Fixups,
    APInt &Inst,
    APInt &Scratch,
    const MCSubtargetInfo &STI) const {
  static const uint64_t InstBits[] = {
    UINT64_C(16384), UINT64_C(0), UINT64_C(0),	// EVERY
    UINT64_C(0), UINT64_C(0), UINT64_C(2),	// PLAIN
    UINT64_C(0), UINT64_C(0), UINT64_C(0),	// SOME
  };
  static const uint64_t InstBits_Narrow[] = {
    UINT64_C(3), UINT64_C(0), UINT64_C(0),	// EVERY
    UINT64_C(0), UINT64_C(0), UINT64_C(2),	// PLAIN
    UINT64_C(0), UINT64_C(0), UINT64_C(0),	// SOME
  };
  static const uint64_t InstBits_Wide[] = {
    UINT64_C(32768), UINT64_C(0), UINT64_C(0),	// EVERY
    UINT64_C(0), UINT64_C(0), UINT64_C(2),	// PLAIN
    UINT64_C(3), UINT64_C(0), UINT64_C(0),	// SOME
  };
  const uint64_t *InstBitsByHw;
  constexpr unsigned FirstSupportedOpcode = 322;

  const unsigned opcode = MI.getOpcode();
  if (opcode < FirstSupportedOpcode)
    reportUnsupportedInst(MI);
  unsigned TableIndex = opcode - FirstSupportedOpcode;
  if (Scratch.getBitWidth() != 130)
    Scratch = Scratch.zext(130);
  Inst = APInt(130, ArrayRef(InstBits + TableIndex * 3, 3));
  APInt &Value = Inst;
  APInt &op = Scratch;
  switch (opcode) {
    case Tit::PLAIN: {
      // op: a
      op.clearAllBits();
      encodeScaled(MI, 0, op, Fixups, STI);
      Value.insertBits(op.extractBits(70, 0), 2);
      break;
    }
    case Tit::EVERY: {
      unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);
      switch (HwMode) {
      default: llvm_unreachable("Unknown hardware mode!"); break;
      case 0: InstBitsByHw = InstBits; break;
      case 1: InstBitsByHw = InstBits_Narrow; break;
      case 2: InstBitsByHw = InstBits_Wide; break;
      };
      Inst = APInt(130, ArrayRef(InstBitsByHw + TableIndex * 3, 3));
      Value = Inst;
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
    case 0:
    case 2: {
      // op: a
      op.clearAllBits();
      getMachineOpValue(MI, MI.getOperand(0), op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(4, 0), 0, 4);
      break;
    }
    case 1: {
      // op: a
      op.clearAllBits();
      getMachineOpValue(MI, MI.getOperand(0), op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(4, 0), 4, 4);
      break;
    }
      }
      break;
    }
    case Tit::SOME: {
      unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);
      switch (HwMode) {
      default: llvm_unreachable("Unknown hardware mode!"); break;
      case 2: InstBitsByHw = InstBits_Wide; break;
      };
      Inst = APInt(130, ArrayRef(InstBitsByHw + TableIndex * 3, 3));
      Value = Inst;
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
    case 2: {
      // op: a
      op.clearAllBits();
      encodeScaled(MI, 0, op, Fixups, STI);
      Value.insertBits(op.extractBitsAsZExtValue(4, 0), 4, 4);
      Value = finish(MI, Value, STI);
      break;
    }
      }
      break;
    }
  default:
    reportUnsupportedInst(MI);
  }
  Inst = Value;
}

#ifdef GET_OPERAND_BIT_OFFSET
#undef GET_OPERAND_BIT_OFFSET

uint32_t TitMCCodeEmitter::getOperandBitOffset(const MCInst &MI,
    unsigned OpNum,
    const MCSubtargetInfo &STI) const {
  switch (MI.getOpcode()) {
    case Tit::PLAIN: {
      switch (OpNum) {
      case 0:
        // op: a
        return 2;
      }
      break;
    }
    case Tit::EVERY: {
      unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
    case 0:
    case 2: {
      switch (OpNum) {
      case 0:
        // op: a
        return 0;
      }
      break;
    }
    case 1: {
      switch (OpNum) {
      case 0:
        // op: a
        return 4;
      }
      break;
    }
      }
      break;
    }
    case Tit::SOME: {
      unsigned HwMode = STI.getHwMode(MCSubtargetInfo::HwMode_EncodingInfo);
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
    case 2: {
      switch (OpNum) {
      case 0:
        // op: a
        return 4;
      }
      break;
    }
      }
      break;
    }
  default:
    reportUnsupportedInst(MI);
  }
  reportUnsupportedOperand(MI, OpNum);
}

#endif // GET_OPERAND_BIT_OFFSET


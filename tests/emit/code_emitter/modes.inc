/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Machine Code Emitter                                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

uint64_t TitMCCodeEmitter::getBinaryCodeForInstr(const MCInst &MI,
    SmallVectorImpl<MCFixup> &Fixups,
    const MCSubtargetInfo &STI) const {
  static const uint64_t InstBits[] = {
    UINT64_C(16384),	// EVERY
    UINT64_C(0),	// PLAIN
    UINT64_C(0),	// SOME
  };
  static const uint64_t InstBits_Narrow[] = {
    UINT64_C(3),	// EVERY
    UINT64_C(0),	// PLAIN
    UINT64_C(0),	// SOME
  };
  static const uint64_t InstBits_Wide[] = {
    UINT64_C(32768),	// EVERY
    UINT64_C(0),	// PLAIN
    UINT64_C(3),	// SOME
  };
  const uint64_t *InstBitsByHw;
  constexpr unsigned FirstSupportedOpcode = 322;

  const unsigned opcode = MI.getOpcode();
  if (opcode < FirstSupportedOpcode)
    reportUnsupportedInst(MI);
  unsigned TableIndex = opcode - FirstSupportedOpcode;
  uint64_t Value = InstBits[TableIndex];
  uint64_t op = 0;
  (void)op;  // suppress warning
  switch (opcode) {
    case Tit::PLAIN: {
      // op: a
      op = encodeScaled(MI, 0, Fixups, STI);
      Value |= (op & 0xff);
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
      Value = InstBitsByHw[TableIndex];
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
    case 1: {
      // op: a
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 4;
      break;
    }
    case 0:
    case 2: {
      // op: a
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf);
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
      Value = InstBitsByHw[TableIndex];
      switch (HwMode) {
      default: llvm_unreachable("Unhandled HwMode");
    case 2: {
      // op: a
      op = encodeScaled(MI, 0, Fixups, STI);
      Value |= (op & 0xf) << 4;
      Value = finish(MI, Value, STI);
      break;
    }
      }
      break;
    }
  default:
    reportUnsupportedInst(MI);
  }
  return Value;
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
        return 0;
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


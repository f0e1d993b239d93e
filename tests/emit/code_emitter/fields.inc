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
    UINT64_C(40),	// KINDS
    UINT64_C(0),	// PARTS
    UINT64_C(18446744073709551606),	// SAME10
    UINT64_C(18446744073709551614),	// SAME2
    UINT64_C(2097157),	// SPLIT
    UINT64_C(0),	// WHOLE
  };
  constexpr unsigned FirstSupportedOpcode = 323;

  const unsigned opcode = MI.getOpcode();
  if (opcode < FirstSupportedOpcode)
    reportUnsupportedInst(MI);
  unsigned TableIndex = opcode - FirstSupportedOpcode;
  uint64_t Value = InstBits[TableIndex];
  uint64_t op = 0;
  (void)op;  // suppress warning
  switch (opcode) {
    case Tit::SAME10:
    case Tit::SAME2: {
      break;
    }
    case Tit::SPLIT: {
      // op: flag
      op = getMachineOpValue(MI, MI.getOperand(3), Fixups, STI);
      Value |= (op & 0x1) << 3;
      // op: b
      op = encodeScaled(MI, 1, Fixups, STI);
      Value |= (op & 0xc0) << 16;
      Value |= (op & 0x3f) << 15;
      // op: c
      op = encodeBanked(MI, 2, Fixups, STI);
      Value |= (op & 0x7) << 8;
      Value |= (op & 0x7) << 4;
      // op: a
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0x1) << 14;
      Value |= (op & 0x2) << 12;
      Value |= (op & 0x4) << 10;
      Value |= (op & 0x8) << 8;
      break;
    }
    case Tit::WHOLE: {
      // op: p
      op = encodePair(MI, 0, Fixups, STI);
      Value |= (op & 0xffffffffffffffff);
      break;
    }
    case Tit::KINDS: {
      // op: partial
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0x6);
      Value = finish(MI, Value, STI);
      break;
    }
    case Tit::PARTS: {
      // op: x
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0xf) << 4;
      // op: y
      op = encodeScaled(MI, 2, Fixups, STI);
      Value |= (op & 0xf);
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
    case Tit::SAME10:
    case Tit::SAME2: {
      break;
    }
    case Tit::WHOLE: {
      switch (OpNum) {
      case 0:
        // op: p
        return 0;
      }
      break;
    }
    case Tit::KINDS: {
      switch (OpNum) {
      case 0:
        // op: partial
        return 1;
      }
      break;
    }
    case Tit::PARTS: {
      switch (OpNum) {
      case 1:
        // op: x
        return 4;
      case 2:
        // op: y
        return 0;
      }
      break;
    }
    case Tit::SPLIT: {
      switch (OpNum) {
      case 3:
        // op: flag
        return 3;
      case 1:
        // op: b
        return 15;
      case 2:
        // op: c
        return 4;
      case 0:
        // op: a
        return 11;
      }
      break;
    }
  default:
    reportUnsupportedInst(MI);
  }
  reportUnsupportedOperand(MI, OpNum);
}

#endif // GET_OPERAND_BIT_OFFSET


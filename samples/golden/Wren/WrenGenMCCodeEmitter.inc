/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Machine Code Emitter                                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

uint64_t WrenMCCodeEmitter::getBinaryCodeForInstr(const MCInst &MI,
    SmallVectorImpl<MCFixup> &Fixups,
    const MCSubtargetInfo &STI) const {
  static const uint64_t InstBits[] = {
    UINT64_C(0),	// ADD
    UINT64_C(67108864),	// ADDI
    UINT64_C(134217728),	// AND
    UINT64_C(201326592),	// ANDI
    UINT64_C(1006632960),	// AVG
    UINT64_C(2214592512),	// BNZ
    UINT64_C(2348810240),	// CALL
    UINT64_C(1275068416),	// CARRY
    UINT64_C(1409286144),	// IN
    UINT64_C(2147483648),	// JUMP
    UINT64_C(1677721600),	// LDB
    UINT64_C(1744830464),	// LDBU
    UINT64_C(1610612736),	// LDW
    UINT64_C(1073741824),	// LESS
    UINT64_C(1140850688),	// MUL
    UINT64_C(1207959552),	// MULADD
    UINT64_C(268435456),	// OR
    UINT64_C(335544320),	// ORI
    UINT64_C(2281701376),	// RET
    UINT64_C(805306368),	// SAR
    UINT64_C(872415232),	// SARI
    UINT64_C(536870912),	// SHL
    UINT64_C(603979776),	// SHLI
    UINT64_C(671088640),	// SHR
    UINT64_C(738197504),	// SHRI
    UINT64_C(1879048192),	// STB
    UINT64_C(1811939328),	// STW
    UINT64_C(939524096),	// SUB
    UINT64_C(49152),	// S_ADD
    UINT64_C(50176),	// S_ADDI
    UINT64_C(53248),	// S_LDW
    UINT64_C(51200),	// S_MOVE
    UINT64_C(52224),	// S_SET
    UINT64_C(4227858432),	// TRAP
    UINT64_C(1342177280),	// UPPER
    UINT64_C(402653184),	// XOR
    UINT64_C(469762048),	// XORI
  };
  constexpr unsigned FirstSupportedOpcode = 325;

  const unsigned opcode = MI.getOpcode();
  if (opcode < FirstSupportedOpcode)
    reportUnsupportedInst(MI);
  unsigned TableIndex = opcode - FirstSupportedOpcode;
  uint64_t Value = InstBits[TableIndex];
  uint64_t op = 0;
  (void)op;  // suppress warning
  switch (opcode) {
    case Wren::RET:
    case Wren::TRAP: {
      break;
    }
    case Wren::S_LDW: {
      // op: dst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0x7) << 7;
      // op: at
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0x70000) >> 12;
      Value |= (op & 0x3c) >> 2;
      break;
    }
    case Wren::LDB:
    case Wren::LDBU:
    case Wren::LDW: {
      // op: dst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 22;
      // op: at
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0xfffff);
      break;
    }
    case Wren::ADD:
    case Wren::ADDI:
    case Wren::AND:
    case Wren::ANDI:
    case Wren::AVG:
    case Wren::LESS:
    case Wren::MUL:
    case Wren::OR:
    case Wren::ORI:
    case Wren::SAR:
    case Wren::SARI:
    case Wren::SHL:
    case Wren::SHLI:
    case Wren::SHR:
    case Wren::SHRI:
    case Wren::SUB:
    case Wren::XOR:
    case Wren::XORI: {
      // op: dst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 22;
      // op: left
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0xf) << 18;
      // op: right
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & 0xffff);
      break;
    }
    case Wren::MULADD: {
      // op: dst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 22;
      // op: left
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & 0xf) << 18;
      // op: right
      op = getMachineOpValue(MI, MI.getOperand(3), Fixups, STI);
      Value |= (op & 0xffff);
      break;
    }
    case Wren::IN: {
      // op: dst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 22;
      // op: port
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0xffff);
      break;
    }
    case Wren::CARRY:
    case Wren::UPPER: {
      // op: dst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 22;
      // op: value
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0xffff);
      break;
    }
    case Wren::S_ADD:
    case Wren::S_ADDI: {
      // op: dst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 6;
      // op: right
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & 0x3f);
      break;
    }
    case Wren::S_MOVE:
    case Wren::S_SET: {
      // op: dst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 6;
      // op: value
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0x3f);
      break;
    }
    case Wren::BNZ: {
      // op: test
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 22;
      // op: to
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0x3fffff);
      break;
    }
    case Wren::CALL:
    case Wren::JUMP: {
      // op: to
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0x3fffff);
      break;
    }
    case Wren::STB:
    case Wren::STW: {
      // op: value
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & 0xf) << 22;
      // op: at
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & 0xfffff);
      break;
    }
  default:
    reportUnsupportedInst(MI);
  }
  return Value;
}

#ifdef GET_OPERAND_BIT_OFFSET
#undef GET_OPERAND_BIT_OFFSET

uint32_t WrenMCCodeEmitter::getOperandBitOffset(const MCInst &MI,
    unsigned OpNum,
    const MCSubtargetInfo &STI) const {
  switch (MI.getOpcode()) {
    case Wren::RET:
    case Wren::TRAP: {
      break;
    }
    case Wren::LDB:
    case Wren::LDBU:
    case Wren::LDW: {
      switch (OpNum) {
      case 0:
        // op: dst
        return 22;
      case 1:
        // op: at
        return 0;
      }
      break;
    }
    case Wren::ADD:
    case Wren::ADDI:
    case Wren::AND:
    case Wren::ANDI:
    case Wren::AVG:
    case Wren::LESS:
    case Wren::MUL:
    case Wren::OR:
    case Wren::ORI:
    case Wren::SAR:
    case Wren::SARI:
    case Wren::SHL:
    case Wren::SHLI:
    case Wren::SHR:
    case Wren::SHRI:
    case Wren::SUB:
    case Wren::XOR:
    case Wren::XORI: {
      switch (OpNum) {
      case 0:
        // op: dst
        return 22;
      case 1:
        // op: left
        return 18;
      case 2:
        // op: right
        return 0;
      }
      break;
    }
    case Wren::IN: {
      switch (OpNum) {
      case 0:
        // op: dst
        return 22;
      case 1:
        // op: port
        return 0;
      }
      break;
    }
    case Wren::CARRY:
    case Wren::UPPER: {
      switch (OpNum) {
      case 0:
        // op: dst
        return 22;
      case 1:
        // op: value
        return 0;
      }
      break;
    }
    case Wren::MULADD: {
      switch (OpNum) {
      case 0:
        // op: dst
        return 22;
      case 2:
        // op: left
        return 18;
      case 3:
        // op: right
        return 0;
      }
      break;
    }
    case Wren::S_MOVE:
    case Wren::S_SET: {
      switch (OpNum) {
      case 0:
        // op: dst
        return 6;
      case 1:
        // op: value
        return 0;
      }
      break;
    }
    case Wren::S_ADD:
    case Wren::S_ADDI: {
      switch (OpNum) {
      case 0:
        // op: dst
        return 6;
      case 2:
        // op: right
        return 0;
      }
      break;
    }
    case Wren::S_LDW: {
      switch (OpNum) {
      case 0:
        // op: dst
        return 7;
      case 1:
        // op: at
        return 0;
      }
      break;
    }
    case Wren::BNZ: {
      switch (OpNum) {
      case 0:
        // op: test
        return 22;
      case 1:
        // op: to
        return 0;
      }
      break;
    }
    case Wren::CALL:
    case Wren::JUMP: {
      switch (OpNum) {
      case 0:
        // op: to
        return 0;
      }
      break;
    }
    case Wren::STB:
    case Wren::STW: {
      switch (OpNum) {
      case 0:
        // op: value
        return 22;
      case 1:
        // op: at
        return 0;
      }
      break;
    }
  default:
    reportUnsupportedInst(MI);
  }
  reportUnsupportedOperand(MI, OpNum);
}

#endif // GET_OPERAND_BIT_OFFSET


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
  static const unsigned Index[][2] = {
    {/*NumBits*/0, /*Index*/0}, [314 times]
    {/*NumBits*/0, /*Index*/0},	// EMPTY
    {/*NumBits*/79, /*Index*/0},	// LONG
    {/*NumBits*/5, /*Index*/2},	// V10
    {/*NumBits*/8, /*Index*/3},	// V9
    {/*NumBits*/0, /*Index*/0}
  };
  static const uint64_t InstBits[] = {
    UINT64_C(0),UINT64_C(384),	// LONG
    UINT64_C(21),	// V10
    UINT64_C(138),	// V9
    UINT64_C(0)
  };
  auto getInstBits = [&](unsigned Opcode) -> APInt {
    unsigned NumBits = Index[Opcode][0];
    if (!NumBits)
      return APInt::getZeroWidth();
    unsigned Idx = Index[Opcode][1];
    ArrayRef<uint64_t> Data(&InstBits[Idx], APInt::getNumWords(NumBits));
    return APInt(NumBits, Data);
  };
  const unsigned opcode = MI.getOpcode();
  switch (opcode) {
    case Tit::EMPTY:
    case Tit::V9:
    case Tit::V10: {
      Inst = getInstBits(opcode);
      break;
    }
    case Tit::LONG: {
      if (Scratch.getBitWidth() < 60) { Scratch = Scratch.zext(60); }
      Inst = getInstBits(opcode);
      Scratch.clearAllBits();
      // op: r
      encodeBanked(MI, /*OpIdx=*/0, /*Pos=*/0, Scratch, Fixups, STI);
      Inst.insertBits(Scratch.extractBits(4, 0), 0);
      Scratch.clearAllBits();
      // op: p
      encodePair(MI, /*OpIdx=*/1, /*Pos=*/4, Scratch, Fixups, STI);
      Inst.insertBits(Scratch.extractBits(60, 0), 4);
      Scratch.clearAllBits();
      // op: p.offset
      getMachineOpValue(MI, MI.getOperand(2), /*Pos=*/64, Scratch, Fixups, STI);
      Inst.insertBits(Scratch.extractBits(7, 3), 64);
      Scratch.clearAllBits();
      // op: y
      special(MI, /*OpIdx=*/4, /*Pos=*/73, Scratch, Fixups, STI);
      Inst.insertBits(Scratch.extractBits(4, 4), 73);
      Scratch.clearAllBits();
      // op: x
      getMachineOpValue(MI, MI.getOperand(3), /*Pos=*/77, Scratch, Fixups, STI);
      Inst.insertBits(Scratch.extractBits(2, 0), 77);
      Inst = finish(MI, Inst, STI);
      break;
    }
  default:
    std::string msg;
    raw_string_ostream Msg(msg);
    Msg << "Not supported instr: " << MI;
    report_fatal_error(Msg.str().c_str());
  }
}
 [2 times]
    {/*NumBits*/4, /*Index*/0},	// EDGE
    {/*NumBits*/4, /*Index*/1},	// FAR
    {/*NumBits*/2, /*Index*/2},	// NOTHING
    {/*NumBits*/0, /*Index*/0},	// ONLY
    {/*NumBits*/2, /*Index*/3},	// SPAN
    {/*NumBits*/4, /*Index*/4},	// WIDTH
    UINT64_C(0),	// EDGE
    UINT64_C(0),	// FAR
    UINT64_C(3),	// NOTHING
    UINT64_C(0),	// SPAN
    UINT64_C(8),	// WIDTH
    case Tit::ONLY: {
      Inst.insertBits(Scratch.extractBits(0, 0), 0);
    case Tit::NOTHING: {
      if (Scratch.getBitWidth() < 0) { Scratch = Scratch.zext(0); }
      Inst.insertBits(Scratch.extractBits(0, 0), 1);
    case Tit::EDGE: {
      if (Scratch.getBitWidth() < 2) { Scratch = Scratch.zext(2); }
      Inst.insertBits(Scratch.extractBits(4, 4294967294), 0);
    case Tit::WIDTH: {
      if (Scratch.getBitWidth() < 3) { Scratch = Scratch.zext(3); }
      Inst.insertBits(Scratch.extractBits(3, 0), 0);
    case Tit::SPAN: {
      if (Scratch.getBitWidth() < 5) { Scratch = Scratch.zext(5); }
      Inst.insertBits(Scratch.extractBits(2, 3), 0);
    case Tit::FAR: {
      if (Scratch.getBitWidth() < 6) { Scratch = Scratch.zext(6); }
      Inst.insertBits(Scratch.extractBits(4, 2), 0);

  case Wren::CLEAR: {
    Inst.addOperand(MCOperand::createImm(0));
  case Wren::LEAST: {
    Inst.addOperand(MCOperand::createImm(9223372036854775808));
  case Wren::LONG: {
    Inst.addOperand(MCOperand::createImm(3));
  case Wren::NEGATIVE: {
    Inst.addOperand(MCOperand::createImm(18446744073709551615));
  case Wren::RELOAD: {
  case Wren::TAILCALL: {

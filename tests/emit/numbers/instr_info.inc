    { 323,	0,	0,	-3,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // WIDE_B
    { 322,	0,	0,	4294967298,	0,	0,	0,	TOpInfoBase + 0,	0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0xffffffffffffffffULL },  // WIDE_A
    MI.getOperand(1).getImm() < -2147483648
    && MI.getOperand(-1).getReg() == MI.getOperand(-2).getReg()
  case OpTypes::wide_negative:
    return -2147483648;
  case OpTypes::wide_eight:
  case OpTypes::wide_plain:
    return 8;
    MI.getOperand(1).getImm() < -2147483648
    && MI.getOperand(-1).getReg() == MI.getOperand(-2).getReg()

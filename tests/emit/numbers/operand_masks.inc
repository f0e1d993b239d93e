  case Wren::ADD:
      Mask = -1;
  case Wren::SUB:
      Mask = -1;
  case Wren::MUL:
      Mask = -4;
  case Wren::ADDI:
      Mask = -8;
  case Wren::XORI:
      Mask = -2;
  case Wren::JUMP:
      Mask = -1180591620717411303422;
  case Wren::ADD:
      Mask = -1;
  case Wren::SUB:
      Mask = -1;
  case Wren::MUL:
      Mask = -4;
  case Wren::ADDI:
      Mask = -8;
  case Wren::XORI:
      Mask = -2;
  case Wren::JUMP:
      Mask = -1180591620717411303422;

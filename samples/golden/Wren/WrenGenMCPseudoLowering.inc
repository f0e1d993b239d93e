/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Pseudo-instruction MC lowering Source Fragment                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

bool WrenAsmPrinter::
lowerPseudoInstExpansion(const MachineInstr *MI, MCInst &Inst) {
  Inst.clear();
  switch (MI->getOpcode()) {
  default: return false;
  case Wren::CLEAR: {
    MCOperand MCOp;
    Inst.setOpcode(Wren::ADDI);
    // Operand: dst
    lowerOperand(MI->getOperand(0), MCOp);
    Inst.addOperand(MCOp);
    // Operand: left
    Inst.addOperand(MCOperand::createReg(Wren::ZERO));
    // Operand: right
    Inst.addOperand(MCOperand::createImm(0));
    break;
  }
  case Wren::RELOAD: {
    MCOperand MCOp;
    Inst.setOpcode(Wren::LDW);
    // Operand: dst
    lowerOperand(MI->getOperand(0), MCOp);
    Inst.addOperand(MCOp);
    // Operand: at
    lowerOperand(MI->getOperand(1), MCOp);
    Inst.addOperand(MCOp);
    lowerOperand(MI->getOperand(2), MCOp);
    Inst.addOperand(MCOp);
    break;
  }
  case Wren::TAILCALL: {
    MCOperand MCOp;
    Inst.setOpcode(Wren::JUMP);
    // Operand: to
    lowerOperand(MI->getOperand(0), MCOp);
    Inst.addOperand(MCOp);
    break;
  }
  }
  return true;
}


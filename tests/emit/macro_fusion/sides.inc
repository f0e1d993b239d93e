/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Macro Fusion Predicators                                                   *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_Wren_MACRO_FUSION_PRED_DECL
#undef GET_Wren_MACRO_FUSION_PRED_DECL

namespace llvm {
bool isFixed(const TargetInstrInfo &, const TargetSubtargetInfo &, const MachineInstr *, const MachineInstr &);
bool isanonymous_112(const TargetInstrInfo &, const TargetSubtargetInfo &, const MachineInstr *, const MachineInstr &);
} // end namespace llvm

#endif

#ifdef GET_Wren_MACRO_FUSION_PRED_IMPL
#undef GET_Wren_MACRO_FUSION_PRED_IMPL

namespace llvm {
bool isFixed(
    const TargetInstrInfo &TII,
    const TargetSubtargetInfo &STI,
    const MachineInstr *FirstMI,
    const MachineInstr &SecondMI) {
  [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
  if (!FirstMI)
    return false;
  if (!FirstMI->getOperand(0).getReg().isVirtual()) {
    if (FirstMI->getOperand(0).getReg() != FirstMI->getOperand(2).getReg())
      return false;
  }
 if (own(SecondMI)) return false;   {
    const MachineInstr *MI = FirstMI;
    if (MI->getOperand(1).isReg() )
      return false;
  }
  {
    const MachineInstr *MI = &SecondMI;
    if (MI->getOperand(1).isReg() )
      return false;
  }
  return true;
}
bool isanonymous_112(
    const TargetInstrInfo &TII,
    const TargetSubtargetInfo &STI,
    const MachineInstr *FirstMI,
    const MachineInstr &SecondMI) {
  [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
  if (!FirstMI)
    return false;
  if (!FirstMI->getOperand(0).getReg().isVirtual()) {
    if (FirstMI->getOperand(0).getReg() != FirstMI->getOperand(2).getReg()) {
      if (!FirstMI->getDesc().isCommutable())
        return false;
      unsigned SrcOpIdx1 = 2, SrcOpIdx2 = TargetInstrInfo::CommuteAnyOperandIndex;
      if (TII.findCommutedOpIndices(FirstMI, SrcOpIdx1, SrcOpIdx2))
        if (FirstMI->getOperand(0).getReg() != FirstMI->getOperand(SrcOpIdx2).getReg())
          return false;
    }
  }
 if (own(SecondMI)) return false;   {
    const MachineInstr *MI = FirstMI;
    if (MI->getOperand(1).isReg() )
      return false;
  }
  {
    const MachineInstr *MI = &SecondMI;
    if (MI->getOperand(1).isReg() )
      return false;
  }
  return true;
}
} // end namespace llvm

#endif

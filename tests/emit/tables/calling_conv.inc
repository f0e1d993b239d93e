/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Calling Convention Implementation Fragment                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#if !defined(GET_CC_REGISTER_LISTS)

bool llvm::CC9(unsigned ValNo, MVT ValVT,
               MVT LocVT, CCValAssign::LocInfo LocInfo,
               ISD::ArgFlagsTy ArgFlags, Type *OrigTy, CCState &State);
static bool CC10(unsigned ValNo, MVT ValVT,
                 MVT LocVT, CCValAssign::LocInfo LocInfo,
                 ISD::ArgFlagsTy ArgFlags, Type *OrigTy, CCState &State);
static bool anonymous_150(unsigned ValNo, MVT ValVT,
                          MVT LocVT, CCValAssign::LocInfo LocInfo,
                          ISD::ArgFlagsTy ArgFlags, Type *OrigTy, CCState &State);


bool llvm::CC9(unsigned ValNo, MVT ValVT,
               MVT LocVT, CCValAssign::LocInfo LocInfo,
               ISD::ArgFlagsTy ArgFlags, Type *OrigTy, CCState &State) {

  if (LocVT == MVT::f32) {
    LocVT = MVT::f64;
    LocInfo = CCValAssign::FPExt;
  }

  LocVT = MVT::i64;
  if (ArgFlags.isSExt())
    LocInfo = CCValAssign::SExtUpper;
  else if (ArgFlags.isZExt())
    LocInfo = CCValAssign::ZExtUpper;
  else
    LocInfo = CCValAssign::AExtUpper;

  LocVT = MVT::i32;
  LocInfo = CCValAssign::Trunc;

  LocVT = MVT::iPTR;
  LocInfo = CCValAssign::Indirect;

  if (splitPair(ValNo, ValVT, LocVT, LocInfo, ArgFlags, State))
    return false;

  static const MCPhysReg RegList1[] = {
    
  };
  if (MCRegister Reg = State.AllocateReg(RegList1)) {
    State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
    return false;
  }

  if (!anonymous_150(ValNo, ValVT, LocVT, LocInfo, ArgFlags, OrigTy, State))
    return false;

  return true; // CC didn't match.
}


static bool CC10(unsigned ValNo, MVT ValVT,
                 MVT LocVT, CCValAssign::LocInfo LocInfo,
                 ISD::ArgFlagsTy ArgFlags, Type *OrigTy, CCState &State) {

  if (ArgFlags.isSwiftSelf()) {
    if (LocVT == MVT::i64) {
      static const MCPhysReg RegList1[] = {
        Heron::X9, Heron::X10
      };
      if (MCRegister Reg = State.AllocateReg(RegList1)) {
        State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
        return false;
      }
    }
  }

  if (LocVT == MVT::i64) {
    if (ArgFlags.isSwiftSelf()) {
      if (MCRegister Reg = State.AllocateReg(Heron::X8)) {
        State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
        return false;
      }
    }
  }

  if (LocVT == MVT::Untyped) {
    static const MCPhysReg RegList2[] = {
      Heron::X2_X3, Heron::X4_X5, Heron::X1
    };
    if (MCRegister Reg = State.AllocateReg(RegList2)) {
      State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
      return false;
    }
  }

  static const MCPhysReg RegList3[] = {
    Heron::S0, Heron::S1
  };
  if (MCRegister Reg = State.AllocateReg(RegList3)) {
    State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
    (void)State.AllocateStack(
    State.getMachineFunction().getDataLayout().getTypeAllocSize(EVT(LocVT).getTypeForEVT(State.getContext())), 
    State.getMachineFunction().getDataLayout().getABITypeAlign(EVT(LocVT).getTypeForEVT(State.getContext())));
    return false;
  }

  if (MCRegister Reg = State.AllocateReg(Heron::S2)) {
    State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
    (void)State.AllocateStack(4, 
    State.getMachineFunction().getDataLayout().getABITypeAlign(EVT(LocVT).getTypeForEVT(State.getContext())));
    return false;
  }

  static const MCPhysReg RegList4[] = {
    Heron::D0, Heron::D1
  };
  static const MCPhysReg RegList5[] = {
    Heron::X1, Heron::X2
  };
  if (MCRegister Reg = State.AllocateReg(RegList4, RegList5)) {
    State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
    return false;
  }

  if (MCRegister Reg = State.AllocateReg(Heron::D2, Heron::X3)) {
    State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
    return false;
  }

  static const MCPhysReg RegList6[] = {
    Heron::D3, Heron::D4
  };
  static const MCPhysReg RegList7[] = {
    
  };
  if (MCRegister Reg = State.AllocateReg(RegList6, RegList7)) {
    State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
    return false;
  }

  static const MCPhysReg ShadowRegList8[] = {
    Heron::X1
  };
  int64_t Offset9 = State.AllocateStack(8, Align(8), ShadowRegList8);
  State.addLoc(CCValAssign::getMem(ValNo, ValVT, Offset9, LocVT, LocInfo));
  return false;

  if (true) {
    int64_t Offset10 = State.AllocateStack(
      State.getMachineFunction().getDataLayout().getTypeAllocSize(EVT(LocVT).getTypeForEVT(State.getContext())), Align(8));
    State.addLoc(CCValAssign::getMem(ValNo, ValVT, Offset10, LocVT, LocInfo));
    return false;
  }

  if (!ByHand(ValNo, ValVT, LocVT, LocInfo, ArgFlags, OrigTy, State))
    return false;

  return true; // CC didn't match.
}


static bool anonymous_150(unsigned ValNo, MVT ValVT,
                          MVT LocVT, CCValAssign::LocInfo LocInfo,
                          ISD::ArgFlagsTy ArgFlags, Type *OrigTy, CCState &State) {

  if (!CC10(ValNo, ValVT, LocVT, LocInfo, ArgFlags, OrigTy, State))
    return false;

  return true; // CC didn't match.
}

#else

const MCRegister CC10_ArgRegs[] = { Heron::S0, Heron::S1, Heron::S2, Heron::X1, Heron::X2_X3, Heron::X4_X5, Heron::X8 };
const MCRegister CC9_ArgRegs[] = { 0 };
const MCRegister anonymous_150_ArgRegs[] = { 0 };

// Registers used by Swift.
const MCRegister CC10_Swift_ArgRegs[] = { Heron::X10, Heron::X9 };

#endif // !defined(GET_CC_REGISTER_LISTS)


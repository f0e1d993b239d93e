    State.getMachineFunction().getDataLayout().getTypeAllocSize(EVT(LocVT).getTypeForEVT(State.getContext())), 
    State.getMachineFunction().getDataLayout().getABITypeAlign(EVT(LocVT).getTypeForEVT(State.getContext())));
  int64_t Offset2 = State.AllocateStack(-2147483648, Align(-4));
  State.HandleByVal(ValNo, ValVT, LocVT, LocInfo, 4, Align(-1), ArgFlags);

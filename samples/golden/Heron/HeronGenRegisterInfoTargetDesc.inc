/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register and Register Classes Information                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

extern const MCRegisterClass HeronMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i32, MVT::Other,
  /* 2 */ MVT::i64, MVT::Other,
  /* 4 */ MVT::f32, MVT::Other,
  /* 6 */ MVT::f64, MVT::v2i32, MVT::Other,
  /* 9 */ MVT::v4i32, MVT::v4f32, MVT::v2f64, MVT::Other,
  /* 13 */ MVT::Untyped, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "double0", "double1", "double2", "even", "odd", "single0", "single1", "single2", "double1_then_single1", "double2_then_single0", "double2_then_single1", "single0_single1_single2_double1_then_single1", "single2_double1_then_single1_double2_then_single0_double2_then_single1", "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
  { 0, 64 },	// double0
  { 64, 64 },	// double1
  { 128, 64 },	// double2
  { 0, 32 },	// even
  { 32, 32 },	// odd
  { 0, 32 },	// single0
  { 32, 32 },	// single1
  { 64, 32 },	// single2
  { 96, 32 },	// double1_then_single1
  { 128, 32 },	// double2_then_single0
  { 160, 32 },	// double2_then_single1
  { 0, 128 },	// single0_single1_single2_double1_then_single1
  { 64, 128 },	// single2_double1_then_single1_double2_then_single0_double2_then_single1
  { 65535, 65535 },
  { 0, 64 },	// double0
  { 64, 64 },	// double1
  { 128, 64 },	// double2
  { 0, 64 },	// even
  { 64, 64 },	// odd
  { 0, 32 },	// single0
  { 32, 32 },	// single1
  { 64, 32 },	// single2
  { 96, 32 },	// double1_then_single1
  { 128, 32 },	// double2_then_single0
  { 160, 32 },	// double2_then_single1
  { 0, 128 },	// single0_single1_single2_double1_then_single1
  { 64, 128 },	// single2_double1_then_single1_double2_then_single0_double2_then_single1
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
  LaneBitmask(0x000000000000000C), // double0
  LaneBitmask(0x0000000000000030), // double1
  LaneBitmask(0x00000000000000C0), // double2
  LaneBitmask(0x0000000000000001), // even
  LaneBitmask(0x0000000000000002), // odd
  LaneBitmask(0x0000000000000004), // single0
  LaneBitmask(0x0000000000000008), // single1
  LaneBitmask(0x0000000000000010), // single2
  LaneBitmask(0x0000000000000020), // double1_then_single1
  LaneBitmask(0x0000000000000040), // double2_then_single0
  LaneBitmask(0x0000000000000080), // double2_then_single1
  LaneBitmask(0x000000000000003C), // single0_single1_single2_double1_then_single1
  LaneBitmask(0x00000000000000F0), // single2_double1_then_single1_double2_then_single0_double2_then_single1
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 32, 32, 32, /*VTLists+*/4 },    // FPR32
  { 32, 32, 32, /*VTLists+*/0 },    // GPR
  { 32, 32, 32, /*VTLists+*/0 },    // ArgumentGPR
  { 32, 32, 32, /*VTLists+*/0 },    // Status
  { 32, 32, 32, /*VTLists+*/0 },    // StackPointer
  { 64, 64, 32, /*VTLists+*/13 },    // GPRPair
  { 64, 64, 32, /*VTLists+*/13 },    // GPRPair_with_even_in_ArgumentGPR
  { 64, 64, 32, /*VTLists+*/13 },    // GPRPair_with_odd_in_ArgumentGPR
  { 64, 64, 32, /*VTLists+*/13 },    // GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR
  { 64, 64, 32, /*VTLists+*/13 },    // GPRPair_with_odd_in_StackPointer
  { 64, 64, 64, /*VTLists+*/6 },    // FPR64
  { 64, 64, 64, /*VTLists+*/6 },    // FPR64_with_single0
  { 128, 128, 64, /*VTLists+*/11 },    // FPR64x2
  { 128, 128, 64, /*VTLists+*/11 },    // FPR64x2_with_single0
  { 128, 128, 64, /*VTLists+*/11 },    // FPR64x2_with_single2
  { 128, 128, 128, /*VTLists+*/9 },    // VR
  { 128, 128, 128, /*VTLists+*/9 },    // VR_with_single0
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single0
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single2
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_double2_then_single0
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
  // Mode = 1 (Wide)
  { 32, 32, 32, /*VTLists+*/4 },    // FPR32
  { 64, 64, 64, /*VTLists+*/2 },    // GPR
  { 64, 64, 64, /*VTLists+*/2 },    // ArgumentGPR
  { 32, 32, 32, /*VTLists+*/0 },    // Status
  { 64, 64, 64, /*VTLists+*/2 },    // StackPointer
  { 128, 128, 64, /*VTLists+*/13 },    // GPRPair
  { 128, 128, 64, /*VTLists+*/13 },    // GPRPair_with_even_in_ArgumentGPR
  { 128, 128, 64, /*VTLists+*/13 },    // GPRPair_with_odd_in_ArgumentGPR
  { 128, 128, 64, /*VTLists+*/13 },    // GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR
  { 128, 128, 64, /*VTLists+*/13 },    // GPRPair_with_odd_in_StackPointer
  { 64, 64, 64, /*VTLists+*/6 },    // FPR64
  { 64, 64, 64, /*VTLists+*/6 },    // FPR64_with_single0
  { 128, 128, 64, /*VTLists+*/11 },    // FPR64x2
  { 128, 128, 64, /*VTLists+*/11 },    // FPR64x2_with_single0
  { 128, 128, 64, /*VTLists+*/11 },    // FPR64x2_with_single2
  { 128, 128, 128, /*VTLists+*/9 },    // VR
  { 128, 128, 128, /*VTLists+*/9 },    // VR_with_single0
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single0
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single2
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_double2_then_single0
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
  { 192, 192, 64, /*VTLists+*/13 },    // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
};
static const uint32_t FPR32SubClassMask[] = {
  0x00000001, 
  0x079d6800, // single0
  0x079d6800, // single1
  0x07194000, // single2
  0x07194000, // double1_then_single1
  0x06100000, // double2_then_single0
  0x06100000, // double2_then_single1
};

static const uint32_t GPRSubClassMask[] = {
  0x00000016, 
  0x000003e0, // even
  0x000003e0, // odd
};

static const uint32_t ArgumentGPRSubClassMask[] = {
  0x00000004, 
  0x00000140, // even
  0x00000180, // odd
};

static const uint32_t StatusSubClassMask[] = {
  0x00000008, 
};

static const uint32_t StackPointerSubClassMask[] = {
  0x00000010, 
  0x00000200, // odd
};

static const uint32_t GPRPairSubClassMask[] = {
  0x000003e0, 
};

static const uint32_t GPRPair_with_even_in_ArgumentGPRSubClassMask[] = {
  0x00000140, 
};

static const uint32_t GPRPair_with_odd_in_ArgumentGPRSubClassMask[] = {
  0x00000180, 
};

static const uint32_t GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRSubClassMask[] = {
  0x00000100, 
};

static const uint32_t GPRPair_with_odd_in_StackPointerSubClassMask[] = {
  0x00000200, 
};

static const uint32_t FPR64SubClassMask[] = {
  0x00000c00, 
  0x07fff000, // double0
  0x07fff000, // double1
  0x07fe0000, // double2
};

static const uint32_t FPR64_with_single0SubClassMask[] = {
  0x00000800, 
  0x079d6000, // double0
  0x07194000, // double1
  0x06100000, // double2
};

static const uint32_t FPR64x2SubClassMask[] = {
  0x0001f000, 
  0x07fe0000, // single0_single1_single2_double1_then_single1
  0x07fe0000, // single2_double1_then_single1_double2_then_single0_double2_then_single1
};

static const uint32_t FPR64x2_with_single0SubClassMask[] = {
  0x00016000, 
  0x079c0000, // single0_single1_single2_double1_then_single1
  0x07180000, // single2_double1_then_single1_double2_then_single0_double2_then_single1
};

static const uint32_t FPR64x2_with_single2SubClassMask[] = {
  0x00014000, 
  0x07180000, // single0_single1_single2_double1_then_single1
  0x06100000, // single2_double1_then_single1_double2_then_single0_double2_then_single1
};

static const uint32_t VRSubClassMask[] = {
  0x00018000, 
  0x03200000, // single0_single1_single2_double1_then_single1
  0x04c00000, // single2_double1_then_single1_double2_then_single0_double2_then_single1
};

static const uint32_t VR_with_single0SubClassMask[] = {
  0x00010000, 
  0x03000000, // single0_single1_single2_double1_then_single1
  0x04000000, // single2_double1_then_single1_double2_then_single0_double2_then_single1
};

static const uint32_t FPR64x3SubClassMask[] = {
  0x07fe0000, 
};

static const uint32_t FPR64x3_with_single0SubClassMask[] = {
  0x079c0000, 
};

static const uint32_t FPR64x3_with_single2SubClassMask[] = {
  0x07180000, 
};

static const uint32_t FPR64x3_with_double2_then_single0SubClassMask[] = {
  0x06100000, 
};

static const uint32_t FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRSubClassMask[] = {
  0x03200000, 
};

static const uint32_t FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRSubClassMask[] = {
  0x04c00000, 
};

static const uint32_t FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRSubClassMask[] = {
  0x04800000, 
};

static const uint32_t FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0SubClassMask[] = {
  0x03000000, 
};

static const uint32_t FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRSubClassMask[] = {
  0x02000000, 
};

static const uint32_t FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0SubClassMask[] = {
  0x04000000, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 1, 2, 3, 0,
  /* 4 */ 4, 5, 0,
  /* 7 */ 6, 7, 8, 9, 10, 11, 0,
  /* 14 */ 12, 13, 0,
};

static unsigned const ArgumentGPRSuperclasses[] = {
  Heron::GPRRegClassID,
};

static unsigned const StackPointerSuperclasses[] = {
  Heron::GPRRegClassID,
};

static unsigned const GPRPair_with_even_in_ArgumentGPRSuperclasses[] = {
  Heron::GPRPairRegClassID,
};

static unsigned const GPRPair_with_odd_in_ArgumentGPRSuperclasses[] = {
  Heron::GPRPairRegClassID,
};

static unsigned const GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRSuperclasses[] = {
  Heron::GPRPairRegClassID,
  Heron::GPRPair_with_even_in_ArgumentGPRRegClassID,
  Heron::GPRPair_with_odd_in_ArgumentGPRRegClassID,
};

static unsigned const GPRPair_with_odd_in_StackPointerSuperclasses[] = {
  Heron::GPRPairRegClassID,
};

static unsigned const FPR64_with_single0Superclasses[] = {
  Heron::FPR64RegClassID,
};

static unsigned const FPR64x2_with_single0Superclasses[] = {
  Heron::FPR64x2RegClassID,
};

static unsigned const FPR64x2_with_single2Superclasses[] = {
  Heron::FPR64x2RegClassID,
  Heron::FPR64x2_with_single0RegClassID,
};

static unsigned const VRSuperclasses[] = {
  Heron::FPR64x2RegClassID,
};

static unsigned const VR_with_single0Superclasses[] = {
  Heron::FPR64x2RegClassID,
  Heron::FPR64x2_with_single0RegClassID,
  Heron::FPR64x2_with_single2RegClassID,
  Heron::VRRegClassID,
};

static unsigned const FPR64x3_with_single0Superclasses[] = {
  Heron::FPR64x3RegClassID,
};

static unsigned const FPR64x3_with_single2Superclasses[] = {
  Heron::FPR64x3RegClassID,
  Heron::FPR64x3_with_single0RegClassID,
};

static unsigned const FPR64x3_with_double2_then_single0Superclasses[] = {
  Heron::FPR64x3RegClassID,
  Heron::FPR64x3_with_single0RegClassID,
  Heron::FPR64x3_with_single2RegClassID,
};

static unsigned const FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRSuperclasses[] = {
  Heron::FPR64x3RegClassID,
};

static unsigned const FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRSuperclasses[] = {
  Heron::FPR64x3RegClassID,
};

static unsigned const FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRSuperclasses[] = {
  Heron::FPR64x3RegClassID,
  Heron::FPR64x3_with_single0RegClassID,
  Heron::FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID,
};

static unsigned const FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0Superclasses[] = {
  Heron::FPR64x3RegClassID,
  Heron::FPR64x3_with_single0RegClassID,
  Heron::FPR64x3_with_single2RegClassID,
  Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID,
};

static unsigned const FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRSuperclasses[] = {
  Heron::FPR64x3RegClassID,
  Heron::FPR64x3_with_single0RegClassID,
  Heron::FPR64x3_with_single2RegClassID,
  Heron::FPR64x3_with_double2_then_single0RegClassID,
  Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID,
  Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClassID,
};

static unsigned const FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0Superclasses[] = {
  Heron::FPR64x3RegClassID,
  Heron::FPR64x3_with_single0RegClassID,
  Heron::FPR64x3_with_single2RegClassID,
  Heron::FPR64x3_with_double2_then_single0RegClassID,
  Heron::FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID,
  Heron::FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID,
};


static inline unsigned GPRAltOrderSelect(const MachineFunction &MF, bool Rev) { return MF.getSubtarget<HeronSubtarget>().orderOfGPRs(); }

static ArrayRef<MCPhysReg> GPRGetRawAllocationOrder(const MachineFunction &MF, bool Rev) {
  static const MCPhysReg AltOrder1[] = { Heron::X8, Heron::X9, Heron::X10, Heron::X11, Heron::X12, Heron::X13, Heron::X14, Heron::X15, Heron::X0, Heron::X1, Heron::X2, Heron::X3, Heron::X4, Heron::X5, Heron::X6, Heron::X7 };
  static const MCPhysReg AltOrder2[] = { Heron::X1, Heron::X2, Heron::X3, Heron::X4, Heron::X5, Heron::X6, Heron::X7 };
  const MCRegisterClass &MCR = HeronMCRegisterClasses[Heron::GPRRegClassID];
  const ArrayRef<MCPhysReg> Order[] = {
    ArrayRef(MCR.begin(), MCR.getNumRegs()),
    ArrayRef(AltOrder1),
    ArrayRef(AltOrder2)
  };
  const unsigned Select = GPRAltOrderSelect(MF, Rev);
  assert(Select < 3);
  return Order[Select];
}

namespace Heron {   // Register class instances
  extern const TargetRegisterClass FPR32RegClass = {
    &HeronMCRegisterClasses[FPR32RegClassID],
    FPR32SubClassMask,
    SuperRegIdxSeqs + 7,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x01, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass GPRRegClass = {
    &HeronMCRegisterClasses[GPRRegClassID],
    GPRSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    GPRGetRawAllocationOrder
  };

  extern const TargetRegisterClass ArgumentGPRRegClass = {
    &HeronMCRegisterClasses[ArgumentGPRRegClassID],
    ArgumentGPRSubClassMask,
    SuperRegIdxSeqs + 4,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    ArgumentGPRSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass StatusRegClass = {
    &HeronMCRegisterClasses[StatusRegClassID],
    StatusSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass StackPointerRegClass = {
    &HeronMCRegisterClasses[StackPointerRegClassID],
    StackPointerSubClassMask,
    SuperRegIdxSeqs + 5,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    StackPointerSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass GPRPairRegClass = {
    &HeronMCRegisterClasses[GPRPairRegClassID],
    GPRPairSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000003),
    2,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass GPRPair_with_even_in_ArgumentGPRRegClass = {
    &HeronMCRegisterClasses[GPRPair_with_even_in_ArgumentGPRRegClassID],
    GPRPair_with_even_in_ArgumentGPRSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000003),
    2,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    GPRPair_with_even_in_ArgumentGPRSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass GPRPair_with_odd_in_ArgumentGPRRegClass = {
    &HeronMCRegisterClasses[GPRPair_with_odd_in_ArgumentGPRRegClassID],
    GPRPair_with_odd_in_ArgumentGPRSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000003),
    2,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    GPRPair_with_odd_in_ArgumentGPRSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRRegClass = {
    &HeronMCRegisterClasses[GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRRegClassID],
    GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000003),
    2,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRSuperclasses,  3,
    nullptr
  };

  extern const TargetRegisterClass GPRPair_with_odd_in_StackPointerRegClass = {
    &HeronMCRegisterClasses[GPRPair_with_odd_in_StackPointerRegClassID],
    GPRPair_with_odd_in_StackPointerSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x0000000000000003),
    2,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    GPRPair_with_odd_in_StackPointerSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass FPR64RegClass = {
    &HeronMCRegisterClasses[FPR64RegClassID],
    FPR64SubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x000000000000000C),
    0,
    false,
    0x01, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass FPR64_with_single0RegClass = {
    &HeronMCRegisterClasses[FPR64_with_single0RegClassID],
    FPR64_with_single0SubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x000000000000000C),
    0,
    false,
    0x01, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64_with_single0Superclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass FPR64x2RegClass = {
    &HeronMCRegisterClasses[FPR64x2RegClassID],
    FPR64x2SubClassMask,
    SuperRegIdxSeqs + 14,
    LaneBitmask(0x000000000000003C),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass FPR64x2_with_single0RegClass = {
    &HeronMCRegisterClasses[FPR64x2_with_single0RegClassID],
    FPR64x2_with_single0SubClassMask,
    SuperRegIdxSeqs + 14,
    LaneBitmask(0x000000000000003C),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x2_with_single0Superclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass FPR64x2_with_single2RegClass = {
    &HeronMCRegisterClasses[FPR64x2_with_single2RegClassID],
    FPR64x2_with_single2SubClassMask,
    SuperRegIdxSeqs + 14,
    LaneBitmask(0x000000000000003C),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x2_with_single2Superclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass VRRegClass = {
    &HeronMCRegisterClasses[VRRegClassID],
    VRSubClassMask,
    SuperRegIdxSeqs + 14,
    LaneBitmask(0x000000000000003C),
    0,
    false,
    0x01, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VRSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass VR_with_single0RegClass = {
    &HeronMCRegisterClasses[VR_with_single0RegClassID],
    VR_with_single0SubClassMask,
    SuperRegIdxSeqs + 14,
    LaneBitmask(0x000000000000003C),
    0,
    false,
    0x01, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    VR_with_single0Superclasses,  4,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3RegClass = {
    &HeronMCRegisterClasses[FPR64x3RegClassID],
    FPR64x3SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_single0RegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_single0RegClassID],
    FPR64x3_with_single0SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_single0Superclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_single2RegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_single2RegClassID],
    FPR64x3_with_single2SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_single2Superclasses,  2,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_double2_then_single0RegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_double2_then_single0RegClassID],
    FPR64x3_with_double2_then_single0SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_double2_then_single0Superclasses,  3,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID],
    FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID],
    FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID],
    FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRSuperclasses,  3,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClassID],
    FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0Superclasses,  4,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID],
    FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRSubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRSuperclasses,  6,
    nullptr
  };

  extern const TargetRegisterClass FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0RegClass = {
    &HeronMCRegisterClasses[FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0RegClassID],
    FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0SubClassMask,
    SuperRegIdxSeqs + 3,
    LaneBitmask(0x00000000000000FC),
    0,
    false,
    0x00, /* TSFlags */
    true, /* HasDisjunctSubRegs */
    true, /* CoveredBySubRegs */
    FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0Superclasses,  6,
    nullptr
  };

} // end namespace Heron

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &Heron::FPR32RegClass,
    &Heron::GPRRegClass,
    &Heron::ArgumentGPRRegClass,
    &Heron::StatusRegClass,
    &Heron::StackPointerRegClass,
    &Heron::GPRPairRegClass,
    &Heron::GPRPair_with_even_in_ArgumentGPRRegClass,
    &Heron::GPRPair_with_odd_in_ArgumentGPRRegClass,
    &Heron::GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRRegClass,
    &Heron::GPRPair_with_odd_in_StackPointerRegClass,
    &Heron::FPR64RegClass,
    &Heron::FPR64_with_single0RegClass,
    &Heron::FPR64x2RegClass,
    &Heron::FPR64x2_with_single0RegClass,
    &Heron::FPR64x2_with_single2RegClass,
    &Heron::VRRegClass,
    &Heron::VR_with_single0RegClass,
    &Heron::FPR64x3RegClass,
    &Heron::FPR64x3_with_single0RegClass,
    &Heron::FPR64x3_with_single2RegClass,
    &Heron::FPR64x3_with_double2_then_single0RegClass,
    &Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClass,
    &Heron::FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClass,
    &Heron::FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClass,
    &Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClass,
    &Heron::FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClass,
    &Heron::FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0RegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, false, false, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, };


static const TargetRegisterInfoDesc HeronRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

unsigned HeronGenRegisterInfo::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t RowMap[13] = {
    0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 
  };
  static const uint8_t Rows[3][13] = {
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double1, Heron::double2, 0, 0, 0, Heron::single2, Heron::double1_then_single1, Heron::double2_then_single0, Heron::double2_then_single1, 0, 0, 0, 0, },
    { 0, 0, 0, 0, 0, Heron::double2_then_single0, Heron::double2_then_single1, 0, 0, 0, 0, 0, 0, },
  };

  --IdxA; assert(IdxA < 13); (void) IdxA;
  --IdxB; assert(IdxB < 13);
  return Rows[RowMap[IdxA]][IdxB];
}

unsigned HeronGenRegisterInfo::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {
  static const uint8_t Table[13][13] = {
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { 0, Heron::double0, Heron::double1, 0, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, },
    { 0, 0, 0, 0, 0, 0, 0, 0, 0, Heron::single0, Heron::single1, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { Heron::double0, Heron::double1, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, 0, 0, },
    { 0, Heron::double0, Heron::double1, 0, 0, 0, 0, Heron::single0, Heron::single1, Heron::single2, Heron::double1_then_single1, 0, 0, },
  };

  --IdxA; assert(IdxA < 13);
  --IdxB; assert(IdxB < 13);
  return Table[IdxA][IdxB];
  }

  struct MaskRolOp {
    LaneBitmask Mask;
    uint8_t  RotateLeft;
  };
  static const MaskRolOp LaneMaskComposeSequences[] = {
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  0 }, { LaneBitmask::getNone(), 0 },   // Sequence 0
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  2 }, { LaneBitmask::getNone(), 0 },   // Sequence 2
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  4 }, { LaneBitmask::getNone(), 0 },   // Sequence 4
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  1 }, { LaneBitmask::getNone(), 0 },   // Sequence 6
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  3 }, { LaneBitmask::getNone(), 0 },   // Sequence 8
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  5 }, { LaneBitmask::getNone(), 0 },   // Sequence 10
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  6 }, { LaneBitmask::getNone(), 0 },   // Sequence 12
    { LaneBitmask(0xFFFFFFFFFFFFFFFF),  7 }, { LaneBitmask::getNone(), 0 }  // Sequence 14
  };
  static const uint8_t CompositeSequences[] = {
    0, // to double0
    2, // to double1
    4, // to double2
    0, // to even
    6, // to odd
    2, // to single0
    8, // to single1
    4, // to single2
    10, // to double1_then_single1
    12, // to double2_then_single0
    14, // to double2_then_single1
    0, // to single0_single1_single2_double1_then_single1
    2 // to single2_double1_then_single1_double2_then_single0_double2_then_single1
  };

LaneBitmask HeronGenRegisterInfo::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {
  --IdxA; assert(IdxA < 13 && "Subregister index out of bounds");
  LaneBitmask Result;
  for (const MaskRolOp *Ops =
       &LaneMaskComposeSequences[CompositeSequences[IdxA]];
       Ops->Mask.any(); ++Ops) {
    LaneBitmask::Type M = LaneMask.getAsInteger() & Ops->Mask.getAsInteger();
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M << S) | (M >> (LaneBitmask::BitWidth - S)));
    else
      Result |= LaneBitmask(M);
  }
  return Result;
}

LaneBitmask HeronGenRegisterInfo::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {
  LaneMask &= getSubRegIndexLaneMask(IdxA);
  --IdxA; assert(IdxA < 13 && "Subregister index out of bounds");
  LaneBitmask Result;
  for (const MaskRolOp *Ops =
       &LaneMaskComposeSequences[CompositeSequences[IdxA]];
       Ops->Mask.any(); ++Ops) {
    LaneBitmask::Type M = LaneMask.getAsInteger();
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M >> S) | (M << (LaneBitmask::BitWidth - S)));
    else
      Result |= LaneBitmask(M);
  }
  return Result;
}

const TargetRegisterClass *HeronGenRegisterInfo::getSubClassWithSubReg(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[27][13] = {
    {	// FPR32
      0,	// double0
      0,	// double1
      0,	// double2
      0,	// even
      0,	// odd
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPR
      0,	// double0
      0,	// double1
      0,	// double2
      0,	// even
      0,	// odd
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// ArgumentGPR
      0,	// double0
      0,	// double1
      0,	// double2
      0,	// even
      0,	// odd
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// Status
      0,	// double0
      0,	// double1
      0,	// double2
      0,	// even
      0,	// odd
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// StackPointer
      0,	// double0
      0,	// double1
      0,	// double2
      0,	// even
      0,	// odd
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair
      0,	// double0
      0,	// double1
      0,	// double2
      6,	// even -> GPRPair
      6,	// odd -> GPRPair
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair_with_even_in_ArgumentGPR
      0,	// double0
      0,	// double1
      0,	// double2
      7,	// even -> GPRPair_with_even_in_ArgumentGPR
      7,	// odd -> GPRPair_with_even_in_ArgumentGPR
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair_with_odd_in_ArgumentGPR
      0,	// double0
      0,	// double1
      0,	// double2
      8,	// even -> GPRPair_with_odd_in_ArgumentGPR
      8,	// odd -> GPRPair_with_odd_in_ArgumentGPR
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR
      0,	// double0
      0,	// double1
      0,	// double2
      9,	// even -> GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR
      9,	// odd -> GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair_with_odd_in_StackPointer
      0,	// double0
      0,	// double1
      0,	// double2
      10,	// even -> GPRPair_with_odd_in_StackPointer
      10,	// odd -> GPRPair_with_odd_in_StackPointer
      0,	// single0
      0,	// single1
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64
      0,	// double0
      0,	// double1
      0,	// double2
      0,	// even
      0,	// odd
      12,	// single0 -> FPR64_with_single0
      12,	// single1 -> FPR64_with_single0
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64_with_single0
      0,	// double0
      0,	// double1
      0,	// double2
      0,	// even
      0,	// odd
      12,	// single0 -> FPR64_with_single0
      12,	// single1 -> FPR64_with_single0
      0,	// single2
      0,	// double1_then_single1
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64x2
      13,	// double0 -> FPR64x2
      13,	// double1 -> FPR64x2
      0,	// double2
      0,	// even
      0,	// odd
      14,	// single0 -> FPR64x2_with_single0
      14,	// single1 -> FPR64x2_with_single0
      15,	// single2 -> FPR64x2_with_single2
      15,	// double1_then_single1 -> FPR64x2_with_single2
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64x2_with_single0
      14,	// double0 -> FPR64x2_with_single0
      14,	// double1 -> FPR64x2_with_single0
      0,	// double2
      0,	// even
      0,	// odd
      14,	// single0 -> FPR64x2_with_single0
      14,	// single1 -> FPR64x2_with_single0
      15,	// single2 -> FPR64x2_with_single2
      15,	// double1_then_single1 -> FPR64x2_with_single2
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64x2_with_single2
      15,	// double0 -> FPR64x2_with_single2
      15,	// double1 -> FPR64x2_with_single2
      0,	// double2
      0,	// even
      0,	// odd
      15,	// single0 -> FPR64x2_with_single2
      15,	// single1 -> FPR64x2_with_single2
      15,	// single2 -> FPR64x2_with_single2
      15,	// double1_then_single1 -> FPR64x2_with_single2
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// VR
      16,	// double0 -> VR
      16,	// double1 -> VR
      0,	// double2
      0,	// even
      0,	// odd
      17,	// single0 -> VR_with_single0
      17,	// single1 -> VR_with_single0
      17,	// single2 -> VR_with_single0
      17,	// double1_then_single1 -> VR_with_single0
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// VR_with_single0
      17,	// double0 -> VR_with_single0
      17,	// double1 -> VR_with_single0
      0,	// double2
      0,	// even
      0,	// odd
      17,	// single0 -> VR_with_single0
      17,	// single1 -> VR_with_single0
      17,	// single2 -> VR_with_single0
      17,	// double1_then_single1 -> VR_with_single0
      0,	// double2_then_single0
      0,	// double2_then_single1
      0,	// single0_single1_single2_double1_then_single1
      0,	// single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64x3
      18,	// double0 -> FPR64x3
      18,	// double1 -> FPR64x3
      18,	// double2 -> FPR64x3
      0,	// even
      0,	// odd
      19,	// single0 -> FPR64x3_with_single0
      19,	// single1 -> FPR64x3_with_single0
      20,	// single2 -> FPR64x3_with_single2
      20,	// double1_then_single1 -> FPR64x3_with_single2
      21,	// double2_then_single0 -> FPR64x3_with_double2_then_single0
      21,	// double2_then_single1 -> FPR64x3_with_double2_then_single0
      18,	// single0_single1_single2_double1_then_single1 -> FPR64x3
      18,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3
    },
    {	// FPR64x3_with_single0
      19,	// double0 -> FPR64x3_with_single0
      19,	// double1 -> FPR64x3_with_single0
      19,	// double2 -> FPR64x3_with_single0
      0,	// even
      0,	// odd
      19,	// single0 -> FPR64x3_with_single0
      19,	// single1 -> FPR64x3_with_single0
      20,	// single2 -> FPR64x3_with_single2
      20,	// double1_then_single1 -> FPR64x3_with_single2
      21,	// double2_then_single0 -> FPR64x3_with_double2_then_single0
      21,	// double2_then_single1 -> FPR64x3_with_double2_then_single0
      19,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_single0
      19,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_single0
    },
    {	// FPR64x3_with_single2
      20,	// double0 -> FPR64x3_with_single2
      20,	// double1 -> FPR64x3_with_single2
      20,	// double2 -> FPR64x3_with_single2
      0,	// even
      0,	// odd
      20,	// single0 -> FPR64x3_with_single2
      20,	// single1 -> FPR64x3_with_single2
      20,	// single2 -> FPR64x3_with_single2
      20,	// double1_then_single1 -> FPR64x3_with_single2
      21,	// double2_then_single0 -> FPR64x3_with_double2_then_single0
      21,	// double2_then_single1 -> FPR64x3_with_double2_then_single0
      20,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_single2
      20,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_single2
    },
    {	// FPR64x3_with_double2_then_single0
      21,	// double0 -> FPR64x3_with_double2_then_single0
      21,	// double1 -> FPR64x3_with_double2_then_single0
      21,	// double2 -> FPR64x3_with_double2_then_single0
      0,	// even
      0,	// odd
      21,	// single0 -> FPR64x3_with_double2_then_single0
      21,	// single1 -> FPR64x3_with_double2_then_single0
      21,	// single2 -> FPR64x3_with_double2_then_single0
      21,	// double1_then_single1 -> FPR64x3_with_double2_then_single0
      21,	// double2_then_single0 -> FPR64x3_with_double2_then_single0
      21,	// double2_then_single1 -> FPR64x3_with_double2_then_single0
      21,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_double2_then_single0
      21,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_double2_then_single0
    },
    {	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      22,	// double0 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      22,	// double1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      22,	// double2 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      0,	// even
      0,	// odd
      25,	// single0 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// single1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// single2 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// double1_then_single1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      26,	// double2_then_single0 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// double2_then_single1 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      22,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      22,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
    },
    {	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      23,	// double0 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      23,	// double1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      23,	// double2 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      0,	// even
      0,	// odd
      24,	// single0 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      24,	// single1 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      27,	// single2 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double1_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double2_then_single0 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double2_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      23,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      23,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
    },
    {	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      24,	// double0 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      24,	// double1 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      24,	// double2 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      0,	// even
      0,	// odd
      24,	// single0 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      24,	// single1 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      27,	// single2 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double1_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double2_then_single0 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double2_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      24,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      24,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
    },
    {	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// double0 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// double1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// double2 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      0,	// even
      0,	// odd
      25,	// single0 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// single1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// single2 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// double1_then_single1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      26,	// double2_then_single0 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// double2_then_single1 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      25,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      25,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
    },
    {	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// double0 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// double1 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// double2 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      0,	// even
      0,	// odd
      26,	// single0 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// single1 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// single2 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// double1_then_single1 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// double2_then_single0 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// double2_then_single1 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      26,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
    },
    {	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double0 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double2 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      0,	// even
      0,	// odd
      27,	// single0 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// single2 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double1_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double2_then_single0 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// double2_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// single0_single1_single2_double1_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      27,	// single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 13 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

const TargetRegisterClass *HeronGenRegisterInfo::getSubRegisterClass(const TargetRegisterClass *RC, unsigned Idx) const {
  static const uint8_t Table[27][13] = {
    {	// FPR32
      0,	// FPR32:double0
      0,	// FPR32:double1
      0,	// FPR32:double2
      0,	// FPR32:even
      0,	// FPR32:odd
      0,	// FPR32:single0
      0,	// FPR32:single1
      0,	// FPR32:single2
      0,	// FPR32:double1_then_single1
      0,	// FPR32:double2_then_single0
      0,	// FPR32:double2_then_single1
      0,	// FPR32:single0_single1_single2_double1_then_single1
      0,	// FPR32:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPR
      0,	// GPR:double0
      0,	// GPR:double1
      0,	// GPR:double2
      0,	// GPR:even
      0,	// GPR:odd
      0,	// GPR:single0
      0,	// GPR:single1
      0,	// GPR:single2
      0,	// GPR:double1_then_single1
      0,	// GPR:double2_then_single0
      0,	// GPR:double2_then_single1
      0,	// GPR:single0_single1_single2_double1_then_single1
      0,	// GPR:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// ArgumentGPR
      0,	// ArgumentGPR:double0
      0,	// ArgumentGPR:double1
      0,	// ArgumentGPR:double2
      0,	// ArgumentGPR:even
      0,	// ArgumentGPR:odd
      0,	// ArgumentGPR:single0
      0,	// ArgumentGPR:single1
      0,	// ArgumentGPR:single2
      0,	// ArgumentGPR:double1_then_single1
      0,	// ArgumentGPR:double2_then_single0
      0,	// ArgumentGPR:double2_then_single1
      0,	// ArgumentGPR:single0_single1_single2_double1_then_single1
      0,	// ArgumentGPR:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// Status
      0,	// Status:double0
      0,	// Status:double1
      0,	// Status:double2
      0,	// Status:even
      0,	// Status:odd
      0,	// Status:single0
      0,	// Status:single1
      0,	// Status:single2
      0,	// Status:double1_then_single1
      0,	// Status:double2_then_single0
      0,	// Status:double2_then_single1
      0,	// Status:single0_single1_single2_double1_then_single1
      0,	// Status:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// StackPointer
      0,	// StackPointer:double0
      0,	// StackPointer:double1
      0,	// StackPointer:double2
      0,	// StackPointer:even
      0,	// StackPointer:odd
      0,	// StackPointer:single0
      0,	// StackPointer:single1
      0,	// StackPointer:single2
      0,	// StackPointer:double1_then_single1
      0,	// StackPointer:double2_then_single0
      0,	// StackPointer:double2_then_single1
      0,	// StackPointer:single0_single1_single2_double1_then_single1
      0,	// StackPointer:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair
      0,	// GPRPair:double0
      0,	// GPRPair:double1
      0,	// GPRPair:double2
      2,	// GPRPair:even -> GPR
      2,	// GPRPair:odd -> GPR
      0,	// GPRPair:single0
      0,	// GPRPair:single1
      0,	// GPRPair:single2
      0,	// GPRPair:double1_then_single1
      0,	// GPRPair:double2_then_single0
      0,	// GPRPair:double2_then_single1
      0,	// GPRPair:single0_single1_single2_double1_then_single1
      0,	// GPRPair:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair_with_even_in_ArgumentGPR
      0,	// GPRPair_with_even_in_ArgumentGPR:double0
      0,	// GPRPair_with_even_in_ArgumentGPR:double1
      0,	// GPRPair_with_even_in_ArgumentGPR:double2
      3,	// GPRPair_with_even_in_ArgumentGPR:even -> ArgumentGPR
      2,	// GPRPair_with_even_in_ArgumentGPR:odd -> GPR
      0,	// GPRPair_with_even_in_ArgumentGPR:single0
      0,	// GPRPair_with_even_in_ArgumentGPR:single1
      0,	// GPRPair_with_even_in_ArgumentGPR:single2
      0,	// GPRPair_with_even_in_ArgumentGPR:double1_then_single1
      0,	// GPRPair_with_even_in_ArgumentGPR:double2_then_single0
      0,	// GPRPair_with_even_in_ArgumentGPR:double2_then_single1
      0,	// GPRPair_with_even_in_ArgumentGPR:single0_single1_single2_double1_then_single1
      0,	// GPRPair_with_even_in_ArgumentGPR:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair_with_odd_in_ArgumentGPR
      0,	// GPRPair_with_odd_in_ArgumentGPR:double0
      0,	// GPRPair_with_odd_in_ArgumentGPR:double1
      0,	// GPRPair_with_odd_in_ArgumentGPR:double2
      2,	// GPRPair_with_odd_in_ArgumentGPR:even -> GPR
      3,	// GPRPair_with_odd_in_ArgumentGPR:odd -> ArgumentGPR
      0,	// GPRPair_with_odd_in_ArgumentGPR:single0
      0,	// GPRPair_with_odd_in_ArgumentGPR:single1
      0,	// GPRPair_with_odd_in_ArgumentGPR:single2
      0,	// GPRPair_with_odd_in_ArgumentGPR:double1_then_single1
      0,	// GPRPair_with_odd_in_ArgumentGPR:double2_then_single0
      0,	// GPRPair_with_odd_in_ArgumentGPR:double2_then_single1
      0,	// GPRPair_with_odd_in_ArgumentGPR:single0_single1_single2_double1_then_single1
      0,	// GPRPair_with_odd_in_ArgumentGPR:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:double0
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:double1
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:double2
      3,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:even -> ArgumentGPR
      3,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:odd -> ArgumentGPR
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:single0
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:single1
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:single2
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:double1_then_single1
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:double2_then_single0
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:double2_then_single1
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:single0_single1_single2_double1_then_single1
      0,	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// GPRPair_with_odd_in_StackPointer
      0,	// GPRPair_with_odd_in_StackPointer:double0
      0,	// GPRPair_with_odd_in_StackPointer:double1
      0,	// GPRPair_with_odd_in_StackPointer:double2
      2,	// GPRPair_with_odd_in_StackPointer:even -> GPR
      5,	// GPRPair_with_odd_in_StackPointer:odd -> StackPointer
      0,	// GPRPair_with_odd_in_StackPointer:single0
      0,	// GPRPair_with_odd_in_StackPointer:single1
      0,	// GPRPair_with_odd_in_StackPointer:single2
      0,	// GPRPair_with_odd_in_StackPointer:double1_then_single1
      0,	// GPRPair_with_odd_in_StackPointer:double2_then_single0
      0,	// GPRPair_with_odd_in_StackPointer:double2_then_single1
      0,	// GPRPair_with_odd_in_StackPointer:single0_single1_single2_double1_then_single1
      0,	// GPRPair_with_odd_in_StackPointer:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64
      0,	// FPR64:double0
      0,	// FPR64:double1
      0,	// FPR64:double2
      0,	// FPR64:even
      0,	// FPR64:odd
      1,	// FPR64:single0 -> FPR32
      1,	// FPR64:single1 -> FPR32
      0,	// FPR64:single2
      0,	// FPR64:double1_then_single1
      0,	// FPR64:double2_then_single0
      0,	// FPR64:double2_then_single1
      0,	// FPR64:single0_single1_single2_double1_then_single1
      0,	// FPR64:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64_with_single0
      0,	// FPR64_with_single0:double0
      0,	// FPR64_with_single0:double1
      0,	// FPR64_with_single0:double2
      0,	// FPR64_with_single0:even
      0,	// FPR64_with_single0:odd
      1,	// FPR64_with_single0:single0 -> FPR32
      1,	// FPR64_with_single0:single1 -> FPR32
      0,	// FPR64_with_single0:single2
      0,	// FPR64_with_single0:double1_then_single1
      0,	// FPR64_with_single0:double2_then_single0
      0,	// FPR64_with_single0:double2_then_single1
      0,	// FPR64_with_single0:single0_single1_single2_double1_then_single1
      0,	// FPR64_with_single0:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64x2
      11,	// FPR64x2:double0 -> FPR64
      11,	// FPR64x2:double1 -> FPR64
      0,	// FPR64x2:double2
      0,	// FPR64x2:even
      0,	// FPR64x2:odd
      1,	// FPR64x2:single0 -> FPR32
      1,	// FPR64x2:single1 -> FPR32
      1,	// FPR64x2:single2 -> FPR32
      1,	// FPR64x2:double1_then_single1 -> FPR32
      0,	// FPR64x2:double2_then_single0
      0,	// FPR64x2:double2_then_single1
      0,	// FPR64x2:single0_single1_single2_double1_then_single1
      0,	// FPR64x2:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64x2_with_single0
      12,	// FPR64x2_with_single0:double0 -> FPR64_with_single0
      11,	// FPR64x2_with_single0:double1 -> FPR64
      0,	// FPR64x2_with_single0:double2
      0,	// FPR64x2_with_single0:even
      0,	// FPR64x2_with_single0:odd
      1,	// FPR64x2_with_single0:single0 -> FPR32
      1,	// FPR64x2_with_single0:single1 -> FPR32
      1,	// FPR64x2_with_single0:single2 -> FPR32
      1,	// FPR64x2_with_single0:double1_then_single1 -> FPR32
      0,	// FPR64x2_with_single0:double2_then_single0
      0,	// FPR64x2_with_single0:double2_then_single1
      0,	// FPR64x2_with_single0:single0_single1_single2_double1_then_single1
      0,	// FPR64x2_with_single0:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64x2_with_single2
      12,	// FPR64x2_with_single2:double0 -> FPR64_with_single0
      12,	// FPR64x2_with_single2:double1 -> FPR64_with_single0
      0,	// FPR64x2_with_single2:double2
      0,	// FPR64x2_with_single2:even
      0,	// FPR64x2_with_single2:odd
      1,	// FPR64x2_with_single2:single0 -> FPR32
      1,	// FPR64x2_with_single2:single1 -> FPR32
      1,	// FPR64x2_with_single2:single2 -> FPR32
      1,	// FPR64x2_with_single2:double1_then_single1 -> FPR32
      0,	// FPR64x2_with_single2:double2_then_single0
      0,	// FPR64x2_with_single2:double2_then_single1
      0,	// FPR64x2_with_single2:single0_single1_single2_double1_then_single1
      0,	// FPR64x2_with_single2:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// VR
      11,	// VR:double0 -> FPR64
      11,	// VR:double1 -> FPR64
      0,	// VR:double2
      0,	// VR:even
      0,	// VR:odd
      1,	// VR:single0 -> FPR32
      1,	// VR:single1 -> FPR32
      1,	// VR:single2 -> FPR32
      1,	// VR:double1_then_single1 -> FPR32
      0,	// VR:double2_then_single0
      0,	// VR:double2_then_single1
      0,	// VR:single0_single1_single2_double1_then_single1
      0,	// VR:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// VR_with_single0
      12,	// VR_with_single0:double0 -> FPR64_with_single0
      12,	// VR_with_single0:double1 -> FPR64_with_single0
      0,	// VR_with_single0:double2
      0,	// VR_with_single0:even
      0,	// VR_with_single0:odd
      1,	// VR_with_single0:single0 -> FPR32
      1,	// VR_with_single0:single1 -> FPR32
      1,	// VR_with_single0:single2 -> FPR32
      1,	// VR_with_single0:double1_then_single1 -> FPR32
      0,	// VR_with_single0:double2_then_single0
      0,	// VR_with_single0:double2_then_single1
      0,	// VR_with_single0:single0_single1_single2_double1_then_single1
      0,	// VR_with_single0:single2_double1_then_single1_double2_then_single0_double2_then_single1
    },
    {	// FPR64x3
      11,	// FPR64x3:double0 -> FPR64
      11,	// FPR64x3:double1 -> FPR64
      11,	// FPR64x3:double2 -> FPR64
      0,	// FPR64x3:even
      0,	// FPR64x3:odd
      1,	// FPR64x3:single0 -> FPR32
      1,	// FPR64x3:single1 -> FPR32
      1,	// FPR64x3:single2 -> FPR32
      1,	// FPR64x3:double1_then_single1 -> FPR32
      1,	// FPR64x3:double2_then_single0 -> FPR32
      1,	// FPR64x3:double2_then_single1 -> FPR32
      13,	// FPR64x3:single0_single1_single2_double1_then_single1 -> FPR64x2
      13,	// FPR64x3:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x2
    },
    {	// FPR64x3_with_single0
      12,	// FPR64x3_with_single0:double0 -> FPR64_with_single0
      11,	// FPR64x3_with_single0:double1 -> FPR64
      11,	// FPR64x3_with_single0:double2 -> FPR64
      0,	// FPR64x3_with_single0:even
      0,	// FPR64x3_with_single0:odd
      1,	// FPR64x3_with_single0:single0 -> FPR32
      1,	// FPR64x3_with_single0:single1 -> FPR32
      1,	// FPR64x3_with_single0:single2 -> FPR32
      1,	// FPR64x3_with_single0:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_single0:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_single0:double2_then_single1 -> FPR32
      14,	// FPR64x3_with_single0:single0_single1_single2_double1_then_single1 -> FPR64x2_with_single0
      13,	// FPR64x3_with_single0:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x2
    },
    {	// FPR64x3_with_single2
      12,	// FPR64x3_with_single2:double0 -> FPR64_with_single0
      12,	// FPR64x3_with_single2:double1 -> FPR64_with_single0
      11,	// FPR64x3_with_single2:double2 -> FPR64
      0,	// FPR64x3_with_single2:even
      0,	// FPR64x3_with_single2:odd
      1,	// FPR64x3_with_single2:single0 -> FPR32
      1,	// FPR64x3_with_single2:single1 -> FPR32
      1,	// FPR64x3_with_single2:single2 -> FPR32
      1,	// FPR64x3_with_single2:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_single2:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_single2:double2_then_single1 -> FPR32
      15,	// FPR64x3_with_single2:single0_single1_single2_double1_then_single1 -> FPR64x2_with_single2
      14,	// FPR64x3_with_single2:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x2_with_single0
    },
    {	// FPR64x3_with_double2_then_single0
      12,	// FPR64x3_with_double2_then_single0:double0 -> FPR64_with_single0
      12,	// FPR64x3_with_double2_then_single0:double1 -> FPR64_with_single0
      12,	// FPR64x3_with_double2_then_single0:double2 -> FPR64_with_single0
      0,	// FPR64x3_with_double2_then_single0:even
      0,	// FPR64x3_with_double2_then_single0:odd
      1,	// FPR64x3_with_double2_then_single0:single0 -> FPR32
      1,	// FPR64x3_with_double2_then_single0:single1 -> FPR32
      1,	// FPR64x3_with_double2_then_single0:single2 -> FPR32
      1,	// FPR64x3_with_double2_then_single0:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_double2_then_single0:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_double2_then_single0:double2_then_single1 -> FPR32
      15,	// FPR64x3_with_double2_then_single0:single0_single1_single2_double1_then_single1 -> FPR64x2_with_single2
      15,	// FPR64x3_with_double2_then_single0:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x2_with_single2
    },
    {	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      11,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double0 -> FPR64
      11,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double1 -> FPR64
      11,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double2 -> FPR64
      0,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:even
      0,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:odd
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single0 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single1 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single2 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double2_then_single1 -> FPR32
      16,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single0_single1_single2_double1_then_single1 -> VR
      13,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x2
    },
    {	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      11,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double0 -> FPR64
      11,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double1 -> FPR64
      11,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double2 -> FPR64
      0,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:even
      0,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:odd
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single0 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single1 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single2 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double2_then_single1 -> FPR32
      13,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single0_single1_single2_double1_then_single1 -> FPR64x2
      16,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> VR
    },
    {	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
      12,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double0 -> FPR64_with_single0
      11,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double1 -> FPR64
      11,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double2 -> FPR64
      0,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:even
      0,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:odd
      1,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single0 -> FPR32
      1,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single1 -> FPR32
      1,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single2 -> FPR32
      1,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:double2_then_single1 -> FPR32
      14,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single0_single1_single2_double1_then_single1 -> FPR64x2_with_single0
      16,	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> VR
    },
    {	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
      12,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:double0 -> FPR64_with_single0
      12,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:double1 -> FPR64_with_single0
      11,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:double2 -> FPR64
      0,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:even
      0,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:odd
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:single0 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:single1 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:single2 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:double2_then_single1 -> FPR32
      17,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:single0_single1_single2_double1_then_single1 -> VR_with_single0
      14,	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x2_with_single0
    },
    {	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
      12,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double0 -> FPR64_with_single0
      12,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double1 -> FPR64_with_single0
      12,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double2 -> FPR64_with_single0
      0,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:even
      0,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:odd
      1,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single0 -> FPR32
      1,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single1 -> FPR32
      1,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single2 -> FPR32
      1,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:double2_then_single1 -> FPR32
      17,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single0_single1_single2_double1_then_single1 -> VR_with_single0
      15,	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> FPR64x2_with_single2
    },
    {	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
      12,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:double0 -> FPR64_with_single0
      12,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:double1 -> FPR64_with_single0
      12,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:double2 -> FPR64_with_single0
      0,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:even
      0,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:odd
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:single0 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:single1 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:single2 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:double1_then_single1 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:double2_then_single0 -> FPR32
      1,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:double2_then_single1 -> FPR32
      15,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:single0_single1_single2_double1_then_single1 -> FPR64x2_with_single2
      17,	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0:single2_double1_then_single1_double2_then_single0_double2_then_single1 -> VR_with_single0
    },
  };
  assert(RC && "Missing regclass");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < 13 && "Bad subreg");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}

/// Get the weight in units of pressure for this register class.
const RegClassWeight &HeronGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 16},  	// FPR32
    {1, 16},  	// GPR
    {1, 6},  	// ArgumentGPR
    {0, 0},  	// Status
    {1, 1},  	// StackPointer
    {2, 16},  	// GPRPair
    {2, 6},  	// GPRPair_with_even_in_ArgumentGPR
    {2, 6},  	// GPRPair_with_odd_in_ArgumentGPR
    {2, 4},  	// GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR
    {2, 2},  	// GPRPair_with_odd_in_StackPointer
    {2, 24},  	// FPR64
    {2, 16},  	// FPR64_with_single0
    {4, 24},  	// FPR64x2
    {4, 18},  	// FPR64x2_with_single0
    {4, 16},  	// FPR64x2_with_single2
    {4, 24},  	// VR
    {4, 16},  	// VR_with_single0
    {6, 24},  	// FPR64x3
    {6, 20},  	// FPR64x3_with_single0
    {6, 18},  	// FPR64x3_with_single2
    {6, 16},  	// FPR64x3_with_double2_then_single0
    {6, 22},  	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
    {6, 22},  	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
    {6, 18},  	// FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
    {6, 18},  	// FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0
    {6, 14},  	// FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
    {6, 14},  	// FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned HeronGenRegisterInfo::
getRegUnitWeight(MCRegUnit RegUnit) const {
  assert(static_cast<unsigned>(RegUnit) < 39 && "invalid register unit");
  static const uint8_t RUWeightTable[] = {
    0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, };
  return RUWeightTable[static_cast<unsigned>(RegUnit)];
}


// Get the number of dimensions of register pressure.
unsigned HeronGenRegisterInfo::getNumRegPressureSets() const {
  return 10;
}

// Get the name of this register unit pressure set.
const char *HeronGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "StackPointer",
    "ArgumentGPR",
    "FPR32",
    "GPR",
    "FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR",
    "FPR64x2_with_single0",
    "FPR64x3_with_single0",
    "FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR",
    "FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR",
    "FPR64",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned HeronGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    2,  	// 0: StackPointer
    8,  	// 1: ArgumentGPR
    16,  	// 2: FPR32
    16,  	// 3: GPR
    18,  	// 4: FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
    18,  	// 5: FPR64x2_with_single0
    20,  	// 6: FPR64x3_with_single0
    22,  	// 7: FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR
    22,  	// 8: FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR
    24,  	// 9: FPR64
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, 3, -1,
  /* 3 */ 1, 3, -1,
  /* 6 */ 7, 9, -1,
  /* 9 */ 2, 5, 6, 8, 9, -1,
  /* 15 */ 4, 6, 7, 8, 9, -1,
  /* 21 */ 2, 4, 5, 6, 7, 8, 9, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *HeronGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    9,1,3,2,0,1,3,3,3,0,7,9,7,10,9,7,9,7,11,10,9,12,6,15,10,9,21,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *HeronGenRegisterInfo::
getRegUnitPressureSets(MCRegUnit RegUnit) const {
  assert(static_cast<unsigned>(RegUnit) < 39 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    2,2,2,9,9,21,21,21,21,21,21,21,21,21,21,21,21,21,21,22,15,17,6,3,3,3,3,3,3,3,3,1,1,1,1,1,1,0,0,};
  return &RCSetsTable[RUSetStartTable[static_cast<unsigned>(RegUnit)]];
}


// Register to base register class mapping


const TargetRegisterClass *HeronGenRegisterInfo::getPhysRegBaseClass(MCRegister Reg) const {
  static const uint16_t InvalidRegClassID = UINT16_MAX;

  static const uint16_t Mapping[76] = {
    InvalidRegClassID,  // NoRegister
    InvalidRegClassID,  // CONTROL
    InvalidRegClassID,  // FLAGS
    Heron::FPR64RegClassID,  // D0
    Heron::FPR64RegClassID,  // D1
    Heron::FPR64RegClassID,  // D2
    Heron::FPR64RegClassID,  // D3
    Heron::FPR64RegClassID,  // D4
    Heron::FPR64RegClassID,  // D5
    Heron::FPR64RegClassID,  // D6
    Heron::FPR64RegClassID,  // D7
    Heron::FPR64RegClassID,  // D8
    Heron::FPR64RegClassID,  // D9
    Heron::FPR64RegClassID,  // D10
    Heron::FPR64RegClassID,  // D11
    Heron::VRRegClassID,  // Q0
    Heron::VRRegClassID,  // Q1
    Heron::VRRegClassID,  // Q2
    Heron::VRRegClassID,  // Q3
    Heron::VRRegClassID,  // Q4
    Heron::VRRegClassID,  // Q5
    Heron::FPR32RegClassID,  // S0
    Heron::FPR32RegClassID,  // S1
    Heron::FPR32RegClassID,  // S2
    Heron::FPR32RegClassID,  // S3
    Heron::FPR32RegClassID,  // S4
    Heron::FPR32RegClassID,  // S5
    Heron::FPR32RegClassID,  // S6
    Heron::FPR32RegClassID,  // S7
    Heron::FPR32RegClassID,  // S8
    Heron::FPR32RegClassID,  // S9
    Heron::FPR32RegClassID,  // S10
    Heron::FPR32RegClassID,  // S11
    Heron::FPR32RegClassID,  // S12
    Heron::FPR32RegClassID,  // S13
    Heron::FPR32RegClassID,  // S14
    Heron::FPR32RegClassID,  // S15
    Heron::GPRRegClassID,  // X0
    Heron::GPRRegClassID,  // X1
    Heron::GPRRegClassID,  // X2
    Heron::GPRRegClassID,  // X3
    Heron::GPRRegClassID,  // X4
    Heron::GPRRegClassID,  // X5
    Heron::GPRRegClassID,  // X6
    Heron::GPRRegClassID,  // X7
    Heron::GPRRegClassID,  // X8
    Heron::GPRRegClassID,  // X9
    Heron::GPRRegClassID,  // X10
    Heron::GPRRegClassID,  // X11
    Heron::GPRRegClassID,  // X12
    Heron::GPRRegClassID,  // X13
    Heron::GPRRegClassID,  // X14
    Heron::GPRRegClassID,  // X15
    InvalidRegClassID,  // X0_X1
    InvalidRegClassID,  // X2_X3
    InvalidRegClassID,  // X4_X5
    InvalidRegClassID,  // X6_X7
    InvalidRegClassID,  // X8_X9
    InvalidRegClassID,  // X10_X11
    InvalidRegClassID,  // X12_X13
    InvalidRegClassID,  // X14_X15
    InvalidRegClassID,  // D1_D2
    InvalidRegClassID,  // D3_D4
    InvalidRegClassID,  // D5_D6
    InvalidRegClassID,  // D7_D8
    InvalidRegClassID,  // D9_D10
    InvalidRegClassID,  // D0_D1_D2
    InvalidRegClassID,  // D1_D2_D3
    InvalidRegClassID,  // D2_D3_D4
    InvalidRegClassID,  // D3_D4_D5
    InvalidRegClassID,  // D4_D5_D6
    InvalidRegClassID,  // D5_D6_D7
    InvalidRegClassID,  // D6_D7_D8
    InvalidRegClassID,  // D7_D8_D9
    InvalidRegClassID,  // D8_D9_D10
    InvalidRegClassID,  // D9_D10_D11
  };

  assert(Reg < ArrayRef(Mapping).size());
  unsigned RCID = Mapping[Reg.id()];
  if (RCID == InvalidRegClassID)
    return nullptr;
  return RegisterClasses[RCID];
}
extern const MCRegisterDesc HeronRegDesc[];
extern const int16_t HeronRegDiffLists[];
extern const LaneBitmask HeronLaneMaskLists[];
extern const char HeronRegStrings[];
extern const char HeronRegClassStrings[];
extern const MCPhysReg HeronRegUnitRoots[][2];
extern const uint16_t HeronSubRegIdxLists[];
extern const uint16_t HeronRegEncodingTable[];
// Heron Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair HeronDwarfFlavour0Dwarf2L[];
extern const unsigned HeronDwarfFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair HeronDwarfFlavour1Dwarf2L[];
extern const unsigned HeronDwarfFlavour1Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair HeronEHFlavour0Dwarf2L[];
extern const unsigned HeronEHFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair HeronEHFlavour1Dwarf2L[];
extern const unsigned HeronEHFlavour1Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair HeronDwarfFlavour0L2Dwarf[];
extern const unsigned HeronDwarfFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair HeronDwarfFlavour1L2Dwarf[];
extern const unsigned HeronDwarfFlavour1L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair HeronEHFlavour0L2Dwarf[];
extern const unsigned HeronEHFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair HeronEHFlavour1L2Dwarf[];
extern const unsigned HeronEHFlavour1L2DwarfSize;

HeronGenRegisterInfo::
HeronGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&HeronRegInfoDesc, RegisterClasses, RegisterClasses+27,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(HeronRegDesc, 76, RA, PC,
                     HeronMCRegisterClasses, 27,
                     HeronRegUnitRoots,
                     39,
                     HeronRegDiffLists,
                     HeronLaneMaskLists,
                     HeronRegStrings,
                     HeronRegClassStrings,
                     HeronSubRegIdxLists,
                     14,
                     HeronRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(HeronDwarfFlavour0Dwarf2L, HeronDwarfFlavour0Dwarf2LSize, false);
    break;
  case 1:
    mapDwarfRegsToLLVMRegs(HeronDwarfFlavour1Dwarf2L, HeronDwarfFlavour1Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(HeronEHFlavour0Dwarf2L, HeronEHFlavour0Dwarf2LSize, true);
    break;
  case 1:
    mapDwarfRegsToLLVMRegs(HeronEHFlavour1Dwarf2L, HeronEHFlavour1Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(HeronDwarfFlavour0L2Dwarf, HeronDwarfFlavour0L2DwarfSize, false);
    break;
  case 1:
    mapLLVMRegsToDwarfRegs(HeronDwarfFlavour1L2Dwarf, HeronDwarfFlavour1L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(HeronEHFlavour0L2Dwarf, HeronEHFlavour0L2DwarfSize, true);
    break;
  case 1:
    mapLLVMRegsToDwarfRegs(HeronEHFlavour1L2Dwarf, HeronEHFlavour1L2DwarfSize, true);
    break;
  }
}

static const MCPhysReg CSR_Heron_SaveList[] = { Heron::X8, Heron::X9, Heron::X10, Heron::X11, Heron::X12, Heron::X13, Heron::X14, Heron::D6, Heron::D7, Heron::D8, Heron::D9, Heron::D10, Heron::D11, 0 };
static const uint32_t CSR_Heron_RegMask[] = { 0x001c7e00, 0x0e2fe07e, 0x00000f03, };
static const MCPhysReg CSR_Interrupt_SaveList[] = { Heron::X1, Heron::X2, Heron::X3, Heron::X4, Heron::X5, Heron::X6, Heron::X7, Heron::X8, Heron::X9, Heron::X10, Heron::X11, Heron::X12, Heron::X13, Heron::X14, Heron::Q0, Heron::Q1, Heron::Q2, Heron::Q3, Heron::Q4, Heron::Q5, 0 };
static const uint32_t CSR_Interrupt_RegMask[] = { 0xfffffffa, 0xefefffff, 0x00000fff, };


ArrayRef<const uint32_t *> HeronGenRegisterInfo::getRegMasks() const {
  static const uint32_t *const Masks[] = {
    CSR_Heron_RegMask,
    CSR_Interrupt_RegMask,
  };
  return ArrayRef(Masks);
}

bool HeronGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      Heron::GPRRegClass.contains(PhysReg) ||
      false;
}

bool HeronGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      Heron::GPRRegClass.hasSubClassEq(RC) ||
      false;
}

bool HeronGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      Heron::StackPointerRegClass.contains(PhysReg) ||
      Heron::StatusRegClass.contains(PhysReg) ||
      false;
}

bool HeronGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      Heron::ArgumentGPRRegClass.contains(PhysReg) ||
      Heron::FPR32RegClass.contains(PhysReg) ||
      false;
}

bool HeronGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      PhysReg == Heron::X0 ||
      PhysReg == Heron::X0_X1 ||
      false;
}

ArrayRef<const char *> HeronGenRegisterInfo::getRegMaskNames() const {
  static const char *Names[] = {
    "CSR_Heron",
    "CSR_Interrupt",
  };
  return ArrayRef(Names);
}

const HeronFrameLowering *
HeronGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const HeronFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm


/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register and Register Classes Information                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

extern const MCRegisterClass WrenMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i32, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 32, 32, 32, /*VTLists+*/0 },    // GPR
  { 32, 32, 32, /*VTLists+*/0 },    // LowGPR
  { 32, 32, 32, /*VTLists+*/0 },    // TailGPR
  { 32, 32, 32, /*VTLists+*/0 },    // LowGPR_and_TailGPR
  { 32, 32, 32, /*VTLists+*/0 },    // Status
};
static const uint32_t GPRSubClassMask[] = {
  0x0000000f, 
};

static const uint32_t LowGPRSubClassMask[] = {
  0x0000000a, 
};

static const uint32_t TailGPRSubClassMask[] = {
  0x0000000c, 
};

static const uint32_t LowGPR_and_TailGPRSubClassMask[] = {
  0x00000008, 
};

static const uint32_t StatusSubClassMask[] = {
  0x00000010, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 0,
};

static unsigned const LowGPRSuperclasses[] = {
  Wren::GPRRegClassID,
};

static unsigned const TailGPRSuperclasses[] = {
  Wren::GPRRegClassID,
};

static unsigned const LowGPR_and_TailGPRSuperclasses[] = {
  Wren::GPRRegClassID,
  Wren::LowGPRRegClassID,
  Wren::TailGPRRegClassID,
};


namespace Wren {   // Register class instances
  extern const TargetRegisterClass GPRRegClass = {
    &WrenMCRegisterClasses[GPRRegClassID],
    GPRSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

  extern const TargetRegisterClass LowGPRRegClass = {
    &WrenMCRegisterClasses[LowGPRRegClassID],
    LowGPRSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    LowGPRSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass TailGPRRegClass = {
    &WrenMCRegisterClasses[TailGPRRegClassID],
    TailGPRSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    TailGPRSuperclasses,  1,
    nullptr
  };

  extern const TargetRegisterClass LowGPR_and_TailGPRRegClass = {
    &WrenMCRegisterClasses[LowGPR_and_TailGPRRegClassID],
    LowGPR_and_TailGPRSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    LowGPR_and_TailGPRSuperclasses,  3,
    nullptr
  };

  extern const TargetRegisterClass StatusRegClass = {
    &WrenMCRegisterClasses[StatusRegClassID],
    StatusSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    nullptr, 0,
    nullptr
  };

} // end namespace Wren

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &Wren::GPRRegClass,
    &Wren::LowGPRRegClass,
    &Wren::TailGPRRegClass,
    &Wren::LowGPR_and_TailGPRRegClass,
    &Wren::StatusRegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, false, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, };


static const TargetRegisterInfoDesc WrenRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

/// Get the weight in units of pressure for this register class.
const RegClassWeight &WrenGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 16},  	// GPR
    {1, 8},  	// LowGPR
    {1, 8},  	// TailGPR
    {1, 7},  	// LowGPR_and_TailGPR
    {0, 0},  	// Status
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned WrenGenRegisterInfo::
getRegUnitWeight(MCRegUnit RegUnit) const {
  assert(static_cast<unsigned>(RegUnit) < 17 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned WrenGenRegisterInfo::getNumRegPressureSets() const {
  return 2;
}

// Get the name of this register unit pressure set.
const char *WrenGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "LowGPR",
    "GPR",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned WrenGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    9,  	// 0: LowGPR
    16,  	// 1: GPR
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, 1, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *WrenGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    1,0,0,0,2,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *WrenGenRegisterInfo::
getRegUnitPressureSets(MCRegUnit RegUnit) const {
  assert(static_cast<unsigned>(RegUnit) < 17 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    2,1,1,0,0,0,0,0,0,0,0,0,1,1,1,1,1,};
  return &RCSetsTable[RUSetStartTable[static_cast<unsigned>(RegUnit)]];
}

extern const MCRegisterDesc WrenRegDesc[];
extern const int16_t WrenRegDiffLists[];
extern const LaneBitmask WrenLaneMaskLists[];
extern const char WrenRegStrings[];
extern const char WrenRegClassStrings[];
extern const MCPhysReg WrenRegUnitRoots[][2];
extern const uint16_t WrenSubRegIdxLists[];
extern const uint16_t WrenRegEncodingTable[];
// Wren Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair WrenDwarfFlavour0Dwarf2L[];
extern const unsigned WrenDwarfFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair WrenEHFlavour0Dwarf2L[];
extern const unsigned WrenEHFlavour0Dwarf2LSize;

extern const MCRegisterInfo::DwarfLLVMRegPair WrenDwarfFlavour0L2Dwarf[];
extern const unsigned WrenDwarfFlavour0L2DwarfSize;

extern const MCRegisterInfo::DwarfLLVMRegPair WrenEHFlavour0L2Dwarf[];
extern const unsigned WrenEHFlavour0L2DwarfSize;

WrenGenRegisterInfo::
WrenGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&WrenRegInfoDesc, RegisterClasses, RegisterClasses+5,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(WrenRegDesc, 18, RA, PC,
                     WrenMCRegisterClasses, 5,
                     WrenRegUnitRoots,
                     17,
                     WrenRegDiffLists,
                     WrenLaneMaskLists,
                     WrenRegStrings,
                     WrenRegClassStrings,
                     WrenSubRegIdxLists,
                     1,
                     WrenRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(WrenDwarfFlavour0Dwarf2L, WrenDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapDwarfRegsToLLVMRegs(WrenEHFlavour0Dwarf2L, WrenEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(WrenDwarfFlavour0L2Dwarf, WrenDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    mapLLVMRegsToDwarfRegs(WrenEHFlavour0L2Dwarf, WrenEHFlavour0L2DwarfSize, true);
    break;
  }
}

static const MCPhysReg CSR_Wren_SaveList[] = { Wren::LR, Wren::R13, Wren::R12, Wren::R11, Wren::R10, Wren::R9, 0 };
static const uint32_t CSR_Wren_RegMask[] = { 0x0003e014, };


ArrayRef<const uint32_t *> WrenGenRegisterInfo::getRegMasks() const {
  static const uint32_t *const Masks[] = {
    CSR_Wren_RegMask,
  };
  return ArrayRef(Masks);
}

bool WrenGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool WrenGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool WrenGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool WrenGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool WrenGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      PhysReg == Wren::ZERO ||
      false;
}

ArrayRef<const char *> WrenGenRegisterInfo::getRegMaskNames() const {
  static const char *Names[] = {
    "CSR_Wren",
  };
  return ArrayRef(Names);
}

const WrenFrameLowering *
WrenGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const WrenFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm


/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register Enum Values                                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_ENUM
#undef GET_REGINFO_ENUM

namespace llvm {

class MCRegisterClass;
extern const MCRegisterClass OwlMCRegisterClasses[];

namespace Owl {
enum : unsigned {
  NoRegister,
  A = 1,
  B = 2,
  NUM_TARGET_REGS // 3
};
} // end namespace Owl

// Register classes

namespace Owl {
enum {
  WordsRegClassID = 0,
  FirstRegClassID = 1,

};
} // end namespace Owl

// Register pressure sets enum.
namespace Owl {
enum RegisterPressureSets {
  Words = 0,
};
} // end namespace Owl

} // end namespace llvm

#endif // GET_REGINFO_ENUM

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* MC Register Information                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_MC_DESC
#undef GET_REGINFO_MC_DESC

namespace llvm {

extern const int16_t OwlRegDiffLists[] = {
  /* 0 */ 0,
};

extern const LaneBitmask OwlLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t OwlSubRegIdxLists[] = {
  /* 0 */ 
  /* dummy */ 0
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char OwlRegStrings[] = {
  /* 0 */ "A\000"
  /* 2 */ "B\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc OwlRegDesc[] = { // Descriptors
  { 1, 0, 0, 0, 0, 0, 0, 0 },
  { 0, 0, 0, 0, 0, 0, 0, 0 },
  { 2, 0, 0, 0, 1, 0, 0, 0 },
};

extern const MCPhysReg OwlRegUnitRoots[][2] = {
  { Owl::A },
  { Owl::B },
};

namespace {     // Register classes...
  // Words Register Class...
  const MCPhysReg Words[] = {
    Owl::A, Owl::B, 
  };

  // Words Bit set.
  const uint8_t WordsBits[] = {
    0x06, 
  };

  // First Register Class...
  const MCPhysReg First[] = {
    Owl::A, 
  };

  // First Bit set.
  const uint8_t FirstBits[] = {
    0x02, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char OwlRegClassStrings[] = {
  /* 0 */ "Words\000"
  /* 6 */ "First\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass OwlMCRegisterClasses[] = {
  { Words, WordsBits, 0, 2, sizeof(WordsBits), Owl::WordsRegClassID, 32, -1, true, false },
  { First, FirstBits, 6, 1, sizeof(FirstBits), Owl::FirstRegClassID, 32, 300, true, false },
};

extern const uint16_t OwlRegEncodingTable[] = {
  0,
  0,
  0,
};
static inline void InitOwlMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(OwlRegDesc, 3, RA, PC, OwlMCRegisterClasses, 2, OwlRegUnitRoots, 2, OwlRegDiffLists, OwlLaneMaskLists, OwlRegStrings, OwlRegClassStrings, OwlSubRegIdxLists, 1,
OwlRegEncodingTable);

}

} // end namespace llvm

#endif // GET_REGINFO_MC_DESC

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Register Information Header Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_HEADER
#undef GET_REGINFO_HEADER

#include "llvm/CodeGen/TargetRegisterInfo.h"

namespace llvm {

class OwlFrameLowering;

struct OwlGenRegisterInfo : public TargetRegisterInfo {
  explicit OwlGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);
  const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
  unsigned getRegUnitWeight(unsigned RegUnit) const override;
  unsigned getNumRegPressureSets() const override;
  const char *getRegPressureSetName(unsigned Idx) const override;
  unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
  const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
  const int *getRegUnitPressureSets(unsigned RegUnit) const override;
  ArrayRef<const char *> getRegMaskNames() const override;
  ArrayRef<const uint32_t *> getRegMasks() const override;
  bool isGeneralPurposeRegister(const MachineFunction &, MCRegister) const override;
  bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const override;
  bool isFixedRegister(const MachineFunction &, MCRegister) const override;
  bool isArgumentRegister(const MachineFunction &, MCRegister) const override;
  bool isConstantPhysReg(MCRegister PhysReg) const override final;
  /// Devirtualized TargetFrameLowering.
  static const OwlFrameLowering *getFrameLowering(
      const MachineFunction &MF);
};

namespace Owl { // Register classes
  extern const TargetRegisterClass WordsRegClass;
  extern const TargetRegisterClass FirstRegClass;
} // end namespace Owl

} // end namespace llvm

#endif // GET_REGINFO_HEADER

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Register and Register Classes Information                           *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GET_REGINFO_TARGET_DESC
#undef GET_REGINFO_TARGET_DESC

namespace llvm {

extern const MCRegisterClass OwlMCRegisterClasses[];

static const MVT::SimpleValueType VTLists[] = {
  /* 0 */ MVT::i32, MVT::Other,
  /* 2 */ MVT::i64, MVT::Other,
};

static const char *SubRegIndexNameTable[] = { "" };

static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] = {
  { 65535, 65535 },
  { 65535, 65535 },
};


static const LaneBitmask SubRegIndexLaneMaskTable[] = {
  LaneBitmask::getAll(),
 };



static const TargetRegisterInfo::RegClassInfo RegClassInfos[] = {
  // Mode = 0 (Default)
  { 32, 32, 32, /*VTLists+*/0 },    // Words
  { 32, 32, 32, /*VTLists+*/0 },    // First
  // Mode = 1 (WideMode)
  { 32, 32, 32, /*VTLists+*/2 },    // Words
  { 32, 32, 32, /*VTLists+*/0 },    // First
};
static const uint32_t WordsSubClassMask[] = {
  0x00000003, 
};

static const uint32_t FirstSubClassMask[] = {
  0x00000002, 
};

static const uint16_t SuperRegIdxSeqs[] = {
  /* 0 */ 0,
};

static unsigned const FirstSuperclasses[] = {
  Owl::WordsRegClassID,
};


namespace Owl {   // Register class instances
  extern const TargetRegisterClass WordsRegClass = {
    &OwlMCRegisterClasses[WordsRegClassID],
    WordsSubClassMask,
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

  extern const TargetRegisterClass FirstRegClass = {
    &OwlMCRegisterClasses[FirstRegClassID],
    FirstSubClassMask,
    SuperRegIdxSeqs + 0,
    LaneBitmask(0x0000000000000001),
    0,
    false,
    0x00, /* TSFlags */
    false, /* HasDisjunctSubRegs */
    false, /* CoveredBySubRegs */
    FirstSuperclasses,  1,
    nullptr
  };

} // end namespace Owl

namespace {
  const TargetRegisterClass *const RegisterClasses[] = {
    &Owl::WordsRegClass,
    &Owl::FirstRegClass,
  };
} // end anonymous namespace

static const uint8_t CostPerUseTable[] = { 
0, 0, 0, };


static const bool InAllocatableClassTable[] = { 
false, true, true, };


static const TargetRegisterInfoDesc OwlRegInfoDesc = { // Extra Descriptors
CostPerUseTable, 1, InAllocatableClassTable};

/// Get the weight in units of pressure for this register class.
const RegClassWeight &OwlGenRegisterInfo::
getRegClassWeight(const TargetRegisterClass *RC) const {
  static const RegClassWeight RCWeightTable[] = {
    {1, 2},  	// Words
    {1, 1},  	// First
  };
  return RCWeightTable[RC->getID()];
}

/// Get the weight in units of pressure for this register unit.
unsigned OwlGenRegisterInfo::
getRegUnitWeight(unsigned RegUnit) const {
  assert(RegUnit < 2 && "invalid register unit");
  // All register units have unit weight.
  return 1;
}


// Get the number of dimensions of register pressure.
unsigned OwlGenRegisterInfo::getNumRegPressureSets() const {
  return 1;
}

// Get the name of this register unit pressure set.
const char *OwlGenRegisterInfo::
getRegPressureSetName(unsigned Idx) const {
  static const char *PressureNameTable[] = {
    "Words",
  };
  return PressureNameTable[Idx];
}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned OwlGenRegisterInfo::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {
  static const uint8_t PressureLimitTable[] = {
    2,  	// 0: Words
  };
  return PressureLimitTable[Idx];
}

/// Table of pressure sets per register class or unit.
static const int RCSetsTable[] = {
  /* 0 */ 0, -1,
};

/// Get the dimensions of register pressure impacted by this register class.
/// Returns a -1 terminated array of pressure set IDs
const int *OwlGenRegisterInfo::
getRegClassPressureSets(const TargetRegisterClass *RC) const {
  static const uint8_t RCSetStartTable[] = {
    0,0,};
  return &RCSetsTable[RCSetStartTable[RC->getID()]];
}

/// Get the dimensions of register pressure impacted by this register unit.
/// Returns a -1 terminated array of pressure set IDs
const int *OwlGenRegisterInfo::
getRegUnitPressureSets(unsigned RegUnit) const {
  assert(RegUnit < 2 && "invalid register unit");
  static const uint8_t RUSetStartTable[] = {
    0,0,};
  return &RCSetsTable[RUSetStartTable[RegUnit]];
}

extern const MCRegisterDesc OwlRegDesc[];
extern const int16_t OwlRegDiffLists[];
extern const LaneBitmask OwlLaneMaskLists[];
extern const char OwlRegStrings[];
extern const char OwlRegClassStrings[];
extern const MCPhysReg OwlRegUnitRoots[][2];
extern const uint16_t OwlSubRegIdxLists[];
extern const uint16_t OwlRegEncodingTable[];
OwlGenRegisterInfo::
OwlGenRegisterInfo(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
      unsigned PC, unsigned HwMode)
  : TargetRegisterInfo(&OwlRegInfoDesc, RegisterClasses, RegisterClasses+2,
             SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
             LaneBitmask(0xFFFFFFFFFFFFFFFF), RegClassInfos, VTLists, HwMode) {
  InitMCRegisterInfo(OwlRegDesc, 3, RA, PC,
                     OwlMCRegisterClasses, 2,
                     OwlRegUnitRoots,
                     2,
                     OwlRegDiffLists,
                     OwlLaneMaskLists,
                     OwlRegStrings,
                     OwlRegClassStrings,
                     OwlSubRegIdxLists,
                     1,
                     OwlRegEncodingTable);

}



ArrayRef<const uint32_t *> OwlGenRegisterInfo::getRegMasks() const {
  return {};
}

bool OwlGenRegisterInfo::
isGeneralPurposeRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool OwlGenRegisterInfo::
isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const {
  return
      false;
}

bool OwlGenRegisterInfo::
isFixedRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool OwlGenRegisterInfo::
isArgumentRegister(const MachineFunction &MF, MCRegister PhysReg) const {
  return
      false;
}

bool OwlGenRegisterInfo::
isConstantPhysReg(MCRegister PhysReg) const {
  return
      false;
}

ArrayRef<const char *> OwlGenRegisterInfo::getRegMaskNames() const {
  return {};
}

const OwlFrameLowering *
OwlGenRegisterInfo::getFrameLowering(const MachineFunction &MF) {
  return static_cast<const OwlFrameLowering *>(
      MF.getSubtarget().getFrameLowering());
}

} // end namespace llvm

#endif // GET_REGINFO_TARGET_DESC


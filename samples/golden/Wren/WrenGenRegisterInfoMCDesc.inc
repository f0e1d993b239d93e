/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* MC Register Information                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

extern const int16_t WrenRegDiffLists[] = {
  /* 0 */ 0,
};

extern const LaneBitmask WrenLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t WrenSubRegIdxLists[] = {
  /* 0 */ 
  /* dummy */ 0
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char WrenRegStrings[] = {
  /* 0 */ "R10\000"
  /* 4 */ "R11\000"
  /* 8 */ "R1\000"
  /* 11 */ "R12\000"
  /* 15 */ "R2\000"
  /* 18 */ "R13\000"
  /* 22 */ "R3\000"
  /* 25 */ "R4\000"
  /* 28 */ "R5\000"
  /* 31 */ "R6\000"
  /* 34 */ "R7\000"
  /* 37 */ "R8\000"
  /* 40 */ "R9\000"
  /* 43 */ "ZERO\000"
  /* 48 */ "SP\000"
  /* 51 */ "LR\000"
  /* 54 */ "FLAGS\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc WrenRegDesc[] = { // Descriptors
  { 3, 0, 0, 0, 0, 0, 0, 0 },
  { 54, 0, 0, 0, 0, 0, 0, 0 },
  { 51, 0, 0, 0, 1, 0, 0, 0 },
  { 48, 0, 0, 0, 2, 0, 0, 0 },
  { 43, 0, 0, 0, 3, 0, 1, 0 },
  { 8, 0, 0, 0, 4, 0, 0, 0 },
  { 15, 0, 0, 0, 5, 0, 0, 0 },
  { 22, 0, 0, 0, 6, 0, 0, 0 },
  { 25, 0, 0, 0, 7, 0, 0, 0 },
  { 28, 0, 0, 0, 8, 0, 0, 0 },
  { 31, 0, 0, 0, 9, 0, 0, 0 },
  { 34, 0, 0, 0, 10, 0, 0, 0 },
  { 37, 0, 0, 0, 11, 0, 0, 0 },
  { 40, 0, 0, 0, 12, 0, 0, 0 },
  { 0, 0, 0, 0, 13, 0, 0, 0 },
  { 4, 0, 0, 0, 14, 0, 0, 0 },
  { 11, 0, 0, 0, 15, 0, 0, 0 },
  { 18, 0, 0, 0, 16, 0, 0, 0 },
};

extern const MCPhysReg WrenRegUnitRoots[][2] = {
  { Wren::FLAGS },
  { Wren::LR },
  { Wren::SP },
  { Wren::ZERO },
  { Wren::R1 },
  { Wren::R2 },
  { Wren::R3 },
  { Wren::R4 },
  { Wren::R5 },
  { Wren::R6 },
  { Wren::R7 },
  { Wren::R8 },
  { Wren::R9 },
  { Wren::R10 },
  { Wren::R11 },
  { Wren::R12 },
  { Wren::R13 },
};

namespace {     // Register classes...
  // GPR Register Class...
  const MCPhysReg GPR[] = {
    Wren::R1, Wren::R2, Wren::R3, Wren::R4, Wren::R5, Wren::R6, Wren::R7, Wren::R8, Wren::R9, Wren::R10, Wren::R11, Wren::R12, Wren::R13, Wren::LR, Wren::SP, Wren::ZERO, 
  };

  // GPR Bit set.
  const uint8_t GPRBits[] = {
    0xfc, 0xff, 0x03, 
  };

  // LowGPR Register Class...
  const MCPhysReg LowGPR[] = {
    Wren::ZERO, Wren::R1, Wren::R2, Wren::R3, Wren::R4, Wren::R5, Wren::R6, Wren::R7, 
  };

  // LowGPR Bit set.
  const uint8_t LowGPRBits[] = {
    0xf0, 0x0f, 
  };

  // TailGPR Register Class...
  const MCPhysReg TailGPR[] = {
    Wren::R1, Wren::R2, Wren::R3, Wren::R4, Wren::R5, Wren::R6, Wren::R7, Wren::R8, 
  };

  // TailGPR Bit set.
  const uint8_t TailGPRBits[] = {
    0xe0, 0x1f, 
  };

  // LowGPR_and_TailGPR Register Class...
  const MCPhysReg LowGPR_and_TailGPR[] = {
    Wren::R1, Wren::R2, Wren::R3, Wren::R4, Wren::R5, Wren::R6, Wren::R7, 
  };

  // LowGPR_and_TailGPR Bit set.
  const uint8_t LowGPR_and_TailGPRBits[] = {
    0xe0, 0x0f, 
  };

  // Status Register Class...
  const MCPhysReg Status[] = {
    Wren::FLAGS, 
  };

  // Status Bit set.
  const uint8_t StatusBits[] = {
    0x02, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char WrenRegClassStrings[] = {
  /* 0 */ "LowGPR_and_TailGPR\000"
  /* 19 */ "LowGPR\000"
  /* 26 */ "Status\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass WrenMCRegisterClasses[] = {
  { GPR, GPRBits, 15, 16, sizeof(GPRBits), Wren::GPRRegClassID, 32, 1, true, false },
  { LowGPR, LowGPRBits, 19, 8, sizeof(LowGPRBits), Wren::LowGPRRegClassID, 32, 1, true, false },
  { TailGPR, TailGPRBits, 11, 8, sizeof(TailGPRBits), Wren::TailGPRRegClassID, 32, 1, true, false },
  { LowGPR_and_TailGPR, LowGPR_and_TailGPRBits, 0, 7, sizeof(LowGPR_and_TailGPRBits), Wren::LowGPR_and_TailGPRRegClassID, 32, 1, true, false },
  { Status, StatusBits, 26, 1, sizeof(StatusBits), Wren::StatusRegClassID, 32, 255, false, false },
};

// Wren Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair WrenDwarfFlavour0Dwarf2L[] = {
  { 0U, Wren::ZERO },
  { 1U, Wren::R1 },
  { 2U, Wren::R2 },
  { 3U, Wren::R3 },
  { 4U, Wren::R4 },
  { 5U, Wren::R5 },
  { 6U, Wren::R6 },
  { 7U, Wren::R7 },
  { 8U, Wren::R8 },
  { 9U, Wren::R9 },
  { 10U, Wren::R10 },
  { 11U, Wren::R11 },
  { 12U, Wren::R12 },
  { 13U, Wren::R13 },
  { 14U, Wren::SP },
  { 15U, Wren::LR },
  { 16U, Wren::FLAGS },
};
extern const unsigned WrenDwarfFlavour0Dwarf2LSize = std::size(WrenDwarfFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair WrenEHFlavour0Dwarf2L[] = {
  { 0U, Wren::ZERO },
  { 1U, Wren::R1 },
  { 2U, Wren::R2 },
  { 3U, Wren::R3 },
  { 4U, Wren::R4 },
  { 5U, Wren::R5 },
  { 6U, Wren::R6 },
  { 7U, Wren::R7 },
  { 8U, Wren::R8 },
  { 9U, Wren::R9 },
  { 10U, Wren::R10 },
  { 11U, Wren::R11 },
  { 12U, Wren::R12 },
  { 13U, Wren::R13 },
  { 14U, Wren::SP },
  { 15U, Wren::LR },
  { 16U, Wren::FLAGS },
};
extern const unsigned WrenEHFlavour0Dwarf2LSize = std::size(WrenEHFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair WrenDwarfFlavour0L2Dwarf[] = {
  { Wren::FLAGS, 16U },
  { Wren::LR, 15U },
  { Wren::SP, 14U },
  { Wren::ZERO, 0U },
  { Wren::R1, 1U },
  { Wren::R2, 2U },
  { Wren::R3, 3U },
  { Wren::R4, 4U },
  { Wren::R5, 5U },
  { Wren::R6, 6U },
  { Wren::R7, 7U },
  { Wren::R8, 8U },
  { Wren::R9, 9U },
  { Wren::R10, 10U },
  { Wren::R11, 11U },
  { Wren::R12, 12U },
  { Wren::R13, 13U },
};
extern const unsigned WrenDwarfFlavour0L2DwarfSize = std::size(WrenDwarfFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair WrenEHFlavour0L2Dwarf[] = {
  { Wren::FLAGS, 16U },
  { Wren::LR, 15U },
  { Wren::SP, 14U },
  { Wren::ZERO, 0U },
  { Wren::R1, 1U },
  { Wren::R2, 2U },
  { Wren::R3, 3U },
  { Wren::R4, 4U },
  { Wren::R5, 5U },
  { Wren::R6, 6U },
  { Wren::R7, 7U },
  { Wren::R8, 8U },
  { Wren::R9, 9U },
  { Wren::R10, 10U },
  { Wren::R11, 11U },
  { Wren::R12, 12U },
  { Wren::R13, 13U },
};
extern const unsigned WrenEHFlavour0L2DwarfSize = std::size(WrenEHFlavour0L2Dwarf);

extern const uint16_t WrenRegEncodingTable[] = {
  0,
  16,
  15,
  14,
  0,
  1,
  2,
  3,
  4,
  5,
  6,
  7,
  8,
  9,
  10,
  11,
  12,
  13,
};
static inline void InitWrenMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(WrenRegDesc, 18, RA, PC, WrenMCRegisterClasses, 5, WrenRegUnitRoots, 17, WrenRegDiffLists, WrenLaneMaskLists, WrenRegStrings, WrenRegClassStrings, WrenSubRegIdxLists, 1,
WrenRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(WrenDwarfFlavour0Dwarf2L, WrenDwarfFlavour0Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(WrenEHFlavour0Dwarf2L, WrenEHFlavour0Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(WrenDwarfFlavour0L2Dwarf, WrenDwarfFlavour0L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(WrenEHFlavour0L2Dwarf, WrenEHFlavour0L2DwarfSize, true);
    break;
  }
}

} // end namespace llvm


/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* MC Register Information                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

namespace llvm {

extern const int16_t HeronRegDiffLists[] = {
  /* 0 */ -63, 23, 1, -23, 24, 1, -24, 25, 1, 27, -45, 0,
  /* 12 */ -63, 21, 1, -21, 22, 1, -22, 23, 1, 30, -45, 0,
  /* 24 */ -63, 19, 1, -19, 20, 1, -20, 21, 1, 33, -45, 0,
  /* 36 */ -63, 1, 1, 51, -45, 0,
  /* 42 */ -63, 25, 1, -25, 1, 52, -45, 0,
  /* 50 */ -54, 25, 1, -25, 0,
  /* 55 */ -53, 1, 0,
  /* 58 */ -16, 1, 0,
  /* 61 */ -15, 1, 0,
  /* 64 */ -14, 1, 0,
  /* 67 */ -13, 1, 0,
  /* 70 */ -12, 1, 0,
  /* 73 */ -11, 1, 0,
  /* 76 */ -10, 1, 0,
  /* 79 */ -9, 1, 0,
  /* 82 */ -8, 1, 0,
  /* 85 */ -7, 1, 0,
  /* 88 */ 1, 1, 1, 1, 1, 0,
  /* 94 */ -21, 11, 45, 5, 1, 1, 0,
  /* 101 */ -20, 11, 45, 5, 1, 1, 0,
  /* 108 */ -22, 10, 46, 5, 1, 1, 0,
  /* 115 */ -21, 10, 46, 5, 1, 1, 0,
  /* 122 */ -23, 10, 45, 6, 1, 1, 0,
  /* 129 */ -22, 10, 45, 6, 1, 1, 0,
  /* 136 */ -24, 9, 46, 6, 1, 1, 0,
  /* 143 */ -23, 9, 46, 6, 1, 1, 0,
  /* 150 */ -25, 9, 45, 7, 1, 1, 0,
  /* 157 */ -24, 9, 45, 7, 1, 1, 0,
  /* 164 */ -26, 8, 46, 7, 1, 1, 0,
  /* 171 */ -25, 8, 46, 7, 1, 1, 0,
  /* 178 */ 8, 45, 8, 1, 1, 0,
  /* 184 */ 7, 46, 8, 1, 1, 0,
  /* 190 */ -20, 11, 46, 5, 1, 0,
  /* 196 */ -19, 11, 46, 5, 1, 0,
  /* 202 */ 6, 1, 0,
  /* 205 */ 7, 1, 0,
  /* 208 */ 8, 1, 0,
  /* 211 */ 7, 45, 9, 1, 0,
  /* 216 */ 18, 1, 0,
  /* 219 */ -12, 18, 1, -18, 19, 1, 0,
  /* 226 */ -57, 19, 1, -19, 20, 1, 0,
  /* 233 */ -11, 20, 1, -20, 21, 1, 0,
  /* 240 */ -56, 21, 1, -21, 22, 1, 0,
  /* 247 */ -10, 22, 1, -22, 23, 1, 0,
  /* 254 */ -55, 23, 1, -23, 24, 1, 0,
  /* 261 */ -9, 24, 1, -24, 25, 1, 0,
  /* 268 */ 51, 1, 0,
  /* 271 */ 52, 1, 0,
  /* 274 */ 53, 1, 0,
  /* 277 */ 54, 1, 0,
  /* 280 */ 8, 0,
  /* 282 */ 9, 0,
  /* 284 */ 10, 0,
  /* 286 */ 11, 0,
  /* 288 */ 12, 0,
  /* 290 */ 13, 0,
  /* 292 */ 14, 0,
  /* 294 */ 15, 0,
  /* 296 */ 16, 0,
  /* 298 */ -63, 22, 1, -22, 23, 1, -23, 24, 1, -17, 46, 0,
  /* 310 */ -63, 20, 1, -20, 21, 1, -21, 22, 1, -14, 46, 0,
  /* 322 */ -63, 18, 1, -18, 19, 1, -19, 20, 1, -11, 46, 0,
  /* 334 */ -63, 1, 1, 6, 46, 0,
  /* 340 */ -63, 24, 1, -24, 25, 1, -25, 7, 46, 0,
  /* 350 */ -19, 12, 51, 0,
  /* 354 */ -18, 12, 51, 0,
  /* 358 */ 6, 55, 0,
};

extern const LaneBitmask HeronLaneMaskLists[] = {
  /* 0 */ LaneBitmask(0x0000000000000001), LaneBitmask(0x0000000000000002), 
  /* 2 */ LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008), 
  /* 4 */ LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000020), 
  /* 8 */ LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000030), 
  /* 11 */ LaneBitmask(0x000000000000000C), LaneBitmask(0x0000000000000030), 
  /* 13 */ LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000020), LaneBitmask(0x0000000000000040), LaneBitmask(0x0000000000000080), 
  /* 19 */ LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000010), LaneBitmask(0x0000000000000020), LaneBitmask(0x00000000000000C0), 
  /* 24 */ LaneBitmask(0x0000000000000004), LaneBitmask(0x0000000000000008), LaneBitmask(0x0000000000000030), LaneBitmask(0x00000000000000C0), 
  /* 28 */ LaneBitmask(0x000000000000000C), LaneBitmask(0x0000000000000030), LaneBitmask(0x00000000000000C0), 
  /* 31 */ LaneBitmask(0xFFFFFFFFFFFFFFFF), LaneBitmask(0xFFFFFFFFFFFFFFFF), 
};

extern const uint16_t HeronSubRegIdxLists[] = {
  /* 0 */ 1, 2, 
  /* 2 */ 1, 6, 7, 2, 
  /* 6 */ 4, 5, 
  /* 8 */ 6, 7, 
  /* 10 */ 1, 6, 7, 2, 8, 9, 
  /* 16 */ 1, 2, 3, 12, 13, 
  /* 21 */ 1, 6, 7, 2, 3, 12, 13, 
  /* 28 */ 1, 6, 7, 2, 8, 9, 3, 12, 13, 
  /* 37 */ 1, 6, 7, 2, 8, 9, 3, 10, 11, 12, 13, 
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char HeronRegStrings[] = {
  /* 0 */ "D8_D9_D10\000"
  /* 10 */ "S10\000"
  /* 14 */ "X10\000"
  /* 18 */ "D0\000"
  /* 21 */ "Q0\000"
  /* 24 */ "S0\000"
  /* 27 */ "X0\000"
  /* 30 */ "D9_D10_D11\000"
  /* 41 */ "S11\000"
  /* 45 */ "X10_X11\000"
  /* 53 */ "D1\000"
  /* 56 */ "Q1\000"
  /* 59 */ "S1\000"
  /* 62 */ "X0_X1\000"
  /* 68 */ "S12\000"
  /* 72 */ "X12\000"
  /* 76 */ "D0_D1_D2\000"
  /* 85 */ "Q2\000"
  /* 88 */ "S2\000"
  /* 91 */ "X2\000"
  /* 94 */ "S13\000"
  /* 98 */ "X12_X13\000"
  /* 106 */ "D1_D2_D3\000"
  /* 115 */ "Q3\000"
  /* 118 */ "S3\000"
  /* 121 */ "X2_X3\000"
  /* 127 */ "S14\000"
  /* 131 */ "X14\000"
  /* 135 */ "D2_D3_D4\000"
  /* 144 */ "Q4\000"
  /* 147 */ "S4\000"
  /* 150 */ "X4\000"
  /* 153 */ "S15\000"
  /* 157 */ "X14_X15\000"
  /* 165 */ "D3_D4_D5\000"
  /* 174 */ "Q5\000"
  /* 177 */ "S5\000"
  /* 180 */ "X4_X5\000"
  /* 186 */ "D4_D5_D6\000"
  /* 195 */ "S6\000"
  /* 198 */ "X6\000"
  /* 201 */ "D5_D6_D7\000"
  /* 210 */ "S7\000"
  /* 213 */ "X6_X7\000"
  /* 219 */ "D6_D7_D8\000"
  /* 228 */ "S8\000"
  /* 231 */ "X8\000"
  /* 234 */ "D7_D8_D9\000"
  /* 243 */ "S9\000"
  /* 246 */ "X8_X9\000"
  /* 252 */ "CONTROL\000"
  /* 260 */ "FLAGS\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterDesc HeronRegDesc[] = { // Descriptors
  { 9, 0, 0, 0, 0, 0, 0, 0 },
  { 252, 11, 11, 2, 229376, 31, 0, 0 },
  { 260, 11, 11, 2, 229377, 31, 0, 0 },
  { 18, 216, 351, 8, 229379, 2, 0, 0 },
  { 53, 223, 191, 8, 229381, 2, 0, 0 },
  { 82, 230, 95, 8, 229383, 2, 0, 0 },
  { 112, 237, 109, 8, 229385, 2, 0, 0 },
  { 141, 244, 123, 8, 229387, 2, 0, 0 },
  { 171, 251, 137, 8, 229389, 2, 0, 0 },
  { 192, 258, 151, 8, 229391, 2, 0, 0 },
  { 207, 265, 165, 8, 229393, 2, 0, 0 },
  { 225, 11, 178, 2, 45075, 32, 0, 0 },
  { 240, 11, 184, 2, 45076, 32, 0, 0 },
  { 6, 11, 211, 2, 45077, 32, 0, 0 },
  { 37, 11, 358, 2, 45078, 32, 0, 0 },
  { 21, 219, 352, 10, 368643, 4, 0, 0 },
  { 56, 233, 268, 10, 368647, 4, 0, 0 },
  { 85, 247, 271, 10, 368651, 4, 0, 0 },
  { 115, 261, 274, 10, 368655, 4, 0, 0 },
  { 144, 82, 277, 0, 229395, 11, 0, 0 },
  { 174, 85, 359, 0, 229397, 11, 0, 0 },
  { 24, 11, 354, 2, 45059, 32, 0, 0 },
  { 59, 11, 350, 2, 45060, 32, 0, 0 },
  { 88, 11, 196, 2, 45061, 32, 0, 0 },
  { 118, 11, 190, 2, 45062, 32, 0, 0 },
  { 147, 11, 101, 2, 45063, 32, 0, 0 },
  { 177, 11, 94, 2, 45064, 32, 0, 0 },
  { 195, 11, 115, 2, 45065, 32, 0, 0 },
  { 210, 11, 108, 2, 45066, 32, 0, 0 },
  { 228, 11, 129, 2, 45067, 32, 0, 0 },
  { 243, 11, 122, 2, 45068, 32, 0, 0 },
  { 10, 11, 143, 2, 45069, 32, 0, 0 },
  { 41, 11, 136, 2, 45070, 32, 0, 0 },
  { 68, 11, 157, 2, 45071, 32, 0, 0 },
  { 94, 11, 150, 2, 45072, 32, 0, 0 },
  { 127, 11, 171, 2, 45073, 32, 0, 0 },
  { 153, 11, 164, 2, 45074, 32, 0, 0 },
  { 27, 11, 296, 2, 45079, 32, 1, 0 },
  { 65, 11, 294, 2, 45080, 32, 0, 0 },
  { 91, 11, 294, 2, 45081, 32, 0, 0 },
  { 124, 11, 292, 2, 45082, 32, 0, 0 },
  { 150, 11, 292, 2, 45083, 32, 0, 0 },
  { 183, 11, 290, 2, 45084, 32, 0, 0 },
  { 198, 11, 290, 2, 45085, 32, 0, 0 },
  { 216, 11, 288, 2, 45086, 32, 0, 0 },
  { 231, 11, 288, 2, 45087, 32, 0, 0 },
  { 249, 11, 286, 2, 45088, 32, 0, 0 },
  { 14, 11, 286, 2, 45089, 32, 0, 0 },
  { 49, 11, 284, 2, 45090, 32, 0, 0 },
  { 72, 11, 284, 2, 45091, 32, 0, 0 },
  { 102, 11, 282, 2, 45092, 32, 0, 0 },
  { 131, 11, 282, 2, 45093, 32, 0, 0 },
  { 161, 11, 280, 2, 45094, 32, 0, 0 },
  { 62, 58, 11, 6, 229399, 0, 1, 0 },
  { 121, 61, 11, 6, 229401, 0, 0, 0 },
  { 180, 64, 11, 6, 229403, 0, 0, 0 },
  { 213, 67, 11, 6, 229405, 0, 0, 0 },
  { 246, 70, 11, 6, 229407, 0, 0, 0 },
  { 45, 73, 11, 6, 229409, 0, 0, 0 },
  { 98, 76, 11, 6, 229411, 0, 0, 0 },
  { 157, 79, 11, 6, 229413, 0, 0, 0 },
  { 79, 226, 193, 10, 368645, 4, 0, 0 },
  { 138, 240, 202, 10, 368649, 4, 0, 0 },
  { 189, 254, 205, 10, 368653, 4, 0, 0 },
  { 222, 50, 208, 2, 372753, 8, 0, 0 },
  { 3, 55, 213, 0, 229396, 11, 0, 0 },
  { 76, 322, 11, 37, 360451, 13, 0, 0 },
  { 106, 24, 11, 37, 360453, 13, 0, 0 },
  { 135, 310, 11, 37, 360455, 13, 0, 0 },
  { 165, 12, 11, 37, 360457, 13, 0, 0 },
  { 186, 298, 11, 37, 360459, 13, 0, 0 },
  { 201, 0, 11, 37, 360461, 13, 0, 0 },
  { 219, 340, 11, 28, 364559, 19, 0, 0 },
  { 234, 42, 11, 21, 368657, 24, 0, 0 },
  { 0, 334, 11, 16, 372755, 28, 0, 0 },
  { 30, 36, 11, 16, 372756, 28, 0, 0 },
};

extern const MCPhysReg HeronRegUnitRoots[][2] = {
  { Heron::CONTROL },
  { Heron::CONTROL, Heron::FLAGS },
  { Heron::FLAGS },
  { Heron::S0 },
  { Heron::S1 },
  { Heron::S2 },
  { Heron::S3 },
  { Heron::S4 },
  { Heron::S5 },
  { Heron::S6 },
  { Heron::S7 },
  { Heron::S8 },
  { Heron::S9 },
  { Heron::S10 },
  { Heron::S11 },
  { Heron::S12 },
  { Heron::S13 },
  { Heron::S14 },
  { Heron::S15 },
  { Heron::D8 },
  { Heron::D9 },
  { Heron::D10 },
  { Heron::D11 },
  { Heron::X0 },
  { Heron::X1 },
  { Heron::X2 },
  { Heron::X3 },
  { Heron::X4 },
  { Heron::X5 },
  { Heron::X6 },
  { Heron::X7 },
  { Heron::X8 },
  { Heron::X9 },
  { Heron::X10 },
  { Heron::X11 },
  { Heron::X12 },
  { Heron::X13 },
  { Heron::X14 },
  { Heron::X15 },
};

namespace {     // Register classes...
  // FPR32 Register Class...
  const MCPhysReg FPR32[] = {
    Heron::S0, Heron::S1, Heron::S2, Heron::S3, Heron::S4, Heron::S5, Heron::S6, Heron::S7, Heron::S8, Heron::S9, Heron::S10, Heron::S11, Heron::S12, Heron::S13, Heron::S14, Heron::S15, 
  };

  // FPR32 Bit set.
  const uint8_t FPR32Bits[] = {
    0x00, 0x00, 0xe0, 0xff, 0x1f, 
  };

  // GPR Register Class...
  const MCPhysReg GPR[] = {
    Heron::X1, Heron::X2, Heron::X3, Heron::X4, Heron::X5, Heron::X6, Heron::X7, Heron::X8, Heron::X9, Heron::X10, Heron::X11, Heron::X12, Heron::X13, Heron::X14, Heron::X15, Heron::X0, 
  };

  // GPR Bit set.
  const uint8_t GPRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0xe0, 0xff, 0x1f, 
  };

  // ArgumentGPR Register Class...
  const MCPhysReg ArgumentGPR[] = {
    Heron::X1, Heron::X2, Heron::X3, Heron::X4, Heron::X5, Heron::X6, 
  };

  // ArgumentGPR Bit set.
  const uint8_t ArgumentGPRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0xc0, 0x0f, 
  };

  // Status Register Class...
  const MCPhysReg Status[] = {
    Heron::FLAGS, Heron::CONTROL, 
  };

  // Status Bit set.
  const uint8_t StatusBits[] = {
    0x06, 
  };

  // StackPointer Register Class...
  const MCPhysReg StackPointer[] = {
    Heron::X15, 
  };

  // StackPointer Bit set.
  const uint8_t StackPointerBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 
  };

  // GPRPair Register Class...
  const MCPhysReg GPRPair[] = {
    Heron::X0_X1, Heron::X2_X3, Heron::X4_X5, Heron::X6_X7, Heron::X8_X9, Heron::X10_X11, Heron::X12_X13, Heron::X14_X15, 
  };

  // GPRPair Bit set.
  const uint8_t GPRPairBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xe0, 0x1f, 
  };

  // GPRPair_with_even_in_ArgumentGPR Register Class...
  const MCPhysReg GPRPair_with_even_in_ArgumentGPR[] = {
    Heron::X2_X3, Heron::X4_X5, Heron::X6_X7, 
  };

  // GPRPair_with_even_in_ArgumentGPR Bit set.
  const uint8_t GPRPair_with_even_in_ArgumentGPRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x01, 
  };

  // GPRPair_with_odd_in_ArgumentGPR Register Class...
  const MCPhysReg GPRPair_with_odd_in_ArgumentGPR[] = {
    Heron::X0_X1, Heron::X2_X3, Heron::X4_X5, 
  };

  // GPRPair_with_odd_in_ArgumentGPR Bit set.
  const uint8_t GPRPair_with_odd_in_ArgumentGPRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xe0, 
  };

  // GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR Register Class...
  const MCPhysReg GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR[] = {
    Heron::X2_X3, Heron::X4_X5, 
  };

  // GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR Bit set.
  const uint8_t GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 
  };

  // GPRPair_with_odd_in_StackPointer Register Class...
  const MCPhysReg GPRPair_with_odd_in_StackPointer[] = {
    Heron::X14_X15, 
  };

  // GPRPair_with_odd_in_StackPointer Bit set.
  const uint8_t GPRPair_with_odd_in_StackPointerBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 
  };

  // FPR64 Register Class...
  const MCPhysReg FPR64[] = {
    Heron::D0, Heron::D1, Heron::D2, Heron::D3, Heron::D4, Heron::D5, Heron::D6, Heron::D7, Heron::D8, Heron::D9, Heron::D10, Heron::D11, 
  };

  // FPR64 Bit set.
  const uint8_t FPR64Bits[] = {
    0xf8, 0x7f, 
  };

  // FPR64_with_single0 Register Class...
  const MCPhysReg FPR64_with_single0[] = {
    Heron::D0, Heron::D1, Heron::D2, Heron::D3, Heron::D4, Heron::D5, Heron::D6, Heron::D7, 
  };

  // FPR64_with_single0 Bit set.
  const uint8_t FPR64_with_single0Bits[] = {
    0xf8, 0x07, 
  };

  // FPR64x2 Register Class...
  const MCPhysReg FPR64x2[] = {
    Heron::Q0, Heron::D1_D2, Heron::Q1, Heron::D3_D4, Heron::Q2, Heron::D5_D6, Heron::Q3, Heron::D7_D8, Heron::Q4, Heron::D9_D10, Heron::Q5, 
  };

  // FPR64x2 Bit set.
  const uint8_t FPR64x2Bits[] = {
    0x00, 0x80, 0x1f, 0x00, 0x00, 0x00, 0x00, 0xe0, 0x03, 
  };

  // FPR64x2_with_single0 Register Class...
  const MCPhysReg FPR64x2_with_single0[] = {
    Heron::Q0, Heron::D1_D2, Heron::Q1, Heron::D3_D4, Heron::Q2, Heron::D5_D6, Heron::Q3, Heron::D7_D8, 
  };

  // FPR64x2_with_single0 Bit set.
  const uint8_t FPR64x2_with_single0Bits[] = {
    0x00, 0x80, 0x07, 0x00, 0x00, 0x00, 0x00, 0xe0, 0x01, 
  };

  // FPR64x2_with_single2 Register Class...
  const MCPhysReg FPR64x2_with_single2[] = {
    Heron::Q0, Heron::D1_D2, Heron::Q1, Heron::D3_D4, Heron::Q2, Heron::D5_D6, Heron::Q3, 
  };

  // FPR64x2_with_single2 Bit set.
  const uint8_t FPR64x2_with_single2Bits[] = {
    0x00, 0x80, 0x07, 0x00, 0x00, 0x00, 0x00, 0xe0, 
  };

  // VR Register Class...
  const MCPhysReg VR[] = {
    Heron::Q0, Heron::Q1, Heron::Q2, Heron::Q3, Heron::Q4, Heron::Q5, 
  };

  // VR Bit set.
  const uint8_t VRBits[] = {
    0x00, 0x80, 0x1f, 
  };

  // VR_with_single0 Register Class...
  const MCPhysReg VR_with_single0[] = {
    Heron::Q0, Heron::Q1, Heron::Q2, Heron::Q3, 
  };

  // VR_with_single0 Bit set.
  const uint8_t VR_with_single0Bits[] = {
    0x00, 0x80, 0x07, 
  };

  // FPR64x3 Register Class...
  const MCPhysReg FPR64x3[] = {
    Heron::D0_D1_D2, Heron::D1_D2_D3, Heron::D2_D3_D4, Heron::D3_D4_D5, Heron::D4_D5_D6, Heron::D5_D6_D7, Heron::D6_D7_D8, Heron::D7_D8_D9, Heron::D8_D9_D10, Heron::D9_D10_D11, 
  };

  // FPR64x3 Bit set.
  const uint8_t FPR64x3Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfc, 0x0f, 
  };

  // FPR64x3_with_single0 Register Class...
  const MCPhysReg FPR64x3_with_single0[] = {
    Heron::D0_D1_D2, Heron::D1_D2_D3, Heron::D2_D3_D4, Heron::D3_D4_D5, Heron::D4_D5_D6, Heron::D5_D6_D7, Heron::D6_D7_D8, Heron::D7_D8_D9, 
  };

  // FPR64x3_with_single0 Bit set.
  const uint8_t FPR64x3_with_single0Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfc, 0x03, 
  };

  // FPR64x3_with_single2 Register Class...
  const MCPhysReg FPR64x3_with_single2[] = {
    Heron::D0_D1_D2, Heron::D1_D2_D3, Heron::D2_D3_D4, Heron::D3_D4_D5, Heron::D4_D5_D6, Heron::D5_D6_D7, Heron::D6_D7_D8, 
  };

  // FPR64x3_with_single2 Bit set.
  const uint8_t FPR64x3_with_single2Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfc, 0x01, 
  };

  // FPR64x3_with_double2_then_single0 Register Class...
  const MCPhysReg FPR64x3_with_double2_then_single0[] = {
    Heron::D0_D1_D2, Heron::D1_D2_D3, Heron::D2_D3_D4, Heron::D3_D4_D5, Heron::D4_D5_D6, Heron::D5_D6_D7, 
  };

  // FPR64x3_with_double2_then_single0 Bit set.
  const uint8_t FPR64x3_with_double2_then_single0Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfc, 
  };

  // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR Register Class...
  const MCPhysReg FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR[] = {
    Heron::D0_D1_D2, Heron::D2_D3_D4, Heron::D4_D5_D6, Heron::D6_D7_D8, Heron::D8_D9_D10, 
  };

  // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR Bit set.
  const uint8_t FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x54, 0x05, 
  };

  // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR Register Class...
  const MCPhysReg FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR[] = {
    Heron::D1_D2_D3, Heron::D3_D4_D5, Heron::D5_D6_D7, Heron::D7_D8_D9, Heron::D9_D10_D11, 
  };

  // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR Bit set.
  const uint8_t FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa8, 0x0a, 
  };

  // FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR Register Class...
  const MCPhysReg FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR[] = {
    Heron::D1_D2_D3, Heron::D3_D4_D5, Heron::D5_D6_D7, Heron::D7_D8_D9, 
  };

  // FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR Bit set.
  const uint8_t FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa8, 0x02, 
  };

  // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0 Register Class...
  const MCPhysReg FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0[] = {
    Heron::D0_D1_D2, Heron::D2_D3_D4, Heron::D4_D5_D6, Heron::D6_D7_D8, 
  };

  // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0 Bit set.
  const uint8_t FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x54, 0x01, 
  };

  // FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR Register Class...
  const MCPhysReg FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR[] = {
    Heron::D0_D1_D2, Heron::D2_D3_D4, Heron::D4_D5_D6, 
  };

  // FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR Bit set.
  const uint8_t FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRBits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x54, 
  };

  // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0 Register Class...
  const MCPhysReg FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0[] = {
    Heron::D1_D2_D3, Heron::D3_D4_D5, Heron::D5_D6_D7, 
  };

  // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0 Bit set.
  const uint8_t FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0Bits[] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa8, 
  };

} // end anonymous namespace


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char HeronRegClassStrings[] = {
  /* 0 */ "FPR64x2_with_single0\000"
  /* 21 */ "FPR64x3_with_single0\000"
  /* 42 */ "FPR64_with_single0\000"
  /* 61 */ "FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0\000"
  /* 138 */ "FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0\000"
  /* 241 */ "FPR64x3_with_double2_then_single0\000"
  /* 275 */ "FPR32\000"
  /* 281 */ "FPR64x2_with_single2\000"
  /* 302 */ "FPR64x3_with_single2\000"
  /* 323 */ "FPR64x2\000"
  /* 331 */ "FPR64x3\000"
  /* 339 */ "FPR64\000"
  /* 345 */ "GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR\000"
  /* 414 */ "GPRPair_with_even_in_ArgumentGPR\000"
  /* 447 */ "FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR\000"
  /* 549 */ "FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR\000"
  /* 664 */ "GPRPair_with_odd_in_StackPointer\000"
  /* 697 */ "GPRPair\000"
  /* 705 */ "Status\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const MCRegisterClass HeronMCRegisterClasses[] = {
  { FPR32, FPR32Bits, 275, 16, sizeof(FPR32Bits), Heron::FPR32RegClassID, 32, 1, true, true },
  { GPR, GPRBits, 410, 16, sizeof(GPRBits), Heron::GPRRegClassID, 0, 1, true, true },
  { ArgumentGPR, ArgumentGPRBits, 402, 6, sizeof(ArgumentGPRBits), Heron::ArgumentGPRRegClassID, 0, 1, true, false },
  { Status, StatusBits, 705, 2, sizeof(StatusBits), Heron::StatusRegClassID, 32, 1, false, false },
  { StackPointer, StackPointerBits, 684, 1, sizeof(StackPointerBits), Heron::StackPointerRegClassID, 0, 1, true, false },
  { GPRPair, GPRPairBits, 697, 8, sizeof(GPRPairBits), Heron::GPRPairRegClassID, 0, 2, true, false },
  { GPRPair_with_even_in_ArgumentGPR, GPRPair_with_even_in_ArgumentGPRBits, 414, 3, sizeof(GPRPair_with_even_in_ArgumentGPRBits), Heron::GPRPair_with_even_in_ArgumentGPRRegClassID, 0, 2, true, false },
  { GPRPair_with_odd_in_ArgumentGPR, GPRPair_with_odd_in_ArgumentGPRBits, 382, 3, sizeof(GPRPair_with_odd_in_ArgumentGPRBits), Heron::GPRPair_with_odd_in_ArgumentGPRRegClassID, 0, 2, true, false },
  { GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPR, GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRBits, 345, 2, sizeof(GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRBits), Heron::GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRRegClassID, 0, 2, true, false },
  { GPRPair_with_odd_in_StackPointer, GPRPair_with_odd_in_StackPointerBits, 664, 1, sizeof(GPRPair_with_odd_in_StackPointerBits), Heron::GPRPair_with_odd_in_StackPointerRegClassID, 0, 2, true, false },
  { FPR64, FPR64Bits, 339, 12, sizeof(FPR64Bits), Heron::FPR64RegClassID, 64, 1, true, true },
  { FPR64_with_single0, FPR64_with_single0Bits, 42, 8, sizeof(FPR64_with_single0Bits), Heron::FPR64_with_single0RegClassID, 64, 1, true, false },
  { FPR64x2, FPR64x2Bits, 323, 11, sizeof(FPR64x2Bits), Heron::FPR64x2RegClassID, 128, 1, true, false },
  { FPR64x2_with_single0, FPR64x2_with_single0Bits, 0, 8, sizeof(FPR64x2_with_single0Bits), Heron::FPR64x2_with_single0RegClassID, 128, 1, true, false },
  { FPR64x2_with_single2, FPR64x2_with_single2Bits, 281, 7, sizeof(FPR64x2_with_single2Bits), Heron::FPR64x2_with_single2RegClassID, 128, 1, true, false },
  { VR, VRBits, 546, 6, sizeof(VRBits), Heron::VRRegClassID, 128, 1, true, true },
  { VR_with_single0, VR_with_single0Bits, 122, 4, sizeof(VR_with_single0Bits), Heron::VR_with_single0RegClassID, 128, 1, true, false },
  { FPR64x3, FPR64x3Bits, 331, 10, sizeof(FPR64x3Bits), Heron::FPR64x3RegClassID, 192, 1, true, false },
  { FPR64x3_with_single0, FPR64x3_with_single0Bits, 21, 8, sizeof(FPR64x3_with_single0Bits), Heron::FPR64x3_with_single0RegClassID, 192, 1, true, false },
  { FPR64x3_with_single2, FPR64x3_with_single2Bits, 302, 7, sizeof(FPR64x3_with_single2Bits), Heron::FPR64x3_with_single2RegClassID, 192, 1, true, false },
  { FPR64x3_with_double2_then_single0, FPR64x3_with_double2_then_single0Bits, 241, 6, sizeof(FPR64x3_with_double2_then_single0Bits), Heron::FPR64x3_with_double2_then_single0RegClassID, 192, 1, true, false },
  { FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR, FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRBits, 485, 5, sizeof(FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRBits), Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID, 192, 1, true, false },
  { FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR, FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRBits, 574, 5, sizeof(FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRBits), Heron::FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID, 192, 1, true, false },
  { FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR, FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRBits, 549, 4, sizeof(FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRBits), Heron::FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID, 192, 1, true, false },
  { FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0, FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0Bits, 61, 4, sizeof(FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0Bits), Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClassID, 192, 1, true, false },
  { FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR, FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRBits, 447, 3, sizeof(FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRBits), Heron::FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID, 192, 1, true, false },
  { FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0, FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0Bits, 138, 3, sizeof(FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0Bits), Heron::FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0RegClassID, 192, 1, true, false },
};

// Heron Dwarf<->LLVM register mappings.
extern const MCRegisterInfo::DwarfLLVMRegPair HeronDwarfFlavour0Dwarf2L[] = {
  { 0U, Heron::X0 },
  { 1U, Heron::X1 },
  { 2U, Heron::X2 },
  { 3U, Heron::X3 },
  { 4U, Heron::X4 },
  { 5U, Heron::X5 },
  { 6U, Heron::X6 },
  { 7U, Heron::X7 },
  { 8U, Heron::X8 },
  { 9U, Heron::X9 },
  { 10U, Heron::X10 },
  { 11U, Heron::X11 },
  { 12U, Heron::X12 },
  { 13U, Heron::X13 },
  { 14U, Heron::X14 },
  { 15U, Heron::X15 },
  { 32U, Heron::D0 },
  { 33U, Heron::D1 },
  { 34U, Heron::D2 },
  { 35U, Heron::D3 },
  { 36U, Heron::D4 },
  { 37U, Heron::D5 },
  { 38U, Heron::D6 },
  { 39U, Heron::D7 },
  { 40U, Heron::D8 },
  { 41U, Heron::D9 },
  { 42U, Heron::D10 },
  { 43U, Heron::D11 },
};
extern const unsigned HeronDwarfFlavour0Dwarf2LSize = std::size(HeronDwarfFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair HeronDwarfFlavour1Dwarf2L[] = {
  { 1U, Heron::X0 },
  { 2U, Heron::X1 },
  { 3U, Heron::X2 },
  { 4U, Heron::X3 },
  { 5U, Heron::X4 },
  { 6U, Heron::X5 },
  { 7U, Heron::X6 },
  { 8U, Heron::X7 },
  { 9U, Heron::X8 },
  { 10U, Heron::X9 },
  { 11U, Heron::X10 },
  { 12U, Heron::X11 },
  { 13U, Heron::X12 },
  { 14U, Heron::X13 },
  { 15U, Heron::X14 },
  { 16U, Heron::X15 },
};
extern const unsigned HeronDwarfFlavour1Dwarf2LSize = std::size(HeronDwarfFlavour1Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair HeronEHFlavour0Dwarf2L[] = {
  { 0U, Heron::X0 },
  { 1U, Heron::X1 },
  { 2U, Heron::X2 },
  { 3U, Heron::X3 },
  { 4U, Heron::X4 },
  { 5U, Heron::X5 },
  { 6U, Heron::X6 },
  { 7U, Heron::X7 },
  { 8U, Heron::X8 },
  { 9U, Heron::X9 },
  { 10U, Heron::X10 },
  { 11U, Heron::X11 },
  { 12U, Heron::X12 },
  { 13U, Heron::X13 },
  { 14U, Heron::X14 },
  { 15U, Heron::X15 },
  { 32U, Heron::D0 },
  { 33U, Heron::D1 },
  { 34U, Heron::D2 },
  { 35U, Heron::D3 },
  { 36U, Heron::D4 },
  { 37U, Heron::D5 },
  { 38U, Heron::D6 },
  { 39U, Heron::D7 },
  { 40U, Heron::D8 },
  { 41U, Heron::D9 },
  { 42U, Heron::D10 },
  { 43U, Heron::D11 },
};
extern const unsigned HeronEHFlavour0Dwarf2LSize = std::size(HeronEHFlavour0Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair HeronEHFlavour1Dwarf2L[] = {
  { 1U, Heron::X0 },
  { 2U, Heron::X1 },
  { 3U, Heron::X2 },
  { 4U, Heron::X3 },
  { 5U, Heron::X4 },
  { 6U, Heron::X5 },
  { 7U, Heron::X6 },
  { 8U, Heron::X7 },
  { 9U, Heron::X8 },
  { 10U, Heron::X9 },
  { 11U, Heron::X10 },
  { 12U, Heron::X11 },
  { 13U, Heron::X12 },
  { 14U, Heron::X13 },
  { 15U, Heron::X14 },
  { 16U, Heron::X15 },
};
extern const unsigned HeronEHFlavour1Dwarf2LSize = std::size(HeronEHFlavour1Dwarf2L);

extern const MCRegisterInfo::DwarfLLVMRegPair HeronDwarfFlavour0L2Dwarf[] = {
  { Heron::D0, 32U },
  { Heron::D1, 33U },
  { Heron::D2, 34U },
  { Heron::D3, 35U },
  { Heron::D4, 36U },
  { Heron::D5, 37U },
  { Heron::D6, 38U },
  { Heron::D7, 39U },
  { Heron::D8, 40U },
  { Heron::D9, 41U },
  { Heron::D10, 42U },
  { Heron::D11, 43U },
  { Heron::Q0, 32U },
  { Heron::Q1, 34U },
  { Heron::Q2, 36U },
  { Heron::Q3, 38U },
  { Heron::Q4, 40U },
  { Heron::Q5, 42U },
  { Heron::X0, 0U },
  { Heron::X1, 1U },
  { Heron::X2, 2U },
  { Heron::X3, 3U },
  { Heron::X4, 4U },
  { Heron::X5, 5U },
  { Heron::X6, 6U },
  { Heron::X7, 7U },
  { Heron::X8, 8U },
  { Heron::X9, 9U },
  { Heron::X10, 10U },
  { Heron::X11, 11U },
  { Heron::X12, 12U },
  { Heron::X13, 13U },
  { Heron::X14, 14U },
  { Heron::X15, 15U },
};
extern const unsigned HeronDwarfFlavour0L2DwarfSize = std::size(HeronDwarfFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair HeronDwarfFlavour1L2Dwarf[] = {
  { Heron::X0, 1U },
  { Heron::X1, 2U },
  { Heron::X2, 3U },
  { Heron::X3, 4U },
  { Heron::X4, 5U },
  { Heron::X5, 6U },
  { Heron::X6, 7U },
  { Heron::X7, 8U },
  { Heron::X8, 9U },
  { Heron::X9, 10U },
  { Heron::X10, 11U },
  { Heron::X11, 12U },
  { Heron::X12, 13U },
  { Heron::X13, 14U },
  { Heron::X14, 15U },
  { Heron::X15, 16U },
};
extern const unsigned HeronDwarfFlavour1L2DwarfSize = std::size(HeronDwarfFlavour1L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair HeronEHFlavour0L2Dwarf[] = {
  { Heron::D0, 32U },
  { Heron::D1, 33U },
  { Heron::D2, 34U },
  { Heron::D3, 35U },
  { Heron::D4, 36U },
  { Heron::D5, 37U },
  { Heron::D6, 38U },
  { Heron::D7, 39U },
  { Heron::D8, 40U },
  { Heron::D9, 41U },
  { Heron::D10, 42U },
  { Heron::D11, 43U },
  { Heron::Q0, 32U },
  { Heron::Q1, 34U },
  { Heron::Q2, 36U },
  { Heron::Q3, 38U },
  { Heron::Q4, 40U },
  { Heron::Q5, 42U },
  { Heron::X0, 0U },
  { Heron::X1, 1U },
  { Heron::X2, 2U },
  { Heron::X3, 3U },
  { Heron::X4, 4U },
  { Heron::X5, 5U },
  { Heron::X6, 6U },
  { Heron::X7, 7U },
  { Heron::X8, 8U },
  { Heron::X9, 9U },
  { Heron::X10, 10U },
  { Heron::X11, 11U },
  { Heron::X12, 12U },
  { Heron::X13, 13U },
  { Heron::X14, 14U },
  { Heron::X15, 15U },
};
extern const unsigned HeronEHFlavour0L2DwarfSize = std::size(HeronEHFlavour0L2Dwarf);

extern const MCRegisterInfo::DwarfLLVMRegPair HeronEHFlavour1L2Dwarf[] = {
  { Heron::X0, 1U },
  { Heron::X1, 2U },
  { Heron::X2, 3U },
  { Heron::X3, 4U },
  { Heron::X4, 5U },
  { Heron::X5, 6U },
  { Heron::X6, 7U },
  { Heron::X7, 8U },
  { Heron::X8, 9U },
  { Heron::X9, 10U },
  { Heron::X10, 11U },
  { Heron::X11, 12U },
  { Heron::X12, 13U },
  { Heron::X13, 14U },
  { Heron::X14, 15U },
  { Heron::X15, 16U },
};
extern const unsigned HeronEHFlavour1L2DwarfSize = std::size(HeronEHFlavour1L2Dwarf);

extern const uint16_t HeronRegEncodingTable[] = {
  0,
  0,
  0,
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
  0,
  1,
  2,
  3,
  4,
  5,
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
  14,
  15,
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
  14,
  15,
  0,
  2,
  4,
  6,
  8,
  10,
  12,
  14,
  1,
  3,
  5,
  7,
  9,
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
};
static inline void InitHeronMCRegisterInfo(MCRegisterInfo *RI, unsigned RA, unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {
  RI->InitMCRegisterInfo(HeronRegDesc, 76, RA, PC, HeronMCRegisterClasses, 27, HeronRegUnitRoots, 39, HeronRegDiffLists, HeronLaneMaskLists, HeronRegStrings, HeronRegClassStrings, HeronSubRegIdxLists, 14,
HeronRegEncodingTable);

  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(HeronDwarfFlavour0Dwarf2L, HeronDwarfFlavour0Dwarf2LSize, false);
    break;
  case 1:
    RI->mapDwarfRegsToLLVMRegs(HeronDwarfFlavour1Dwarf2L, HeronDwarfFlavour1Dwarf2LSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapDwarfRegsToLLVMRegs(HeronEHFlavour0Dwarf2L, HeronEHFlavour0Dwarf2LSize, true);
    break;
  case 1:
    RI->mapDwarfRegsToLLVMRegs(HeronEHFlavour1Dwarf2L, HeronEHFlavour1Dwarf2LSize, true);
    break;
  }
  switch (DwarfFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(HeronDwarfFlavour0L2Dwarf, HeronDwarfFlavour0L2DwarfSize, false);
    break;
  case 1:
    RI->mapLLVMRegsToDwarfRegs(HeronDwarfFlavour1L2Dwarf, HeronDwarfFlavour1L2DwarfSize, false);
    break;
  }
  switch (EHFlavour) {
  default:
    llvm_unreachable("Unknown DWARF flavour");
  case 0:
    RI->mapLLVMRegsToDwarfRegs(HeronEHFlavour0L2Dwarf, HeronEHFlavour0L2DwarfSize, true);
    break;
  case 1:
    RI->mapLLVMRegsToDwarfRegs(HeronEHFlavour1L2Dwarf, HeronEHFlavour1L2DwarfSize, true);
    break;
  }
}

} // end namespace llvm


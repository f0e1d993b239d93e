/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Register Bank Source Fragments                                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_REGBANK_DECLARATIONS
#undef GET_REGBANK_DECLARATIONS
namespace llvm {
namespace Heron {
enum : unsigned {
  InvalidRegBankID = ~0u,
  DoublesID = 0,
  SinglesID = 1,
  VectorsID = 2,
  WordsID = 3,
  NumRegisterBanks,
};
} // end namespace Heron
} // end namespace llvm
#endif // GET_REGBANK_DECLARATIONS

#ifdef GET_TARGET_REGBANK_CLASS
#undef GET_TARGET_REGBANK_CLASS
private:
  static const RegisterBank *RegBanks[];
  static const unsigned Sizes[];

public:
  const RegisterBank &getRegBankFromRegClass(const TargetRegisterClass &RC, LLT Ty) const override;
protected:
  HeronGenRegisterBankInfo(unsigned HwMode = 0);

#endif // GET_TARGET_REGBANK_CLASS

#ifdef GET_TARGET_REGBANK_IMPL
#undef GET_TARGET_REGBANK_IMPL
namespace llvm {
namespace Heron {
const uint32_t DoublesCoverageData[] = {
    // 0-31
    (1u << (Heron::GPRPairRegClassID - 0)) |
    (1u << (Heron::GPRRegClassID - 0)) |
    (1u << (Heron::GPRPair_with_even_in_ArgumentGPRRegClassID - 0)) |
    (1u << (Heron::ArgumentGPRRegClassID - 0)) |
    (1u << (Heron::GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRRegClassID - 0)) |
    (1u << (Heron::GPRPair_with_odd_in_ArgumentGPRRegClassID - 0)) |
    (1u << (Heron::GPRPair_with_odd_in_StackPointerRegClassID - 0)) |
    (1u << (Heron::StackPointerRegClassID - 0)) |
    0,
};
const uint32_t SinglesCoverageData[] = {
    // 0-31
    (1u << (Heron::FPR32RegClassID - 0)) |
    0,
};
const uint32_t VectorsCoverageData[] = {
    // 0-31
    (1u << (Heron::FPR64x3RegClassID - 0)) |
    (1u << (Heron::FPR64RegClassID - 0)) |
    (1u << (Heron::FPR64x2RegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_single0RegClassID - 0)) |
    (1u << (Heron::FPR32RegClassID - 0)) |
    (1u << (Heron::FPR64_with_single0RegClassID - 0)) |
    (1u << (Heron::FPR64x2_with_single0RegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_single2RegClassID - 0)) |
    (1u << (Heron::FPR64x2_with_single2RegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_double2_then_single0RegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID - 0)) |
    (1u << (Heron::VRRegClassID - 0)) |
    (1u << (Heron::VR_with_single0RegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0RegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID - 0)) |
    (1u << (Heron::FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID - 0)) |
    0,
};
const uint32_t WordsCoverageData[] = {
    // 0-31
    (1u << (Heron::ArgumentGPRRegClassID - 0)) |
    (1u << (Heron::GPRRegClassID - 0)) |
    (1u << (Heron::StackPointerRegClassID - 0)) |
    0,
};

constexpr RegisterBank Doubles(/* ID */ Heron::DoublesID, /* Name */ "Pairs", /* CoveredRegClasses */ DoublesCoverageData, /* NumRegClasses */ 27);
constexpr RegisterBank Singles(/* ID */ Heron::SinglesID, /* Name */ "Singles", /* CoveredRegClasses */ SinglesCoverageData, /* NumRegClasses */ 27);
constexpr RegisterBank Vectors(/* ID */ Heron::VectorsID, /* Name */ "Vectors", /* CoveredRegClasses */ VectorsCoverageData, /* NumRegClasses */ 27);
constexpr RegisterBank Words(/* ID */ Heron::WordsID, /* Name */ "gpr", /* CoveredRegClasses */ WordsCoverageData, /* NumRegClasses */ 27);
} // end namespace Heron

const RegisterBank *HeronGenRegisterBankInfo::RegBanks[] = {
    &Heron::Doubles,
    &Heron::Singles,
    &Heron::Vectors,
    &Heron::Words,
};

const unsigned HeronGenRegisterBankInfo::Sizes[] = {
    // Mode = 0 (Default)
    64,
    32,
    192,
    32,
    // Mode = 1 (Wide)
    128,
    32,
    192,
    64,
};

HeronGenRegisterBankInfo::HeronGenRegisterBankInfo(unsigned HwMode)
    : RegisterBankInfo(RegBanks, Heron::NumRegisterBanks, Sizes, HwMode) {
  // Assert that RegBank indices match their ID's
#ifndef NDEBUG
  for (auto RB : enumerate(RegBanks))
    assert(RB.index() == RB.value()->getID() && "Index != ID");
#endif // NDEBUG
}
const RegisterBank &
HeronGenRegisterBankInfo::getRegBankFromRegClass(const TargetRegisterClass &RC, LLT) const {
  constexpr uint32_t InvalidRegBankID = uint32_t(Heron::InvalidRegBankID) & 15;
  static const uint32_t RegClass2RegBank[4] = {
    (uint32_t(InvalidRegBankID) << 0) | // FPR32RegClassID
    (uint32_t(InvalidRegBankID) << 4) | // GPRRegClassID
    (uint32_t(InvalidRegBankID) << 8) | // ArgumentGPRRegClassID
    (uint32_t(InvalidRegBankID) << 12) |
    (uint32_t(InvalidRegBankID) << 16) | // StackPointerRegClassID
    (uint32_t(Heron::DoublesID) << 20) | // GPRPairRegClassID
    (uint32_t(Heron::DoublesID) << 24) | // GPRPair_with_even_in_ArgumentGPRRegClassID
    (uint32_t(Heron::DoublesID) << 28), // GPRPair_with_odd_in_ArgumentGPRRegClassID
    (uint32_t(Heron::DoublesID) << 0) | // GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRRegClassID
    (uint32_t(Heron::DoublesID) << 4) | // GPRPair_with_odd_in_StackPointerRegClassID
    (uint32_t(Heron::VectorsID) << 8) | // FPR64RegClassID
    (uint32_t(Heron::VectorsID) << 12) | // FPR64_with_single0RegClassID
    (uint32_t(Heron::VectorsID) << 16) | // FPR64x2RegClassID
    (uint32_t(Heron::VectorsID) << 20) | // FPR64x2_with_single0RegClassID
    (uint32_t(Heron::VectorsID) << 24) | // FPR64x2_with_single2RegClassID
    (uint32_t(Heron::VectorsID) << 28), // VRRegClassID
    (uint32_t(Heron::VectorsID) << 0) | // VR_with_single0RegClassID
    (uint32_t(Heron::VectorsID) << 4) | // FPR64x3RegClassID
    (uint32_t(Heron::VectorsID) << 8) | // FPR64x3_with_single0RegClassID
    (uint32_t(Heron::VectorsID) << 12) | // FPR64x3_with_single2RegClassID
    (uint32_t(Heron::VectorsID) << 16) | // FPR64x3_with_double2_then_single0RegClassID
    (uint32_t(Heron::VectorsID) << 20) | // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID
    (uint32_t(Heron::VectorsID) << 24) | // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID
    (uint32_t(Heron::VectorsID) << 28), // FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClassID
    (uint32_t(Heron::VectorsID) << 0) | // FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClassID
    (uint32_t(Heron::VectorsID) << 4) | // FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClassID
    (uint32_t(Heron::VectorsID) << 8) // FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0RegClassID
  };
  const unsigned RegClassID = RC.getID();
  if (LLVM_LIKELY(RegClassID < 27)) {
    unsigned RegBankID = (RegClass2RegBank[RegClassID / 8] >> ((RegClassID % 8) * 4)) & 15;
    if (RegBankID != InvalidRegBankID)
      return getRegBank(RegBankID);
  }
  llvm_unreachable(llvm::Twine("Target needs to handle register class ID 0x").concat(llvm::Twine::utohexstr(RegClassID)).str().c_str());
}
} // end namespace llvm
#endif // GET_TARGET_REGBANK_IMPL

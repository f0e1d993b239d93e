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
namespace Wren {
enum : unsigned {
  InvalidRegBankID = ~0u,
  FlagsBankID = 0,
  IntegerBankID = 1,
  NumRegisterBanks,
};
} // end namespace Wren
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
  WrenGenRegisterBankInfo(unsigned HwMode = 0);

#endif // GET_TARGET_REGBANK_CLASS

#ifdef GET_TARGET_REGBANK_IMPL
#undef GET_TARGET_REGBANK_IMPL
namespace llvm {
namespace Wren {
const uint32_t FlagsBankCoverageData[] = {
    // 0-31
    (1u << (Wren::StatusRegClassID - 0)) |
    0,
};
const uint32_t IntegerBankCoverageData[] = {
    // 0-31
    (1u << (Wren::GPRRegClassID - 0)) |
    (1u << (Wren::LowGPRRegClassID - 0)) |
    (1u << (Wren::LowGPR_and_TailGPRRegClassID - 0)) |
    (1u << (Wren::TailGPRRegClassID - 0)) |
    0,
};

constexpr RegisterBank FlagsBank(/* ID */ Wren::FlagsBankID, /* Name */ "Flags", /* CoveredRegClasses */ FlagsBankCoverageData, /* NumRegClasses */ 5);
constexpr RegisterBank IntegerBank(/* ID */ Wren::IntegerBankID, /* Name */ "Integer", /* CoveredRegClasses */ IntegerBankCoverageData, /* NumRegClasses */ 5);
} // end namespace Wren

const RegisterBank *WrenGenRegisterBankInfo::RegBanks[] = {
    &Wren::FlagsBank,
    &Wren::IntegerBank,
};

const unsigned WrenGenRegisterBankInfo::Sizes[] = {
    // Mode = 0 (Default)
    32,
    32,
};

WrenGenRegisterBankInfo::WrenGenRegisterBankInfo(unsigned HwMode)
    : RegisterBankInfo(RegBanks, Wren::NumRegisterBanks, Sizes, HwMode) {
  // Assert that RegBank indices match their ID's
#ifndef NDEBUG
  for (auto RB : enumerate(RegBanks))
    assert(RB.index() == RB.value()->getID() && "Index != ID");
#endif // NDEBUG
}
const RegisterBank &
WrenGenRegisterBankInfo::getRegBankFromRegClass(const TargetRegisterClass &RC, LLT) const {
  static const uint32_t RegClass2RegBank[1] = {
    (uint32_t(Wren::IntegerBankID) << 0) | // GPRRegClassID
    (uint32_t(Wren::IntegerBankID) << 2) | // LowGPRRegClassID
    (uint32_t(Wren::IntegerBankID) << 4) | // TailGPRRegClassID
    (uint32_t(Wren::IntegerBankID) << 6) | // LowGPR_and_TailGPRRegClassID
    (uint32_t(Wren::FlagsBankID) << 8) // StatusRegClassID
  };
  const unsigned RegClassID = RC.getID();
  if (LLVM_LIKELY(RegClassID < 5)) {
    unsigned RegBankID = (RegClass2RegBank[RegClassID / 16] >> ((RegClassID % 16) * 2)) & 3;
    return getRegBank(RegBankID);
  }
  llvm_unreachable(llvm::Twine("Target needs to handle register class ID 0x").concat(llvm::Twine::utohexstr(RegClassID)).str().c_str());
}
} // end namespace llvm
#endif // GET_TARGET_REGBANK_IMPL

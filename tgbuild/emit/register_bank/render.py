"""The C++ for a target's register banks."""

from typing import Final

from tgbuild.emit.register_bank.banks import Bank

_WORD: Final = 32
_NO_BANK: Final = "InvalidRegBankID"


def declarations(target: str, banks: list[Bank]) -> str:
    numbers = "".join([f"  {bank.variable}ID = {number},\n" for number, bank in enumerate(banks)])
    return f"""#ifdef GET_REGBANK_DECLARATIONS
#undef GET_REGBANK_DECLARATIONS
namespace llvm {{
namespace {target} {{
enum : unsigned {{
  InvalidRegBankID = ~0u,
{numbers}  NumRegisterBanks,
}};
}} // end namespace {target}
}} // end namespace llvm
#endif // GET_REGBANK_DECLARATIONS

#ifdef GET_TARGET_REGBANK_CLASS
#undef GET_TARGET_REGBANK_CLASS
private:
  static const RegisterBank *RegBanks[];
  static const unsigned Sizes[];

public:
  const RegisterBank &getRegBankFromRegClass(const TargetRegisterClass &RC, LLT Ty) const override;
protected:
  {target}GenRegisterBankInfo(unsigned HwMode = 0);

#endif // GET_TARGET_REGBANK_CLASS

"""


def definitions(
    target: str, banks: list[Bank], classes: list[str], qualified: list[str], modes: list[str]
) -> str:
    """`classes` and `qualified` name every register class, without and with its namespace."""
    coverage = "".join([_coverage(bank, qualified) for bank in banks])
    instances = "".join([_instance(target, bank, len(classes)) for bank in banks])
    addresses = "".join([f"    &{target}::{bank.variable},\n" for bank in banks])
    sizes = ""
    for mode, name in enumerate(modes):
        sizes += f"    // Mode = {mode} ({name})\n"
        sizes += "".join([f"    {bank.sizes[mode]},\n" for bank in banks])
    return f"""#ifdef GET_TARGET_REGBANK_IMPL
#undef GET_TARGET_REGBANK_IMPL
namespace llvm {{
namespace {target} {{
{coverage}
{instances}}} // end namespace {target}

const RegisterBank *{target}GenRegisterBankInfo::RegBanks[] = {{
{addresses}}};

const unsigned {target}GenRegisterBankInfo::Sizes[] = {{
{sizes}}};

{target}GenRegisterBankInfo::{target}GenRegisterBankInfo(unsigned HwMode)
    : RegisterBankInfo(RegBanks, {target}::NumRegisterBanks, Sizes, HwMode) {{
  // Assert that RegBank indices match their ID's
#ifndef NDEBUG
  for (auto RB : enumerate(RegBanks))
    assert(RB.index() == RB.value()->getID() && "Index != ID");
#endif // NDEBUG
}}
{_bank_of_class(target, banks, classes)}}} // end namespace llvm
#endif // GET_TARGET_REGBANK_IMPL
"""


def _coverage(bank: Bank, qualified: list[str]) -> str:
    words = [f"    // {low}-{low + _WORD - 1}\n" for low in range(0, len(qualified), _WORD)]
    for position in bank.classes:
        low = position - position % _WORD
        words[position // _WORD] += f"    (1u << ({qualified[position]}RegClassID - {low})) |\n"
    body = "".join([f"{word}    0,\n" for word in words])
    return f"const uint32_t {bank.variable}CoverageData[] = {{\n{body}}};\n"


def _instance(target: str, bank: Bank, class_count: int) -> str:
    return (
        f"constexpr RegisterBank {bank.variable}(/* ID */ {target}::{bank.variable}ID, "
        f'/* Name */ "{bank.label}", /* CoveredRegClasses */ {bank.variable}CoverageData, '
        f"/* NumRegClasses */ {class_count});\n"
    )


def _bank_of_class(target: str, banks: list[Bank], classes: list[str]) -> str:
    """The lookup in a packed table, which ends at the last class that has a bank."""
    owners: dict[int, str] = {}
    for bank in banks:
        for position in bank.classes:
            owners[position] = _NO_BANK if position in owners else f"{target}::{bank.variable}ID"
    count = max(owners, default=-1) + 1
    width = 1 << (max(len(banks), 1).bit_length() - 1).bit_length()
    per_word, mask = _WORD // width, (1 << width) - 1
    constant, found = "", "    return getRegBank(RegBankID);"
    if len(owners) < count or _NO_BANK in owners.values():
        constant = f"  constexpr uint32_t {_NO_BANK} = uint32_t({target}::{_NO_BANK}) & {mask};\n"
        found = f"    if (RegBankID != {_NO_BANK})\n  {found}"
    entries = [_entry(owners, classes, position, width, count) for position in range(count)]
    table = "\n".join(entries)
    return f"""const RegisterBank &
{target}GenRegisterBankInfo::getRegBankFromRegClass(const TargetRegisterClass &RC, LLT) const {{
{constant}  static const uint32_t RegClass2RegBank[{-(-count // per_word)}] = {{
{table}
  }};
  const unsigned RegClassID = RC.getID();
  if (LLVM_LIKELY(RegClassID < {count})) {{
    unsigned RegBankID = (RegClass2RegBank[RegClassID / {per_word}] >> \
((RegClassID % {per_word}) * {width})) & {mask};
{found}
  }}
  llvm_unreachable(llvm::Twine("Target needs to handle register class ID 0x")\
.concat(llvm::Twine::utohexstr(RegClassID)).str().c_str());
}}
"""


def _entry(owners: dict[int, str], classes: list[str], position: int, width: int, end: int) -> str:
    shift = position * width % _WORD
    joint = "" if position + 1 == end else "," if shift + width == _WORD else " |"
    comment = f" // {classes[position]}RegClassID" if position in owners else ""
    return f"    (uint32_t({owners.get(position, _NO_BANK)}) << {shift}){joint}{comment}"

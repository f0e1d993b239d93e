#ifdef GET_PrivilegeLevel_DECL
enum PrivilegeLevel {
  Kernel = 0,
  User = 1,
};
#endif

#ifdef GET_ControlRegisters_DECL
const ControlRegister *controlRegisterAt(uint16_t Address);
const ControlRegister *controlRegisterNamed(StringRef Name);
#endif

#ifdef GET_ControlRegisters_IMPL
constexpr ControlRegister ControlRegisters[] = {
  { "vector", 0x100, Kernel }, // 0
  { "cause", 0x101, Kernel }, // 1
  { "clock", 0x800, User }, // 2
 };

const ControlRegister *controlRegisterAt(uint16_t Address) {
  struct KeyType {
    uint16_t Address;
  };
  KeyType Key = {Address};
  struct Comp {
    bool operator()(const ControlRegister &LHS, const KeyType &RHS) const {
      if (LHS.Address < RHS.Address)
        return true;
      if (LHS.Address > RHS.Address)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(ControlRegisters);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Address != Idx->Address)
    return nullptr;

  return &*Idx;
}

const ControlRegister *controlRegisterNamed(StringRef Name) {
  struct IndexType {
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "CAUSE", 1 },
    { "CLOCK", 2 },
    { "VECTOR", 0 },
  };

  struct KeyType {
    std::string Name;
  };
  KeyType Key = {Name.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      int CmpName = StringRef(LHS.Name).compare(RHS.Name);
      if (CmpName < 0) return true;
      if (CmpName > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Name != Idx->Name)
    return nullptr;

  return &ControlRegisters[Idx->_index];
}
#endif

#ifdef GET_ImmediateForms_DECL
const ImmediateForm *immediateFormOf(unsigned Plain);
#endif

#ifdef GET_ImmediateForms_IMPL
constexpr ImmediateForm ImmediateForms[] = {
  { ADD, ADDI }, // 0
  { SHL, SHLI }, // 1
  { XOR, XORI }, // 2
 };

const ImmediateForm *immediateFormOf(unsigned Plain) {
  struct KeyType {
    unsigned Plain;
  };
  KeyType Key = {Plain};
  struct Comp {
    bool operator()(const ImmediateForm &LHS, const KeyType &RHS) const {
      if (LHS.Plain < RHS.Plain)
        return true;
      if (LHS.Plain > RHS.Plain)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(ImmediateForms);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Plain != Idx->Plain)
    return nullptr;

  return &*Idx;
}
#endif

#undef GET_ControlRegisters_DECL
#undef GET_ControlRegisters_IMPL
#undef GET_ImmediateForms_DECL
#undef GET_ImmediateForms_IMPL
#undef GET_PrivilegeLevel_DECL

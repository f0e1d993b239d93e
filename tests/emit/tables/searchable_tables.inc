#ifdef GET_Colors_DECL
enum Colors {
  BLUE = 2,
  GREEN = 1,
  RED = 3,
};
#endif

#ifdef GET_HINT_DECL
enum HintValues {
  Keep = 1,
  Stream = 0,
};
#endif

#ifdef GET_Rows_DECL
llvm::iterator_range<const Row *> rowsOf(uint64_t Wide, unsigned Tint);
const Row *byOpcode(unsigned Opcode);
const Row *byShown(bool Shown, StringRef Name);
const Row *byTint(unsigned Tint);
#endif

#ifdef GET_Rows_IMPL
constexpr Row Rows[] = {
  { "b", b(),  1 + 1 , 0xFFFFFFFFFFFFFFFF, RED, ADD, true }, // 0
  { "a", a(),  1 + 1 , 0x7, GREEN, COPY, false }, // 1
  { "a!", a!(),  1 + 1 , 0x7, BLUE, ADDI, true }, // 2
 };

llvm::iterator_range<const Row *> rowsOf(uint64_t Wide, unsigned Tint) {
  struct KeyType {
    uint64_t Wide;
    unsigned Tint;
  };
  KeyType Key = {Wide, Tint};
  struct Comp {
    bool operator()(const Row &LHS, const KeyType &RHS) const {
      if (LHS.Wide < RHS.Wide)
        return true;
      if (LHS.Wide > RHS.Wide)
        return false;
      if ((unsigned)LHS.Tint < (unsigned)RHS.Tint)
        return true;
      if ((unsigned)LHS.Tint > (unsigned)RHS.Tint)
        return false;
      return false;
    }
    bool operator()(const KeyType &LHS, const Row &RHS) const {
      if (LHS.Wide < RHS.Wide)
        return true;
      if (LHS.Wide > RHS.Wide)
        return false;
      if ((unsigned)LHS.Tint < (unsigned)RHS.Tint)
        return true;
      if ((unsigned)LHS.Tint > (unsigned)RHS.Tint)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Rows);
  auto It = std::equal_range(Table.begin(), Table.end(), Key, Comp());
  return llvm::make_range(It.first, It.second);
}

const Row *byOpcode(unsigned Opcode) {
  struct IndexType {
    unsigned Opcode;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { COPY, 1 },
    { ADD, 0 },
    { ADDI, 2 },
  };

  if ((unsigned)Opcode != std::clamp((unsigned)Opcode, (unsigned)COPY, (unsigned)ADDI))
    return nullptr;

  struct KeyType {
    unsigned Opcode;
  };
  KeyType Key = {Opcode};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Opcode < RHS.Opcode)
        return true;
      if (LHS.Opcode > RHS.Opcode)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Opcode != Idx->Opcode)
    return nullptr;

  return &Rows[Idx->_index];
}

const Row *byShown(bool Shown, StringRef Name) {
  struct IndexType {
    bool Shown;
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { false, "A", 1 },
    { true, "A!", 2 },
    { true, "B", 0 },
  };

  struct KeyType {
    bool Shown;
    std::string Name;
  };
  KeyType Key = {Shown, Name.upper()};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Shown < RHS.Shown)
        return true;
      if (LHS.Shown > RHS.Shown)
        return false;
      int CmpName = StringRef(LHS.Name).compare(RHS.Name);
      if (CmpName < 0) return true;
      if (CmpName > 0) return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Shown != Idx->Shown ||
      Key.Name != Idx->Name)
    return nullptr;

  return &Rows[Idx->_index];
}

const Row *byTint(unsigned Tint) {
  struct IndexType {
    unsigned Tint;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { GREEN, 1 },
    { BLUE, 2 },
    { RED, 0 },
  };

  if ((unsigned)Tint != std::clamp((unsigned)Tint, (unsigned)GREEN, (unsigned)RED))
    return nullptr;

  auto Table = ArrayRef(Index);
  size_t Idx = Tint - GREEN;
  return &Rows[Table[Idx]._index];
}
#endif

#ifdef GET_ShownRows_DECL
const Row *shownRow(unsigned Opcode);
#endif

#ifdef GET_ShownRows_IMPL
constexpr Row ShownRows[] = {
  { ADD }, // 0
  { ADDI }, // 1
 };

const Row *shownRow(unsigned Opcode) {
  if ((unsigned)Opcode != std::clamp((unsigned)Opcode, (unsigned)ADD, (unsigned)ADDI))
    return nullptr;

  auto Table = ArrayRef(ShownRows);
  size_t Idx = Opcode - ADD;
  return &Table[Idx];
}
#endif

#ifdef GET_Words_DECL
#endif

#ifdef GET_Words_IMPL
constexpr Word Words[] = {
  { "w0x" }, // 0
  { "W0x" }, // 1
  { "W0x" }, // 2
  { "w0x" }, // 3
  { "W0X" }, // 4
  { "w0X" }, // 5
  { "w0X" }, // 6
  { "W0X" }, // 7
  { "W0x" }, // 8
  { "w0x" }, // 9
  { "W1x" }, // 10
  { "w1x" }, // 11
  { "W1X" }, // 12
  { "w1X" }, // 13
  { "W1x" }, // 14
  { "w1x" }, // 15
  { "W1X" }, // 16
  { "W1x" }, // 17
  { "w1x" }, // 18
  { "w1X" }, // 19
  { "w2X" }, // 20
  { "W2x" }, // 21
  { "W2X" }, // 22
  { "w2x" }, // 23
  { "w2X" }, // 24
  { "w2x" }, // 25
  { "W2x" }, // 26
  { "W2x" }, // 27
  { "W2X" }, // 28
  { "w2x" }, // 29
  { "w3x" }, // 30
  { "W3x" }, // 31
  { "w3x" }, // 32
  { "W3x" }, // 33
  { "W3X" }, // 34
  { "w3X" }, // 35
  { "w3X" }, // 36
  { "W3x" }, // 37
  { "W3X" }, // 38
  { "w3x" }, // 39
 };
#endif

#ifdef GET_BUILTIN_DECL
const Builtin *lookupBuiltinByFunction(unsigned Function);
#endif

#ifdef GET_BUILTIN_IMPL
constexpr Builtin BuiltinsList[] = {
  { Intrinsic::trap }, // 0
  { Intrinsic::a_first }, // 1
 };

const Builtin *lookupBuiltinByFunction(unsigned Function) {
  struct IndexType {
    unsigned Function;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { Intrinsic::trap, 0 },
    { Intrinsic::a_first, 1 },
  };

  struct KeyType {
    unsigned Function;
  };
  KeyType Key = {Function};
  struct Comp {
    bool operator()(const IndexType &LHS, const KeyType &RHS) const {
      if (LHS.Function < RHS.Function)
        return true;
      if (LHS.Function > RHS.Function)
        return false;
      return false;
    }
  };
  auto Table = ArrayRef(Index);
  auto Idx = std::lower_bound(Table.begin(), Table.end(), Key, Comp());
  if (Idx == Table.end() ||
      Key.Function != Idx->Function)
    return nullptr;

  return &BuiltinsList[Idx->_index];
}
#endif

#ifdef GET_HINT_DECL
const Hint *lookupHintByName(StringRef Name);
const Hint *lookupHintByEncoding(uint8_t Encoding);
#endif

#ifdef GET_HINT_IMPL
constexpr Hint HintsList[] = {
  { "Keep", 0x1 }, // 0
  { "Stream", 0x0 }, // 1
 };

const Hint *lookupHintByName(StringRef Name) {
  struct IndexType {
    const char * Name;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { "KEEP", 0 },
    { "STREAM", 1 },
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

  return &HintsList[Idx->_index];
}

const Hint *lookupHintByEncoding(uint8_t Encoding) {
  struct IndexType {
    uint8_t Encoding;
    unsigned _index;
  };
  static const struct IndexType Index[] = {
    { 0x0, 1 },
    { 0x1, 0 },
  };

  if ((uint8_t)Encoding != std::clamp((uint8_t)Encoding, (uint8_t)0x0, (uint8_t)0x1))
    return nullptr;

  auto Table = ArrayRef(Index);
  size_t Idx = Encoding - 0x0;
  return &HintsList[Table[Idx]._index];
}
#endif

#undef GET_BUILTIN_DECL
#undef GET_BUILTIN_IMPL
#undef GET_Colors_DECL
#undef GET_HINT_DECL
#undef GET_HINT_IMPL
#undef GET_Rows_DECL
#undef GET_Rows_IMPL
#undef GET_ShownRows_DECL
#undef GET_ShownRows_IMPL
#undef GET_Words_DECL
#undef GET_Words_IMPL

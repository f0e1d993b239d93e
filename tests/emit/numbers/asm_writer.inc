  /* 0 */ "second \000"
  /* 0 */ "r0\000"
bool TitInstPrinter::printAliasInstr(const MCInst *MI, uint64_t Address, const MCSubtargetInfo &STI, raw_ostream &OS) {
    {AliasPatternCond::K_Imm, uint32_t(-2147483648)},
    {AliasPatternCond::K_Imm, uint32_t(2)},
    {AliasPatternCond::K_Imm, uint32_t(1)},
    {AliasPatternCond::K_Imm, uint32_t(6)},
    /* 0 */ "highest\0"
    /* 8 */ "middle\0"
    /* 15 */ "lowest\0"
    /* 22 */ "bits\0"

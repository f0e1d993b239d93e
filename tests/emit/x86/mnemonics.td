include "Shrike.td"

// Enough mnemonics for llvm-tblgen's hash table to grow twice.
foreach number = !range(26) in
  def STEP#number : X86Inst<number, Raw, "step" # number>;

def PUSH8 : X86Inst<0x40, Raw, "push{b}\t{here|there}">;
def PUSH16 : X86Inst<0x41, Raw, "push{w}\t{here|there}">;
let isPseudo = true in def PUSH_FIRST : X86Inst<0x42, Raw, "{shove|push}">;
def HOP : X86Inst<0x50, AddedCondition, "hop${cond}x\t$to">;
let isCodeGenOnly = true, ForceDisassemble = true in def FORCED : X86Inst<0x43, Raw, "two words">;

// These have none.
def MARKER : X86Inst<0, 0, "marker">;
def GUARD : X86Inst<0x44, PrefixByte, "guard">;
let isCodeGenOnly = true in def HIDDEN : X86Inst<0x45, Raw, "hidden">;
let isAsmParserOnly = true in def SPELLING : X86Inst<0x46, Raw, "spelling">;
let AsmVariantName = "NonParsable" in def GUARDED : X86Inst<0x47, Raw, "guard\tpush">;

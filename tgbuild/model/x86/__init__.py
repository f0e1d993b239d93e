"""How X86 describes its instructions, for the backends that serve that target alone.

    forms          the values of `FormBits`, which say where an instruction's operands go
    encodings      the prefixes, opcode and flags of each def of class `X86Inst`
    mnemonics      the first word of each one's assembly string
    signatures     the kinds of its operands
    operand_kinds  whether an operand is a register, memory or an immediate, and how wide

Encodings and mnemonics are cached apart, for each chunk of opcodes.
"""

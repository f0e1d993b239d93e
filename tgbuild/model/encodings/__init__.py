"""How instructions are encoded in machine code, for encoders and decoders alike.

    selection        which record holds an instruction's `Inst` in each hardware mode
    fixed_length     an `Inst` of type `bits`, as constant bits and fields of operands
    variable_length  an `Inst` of type `dag`, as constant bits and segments of operands
    operand_slots    the slot that a field or a segment stands for, and its custom encoder
    patterns         the bits by which a decoder knows an encoding, and its soft fails
    operand_sources  where a decoder finds each operand, and its custom decoder

Bit 0 is always the least significant bit of the encoded instruction.
"""

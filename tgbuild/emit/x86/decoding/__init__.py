"""The tables that X86's disassembler looks an instruction up in.

The disassembler sums up the prefixes that it has read as *attributes*, and reduces those to a
*context*. An opcode map, a context and an opcode byte select a *cell*, in which the ModRM byte
decides on the instruction. Each instruction *claims* some ModRM bytes in some cells.

    contexts            the contexts, their names and their ranks
    prefix_contexts     the context for each set of attributes
    own_context         the context that an instruction asks for
    inheritance         the further contexts in which it is valid
    forms               for each form, its ModRM bytes and the fields that hold its operands
    operand_names       how each kind of operand is encoded in each field, and its type
    operand_specifiers  the encoding and type of each operand of an instruction
    claims              reads a chunk of instructions                          (cached)
    decisions           settles the claims on a block of 16 opcodes of one map (cached)
    rendering           numbers instructions and tables, and writes them

Sets of ModRM bytes are bit masks, and only cells that are claimed exist.
"""

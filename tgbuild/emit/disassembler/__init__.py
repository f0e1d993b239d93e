"""`-gen-disassembler`: the tables that lead from an instruction's bits to its opcode and operands.

    placement   which hardware modes' tables an encoding goes into
    encodings   each chunk of instructions as patterns, conditions and decoders
    decoders    the C++ that extracts the operands of one encoding
    splitting   which field tells a set of patterns apart best
    tree        a table's rows, from its patterns alone; large branches are queries of their own
    conflicts   the report on patterns that no field tells apart
    table_text  a table's bytes and comments, once opcodes and indices are known
    functions   the C++ functions that the tables' indices select from
    routines    LLVM's own interpreter of the tables, from a stub
    tables      the join: it numbers decoders and conditions, and puts the output together

WebAssembly and X86 have forms of their own.
"""

"""`-gen-instr-info`: the opcode enum, the descriptors, and what else is looked up by opcode.

Each section of the file is a query. Most are built from a *column*: one fact about every
instruction, which `columns` reads a chunk of instructions at a time. Only `opcodes` reads line
numbers, so moving a def to another line redoes nothing else.
"""

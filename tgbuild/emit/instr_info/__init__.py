"""`-gen-instr-info`: the opcode enum, the descriptors, and what else is looked up by opcode.

Each part of the file is a query, and most join a column that `columns` reads in chunks. Only
`opcodes` looks at positions, so a shifted line redoes nothing else.
"""

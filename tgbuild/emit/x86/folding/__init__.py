"""Folding replaces a register operand and its load or store with one operand in memory.

    survey      the register forms and memory forms in a chunk of opcodes
    pairing     which register form each memory form belongs to
    entries     the table and the flags of a pair
    exceptions  what the tree lists by hand
    flags       the names of an entry's flags

Only the surveys are cached. The rest reads few records, and takes one pass over the surveys.
"""

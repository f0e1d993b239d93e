"""`-gen-asm-matcher`: the tables with which an assembler finds the instruction that a line means.

A *matchable* is one way to write an instruction: its own syntax or an alias's, in one variant. It
has a mnemonic and a *form*: the *match class* of each written operand, the features that it needs,
and the *conversion* that makes the machine instruction's operands from the written ones.

    words -> statements -> written_operands -> results -> conversions     one query for each chunk,
                                                              |           in `matchables`
    register_sets -> match_classes -> order -> match_table <--+           one merge
                          |                        |
                     class_tables ------------->  emit  <--- stub (LLVM's routines)

`features`, `register_names` and `mnemonic_aliases` render sections that need no instruction.
"""

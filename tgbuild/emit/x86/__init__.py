"""The backends that serve X86 alone. All of them build on `tgbuild.model.x86`.

mnemonic_tables  -gen-x86-mnemonic-tables
instr_mapping    -gen-x86-instr-mapping, worked out in `mapping`
fold_tables      -gen-x86-fold-tables, worked out in `folding`
disassembler     -gen-disassembler for a target named X86, worked out in `decoding`
exception_lists  the hand-written lists that llvm-tblgen is compiled with
"""

"""The assembly syntax of instructions, for printers and parsers alike.

variants         picks one dialect out of an `AsmString`
aliases          an `InstAlias`: its instruction, and what it passes to each operand
alias_arguments  checks those arguments against the operands
"""

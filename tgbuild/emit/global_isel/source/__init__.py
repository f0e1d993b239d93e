"""Turns the source of a pattern into the match tree of a rule.

    tree                       walks the source: each operation becomes a matched instruction
     +- opcode_choice          which generic opcode it has
     +- fragment_predicates    the checks on the instruction as a whole
     +- inputs                 which child of the node is which operand
     +- operand_forms          what kind of thing an operand is, and the checks for that kind
     +- captures               which operands are kept for a predicate's C++ code

A pattern may have several troubles. The one reported is the first that this walk meets.
"""

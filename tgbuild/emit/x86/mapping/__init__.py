"""Finds other forms of an instruction. A result maps keys to keys, in opcode order.

exceptions   what the tree lists by hand
namesakes    forms that are found by their names
compression  shorter encodings of EVEX instructions, most of them found by their fields
"""

"""Turns the result of a pattern into the actions of a rule.

    tree                        walks the result: each instruction in it is built
     +- recipes                 for each instruction: its opcode, inputs and register classes
     |   +- machine_instructions    what its def declares
     +- operands                the action that adds an input which is not built itself
     +- schedule                numbers instructions and temporaries, and orders their actions

A pattern may have several troubles. The one reported is the first that this walk meets.
"""

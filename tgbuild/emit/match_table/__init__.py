"""The match table: the byte code that GlobalISel's selectors and combiners both run.

A backend describes each *rule* as a tree of *checks* and a list of *actions*. Both are *steps*:
an opcode of the table with its arguments, which knows its size in bytes.

    checks, actions, matches    the steps, and the tree of instructions that a rule matches
        |  Rule
    listing                     puts a rule's checks in order, and names its conditions
    batch_builder, lines        turns each distinct step into a line of C++
        |  Batch                stored, and independent of all other batches
    declarations                numbers the types and features of all batches
    priority                    sorts all rules
    grouping                    hoists the conditions that neighbours share; stored by opcode
    layout                      makes a tree of switches, blocks and rules, each with its size
        |  Part
    table                       writes offsets, labels and rule ids around the lines
    executor                    writes the C++ around the table, with predicate_functions

A *condition* is a check on the root instruction that may be *hoisted*: tested once for a run of
rules instead of in each. Only the stages after `Batch` are repeated after every edit.
"""

"""`-gen-global-isel-combiner`: the rules that rewrite generic machine instructions.

A *combine rule* has a list of patterns to match and a list to apply. A *pattern* is one
instruction with its operands, a use of a *fragment*, a *builtin*, a list of opcodes, or C++ code.
Patterns are tied together only by the names of their operands.

    reading, fragments      dags to `patterns`
    rules                   a rule's two `scopes`, and its roots
    inference, validation   give operands their types, and refuse what cannot be lowered
        |  CombineRule      `dump` prints it
    lowering                one rule of the match table for each choice of alternatives,
    matching, applying      with its checks, its actions, and its C++ (see `expansion`)
        |  CompiledRule     stored, and shared by all combiners
    numbering               lists one combiner's rules, and fills in their numbers
    frame, routines         the C++ around the table; the long routines come from a stub

All rules of the input are compiled, whether or not a combiner lists them. So their diagnostics are
stored as `remarks`, and are reported only by the combiners that do.
"""

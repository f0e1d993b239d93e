"""`-gen-global-isel`: the match table of the GlobalISel instruction selector.

1. Each chunk of patterns is *imported*: a pattern becomes a *rule*, which is a tree of checks and
   a list of actions, or is skipped for a reason. A chunk keeps its rules as finished lines of text.
2. All rules are sorted by priority, and those of one root opcode are *grouped*: the leading
   *conditions* that neighbours share are hoisted out of them.
3. The table is joined from the chunks' lines. Only this step knows offsets, labels, rule ids,
   hardware mode numbers and anonymous numbers, so only it is repeated after every edit.
"""

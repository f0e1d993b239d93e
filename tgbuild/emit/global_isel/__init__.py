"""`-gen-global-isel`: the GlobalISel instruction selector of a target.

To *import* a pattern is to make a rule of the match table from it. A pattern that GlobalISel
cannot express is *skipped*, with a reason. Patterns are imported a chunk at a time, and the result
is stored, so an edit to one pattern imports only its chunk again.

    pattern
       |   source/      what it matches becomes the rule's checks       (with equivalents)
       |   result/      what it produces becomes the rule's actions     (with register_classes)
    Rule
       |   importing    gathers a chunk's rules, and the verdict on each of its patterns
    Batch
       |   emit         has `match_table` sort, group and write the rules of all batches
       |   selector     writes the C++ around the table                 (with fragment_code)
    output
"""

"""Typed selection patterns, shared by the instruction selectors.

Emitters call `catalog.pattern_chunks`, and then `storage.loading.load_patterns` on each chunk. They
get `pattern.Pattern` objects, whose trees are made of `tree.Node`.

    `Pattern` and `Instruction` defs, a chunk at a time (storage/chunks)
       |
       v
    inference/parsing -> rewrites -> fragments -> fixed_point -> templates
      dags to trees      source and   PatFrags     types narrow   shared by patterns
       |                 result       inlined      by `rules`     of one shape
       v
    expansion/variants -> storage/packing       cached for each chunk
      commuted forms        |
                            v
                         catalog                duplicates, inferred flags, numbers
                            |
                            v
                  storage/loading -> expansion/modes -> Pattern
                                     a copy for each hardware mode

`sd_nodes`, `symbols`, `predicates` and `instruction_facts` read the defs that patterns mention.
`deduction` and `predicate_code` answer further questions of the DAG selector.
"""

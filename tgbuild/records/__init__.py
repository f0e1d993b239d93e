"""Evaluates an input into records, stores them, and lets emitters read them.

    outline --> evaluate --> incremental --> probes --+--> database         for emitters
                   ^          (snapshot)              |
                   +---- reuse ---+                   +--> evaluated_input  for the engine

`loading` runs these stages. `state` owns everything that they keep in memory for one input.

An emitter uses `database`, `values`, `reporting`, `required_fields` and `sets`. Every read through
those is noted for the query that is running, so that it runs again only if the answer changes.

Terms are defined in the modules that own them: *probe* in `probes`, *placeholder* in `anonymous`,
*step* in `budget`, and *chunk* and *snapshot* in `incremental`.
"""

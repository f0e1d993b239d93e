"""Memoises the work of emitters, and repeats only the part that an edit reaches.

    queries -> memo -> runs -> traces -+-> the trace holds: load the stored result
       |        ^                      |
       |        |                      +-> otherwise: run the query, and store a new trace
       +-> sharing

Emitters use `queries`, `chunking` and `positions`. `traces` defines the *trace*, the record of what
a run read.
`sharing` spreads many calls over processes, and `inspection` explains stored runs to the user.
"""

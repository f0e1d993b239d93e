"""Stores an evaluation as a snapshot, and updates one after an edit.

    old snapshot -> reuse <-> changes
                      |
    outline ----> evaluation -> chunks, value_pool -> new snapshot

`evaluation` walks the statements, and evaluates those that `reuse` cannot keep from the old
snapshot. `chunks` stores the defs, and `snapshot` lists the chunks; each defines its term.
`comparison` says how two snapshots differ.
"""

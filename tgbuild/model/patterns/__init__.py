"""Typed selection patterns, shared by the instruction selectors.

Emitters start at `catalog.pattern_chunks` and `loading.load_patterns`. A pattern's way there is
`parsing`, `fragments` (inlining), `inference`, `typing_rewrites`, `variants` and `packing`, which
`chunks` drives.
"""

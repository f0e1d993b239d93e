"""The register bank: registers, sub-registers, units and classes.

Registers, sub-register indices, units and classes are named by their position, counted from 0. The
C++ enums of registers and indices keep 0 for "none", so their values are one more. A set of any of
them is an integer mask.

Each stage is a query that reads only the fields it needs:

    catalog -> sub_registers -> composition -> lanes
       |             |
       +-> classes --+-> hierarchy -> matching
       |                     |
       +-> units ------------+-> weights -> pressure

Instruction selectors use `selection` alone.
"""

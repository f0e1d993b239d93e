"""Finds all sub-registers of each register, and gives each an index there.

The *parts* of a register are the sub-registers that its def lists. The rules are:

1. A register has its parts, at the indices that it lists.
2. It inherits the sub-registers of its parts. Each keeps its index if that is still free, and an
   earlier part has the first claim. One that finds its index taken is *displaced*.
3. A displaced sub-register is reached through a *holder*, another sub-register that has it, so
   its index is a composite of two. A composite that is known already is preferred.
4. The index of a covered part is the concatenation of the indices of that part's own parts.
5. A covered register also has each covered register whose parts it all has. Such a sub-register
   is *implied*, and its index is the concatenation of the indices of those parts.
6. No register lies inside itself, and no sub-register has two indices in one register.

An index that these rules need and the target does not declare is made up. Such indices are
numbered as they are made, so the order in which registers are handled is part of the output.

Say that RED and GREEN are the parts of WARM, and BLUE and ALPHA those of COOL, both at `first`
and `second`. If PIXEL lists WARM at `front` and COOL at `back`, it inherits RED at `first`, and
the displaced BLUE at `back_then_first`. If all are covered, a register MIDDLE that lists GREEN
and BLUE is implied, at `second_back_then_first`.

    parts -> inherited -> pieces -> implied -> graph -> traversal
    (1)      (2, 3, 6)    (4)       (5)
"""

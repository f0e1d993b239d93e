"""LLVM's long C++ routines, taken from the user's own llvm-tblgen and never from this package.

A backend writes a *stub*: a tiny target of our own with the same switches as the real input.
llvm-tblgen's output for that holds the routines, and the backend puts its own tables among them.
"""

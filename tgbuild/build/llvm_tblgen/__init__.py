"""The real llvm-tblgen: which one goes with a tree, and running it."""

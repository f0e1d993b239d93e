"""What each LLVM release fixes. A release that is not here is delegated whole."""

"""`-gen-pseudo-lowering`: replaces a pseudo-instruction with one real instruction."""

"""One package per backend: compute, then render."""

"""`-gen-fast-isel`: the selector for single nodes that become single instructions."""

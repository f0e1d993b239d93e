"""The copies of a typed pattern: one for each hardware mode and each operand order."""

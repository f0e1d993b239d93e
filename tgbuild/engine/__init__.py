"""Memoised queries: what each one read, and whether that still holds."""

"""Puts results on disk."""

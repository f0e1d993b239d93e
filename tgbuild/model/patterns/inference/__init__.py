"""Parses patterns, inlines their fragments and infers their types."""

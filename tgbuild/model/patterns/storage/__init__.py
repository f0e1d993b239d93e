"""Typed patterns in chunks, and their stored form."""

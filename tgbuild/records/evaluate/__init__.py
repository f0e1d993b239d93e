"""Evaluates TableGen statements into classes and records."""

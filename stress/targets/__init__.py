"""Seeded generators of small targets, one for each kind of backend."""

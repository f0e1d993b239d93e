"""Stores an evaluation as a snapshot, and updates one after an edit."""

"""Runs a project's outputs as doit tasks."""

"""Configuration, doit tasks and output files."""

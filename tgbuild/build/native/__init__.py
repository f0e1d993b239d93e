"""Runs tgbuild's own backends, and those that users write."""

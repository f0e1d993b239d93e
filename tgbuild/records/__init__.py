"""Evaluation, and the read-only record API that notes every read."""

"""Finished results under keys that other builds can find, here and on a server."""

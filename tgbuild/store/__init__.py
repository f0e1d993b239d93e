"""Checksummed cache entries, on disk and on a shared server."""

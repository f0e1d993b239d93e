"""An incremental TableGen."""

__version__ = "0.1.0"

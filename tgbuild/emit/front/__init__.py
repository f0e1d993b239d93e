"""The actions that print records."""

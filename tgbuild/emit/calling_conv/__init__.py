"""`-gen-callingconv`: the functions that assign arguments to registers and stack slots."""

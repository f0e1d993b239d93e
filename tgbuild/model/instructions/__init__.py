"""What an `Instruction` record says, in separate views so that a user reads only what it needs."""

"""What emitters share: registers, hardware modes, instructions and patterns."""

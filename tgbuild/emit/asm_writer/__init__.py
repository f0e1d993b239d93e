"""`-gen-asm-writer`: prints instructions, register names and aliases as assembly text."""

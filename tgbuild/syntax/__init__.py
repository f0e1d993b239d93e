"""From bytes to syntax trees: preprocessor, lexer, grammar, positions and diagnostics."""

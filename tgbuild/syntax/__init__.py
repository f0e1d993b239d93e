"""Reads the text of an input into statements, and a statement into a syntax tree.

    sources -> preprocessor, lexer -> segments -> includes -> outline -> parser -> tree

The *outline* is the flat list of an input's top-level statements. It is made without parsing, and a
statement is parsed only when it has to be evaluated.
"""

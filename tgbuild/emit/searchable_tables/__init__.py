"""`-gen-searchable-tables`: enums, constant tables, and functions that search those.

    descriptions, legacy   what the input asks for
    enums, columns         the entries of an enum, and the cells of a table with their order
    lookups, tables        the C++

Each enum and each table is a query of its own.
"""

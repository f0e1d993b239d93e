"""Evaluates TableGen statements into classes and records.

    evaluator -> statement_reader -> inheritance -> expansion -> symbol_table
                       |                  |             |
          value_reader, operator_reader   +------+------+
                       |                         |
                       +------------------> substitution -> operators, lookups

The readers turn a syntax tree into values and into *pending* records, whose fields may still hold
variables. Inheriting from a class, using a multiclass and unrolling a loop each substitute values
for some of those. A def enters the symbol table once a last pass has resolved its own fields.
"""

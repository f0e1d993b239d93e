"""`-gen-dag-isel`: the byte table that SelectionDAG's matcher interprets.

Each stage hands the next plain data, and the first and third are cached in pieces:

1. `matchers` turns each chunk of patterns into matchers, whose codes `steps` defines. `checks`
   tests the source, and `contraction` fuses those steps. `results` builds the result, by the rules
   in `result_parts` and `node_flags`.
2. `ordering` sorts all matchers, and `branches` splits them where the trie is sure to fork.
3. `factoring` merges the matchers of each branch into a `trie`, and `listing` stores it as lines,
   which `encoding` spells in the release's `notation`.
4. `numbering` numbers the predicates and their like, `table` fills in sizes and offsets, and
   `functions` writes the C++ that the table calls.
"""

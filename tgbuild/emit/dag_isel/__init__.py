"""`-gen-dag-isel`: the byte table that SelectionDAG's matcher interprets.

Each stage hands the next plain data, and the first and third are cached in pieces:

1. `matchers` turns each chunk of patterns into matchers: `checks` tests the
   source, `results` builds the result, `shortening` fuses steps. `steps` defines their codes.
2. `ordering` sorts all matchers, and `branches` splits them where the trie is sure to fork.
3. `factoring` merges the matchers of each branch into a `trie`, and `listing` stores it as lines,
   which `encoding` spells.
4. `numbering` settles what depends on the whole table, `table` fills in sizes and offsets, and
   `functions` writes the C++ that the table calls.
"""

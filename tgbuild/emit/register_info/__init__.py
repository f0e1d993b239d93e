"""`-gen-register-info`. Each table of the output is a query, so an edit redoes only its own."""

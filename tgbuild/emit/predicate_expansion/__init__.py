"""C++ for the predicates over machine instructions that several backends print."""

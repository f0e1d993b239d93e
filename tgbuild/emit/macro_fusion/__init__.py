"""`-gen-macro-fusion-pred`: tests of whether two neighbouring instructions fuse."""

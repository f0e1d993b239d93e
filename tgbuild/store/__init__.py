"""Content-addressed msgpack files, and the locks around them."""

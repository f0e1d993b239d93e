include "Wren.td"
include "Encodings.td"

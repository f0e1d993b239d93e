// Constraints with and without modes.

include "Plover.td"

def a : SDNode<"PloverISD::A", SDTypeProfile<1, 1, [SDTCisVT<0, Word>, SDTCisVT<1, i32>]>>;
def b : SDNode<"PloverISD::B", SDTypeProfile<1, 1, [SDTCisSameAs<0, 1>]>>;

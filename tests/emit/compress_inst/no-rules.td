include "Prelude.td"

def Bare : Target;

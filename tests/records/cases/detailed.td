// args: -print-detailed-records
// Checks where each class, def and field is said to be.
defvar answer = 42;
class Plain;
class Sized<int bytes, string unit = "B"> : Plain { int Bytes = bytes; field string Unit = unit; }
class OnlyArguments<int n> { assert n, "zero"; }
multiclass Inner { def _a : Sized<1> { let Bytes = 2; } }
multiclass Outer { defm _i : Inner; }
let Unit = "KB" in
defm x : Outer;
def : Plain { code Text = [{a}]; }

// `outer` and `inner` are declared to compose into `nested`, which no register
// bears out. `both` is declared as a concatenation, so none is made up for it.
include "Prelude.td"
def Torn : Target;

let Namespace = "Torn" in {
  def inner : SubRegIndex<8>;
  def outer : SubRegIndex<16>;
  def nested : SubRegIndex<8, -1> { let ComposedOf = [outer, inner]; }
  def first : SubRegIndex<8>;
  def second : SubRegIndex<8, 8>;
  def third : SubRegIndex<8, 16>;
  def both : SubRegIndex<16, 8> { let CoveringSubRegIndices = [second, third]; }

  class Nest<list<Register> parts, list<SubRegIndex> indices> : Register<""> {
    let SubRegs = parts;
    let SubRegIndices = indices;
    let CoveredBySubRegs = !gt(!size(parts), 1);
  }

  foreach n = 0...4 in
    def B#n : Register<"">;
  def H0 : Nest<[B0], [inner]>;
  def H1 : Nest<[B1], [inner]>;
  def W0 : Nest<[H0], [outer]>;
  def W1 : Nest<[H1], [outer]>;
  def PAIR : Nest<[B3, B4], [first, second]>;
  def TRIO : Nest<[B2, B3, B4], [first, second, third]>;
}

def Words : RegisterClass<"Torn", [i32], 32, (add W0, W1, TRIO)>;

// No instruction's syntax starts with literal text.
include "Prelude.td"
include "Encodings.td"

def Toy : Target;
def R0 : Register<"r0"> { let Namespace = "Toy"; }
def G : RegisterClass<"Toy", [i32], 32, (add R0)>;
def MOVE : Instruction {
  let Namespace = "Toy";
  let InOperandList = (ins G:$a);
  let AsmString = "$a = 0";
}

// A target in which each pattern of `instregex` gets a machine model of its own.

include "Prelude.td"

def Tit : Target;
def R0 : Register<"r0"> { let Namespace = "Tit"; }
def Regs : RegisterClass<"Tit", [i32], 32, (add R0)>;

class Named : Instruction { let Namespace = "Tit"; }

multiclass Selecting<string pattern> {
  def _model : SchedMachineModel { let CompleteModel = false; }
  defvar model = !cast<SchedMachineModel>(NAME # "_model");
  def _core : Processor<NAME, model>;
  let SchedModel = model in {
    def _write : SchedWriteRes<[]>;
    def _override : InstRW<[!cast<SchedWrite>(NAME # "_write")], (instregex pattern)>;
  }
}

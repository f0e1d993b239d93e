// No namespace, sub-registers, DWARF numbers or callee-saved lists; a class
// without members and an alternative order without any.
include "Prelude.td"
def Bare : Target;

def A : Register<"a"> { let CostPerUse = [1, 2]; }
def BA : Register<"ba"> { let HWEncoding = {1, ?, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ?, 1}; }
def "it's" : Register<"quoted"> { let CostPerUse = []; }

def All : RegisterClass<"", [i16], 16, (add BA, A)> {
  let AltOrders = [(add), (add A)];
  let AltOrderSelect = [{ return Rev; }];
  let Weight = 7;
  let GlobalPriority = true;
}
def Same : RegisterClass<"", [i16], 16, (add All)> { let CopyCost = -2; }
def None : RegisterClass<"", [i16], 16, (add)>;

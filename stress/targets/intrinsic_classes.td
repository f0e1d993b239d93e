// All that the backends for intrinsics read, with no target around it.
// A signature is given as its type codes, since the backends do not look inside it.

class IntrinsicProperty<bit applies = false> {
  bit IsDefault = applies;
}
foreach name = ["NoMem", "ReadMem", "WriteMem", "ArgMemOnly", "InaccessibleMemOnly",
                "InaccessibleMemOrArgMemOnly", "NoReturn", "NoCallback", "NoFree", "Cold",
                "NoDuplicate", "NoMerge", "Convergent", "Speculatable", "HasSideEffects",
                "StrictFP", "NoCreateUndefOrPoison"] in
  def Intr#name : IntrinsicProperty;
foreach name = ["NoSync", "WillReturn"] in
  def Intr#name : IntrinsicProperty<true>;
foreach name = ["Commutative", "Throws"] in
  def "" # name : IntrinsicProperty;

class Place;
foreach name = ["InaccessibleMem", "TargetMem0", "TargetMem1"] in
  def "" # name : Place;
class AtPlaces<list<Place> places> : IntrinsicProperty {
  list<Place> MemLoc = places;
}
class IntrRead<list<Place> places> : AtPlaces<places>;
class IntrWrite<list<Place> places> : AtPlaces<places>;

// Position 0 is the result.
class AtPosition<int position> : IntrinsicProperty {
  int ArgNo = position;
}
class NoCapture<int at> : AtPosition<at>;
class NoAlias<int at> : AtPosition<at>;
class NoUndef<int at> : AtPosition<at>;
class NonNull<int at> : AtPosition<at>;
class Returned<int at> : AtPosition<at>;
class ReadOnly<int at> : AtPosition<at>;
class WriteOnly<int at> : AtPosition<at>;
class ReadNone<int at> : AtPosition<at>;
class ImmArg<int at> : AtPosition<at>;
class Align<int at, int boundary> : AtPosition<at> {
  int Align = boundary;
}
class Dereferenceable<int at, int size> : AtPosition<at> {
  int Bytes = size;
}
class Range<int at, int from, int to> : AtPosition<at> {
  int Lower = from;
  int Upper = to;
}

class Detail;
class ArgName<string label> : Detail {
  string Name = label;
}
class ImmArgPrinter<string function> : Detail {
  string FuncName = function;
}
class ArgInfo<int at, list<Detail> details> : AtPosition<at> {
  list<Detail> Properties = details;
}

class IIT_Base<int value> {
  int Number = value;
}
class LLVMType;
class TypeInfoGen<list<int> codes, bit overloaded = false> {
  list<LLVMType> Types = [];
  list<int> TypeSig = codes;
  bit isOverloaded = overloaded;
}

class SDNodeProperty;
def SDNPMemOperand : SDNodeProperty;

class Intrinsic<string target, list<IntrinsicProperty> properties = [],
                TypeInfoGen signature = TypeInfoGen<[0]>> {
  string TargetPrefix = target;
  string LLVMName = "";
  TypeInfoGen TypeInfo = signature;
  list<LLVMType> RetTypes = [];
  list<IntrinsicProperty> IntrProperties = properties;
  bit DisableDefaultAttributes = true;
  list<SDNodeProperty> Properties = [];
}

class InClang<string builtin> {
  string ClangBuiltinName = builtin;
}
class InMicrosoft<string builtin> {
  string MSBuiltinName = builtin;
}

// LLVM 21.1 demands this list, and allows an intrinsic fewer results than it has items.
defvar IIT_RetNumbers = !range(3);

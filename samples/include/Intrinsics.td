// Intrinsics: functions that the compiler knows, and that patterns match like nodes.

class IntrinsicProperty {
  bit IsDefault = false;
}

// Without any of the first four, an intrinsic may read and write all memory.
foreach property = ["IntrNoMem", "IntrReadMem", "IntrWriteMem", "IntrArgMemOnly",
                    "IntrHasSideEffects", "IntrConvergent", "Commutative"] in
  def "" # property : IntrinsicProperty;

// The parameter, counted from 0, has to be a constant.
class ImmArg<int parameter> : IntrinsicProperty {
  int ArgNo = !add(parameter, 1);
}

class LLVMType<ValueType type> {
  ValueType VT = type;
}
class LLVMQualPointerType : LLVMType<iPTR>;

def iAny : ValueType<0>;

foreach type = [i32, i64, f32, f64, v4i32, v4f32] in
  def llvm_#type#_ty : LLVMType<type>;
def llvm_anyint_ty : LLVMType<iAny>;
def llvm_ptr_ty : LLVMQualPointerType;

class TypeInfoGen<list<LLVMType> types> {
  list<LLVMType> Types = types;
  bit isOverloaded = !not(!empty(!filter(type, types, !eq(type.VT, iAny))));
}

// `def int_wren_foo` is the function llvm.wren.foo.
class Intrinsic<list<LLVMType> results, list<LLVMType> parameters,
                list<IntrinsicProperty> properties = []> : SDPatternOperator {
  string LLVMName = "";
  string TargetPrefix = "";
  list<LLVMType> RetTypes = results;
  TypeInfoGen TypeInfo = TypeInfoGen<!listconcat(results, parameters)>;
  list<IntrinsicProperty> IntrProperties = properties;
  bit DisableDefaultAttributes = true;
}

def int_trap : Intrinsic<[], [], [IntrNoMem, IntrHasSideEffects]>;

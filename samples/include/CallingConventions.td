// How arguments and results get their registers and stack slots.

class CCAction;

// The actions are tried in turn until one has found the value a place.
class CallingConv<list<CCAction> steps> {
  list<CCAction> Actions = steps;
  bit Entry = false;   // Other files may call its function.
  bit Custom = false;  // Its function is written by hand.
}

// ---- Conditions -------------------------------------------------------------

class CCPredicateAction<CCAction action> : CCAction {
  CCAction SubAction = action;
}
class CCIfType<list<ValueType> types, CCAction action> : CCPredicateAction<action> {
  list<ValueType> VTs = types;
}
class CCIf<string test, CCAction action> : CCPredicateAction<action> {
  string Predicate = test;
}

// ---- Places -----------------------------------------------------------------

// In bytes. Zero stands for what the type itself needs.
class StackSlot<int bytes, int alignment> : CCAction {
  int Size = bytes;
  int Align = alignment;
}
class CCAssignToStack<int bytes, int alignment> : StackSlot<bytes, alignment>;
class CCPassByVal<int bytes, int alignment> : StackSlot<bytes, alignment>;

class CCAssignToReg<list<Register> choices> : CCAction {
  list<Register> RegList = choices;
}
class CCAssignToRegTuple<list<string> choices> : CCAction {
  list<string> RegList = choices;
}
class CCAssignToRegAndStack<list<Register> choices, int bytes, int alignment>
    : StackSlot<bytes, alignment> {
  list<Register> RegList = choices;
}

// A shadow is used up along with the place.
class CCAssignToRegWithShadow<list<Register> choices, list<Register> shadows> : CCAction {
  list<Register> RegList = choices;
  list<Register> ShadowRegList = shadows;
}
class CCAssignToStackWithShadow<int bytes, int alignment, list<Register> shadows>
    : StackSlot<bytes, alignment> {
  list<Register> ShadowRegList = shadows;
}

class CCDelegateTo<CallingConv other> : CCAction {
  CallingConv CC = other;
}
class CCCustom<string function> : CCAction {
  string FuncName = function;
}

// ---- Changes of type, which later actions see -------------------------------

class Retyping<ValueType type> : CCAction {
  ValueType DestTy = type;
}
class CCPromoteToType<ValueType type> : Retyping<type>;
class CCPromoteToUpperBitsInType<ValueType type> : Retyping<type>;
class CCBitConvertToType<ValueType type> : Retyping<type>;
class CCTruncToType<ValueType type> : Retyping<type>;
class CCPassIndirect<ValueType type> : Retyping<type>;

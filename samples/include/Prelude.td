// The classes that the samples describe their targets with.
//
// llvm-tblgen finds classes and fields by name, so the names here are the ones
// it looks for. Only what the supported backends read is declared.

#ifndef PRELUDE_TD
#define PRELUDE_TD

// ---- Value types ------------------------------------------------------------

// `LLVMName` picks one of the types that are built into the generator.
class ValueType<int bitCount, string builtin = NAME> {
  string Namespace = "MVT";
  string LLVMName = builtin;
  int Size = bitCount;
#ifdef LLVM_21
  int Value = !getdagarg<int>(typeNumbers, builtin);
#endif
}

foreach width = [1, 8, 16, 32, 64, 128] in
  def i#width : ValueType<width>;
foreach width = [16, 32, 64] in
  def f#width : ValueType<width>;

def v2i32 : ValueType<64>;
def v2f32 : ValueType<64>;
foreach vector = ["v16i8", "v8i16", "v4i32", "v2i64", "v4f32", "v2f64"] in
  def "" # vector : ValueType<128, vector>;

def untyped : ValueType<8, "Untyped">;
def OtherVT : ValueType<0, "Other">;
def Glue : ValueType<0>;
def isVoid : ValueType<0>;
def iPTR : ValueType<0>;

// ---- Hardware modes ---------------------------------------------------------

class Predicate;

class HwMode<list<Predicate> conditions> {
  list<Predicate> Predicates = conditions;
#ifdef LLVM_21
  string Features = "+" # !tolower(NAME);
#endif
}
def DefaultMode : HwMode<[]>;

// A sub-class adds `Objects`, with one entry for each of `Modes`.
class HwModeSelect<list<HwMode> modes> {
  list<HwMode> Modes = modes;
}

class ValueTypeByHwMode<list<HwMode> modes, list<ValueType> types>
    : HwModeSelect<modes>, ValueType<0, "INVALID_SIMPLE_VALUE_TYPE"> {
  list<ValueType> Objects = types;
}

// ---- Sub-register indices ---------------------------------------------------

class SubRegRange<int bitCount, int firstBit = 0> {
  int Size = bitCount;
  int Offset = firstBit;
}

class SubRegRangeByHwMode<list<HwMode> modes, list<SubRegRange> ranges>
    : HwModeSelect<modes> {
  list<SubRegRange> Objects = ranges;
}

// -1 stands for an unknown size or offset.
class SubRegIndex<int bitCount, int firstBit = 0> {
  string Namespace = "";
  int Size = bitCount;
  int Offset = firstBit;
  SubRegRangeByHwMode SubRegRanges = ?;
  list<SubRegIndex> ComposedOf = [];
  list<SubRegIndex> CoveringSubRegIndices = [];
}

// ---- Registers --------------------------------------------------------------

class RegAltNameIndex {
  string Namespace = "";
  RegAltNameIndex FallbackRegAltNameIndex = ?;
}
def NoRegAltName : RegAltNameIndex;

class Register<string spelling> {
  string Namespace = "";
  string AsmName = spelling;
  list<RegAltNameIndex> RegAltNameIndices = [];
  list<string> AltNames = [];
  bits<16> HWEncoding = 0;
  int PositionOrder = 0;

  list<Register> SubRegs = [];
  list<SubRegIndex> SubRegIndices = [];
  bit CoveredBySubRegs = false;
  list<Register> Aliases = [];

  list<int> DwarfNumbers = [];
  list<int> CostPerUse = [0];
  bit isConstant = false;
  bit isArtificial = false;
}

class DwarfRegAlias<Register original> {
  Register DwarfAlias = original;
}

// Makes one register from the n-th element of each column.
class RegisterTuples<list<SubRegIndex> indices, list<dag> columns,
                     list<string> spellings = []> {
  list<SubRegIndex> SubRegIndices = indices;
  list<dag> SubRegs = columns;
  list<string> RegAsmNames = spellings;
}

// ---- Register classes -------------------------------------------------------

class RegInfo<int bitCount, int spillBits, int spillAlignment> {
  int RegSize = bitCount;
  int SpillSize = spillBits;
  int SpillAlignment = spillAlignment;
}

class RegInfoByHwMode<list<HwMode> modes, list<RegInfo> sizes>
    : HwModeSelect<modes> {
  list<RegInfo> Objects = sizes;
}

class DAGOperand;
class RegisterClassLike : DAGOperand;

class RegisterClass<string space, list<ValueType> types, int spillAlignment,
                    dag members> : RegisterClassLike {
  string Namespace = space;
  dag MemberList = members;
  list<ValueType> RegTypes = types;

  // The size is that of the first type, unless one of these gives another.
  int Size = 0;
  RegInfoByHwMode RegInfos = ?;
  int Alignment = spillAlignment;

  bit isAllocatable = true;
  list<dag> AltOrders = [];
  code AltOrderSelect = [{}];
  int AllocationPriority = 0;
  bit GlobalPriority = false;
  bit GeneratePressureSet = true;
  int Weight = ?;
  int CopyCost = 1;

  int BaseClassOrder = ?;
  bits<8> TSFlags = 0;
}

class RegisterCategory<list<RegisterClass> members> {
  list<RegisterClass> Classes = members;
}

class CalleeSavedRegs<dag saved> {
  dag SaveList = saved;
  dag OtherPreserved = ?;
}

// ---- Set operators ----------------------------------------------------------

def sequence;
def decimate;
def interleave;

// The others (add, sub, and, shl, trunc, rotl, rotr) are selection DAG nodes too.

// ---- Instructions and their selection ---------------------------------------

include "Instructions.td"
include "InstructionTests.td"
include "Scheduling.td"
include "GenericOpcodes.td"
include "SelectionDAG.td"
include "Intrinsics.td"
include "GlobalISel.td"

#endif

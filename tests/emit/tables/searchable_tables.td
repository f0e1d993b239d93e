// Every kind of cell and of lookup.

include "Wren.td"
include "SearchableTables.td"

class Color<string label, bits<4> value> {
  string Label = label;
  bits<4> Value = value;
}
def Red : Color<"RED", 3>;
def Green : Color<"GREEN", 1>;
def Blue : Color<"BLUE", 2>;
def Colors : GenericEnum<"Color"> {
  let NameField = "Label";
  let ValueField = "Value";
}

class Row<string name, bits<64> wide, Color color, Instruction instruction, bit shown = true> {
  string Name = name;
  string Call = name # "()";
  code Body = [{ 1 + 1 }];
  bits<64> Wide = wide;
  Color Tint = color;
  Instruction Opcode = instruction;
  bit Shown = shown;
}
def : Row<"b", -1, Red, ADD>;
def : Row<"a!", 7, Blue, ADDI>;
def : Row<"a", 7, Green, COPY, false>;

def Rows : GenericTable<"Row", ["Name", "Call", "Body", "Wide", "Tint", "Opcode", "Shown"]> {
  string TypeOf_Call = "code";
  string TypeOf_Tint = "Colors";
  let PrimaryKey = ["Wide", "Tint"];
  let PrimaryKeyName = "rowsOf";
  let PrimaryKeyReturnRange = true;
}
def byTint : SearchIndex<Rows, ["Tint"]>;
def byShown : SearchIndex<Rows, ["Shown", "Name"]>;
let EarlyOut = true in
def byOpcode : SearchIndex<Rows, ["Opcode"]>;

// Their opcodes follow one another.
def ShownRows : GenericTable<"Row", ["Opcode"]> {
  let FilterClassField = "Shown";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "shownRow";
}

// Rows that differ in case alone are ties, which an unstable sort shuffles.
class Word<string text> {
  string Text = text;
}
foreach number = 0...39 in
  def : Word<!if(!and(number, 4), "W", "w") # !and(!mul(number, 7), 3) # !if(!and(number, 8), "X", "x")>;
def Words : GenericTable<"Word", ["Text"]>;

let TargetPrefix = "a" in
def int_a_first : Intrinsic<[], []>;

class Builtin<Intrinsic function> : SearchableTable {
  let SearchableFields = ["Function"];
  let EnumNameField = ?;
  Intrinsic Function = function;
}
def : Builtin<int_a_first>;
def : Builtin<int_trap>;

class Hint<bits<2> encoding> : SearchableTable {
  let SearchableFields = ["Name", "Encoding"];
  let EnumValueField = "Encoding";
  string Name = NAME;
  bits<2> Encoding = encoding;
}

// What a def adds or overrides is no part of the table.
let SearchableFields = ["Name"] in {
  def Keep : Hint<1> { bit Extra = true; }
  def Stream : Hint<0> { bit Extra = false; }
}

// Keys and enumerators at the ends of 64 bits, and cells that are longer.

include "SearchableTables.td"

class Row<int number> {
  int Number = number;
  bits<64> Key = number;
  bits<66> Long = { 0b10, Key };
}
def Greatest : Row<0x7FFFFFFFFFFFFFFF>;
def Least : Row<0x8000000000000000>;
def Negative : Row<-1>;
def Wide : Row<0x100000000>;

def ByNumber : GenericEnum<"Row"> { let ValueField = "Number"; }
def ByBits : GenericEnum<"Row"> { let ValueField = "Long"; }
def Rows : GenericTable<"Row", ["Long", "Key"]> {
  let PrimaryKey = ["Key"];
  let PrimaryKeyName = "find";
  let PrimaryKeyEarlyOut = true;
}

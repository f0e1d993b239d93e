// Enums and constant tables with one entry for each def of a class.

class GenericEnum<string entries> {
  string FilterClass = entries;
  string NameField = ?;   // Unset: the name of the def.
  string ValueField = ?;  // Unset: counted in name order.
}

// A def may add `string TypeOf_X`, to say that field X is "code" or which enum it belongs to.
class GenericTable<string rows, list<string> columns> {
  string FilterClass = rows;
  string FilterClassField = ?;  // Names a bit that a row has to have set.
  string CppTypeName = rows;
  list<string> Fields = columns;

  // The table is sorted by this key, and the function of that name searches it.
  list<string> PrimaryKey = ?;
  string PrimaryKeyName = ?;
  bit PrimaryKeyEarlyOut = false;
  bit PrimaryKeyReturnRange = false;
}

// One more function, named like the def. It compares strings without regard to case.
class SearchIndex<GenericTable table, list<string> key> {
  GenericTable Table = table;
  list<string> Key = key;
  bit EarlyOut = false;
}

// The short way: a class that derives from this one gets a table of all its fields.
class SearchableTable {
  list<string> SearchableFields = [];
  string EnumNameField = "Name";
  string EnumValueField = ?;
}

// args: -print-records
// Every turn of the loop has the same name for the defm, and the first def of a name stays.
multiclass Pair<int n> {
  def _low { int N = n; }
  if !lt(NAME, "b") then
    def _early { string Owner = NAME; }
}
foreach i = [4, 5] in
  defm : Pair<i>;

// args: -print-records
// Checks every operator, folded at once and while its operands are still open.
class Thing<int n = 0> { int N = n; }
class Special : Thing<7>;
def one : Thing<1>;
def two : Special;
def op;
class All<int i, string s, list<int> l, dag d, Thing t, bits<4> b> {
  list<int> Arithmetic = [!add(i, 1, 2), !sub(i, 9), !mul(i, -3), !div(-7, i), !shl(i, 62),
                          !sra(-64, i), !srl(-1, i), !logtwo(i), !and(i, 6), !or(i, 8), !xor(i, 1),
                          !not(i), !mul(i, 0x7fffffffffffffff)];
  list<bit> Comparisons = [!eq(i, 3), !ne(s, "x"), !lt(s, "b"), !le(i, b), !gt(i, 3), !ge(i, 3),
                           !eq(t, one), !match(s, "^[[:alpha:]]+-(1|2){2}$")];
  list<string> Strings = [!strconcat(s, "!", s), !subst("-", "+", s), !substr(s, 1, 2),
                          !substr(s, 2), !toupper(s), !tolower(s), !interleave(l, ", "),
                          !cast<string>(i), !cast<string>(t), !repr(l), s # i, [{raw "x"}] # s];
  list<int> Sizes = [!size(s), !size(l), !size(d), !empty(l), !find(s, "1"), !find(s, "1", 4),
                     !head(l), l[1], !isa<Special>(t), !exists<Thing>(s), !initialized(i), t.N];
  list<list<int>> Lists = [!tail(l), !listconcat(l, [9], l), !listsplat(i, 2), !listremove(l, [5]),
                           !range(i), !range(l), !range(9, i, -2), l[2...0], l[0, 2,], l # l,
                           !listflatten([l, [i]]), !foreach(x, l, !mul(x, i)),
                           !filter(x, l, !gt(x, i))];
  int Fold = !foldl(0, l, sum, x, !add(sum, x));
  string Choice = !cond(!lt(i, 0) : "negative", !eq(i, 3) : !if(b{0}, "odd", "even"), true : "?");
  list<dag> Dags = [!con(d, (op 9:$z)), !dag(op, l, ["a", ?, "c"]), !setdagop(d, one),
                    !setdagopname(d, s), !setdagarg(d, "x", t), !setdagname(d, 1, s),
                    !foreach(x, (op t, one), !subst(one, two, x)), (!getdagop(d) i)];
  int Argument = !getdagarg<int>(d, 0);
  list<string> Names = [!getdagname(d, 0), !getdagopname(d)];
  list<Thing> Found = !instances<Thing>("^t");
  bits<8> Bits = {b{0-1}, 0b10, b};
}
def all : All<3, "aB-12", [4, 5, 6], (op:$head 1:$x, one, $y), two, 0b1001>;

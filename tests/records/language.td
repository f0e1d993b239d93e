// Uses every construct that incremental evaluation treats specially, one statement to a line.
class Node;
class Tag<int n> { int N = n; }
class Box<int n, Tag t = Tag<!add(n, 1)>> { int N = n; Tag T = t; Tag Late = Tag<N>; }
class Named { string Self = NAME; }
class Marker;
class Link<Node next> { Node Next = next; }
class Node { int Weight = 1; list<Node> Children = []; }
deftype Byte = bits<8>;
defvar base = 10;
defvar sizes = [1, 2, 3];
def leaf0 : Node { let Weight = 2; }
def leaf1 : Node, Marker { let Weight = 3; }
def tree : Node { let Children = [leaf0, leaf1]; let Weight = !add(leaf0.Weight, base); }
def link : Link<tree>;
def indirect { int W = !head(link.Next.Children).Weight; }
def marked { list<bit> M = !foreach(c, tree.Children, !isa<Marker>(c)); }
defvar heavy = !filter(c, tree.Children, !gt(c.Weight, 2));
def counted { int N = !size(heavy); }
def : Box<1>;
def : Box<1>;
def first : Box<base>;
def second : Box<11> { Byte B = 5; }
multiclass Pair<int n> { def _a : Box<n>; def : Box<!add(n, 20)>, Named; }
multiclass Quad<int n> { defm _x : Pair<n>; defm : Pair<!add(n, 4)>; }
defm p : Pair<3>;
defm : Pair<4>;
defm q : Quad<5>, Marker;
foreach i = sizes in def each#i : Box<i>;
foreach i = 0...2 in def : Tag<i>;
let Weight = 7 in {
defvar local = !add(base, 2);
def inner0 : Node { int L = local; }
let Children = [leaf0] in {
def inner1 : Node { Tag T = Tag<local>; }
}
def inner2 : Node;
}
defset list<Node> Group = {
def member0 : Node;
class Member<int w> : Node { let Weight = w; }
def member1 : Member<4>;
foreach i = [5, 6] in def : Member<i>;
}
def total { int Sum = !foldl(0, Group, sum, m, !add(sum, m.Weight)); }
def probe { bit Has = !exists<Node>("inner2"); list<Link> All = !instances<Link>(); }
if !exists<Node>("leaf2") then def with_leaf2; else def without_leaf2;
def leaf2 : Node;
def by_name { Node N = !cast<Node>("leaf" # 1); int W = N.Weight; }
def shown { string S = !repr(leaf1); }
class Unused<int x> { int Y = 8; }
dump "weight " # !cast<string>(tree.Weight);
assert !lt(tree.Weight, 1000), "too heavy";
def encoded { bits<4> op; bits<8> Inst = {op, 0b1010}; dag D = (leaf0 leaf1:$a, Tag<9>:$b); }

def op;
def other;
class Shifts<int count> {
  list<int> Results = [!shl(3, count), !sra(-300, count), !srl(-300, count)];
}
class Dags<dag given> {
  dag Same = (!getop(given) 1);
  dag Changed = !setop(given, other);
  dag Joined = !con(given, (op:$second 2));
}
def Whole : Shifts<64>, Dags<(op:$first 1)>;
def Over : Shifts<65>;
def Under : Shifts<-1>;

// args: -print-records
// llvm-tblgen drops these initializers without a message.
def op;
def a {
  bit Flag = 1;
  int Mixed = !cond(true: Flag, false: 5);
  string Nameless = !getdagopname((op 1));
  string Pasted = "x" # !getdagopname((op 1));
  string Named = !getdagopname((op:$n 1));
}

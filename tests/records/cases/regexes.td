// args: -print-records
def a {
  list<bit> Repeats = [!match("aaab", "^(a*)*b$"), !match("aaac", "^(a|aa)+b"),
                       !match("abab", "^(ab){2}$"), !match("ababab", "^(ab){1,2}$"),
                       !match("b", "^a{0,}b?$"), !match("a{", "a{"), !match("", "()")];
  list<bit> Anchors = [!match("ab", "a$*b"), !match("ab", "a^b"), !match("a b", "[[:<:]]b"),
                       !match("ab", "[[:<:]]b"), !match("ab c", "b[[:>:]]")];
  list<bit> BackReferences = [!match("abab", "^(a.)\\1$"), !match("abac", "^(a.)\\1$")];
  list<bit> Brackets = [!match("]", "[]a]"), !match("Q", "[^[:lower:]]"), !match("-", "[a-]")];
  list<bit> Collating = [!match("a-b", "a[[.-.]]b"), !match("ab", "a[[=b=]]"),
                         !match("a~", "a[[.tilde.]]"), !match("5", "[[.zero.]-[.four.]]")];
}

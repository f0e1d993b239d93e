// Where operands go in an instruction word. The operands that the syntax mentions pick the layout.
// Opcodes 48 to 55 have the short layouts, which fill only the low half of the word.

class Format<bits<6> opcode, string syntax> {
  bits<4> dst;
  bits<4> test;
  bits<4> left;
  bits<16> right;
  bits<16> value;
  bits<16> port;
  bits<20> at;
  bits<22> to;

  defvar names = ["$dst", "$test", "$left", "$right", "$value", "$port", "$at", "$to"];
  defvar used = !interleave(!filter(name, names, !ge(!find(syntax, name), 0)), " ");
  defvar layout = !if(!eq(opcode{5...3}, 0b110), "short ", "") # used;

  field bits<32> Inst = !cond(
      !eq(layout, "$dst $left $right") : {opcode, dst, left, 0b00, right},
      !eq(layout, "$dst $value")       : {opcode, dst, 0b000000, value},
      !eq(layout, "$dst $port")        : {opcode, dst, 0b000000, port},
      !eq(layout, "$dst $at")          : {opcode, dst, 0b00, at},
      !eq(layout, "$value $at")        : {opcode, value{3...0}, 0b00, at},
      !eq(layout, "$test $to")         : {opcode, test, to},
      !eq(layout, "$to")               : {opcode, 0b0000, to},
      !eq(layout, "short $dst $right") : {0b0000000000000000, opcode, dst, right{5...0}},
      !eq(layout, "short $dst $value") : {0b0000000000000000, opcode, dst, value{5...0}},
      !eq(layout, "short $dst $at")    : {0b0000000000000000, opcode, dst{2...0}, at{18...16}, at{5...2}},
      true                             : {opcode, 0b00000000000000000000000000});
}

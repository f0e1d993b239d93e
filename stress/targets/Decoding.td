// What a disassembler reads beside the samples' prelude. It is for encodings.py.

include "Prelude.td"
include "Encodings.td"

class Decodable : InstructionEncoding {
  string DecoderNamespace = "";
  string DecoderMethod = "";
  bit hasCompleteDecoder = true;
}

class Op<dag results, dag arguments> : Instruction, Decodable {
  let Namespace = "Odd";
  let OutOperandList = results;
  let InOperandList = arguments;
  bit isAsmParserOnly = false;
}

// An encoding that is not an instruction.
class Form : Decodable {
  string Namespace = "Odd";
  bit isPseudo = false;
  int Size = 0;
  list<Predicate> Predicates = [];
}

class AdditionalEncoding<Instruction original> : Form {
  Instruction AliasOf = original;
}

class DecodedBy<string method, bit isComplete = true> {
  string DecoderMethod = method;
  bit hasCompleteDecoder = isComplete;
}

def R0 : Register<"r0">;
def R1 : Register<"r1">;
def Low : RegisterClass<"Odd", [i32], 32, (add R0)>;
def All : RegisterClass<"Odd", [i32], 32, (add R0, R1)>, DecodedBy<"decodeAll">;

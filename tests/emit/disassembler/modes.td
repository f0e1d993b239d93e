// Encodings and register classes that depend on the hardware mode.

include "Decoding.td"

def Odd : Target;
def Narrow : HwMode<[]>;
def Wide : HwMode<[]>;
def ByMode : RegClassByHwMode<[Wide, DefaultMode], [All, Low]>;
def Named : RegClassByHwMode<[Wide], [All]>, DecodedBy<"decodeNamed">;

class Byte<bits<6> major> : Form {
  let Size = 1;
  bits<2> a;
  bits<8> Inst = {major, a};
}
def InNarrow : Byte<1>;
def InWide : Byte<2> { let DecoderNamespace = "Alt"; }

def CHANGING : Op<(outs), (ins ByMode:$a)> {
  let EncodingInfos = EncodingByHwMode<[Wide, Narrow], [InWide, InNarrow]>;
}
foreach space = ["", "Alt", "Other"] in
  def STEADY#space : Op<(outs), (ins Low:$unencoded)> {
    let Size = 1;
    let DecoderNamespace = space;
    bits<8> Inst = 0xff;
  }

// What Heron selects beyond the patterns that its instructions carry.

def : Pat<(simm12:$value), (ADDI X0, simm12:$value)>;

multiclass Access<ValueType type, Load reader, Store writer> {
  def : Pat<(type (load GPR:$base)), (reader $base, 0)>;
  def : Pat<(type (load (add GPR:$base, simm12:$offset))), (reader $base, simm12:$offset)>;
  def : Pat<(store type:$value, GPR:$base), (writer $value, $base, 0)>;
  def : Pat<(store type:$value, (add GPR:$base, simm12:$offset)),
            (writer $value, $base, simm12:$offset)>;
}

defm : Access<WordVT, LOAD, STORE>;

let Predicates = [HasFloat] in
defm : Access<f64, FLOAD_D, FSTORE_D>;

def : Pat<(HeronPair GPR:$low, GPR:$high), (REG_SEQUENCE GPRPair, $low, even, $high, odd)>;

let Predicates = [HasVector] in {
  // The elements of a vector are registers of their own.
  def : Pat<(extractelt (v2f64 VR:$vector), 0), (EXTRACT_SUBREG $vector, double0)>;
  def : Pat<(extractelt (v2f64 VR:$vector), 1), (EXTRACT_SUBREG $vector, double1)>;

  def : Pat<(v4i32 (bitconvert (v4f32 VR:$vector))), (v4i32 VR:$vector)>;
  def : Pat<(v4f32 (bitconvert (v4i32 VR:$vector))), (v4f32 VR:$vector)>;
}

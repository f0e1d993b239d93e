// Masks of more than one word, fields that several features set, and hardware modes.

include "Tit.td"

def NOP : Op<?>;

foreach number = 0...69 in
  def F#number : SubtargetFeature<"f" # number> {
    let FieldName = "Field" # !and(number, 7);
    let Value = !if(!and(number, 8), "false", "true");
  }
def Level2 : SubtargetFeature<"level2"> {
  let Desc = "The second level";
  let FieldName = "Level";
  let Value = "2";
  let Implies = [F3, F68];
}
def Hidden : SubtargetFeature<""> { let FieldName = "Flags[1]"; }
def : Processor<"all", NoSchedModel, [Level2], [F69, Hidden]>;

def Wide : HwMode<[Predicate<"isWide()", (any_of F1, (not F2))>,
                   Predicate<"isNew()", (all_of F4)>]>;
def Narrow : HwMode<[Predicate<"isNarrow()">]>;
def Word : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def Sizes : RegInfoByHwMode<[Narrow], [RegInfo<16, 16, 16>]>;

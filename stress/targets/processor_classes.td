// What the backends for TargetParser read, on top of the samples' prelude.
// With WITH_ARCHITECTURES defined, -gen-arm-target-def prints AArch64's tables too.

include "Prelude.td"

class Feature<string spelling, list<SubtargetFeature> implied = []> : SubtargetFeature<spelling> {
  let Implies = implied;
}
class Setting<string member, string value> : SubtargetFeature<""> {
  let FieldName = member;
  let Value = value;
}
class Cpu<string spelling, list<SubtargetFeature> features = []>
    : Processor<spelling, NoSchedModel, features>;

// ---- RISC-V -----------------------------------------------------------------

class RISCVExtension<string spelling, int major, int minor, list<SubtargetFeature> implied = []>
    : Feature<spelling, implied> {
  int MajorVersion = major;
  int MinorVersion = minor;
  bit Experimental = !eq(!find(spelling, "experimental-"), 0);
}
class RISCVExtensionBitmask<int group, int position> {
  int GroupID = group;
  int BitPos = position;
}
class RISCVProfile<string spelling, list<SubtargetFeature> members> : Feature<spelling, members> {
  bit Experimental = !eq(!find(spelling, "experimental-"), 0);
}
class RISCVProcessorModel<string spelling, list<SubtargetFeature> features, string isa = "",
                          list<int> identity = [0, 0, 0]> : Cpu<spelling, features> {
  string DefaultMarch = isa;
  int MVendorID = identity[0];
  int MArchID = identity[1];
  int MImpID = identity[2];
}
class RISCVTuneProcessorModel<string spelling> : Cpu<spelling>;

// ---- Arm --------------------------------------------------------------------

class Extension<string spelling, list<SubtargetFeature> implied = [], string shown = "",
                string alias = ""> : Feature<spelling, implied> {
  string ArchExtKindSpelling = "aek_" # NAME;
  string ArchFeatureName = "FEAT_" # NAME;
  string UserVisibleName = shown;
  string UserVisibleAlias = alias;
  let Desc = "About " # spelling;
}
class ExtensionWithMArch;
class FMVExtension<string spelling, string extension> {
  string Name = spelling;
  string BackendFeature = extension;
  string FeatureBit = "BIT_" # spelling;
  string PriorityBit = "RANK_" # spelling;
}
class ProcessorModel<string spelling, list<SubtargetFeature> features> : Cpu<spelling, features>;
class ProcessorAlias<string spelling, string meaning> {
  string Name = spelling;
  string Alias = meaning;
}

#ifdef WITH_ARCHITECTURES
class Architecture64<int major, int minor, string profile, list<SubtargetFeature> implied = [],
                     list<Extension> defaults = []> : Feature<NAME, implied> {
  int Major = major;
  int Minor = minor;
  string Profile = profile;
  list<Extension> DefaultExts = defaults;
}
#endif

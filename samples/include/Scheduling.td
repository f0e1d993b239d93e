// Processors, and what instructions cost on them.

// ---- Itineraries: the stages that an instruction goes through ---------------

class FuncUnit;
class Bypass;
def NoBypass : Bypass;

// The next stage starts `advance` cycles later; -1 stands for when this one ends.
class InstrStage<int duration, list<FuncUnit> anyOf, int advance = -1> {
  int Cycles = duration;
  list<FuncUnit> Units = anyOf;
  int TimeInc = advance;
  int Kind = 0;
}

class InstrItinData<InstrItinClass subject, list<InstrStage> steps,
                    list<int> readyAt = [], list<Bypass> shortcuts = []> {
  InstrItinClass TheClass = subject;
  list<InstrStage> Stages = steps;
  list<int> OperandCycles = readyAt;
  list<Bypass> Bypasses = shortcuts;
  int NumMicroOps = 1;
}

class ProcessorItineraries<list<FuncUnit> units, list<Bypass> shortcuts,
                           list<InstrItinData> entries> {
  list<FuncUnit> FU = units;
  list<Bypass> BP = shortcuts;
  list<InstrItinData> IID = entries;
}
def NoItineraries : ProcessorItineraries<[], [], []>;

// ---- Machine models and processors ------------------------------------------

class SchedMachineModel {
  // A negative number leaves the choice to LLVM.
  int IssueWidth = -1;
  int MicroOpBufferSize = -1;
  int LoopMicroOpBufferSize = -1;
  int LoadLatency = -1;
  int HighLatency = -1;
  int MispredictPenalty = -1;

  bit PostRAScheduler = false;
  bit EnableIntervals = false;
  ProcessorItineraries Itineraries = NoItineraries;

  // A complete model describes every instruction that needs no unsupported feature.
  bit CompleteModel = false;
  list<Predicate> UnsupportedFeatures = [];
  bit FullInstRWOverlapCheck = true;
}
def NoSchedModel : SchedMachineModel;

class Processor<string spelling, SchedMachineModel model,
                list<SubtargetFeature> features = [], list<SubtargetFeature> tuning = []> {
  string Name = spelling;
  SchedMachineModel SchedModel = model;
  ProcessorItineraries ProcItin = NoItineraries;
  list<SubtargetFeature> Features = features;
  list<SubtargetFeature> TuneFeatures = tuning;
}

// Most of what follows belongs to one model.
class ModelPart {
  SchedMachineModel SchedModel = ?;
}

// ---- Resources --------------------------------------------------------------

class ProcResourceKind;

class ProcResourceUnits<ProcResourceKind what, int count> : ModelPart {
  ProcResourceKind Kind = what;
  int NumUnits = count;
  ProcResourceKind Super = ?;
  int BufferSize = -1;
}

def OwnKind : ProcResourceKind;
class ProcResource<int count> : ProcResourceKind, ProcResourceUnits<OwnKind, count>;

class ProcResGroup<list<ProcResource> anyOf> : ProcResourceKind, ModelPart {
  list<ProcResource> Resources = anyOf;
  int BufferSize = -1;
}

// ---- Writes and reads -------------------------------------------------------

class SchedWrite : SchedReadWrite;
class SchedRead : SchedReadWrite;
def ReadDefault : SchedRead;

class WriteSequence<list<SchedWrite> steps, int times = 1> : SchedWrite, ModelPart {
  list<SchedWrite> Writes = steps;
  int Repeat = times;
}

class WriteCost<list<ProcResourceKind> needed, int delay> : ModelPart {
  list<ProcResourceKind> ProcResources = needed;
  int Latency = delay;
  int NumMicroOps = 1;
  // Left empty, each resource is held for the first cycle.
  list<int> AcquireAtCycles = [];
  list<int> ReleaseAtCycles = [];

  bit BeginGroup = false;
  bit EndGroup = false;
  bit SingleIssue = false;
  bit RetireOOO = false;
  bit Unsupported = false;
}

class WriteRes<SchedWrite subject, list<ProcResourceKind> needed, int delay = 1>
    : WriteCost<needed, delay> {
  SchedWrite WriteType = subject;
}
class SchedWriteRes<list<ProcResourceKind> needed, int delay = 1>
    : SchedWrite, WriteCost<needed, delay>;

// The operand may come `slack` cycles late, if it comes from one of `sources`.
class ReadSlack<int slack, list<SchedWrite> sources> : ModelPart {
  int Cycles = slack;
  list<SchedWrite> ValidWrites = sources;
  list<int> CycleTunables = [];
  bit Unsupported = false;
}

class ReadAdvance<SchedRead subject, int slack, list<SchedWrite> sources = []>
    : ReadSlack<slack, sources> {
  SchedRead ReadType = subject;
}
class SchedReadAdvance<int slack, list<SchedWrite> sources = []>
    : SchedRead, ReadSlack<slack, sources>;

// ---- Variants: costs that depend on the operands ----------------------------

class SchedTest;

class SchedPredicate<code condition> : SchedTest {
  code Predicate = condition;
}
class MCSchedPredicate<MCInstPredicate test> : SchedTest {
  MCInstPredicate Pred = test;
}
class FeatureSchedPredicate<SubtargetFeature needed> : SchedTest {
  SubtargetFeature Feature = needed;
}
def Otherwise : MCSchedPredicate<AlwaysTrue>;

class SchedPredicateCombiner<list<SchedTest> tests> : SchedTest {
  list<SchedTest> Predicates = tests;
}
class AllOfSchedPreds<list<SchedTest> tests> : SchedPredicateCombiner<tests>;
class AnyOfSchedPreds<list<SchedTest> tests> : SchedPredicateCombiner<tests>;
class NotSchedPred<SchedTest test> : SchedPredicateCombiner<[test]>;

// C++ that comes before all tests.
class PredicateProlog<code statements> {
  code Code = statements;
}
class HwModePredicateProlog<code statements> {
  code Code = statements;
}

class SchedVar<SchedTest test, list<SchedReadWrite> result> {
  SchedTest Predicate = test;
  list<SchedReadWrite> Selected = result;
}

class SchedVariant<list<SchedVar> options> : ModelPart {
  list<SchedVar> Variants = options;
  // Whether each selected write or read is for an operand of its own.
  bit Variadic = false;
}
class SchedWriteVariant<list<SchedVar> options> : SchedWrite, SchedVariant<options>;
class SchedReadVariant<list<SchedVar> options> : SchedRead, SchedVariant<options>;

// ---- How a model departs from what the instructions say ---------------------

def instrs;
def instregex;

class InstRW<list<SchedReadWrite> instead, dag members> : ModelPart {
  list<SchedReadWrite> OperandReadWrites = instead;
  dag Instrs = members;
}

class ItinRW<list<SchedReadWrite> instead, list<InstrItinClass> members> : ModelPart {
  list<SchedReadWrite> OperandReadWrites = instead;
  list<InstrItinClass> MatchedItinClasses = members;
}

class SchedAlias<SchedReadWrite original, SchedReadWrite instead> : ModelPart {
  SchedReadWrite MatchRW = original;
  SchedReadWrite AliasRW = instead;
}

// ---- Details for llvm-mca ---------------------------------------------------

class RegisterFile<int size, list<RegisterClass> renamed = [], list<int> costs = []>
    : ModelPart {
  int NumPhysRegs = size;
  list<RegisterClass> RegClasses = renamed;
  list<int> RegCosts = costs;
  list<bit> AllowMoveElimination = [];
  int MaxMovesEliminatedPerCycle = 0;
  bit AllowZeroMoveEliminationOnly = false;
}

class RetireControlUnit<int size, int perCycle> : ModelPart {
  int ReorderBufferSize = size;
  int MaxRetirePerCycle = perCycle;
}

class MemoryQueue<ProcResourceKind entries> : ModelPart {
  ProcResourceKind QueueDescriptor = entries;
}
class LoadQueue<ProcResourceKind entries> : MemoryQueue<entries>;
class StoreQueue<ProcResourceKind entries> : MemoryQueue<entries>;

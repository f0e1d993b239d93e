// Functional units for "Bare"
namespace BareFU {
  const InstrStage::FuncUnits Front = 1ULL << 0;
} // end namespace BareFU

// Functional units for "Pipeline"
namespace PipelineFU {
  const InstrStage::FuncUnits Front = 1ULL << 0;
  const InstrStage::FuncUnits Back = 1ULL << 1;
} // end namespace PipelineFU

// Pipeline forwarding paths for itineraries "Pipeline"
namespace PipelineBypass {
  const unsigned NoBypass = 0;
  const unsigned Shortcut = 1 << 0;
} // end namespace PipelineBypass


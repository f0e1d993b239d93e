/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Register Information Header Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#include "llvm/CodeGen/TargetRegisterInfo.h"

namespace llvm {

class HeronFrameLowering;

struct HeronGenRegisterInfo : public TargetRegisterInfo {
  explicit HeronGenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);
  unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;
  unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned) const override;
  LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass *, unsigned) const override;
  const TargetRegisterClass *getSubRegisterClass(const TargetRegisterClass *, unsigned) const override;
  const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
  unsigned getRegUnitWeight(MCRegUnit RegUnit) const override;
  unsigned getNumRegPressureSets() const override;
  const char *getRegPressureSetName(unsigned Idx) const override;
  unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
  const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
  const int *getRegUnitPressureSets(MCRegUnit RegUnit) const override;
  ArrayRef<const char *> getRegMaskNames() const override;
  ArrayRef<const uint32_t *> getRegMasks() const override;
  bool isGeneralPurposeRegister(const MachineFunction &, MCRegister) const override;
  bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const override;
  bool isFixedRegister(const MachineFunction &, MCRegister) const override;
  bool isArgumentRegister(const MachineFunction &, MCRegister) const override;
  bool isConstantPhysReg(MCRegister PhysReg) const override final;
  /// Devirtualized TargetFrameLowering.
  static const HeronFrameLowering *getFrameLowering(
      const MachineFunction &MF);
  const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg) const override;
};

namespace Heron { // Register classes
  extern const TargetRegisterClass FPR32RegClass;
  extern const TargetRegisterClass GPRRegClass;
  extern const TargetRegisterClass ArgumentGPRRegClass;
  extern const TargetRegisterClass StatusRegClass;
  extern const TargetRegisterClass StackPointerRegClass;
  extern const TargetRegisterClass GPRPairRegClass;
  extern const TargetRegisterClass GPRPair_with_even_in_ArgumentGPRRegClass;
  extern const TargetRegisterClass GPRPair_with_odd_in_ArgumentGPRRegClass;
  extern const TargetRegisterClass GPRPair_with_even_in_ArgumentGPR_and_GPRPair_with_odd_in_ArgumentGPRRegClass;
  extern const TargetRegisterClass GPRPair_with_odd_in_StackPointerRegClass;
  extern const TargetRegisterClass FPR64RegClass;
  extern const TargetRegisterClass FPR64_with_single0RegClass;
  extern const TargetRegisterClass FPR64x2RegClass;
  extern const TargetRegisterClass FPR64x2_with_single0RegClass;
  extern const TargetRegisterClass FPR64x2_with_single2RegClass;
  extern const TargetRegisterClass VRRegClass;
  extern const TargetRegisterClass VR_with_single0RegClass;
  extern const TargetRegisterClass FPR64x3RegClass;
  extern const TargetRegisterClass FPR64x3_with_single0RegClass;
  extern const TargetRegisterClass FPR64x3_with_single2RegClass;
  extern const TargetRegisterClass FPR64x3_with_double2_then_single0RegClass;
  extern const TargetRegisterClass FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClass;
  extern const TargetRegisterClass FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClass;
  extern const TargetRegisterClass FPR64x3_with_single0_and_FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VRRegClass;
  extern const TargetRegisterClass FPR64x3_with_single0_single1_single2_double1_then_single1_in_VR_with_single0RegClass;
  extern const TargetRegisterClass FPR64x3_with_double2_then_single0_and_FPR64x3_with_single0_single1_single2_double1_then_single1_in_VRRegClass;
  extern const TargetRegisterClass FPR64x3_with_single2_double1_then_single1_double2_then_single0_double2_then_single1_in_VR_with_single0RegClass;
} // end namespace Heron

} // end namespace llvm


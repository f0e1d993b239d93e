"""XHeader.inc: the declaration of the generated `TargetRegisterInfo`."""

from typing import Final

from tgbuild.emit.register_info.names import class_names, unit_type
from tgbuild.emit.register_info.register_tables import base_classes
from tgbuild.engine.queries import query
from tgbuild.model.registers.selection import register_namespace
from tgbuild.model.registers.sub_registers.graph import index_names
from tgbuild.records.database import Database

_INDEX_METHODS: Final = """\
  unsigned composeSubRegIndicesImpl(unsigned, unsigned) const override;
  unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned) const override;
  LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask) const override;
  const TargetRegisterClass *getSubClassWithSubReg(const TargetRegisterClass *, unsigned) \
const override;
  const TargetRegisterClass *getSubRegisterClass(const TargetRegisterClass *, unsigned) \
const override;
"""
_METHODS: Final = """\
  const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC) const override;
  unsigned getRegUnitWeight({unit} RegUnit) const override;
  unsigned getNumRegPressureSets() const override;
  const char *getRegPressureSetName(unsigned Idx) const override;
  unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const override;
  const int *getRegClassPressureSets(const TargetRegisterClass *RC) const override;
  const int *getRegUnitPressureSets({unit} RegUnit) const override;
  ArrayRef<const char *> getRegMaskNames() const override;
  ArrayRef<const uint32_t *> getRegMasks() const override;
  bool isGeneralPurposeRegister(const MachineFunction &, MCRegister) const override;
  bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC) const override;
  bool isFixedRegister(const MachineFunction &, MCRegister) const override;
  bool isArgumentRegister(const MachineFunction &, MCRegister) const override;
  bool isConstantPhysReg(MCRegister PhysReg) const override final;
"""
_BASE_CLASS_METHOD: Final = """\
  const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg) const override;
"""


@query
def header_file(db: Database, target: str) -> str:
    namespace = register_namespace(db)
    classes = [f"  extern const TargetRegisterClass {name}RegClass;\n" for name in class_names(db)]
    return f"""\
#include "llvm/CodeGen/TargetRegisterInfo.h"

namespace llvm {{

class {target}FrameLowering;

struct {target}GenRegisterInfo : public TargetRegisterInfo {{
  explicit {target}GenRegisterInfo(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);
{_INDEX_METHODS if index_names(db).names else ""}{_METHODS.format(unit=unit_type(db))}\
  /// Devirtualized TargetFrameLowering.
  static const {target}FrameLowering *getFrameLowering(
      const MachineFunction &MF);
{_BASE_CLASS_METHOD if base_classes(db) else ""}}};

namespace {namespace} {{ // Register classes
{"".join(classes)}}} // end namespace {namespace}

}} // end namespace llvm

"""

set(LLVM_TARGET_DEFINITIONS Wren.td)

tablegen(LLVM WrenGenRegisterInfo.inc -gen-register-info)
tablegen(LLVM WrenGenDAGISel.inc -gen-dag-isel)
tablegen(LLVM WrenGenFastISel.inc -gen-fast-isel)
tablegen(LLVM WrenGenGlobalISel.inc -gen-global-isel)
tablegen(LLVM WrenGenCompressInstEmitter.inc -gen-compress-inst-emitter)

add_custom_target(WrenTableGen ALL DEPENDS ${TABLEGEN_OUTPUT})

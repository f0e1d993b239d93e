set(LLVM_TARGET_DEFINITIONS Heron.td)

tablegen(LLVM HeronGenRegisterInfo.inc -gen-register-info)
tablegen(LLVM HeronGenDAGISel.inc -gen-dag-isel)
tablegen(LLVM HeronGenFastISel.inc -gen-fast-isel)
tablegen(LLVM HeronGenGlobalISel.inc -gen-global-isel)
tablegen(LLVM HeronGenCompressInstEmitter.inc -gen-compress-inst-emitter)

add_custom_target(HeronTableGen ALL DEPENDS ${TABLEGEN_OUTPUT})

/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Compress instruction Source Fragment                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|* From: compress-only.td                                                     *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/


#ifdef GEN_COMPRESS_INSTR
#undef GEN_COMPRESS_INSTR

static bool compressInst(MCInst &OutInst,
                         const MCInst &MI,
                         const MCSubtargetInfo &STI) {
  switch (MI.getOpcode()) {
    default: return false;
    case Bare::LONG: {
    if () {
      // 
      OutInst.setOpcode(Bare::SHORT);
      OutInst.setLoc(MI.getLoc());
      return true;
    } // if

    } // case LONG
  } // switch
  return false;
}

#endif //GEN_COMPRESS_INSTR

#ifdef GEN_UNCOMPRESS_INSTR
#undef GEN_UNCOMPRESS_INSTR

static bool uncompressInst(MCInst &OutInst,
                           const MCInst &MI,
                           const MCSubtargetInfo &STI) {
  switch (MI.getOpcode()) {
    default: return false;

    } // case 
  } // switch
  return false;
}

#endif //GEN_UNCOMPRESS_INSTR


#ifdef GEN_CHECK_COMPRESS_INSTR
#undef GEN_CHECK_COMPRESS_INSTR

static bool isCompressibleInst(const MachineInstr &MI,
                               const BareSubtarget &STI) {
  switch (MI.getOpcode()) {
    default: return false;
    case Bare::LONG: {
    if () {
      // 
      return true;
    } // if

    } // case LONG
  } // switch
  return false;
}

#endif //GEN_CHECK_COMPRESS_INSTR


/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* X86 instruction mapping                                                    *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

struct X86TableEntry {
  uint16_t OldOpc;
  uint16_t NewOpc;
  bool operator<(const X86TableEntry &RHS) const {
    return OldOpc < RHS.OldOpc;
  }  friend bool operator<(const X86TableEntry &TE, unsigned Opc) {
    return TE.OldOpc < Opc;
  }
};


#ifdef GET_X86_COMPRESS_EVEX_TABLE
static const X86TableEntry X86CompressEVEXTable[] = {
  { X86::SETlong, X86::SETshort },
};

#endif // GET_X86_COMPRESS_EVEX_TABLE


#ifdef GET_X86_COMPRESS_EVEX_TABLE
static bool checkPredicate(unsigned Opc, const X86Subtarget *Subtarget) {
  switch (Opc) {
  default: return true;
  }
}

#endif // GET_X86_COMPRESS_EVEX_TABLE


#ifdef GET_X86_NF_TRANSFORM_TABLE
static const X86TableEntry X86NFTransformTable[] = {
};

#endif // GET_X86_NF_TRANSFORM_TABLE


#ifdef GET_X86_ND2NONND_TABLE
static const X86TableEntry X86ND2NonNDTable[] = {
};

#endif // GET_X86_ND2NONND_TABLE


#ifdef GET_X86_SSE2AVX_TABLE
static const X86TableEntry X86SSE2AVXTable[] = {
};

#endif // GET_X86_SSE2AVX_TABLE


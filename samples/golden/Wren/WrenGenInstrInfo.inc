/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Target Instruction Enum Values and Descriptors                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifdef GET_INSTRINFO_ENUM
#undef GET_INSTRINFO_ENUM

namespace llvm::Wren {

  enum {
    PHI                                   = 0, // GenericOpcodes.td:134
    INLINEASM                             = 1, // GenericOpcodes.td:134
    INLINEASM_BR                          = 2, // GenericOpcodes.td:134
    CFI_INSTRUCTION                       = 3, // GenericOpcodes.td:134
    EH_LABEL                              = 4, // GenericOpcodes.td:134
    GC_LABEL                              = 5, // GenericOpcodes.td:134
    ANNOTATION_LABEL                      = 6, // GenericOpcodes.td:134
    KILL                                  = 7, // GenericOpcodes.td:134
    EXTRACT_SUBREG                        = 8, // GenericOpcodes.td:21
    INSERT_SUBREG                         = 9, // GenericOpcodes.td:26
    IMPLICIT_DEF                          = 10, // GenericOpcodes.td:18
    INIT_UNDEF                            = 11, // GenericOpcodes.td:134
    SUBREG_TO_REG                         = 12, // GenericOpcodes.td:22
    COPY_TO_REGCLASS                      = 13, // GenericOpcodes.td:20
    DBG_VALUE                             = 14, // GenericOpcodes.td:134
    DBG_VALUE_LIST                        = 15, // GenericOpcodes.td:134
    DBG_INSTR_REF                         = 16, // GenericOpcodes.td:134
    DBG_PHI                               = 17, // GenericOpcodes.td:134
    DBG_LABEL                             = 18, // GenericOpcodes.td:134
    REG_SEQUENCE                          = 19, // GenericOpcodes.td:23
    COPY                                  = 20, // GenericOpcodes.td:19
    COPY_LANEMASK                         = 21, // GenericOpcodes.td:134
    BUNDLE                                = 22, // GenericOpcodes.td:134
    LIFETIME_START                        = 23, // GenericOpcodes.td:134
    LIFETIME_END                          = 24, // GenericOpcodes.td:134
    PSEUDO_PROBE                          = 25, // GenericOpcodes.td:134
    ARITH_FENCE                           = 26, // GenericOpcodes.td:134
    STACKMAP                              = 27, // GenericOpcodes.td:134
    FENTRY_CALL                           = 28, // GenericOpcodes.td:134
    PATCHPOINT                            = 29, // GenericOpcodes.td:134
    LOAD_STACK_GUARD                      = 30, // GenericOpcodes.td:134
    PREALLOCATED_SETUP                    = 31, // GenericOpcodes.td:134
    PREALLOCATED_ARG                      = 32, // GenericOpcodes.td:134
    STATEPOINT                            = 33, // GenericOpcodes.td:134
    LOCAL_ESCAPE                          = 34, // GenericOpcodes.td:134
    FAULTING_OP                           = 35, // GenericOpcodes.td:134
    PATCHABLE_OP                          = 36, // GenericOpcodes.td:134
    PATCHABLE_FUNCTION_ENTER              = 37, // GenericOpcodes.td:134
    PATCHABLE_RET                         = 38, // GenericOpcodes.td:134
    PATCHABLE_FUNCTION_EXIT               = 39, // GenericOpcodes.td:134
    PATCHABLE_TAIL_CALL                   = 40, // GenericOpcodes.td:134
    PATCHABLE_EVENT_CALL                  = 41, // GenericOpcodes.td:134
    PATCHABLE_TYPED_EVENT_CALL            = 42, // GenericOpcodes.td:134
    ICALL_BRANCH_FUNNEL                   = 43, // GenericOpcodes.td:134
    FAKE_USE                              = 44, // GenericOpcodes.td:134
    MEMBARRIER                            = 45, // GenericOpcodes.td:134
    JUMP_TABLE_DEBUG_INFO                 = 46, // GenericOpcodes.td:134
    RELOC_NONE                            = 47, // GenericOpcodes.td:134
    CONVERGENCECTRL_ENTRY                 = 48, // GenericOpcodes.td:134
    CONVERGENCECTRL_ANCHOR                = 49, // GenericOpcodes.td:134
    CONVERGENCECTRL_LOOP                  = 50, // GenericOpcodes.td:134
    CONVERGENCECTRL_GLUE                  = 51, // GenericOpcodes.td:134
    G_ASSERT_SEXT                         = 52, // GenericOpcodes.td:134
    G_ASSERT_ZEXT                         = 53, // GenericOpcodes.td:134
    G_ASSERT_ALIGN                        = 54, // GenericOpcodes.td:134
    G_ADD                                 = 55, // GenericOpcodes.td:43
    G_SUB                                 = 56, // GenericOpcodes.td:47
    G_MUL                                 = 57, // GenericOpcodes.td:43
    G_SDIV                                = 58, // GenericOpcodes.td:47
    G_UDIV                                = 59, // GenericOpcodes.td:47
    G_SREM                                = 60, // GenericOpcodes.td:134
    G_UREM                                = 61, // GenericOpcodes.td:134
    G_SDIVREM                             = 62, // GenericOpcodes.td:134
    G_UDIVREM                             = 63, // GenericOpcodes.td:134
    G_AND                                 = 64, // GenericOpcodes.td:43
    G_OR                                  = 65, // GenericOpcodes.td:43
    G_XOR                                 = 66, // GenericOpcodes.td:43
    G_ABDS                                = 67, // GenericOpcodes.td:134
    G_ABDU                                = 68, // GenericOpcodes.td:134
    G_UAVGFLOOR                           = 69, // GenericOpcodes.td:134
    G_UAVGCEIL                            = 70, // GenericOpcodes.td:134
    G_SAVGFLOOR                           = 71, // GenericOpcodes.td:134
    G_SAVGCEIL                            = 72, // GenericOpcodes.td:134
    G_IMPLICIT_DEF                        = 73, // GenericOpcodes.td:134
    G_PHI                                 = 74, // GenericOpcodes.td:134
    G_FRAME_INDEX                         = 75, // GenericOpcodes.td:54
    G_GLOBAL_VALUE                        = 76, // GenericOpcodes.td:134
    G_PTRAUTH_GLOBAL_VALUE                = 77, // GenericOpcodes.td:134
    G_CONSTANT_POOL                       = 78, // GenericOpcodes.td:134
    G_EXTRACT                             = 79, // GenericOpcodes.td:134
    G_UNMERGE_VALUES                      = 80, // GenericOpcodes.td:134
    G_INSERT                              = 81, // GenericOpcodes.td:134
    G_MERGE_VALUES                        = 82, // GenericOpcodes.td:134
    G_BUILD_VECTOR                        = 83, // GenericOpcodes.td:134
    G_BUILD_VECTOR_TRUNC                  = 84, // GenericOpcodes.td:134
    G_CONCAT_VECTORS                      = 85, // GenericOpcodes.td:134
    G_PTRTOINT                            = 86, // GenericOpcodes.td:134
    G_INTTOPTR                            = 87, // GenericOpcodes.td:134
    G_BITCAST                             = 88, // GenericOpcodes.td:51
    G_FREEZE                              = 89, // GenericOpcodes.td:134
    G_CONSTANT_FOLD_BARRIER               = 90, // GenericOpcodes.td:134
    G_INTRINSIC_FPTRUNC_ROUND             = 91, // GenericOpcodes.td:134
    G_INTRINSIC_TRUNC                     = 92, // GenericOpcodes.td:134
    G_INTRINSIC_ROUND                     = 93, // GenericOpcodes.td:134
    G_INTRINSIC_LRINT                     = 94, // GenericOpcodes.td:134
    G_INTRINSIC_LLRINT                    = 95, // GenericOpcodes.td:134
    G_INTRINSIC_ROUNDEVEN                 = 96, // GenericOpcodes.td:134
    G_READCYCLECOUNTER                    = 97, // GenericOpcodes.td:134
    G_READSTEADYCOUNTER                   = 98, // GenericOpcodes.td:134
    G_LOAD                                = 99, // GenericOpcodes.td:64
    G_SEXTLOAD                            = 100, // GenericOpcodes.td:64
    G_ZEXTLOAD                            = 101, // GenericOpcodes.td:64
    G_INDEXED_LOAD                        = 102, // GenericOpcodes.td:134
    G_INDEXED_SEXTLOAD                    = 103, // GenericOpcodes.td:134
    G_INDEXED_ZEXTLOAD                    = 104, // GenericOpcodes.td:134
    G_STORE                               = 105, // GenericOpcodes.td:67
    G_INDEXED_STORE                       = 106, // GenericOpcodes.td:134
    G_ATOMIC_CMPXCHG_WITH_SUCCESS         = 107, // GenericOpcodes.td:134
    G_ATOMIC_CMPXCHG                      = 108, // GenericOpcodes.td:134
    G_ATOMICRMW_XCHG                      = 109, // GenericOpcodes.td:134
    G_ATOMICRMW_ADD                       = 110, // GenericOpcodes.td:134
    G_ATOMICRMW_SUB                       = 111, // GenericOpcodes.td:134
    G_ATOMICRMW_AND                       = 112, // GenericOpcodes.td:134
    G_ATOMICRMW_NAND                      = 113, // GenericOpcodes.td:134
    G_ATOMICRMW_OR                        = 114, // GenericOpcodes.td:134
    G_ATOMICRMW_XOR                       = 115, // GenericOpcodes.td:134
    G_ATOMICRMW_MAX                       = 116, // GenericOpcodes.td:134
    G_ATOMICRMW_MIN                       = 117, // GenericOpcodes.td:134
    G_ATOMICRMW_UMAX                      = 118, // GenericOpcodes.td:134
    G_ATOMICRMW_UMIN                      = 119, // GenericOpcodes.td:134
    G_ATOMICRMW_FADD                      = 120, // GenericOpcodes.td:134
    G_ATOMICRMW_FSUB                      = 121, // GenericOpcodes.td:134
    G_ATOMICRMW_FMAX                      = 122, // GenericOpcodes.td:134
    G_ATOMICRMW_FMIN                      = 123, // GenericOpcodes.td:134
    G_ATOMICRMW_FMAXIMUM                  = 124, // GenericOpcodes.td:134
    G_ATOMICRMW_FMINIMUM                  = 125, // GenericOpcodes.td:134
    G_ATOMICRMW_UINC_WRAP                 = 126, // GenericOpcodes.td:134
    G_ATOMICRMW_UDEC_WRAP                 = 127, // GenericOpcodes.td:134
    G_ATOMICRMW_USUB_COND                 = 128, // GenericOpcodes.td:134
    G_ATOMICRMW_USUB_SAT                  = 129, // GenericOpcodes.td:134
    G_FENCE                               = 130, // GenericOpcodes.td:134
    G_PREFETCH                            = 131, // GenericOpcodes.td:134
    G_BRCOND                              = 132, // GenericOpcodes.td:134
    G_BRINDIRECT                          = 133, // GenericOpcodes.td:134
    G_INVOKE_REGION_START                 = 134, // GenericOpcodes.td:134
    G_INTRINSIC                           = 135, // GenericOpcodes.td:73
    G_INTRINSIC_W_SIDE_EFFECTS            = 136, // GenericOpcodes.td:73
    G_INTRINSIC_CONVERGENT                = 137, // GenericOpcodes.td:73
    G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS = 138, // GenericOpcodes.td:73
    G_ANYEXT                              = 139, // GenericOpcodes.td:51
    G_TRUNC                               = 140, // GenericOpcodes.td:51
    G_TRUNC_SSAT_S                        = 141, // GenericOpcodes.td:134
    G_TRUNC_SSAT_U                        = 142, // GenericOpcodes.td:134
    G_TRUNC_USAT_U                        = 143, // GenericOpcodes.td:134
    G_CONSTANT                            = 144, // GenericOpcodes.td:54
    G_FCONSTANT                           = 145, // GenericOpcodes.td:54
    G_VASTART                             = 146, // GenericOpcodes.td:134
    G_VAARG                               = 147, // GenericOpcodes.td:134
    G_SEXT                                = 148, // GenericOpcodes.td:51
    G_SEXT_INREG                          = 149, // GenericOpcodes.td:134
    G_ZEXT                                = 150, // GenericOpcodes.td:51
    G_SHL                                 = 151, // GenericOpcodes.td:47
    G_LSHR                                = 152, // GenericOpcodes.td:47
    G_ASHR                                = 153, // GenericOpcodes.td:47
    G_FSHL                                = 154, // GenericOpcodes.td:134
    G_FSHR                                = 155, // GenericOpcodes.td:134
    G_ROTR                                = 156, // GenericOpcodes.td:47
    G_ROTL                                = 157, // GenericOpcodes.td:47
    G_ICMP                                = 158, // GenericOpcodes.td:57
    G_FCMP                                = 159, // GenericOpcodes.td:57
    G_SCMP                                = 160, // GenericOpcodes.td:134
    G_UCMP                                = 161, // GenericOpcodes.td:134
    G_SELECT                              = 162, // GenericOpcodes.td:59
    G_UADDO                               = 163, // GenericOpcodes.td:134
    G_UADDE                               = 164, // GenericOpcodes.td:134
    G_USUBO                               = 165, // GenericOpcodes.td:134
    G_USUBE                               = 166, // GenericOpcodes.td:134
    G_SADDO                               = 167, // GenericOpcodes.td:134
    G_SADDE                               = 168, // GenericOpcodes.td:134
    G_SSUBO                               = 169, // GenericOpcodes.td:134
    G_SSUBE                               = 170, // GenericOpcodes.td:134
    G_UMULO                               = 171, // GenericOpcodes.td:134
    G_SMULO                               = 172, // GenericOpcodes.td:134
    G_UMULH                               = 173, // GenericOpcodes.td:134
    G_SMULH                               = 174, // GenericOpcodes.td:134
    G_UADDSAT                             = 175, // GenericOpcodes.td:134
    G_SADDSAT                             = 176, // GenericOpcodes.td:134
    G_USUBSAT                             = 177, // GenericOpcodes.td:134
    G_SSUBSAT                             = 178, // GenericOpcodes.td:134
    G_USHLSAT                             = 179, // GenericOpcodes.td:134
    G_SSHLSAT                             = 180, // GenericOpcodes.td:134
    G_SMULFIX                             = 181, // GenericOpcodes.td:134
    G_UMULFIX                             = 182, // GenericOpcodes.td:134
    G_SMULFIXSAT                          = 183, // GenericOpcodes.td:134
    G_UMULFIXSAT                          = 184, // GenericOpcodes.td:134
    G_SDIVFIX                             = 185, // GenericOpcodes.td:134
    G_UDIVFIX                             = 186, // GenericOpcodes.td:134
    G_SDIVFIXSAT                          = 187, // GenericOpcodes.td:134
    G_UDIVFIXSAT                          = 188, // GenericOpcodes.td:134
    G_FADD                                = 189, // GenericOpcodes.td:43
    G_FSUB                                = 190, // GenericOpcodes.td:47
    G_FMUL                                = 191, // GenericOpcodes.td:43
    G_FMA                                 = 192, // GenericOpcodes.td:60
    G_FMAD                                = 193, // GenericOpcodes.td:134
    G_FDIV                                = 194, // GenericOpcodes.td:47
    G_FREM                                = 195, // GenericOpcodes.td:134
    G_FMODF                               = 196, // GenericOpcodes.td:134
    G_FPOW                                = 197, // GenericOpcodes.td:134
    G_FPOWI                               = 198, // GenericOpcodes.td:134
    G_FEXP                                = 199, // GenericOpcodes.td:134
    G_FEXP2                               = 200, // GenericOpcodes.td:134
    G_FEXP10                              = 201, // GenericOpcodes.td:134
    G_FLOG                                = 202, // GenericOpcodes.td:134
    G_FLOG2                               = 203, // GenericOpcodes.td:134
    G_FLOG10                              = 204, // GenericOpcodes.td:134
    G_FLDEXP                              = 205, // GenericOpcodes.td:134
    G_FFREXP                              = 206, // GenericOpcodes.td:134
    G_FNEG                                = 207, // GenericOpcodes.td:51
    G_FPEXT                               = 208, // GenericOpcodes.td:51
    G_FPTRUNC                             = 209, // GenericOpcodes.td:51
    G_FPTOSI                              = 210, // GenericOpcodes.td:51
    G_FPTOUI                              = 211, // GenericOpcodes.td:134
    G_SITOFP                              = 212, // GenericOpcodes.td:51
    G_UITOFP                              = 213, // GenericOpcodes.td:134
    G_FPTOSI_SAT                          = 214, // GenericOpcodes.td:134
    G_FPTOUI_SAT                          = 215, // GenericOpcodes.td:134
    G_FABS                                = 216, // GenericOpcodes.td:134
    G_FCOPYSIGN                           = 217, // GenericOpcodes.td:134
    G_IS_FPCLASS                          = 218, // GenericOpcodes.td:134
    G_FCANONICALIZE                       = 219, // GenericOpcodes.td:134
    G_FMINNUM                             = 220, // GenericOpcodes.td:134
    G_FMAXNUM                             = 221, // GenericOpcodes.td:134
    G_FMINNUM_IEEE                        = 222, // GenericOpcodes.td:134
    G_FMAXNUM_IEEE                        = 223, // GenericOpcodes.td:134
    G_FMINIMUM                            = 224, // GenericOpcodes.td:134
    G_FMAXIMUM                            = 225, // GenericOpcodes.td:134
    G_FMINIMUMNUM                         = 226, // GenericOpcodes.td:134
    G_FMAXIMUMNUM                         = 227, // GenericOpcodes.td:134
    G_GET_FPENV                           = 228, // GenericOpcodes.td:134
    G_SET_FPENV                           = 229, // GenericOpcodes.td:134
    G_RESET_FPENV                         = 230, // GenericOpcodes.td:134
    G_GET_FPMODE                          = 231, // GenericOpcodes.td:134
    G_SET_FPMODE                          = 232, // GenericOpcodes.td:134
    G_RESET_FPMODE                        = 233, // GenericOpcodes.td:134
    G_GET_ROUNDING                        = 234, // GenericOpcodes.td:134
    G_SET_ROUNDING                        = 235, // GenericOpcodes.td:134
    G_PTR_ADD                             = 236, // GenericOpcodes.td:134
    G_PTRMASK                             = 237, // GenericOpcodes.td:134
    G_SMIN                                = 238, // GenericOpcodes.td:134
    G_SMAX                                = 239, // GenericOpcodes.td:134
    G_UMIN                                = 240, // GenericOpcodes.td:134
    G_UMAX                                = 241, // GenericOpcodes.td:134
    G_ABS                                 = 242, // GenericOpcodes.td:134
    G_LROUND                              = 243, // GenericOpcodes.td:134
    G_LLROUND                             = 244, // GenericOpcodes.td:134
    G_BR                                  = 245, // GenericOpcodes.td:69
    G_BRJT                                = 246, // GenericOpcodes.td:134
    G_VSCALE                              = 247, // GenericOpcodes.td:134
    G_INSERT_SUBVECTOR                    = 248, // GenericOpcodes.td:134
    G_EXTRACT_SUBVECTOR                   = 249, // GenericOpcodes.td:134
    G_INSERT_VECTOR_ELT                   = 250, // GenericOpcodes.td:134
    G_EXTRACT_VECTOR_ELT                  = 251, // GenericOpcodes.td:134
    G_SHUFFLE_VECTOR                      = 252, // GenericOpcodes.td:134
    G_SPLAT_VECTOR                        = 253, // GenericOpcodes.td:134
    G_STEP_VECTOR                         = 254, // GenericOpcodes.td:134
    G_VECTOR_COMPRESS                     = 255, // GenericOpcodes.td:134
    G_CTTZ                                = 256, // GenericOpcodes.td:134
    G_CTTZ_ZERO_UNDEF                     = 257, // GenericOpcodes.td:134
    G_CTLZ                                = 258, // GenericOpcodes.td:134
    G_CTLZ_ZERO_UNDEF                     = 259, // GenericOpcodes.td:134
    G_CTPOP                               = 260, // GenericOpcodes.td:51
    G_BSWAP                               = 261, // GenericOpcodes.td:134
    G_BITREVERSE                          = 262, // GenericOpcodes.td:134
    G_FCEIL                               = 263, // GenericOpcodes.td:134
    G_FCOS                                = 264, // GenericOpcodes.td:134
    G_FSIN                                = 265, // GenericOpcodes.td:134
    G_FSINCOS                             = 266, // GenericOpcodes.td:134
    G_FTAN                                = 267, // GenericOpcodes.td:134
    G_FACOS                               = 268, // GenericOpcodes.td:134
    G_FASIN                               = 269, // GenericOpcodes.td:134
    G_FATAN                               = 270, // GenericOpcodes.td:134
    G_FATAN2                              = 271, // GenericOpcodes.td:134
    G_FCOSH                               = 272, // GenericOpcodes.td:134
    G_FSINH                               = 273, // GenericOpcodes.td:134
    G_FTANH                               = 274, // GenericOpcodes.td:134
    G_FSQRT                               = 275, // GenericOpcodes.td:134
    G_FFLOOR                              = 276, // GenericOpcodes.td:134
    G_FRINT                               = 277, // GenericOpcodes.td:134
    G_FNEARBYINT                          = 278, // GenericOpcodes.td:134
    G_ADDRSPACE_CAST                      = 279, // GenericOpcodes.td:134
    G_BLOCK_ADDR                          = 280, // GenericOpcodes.td:134
    G_JUMP_TABLE                          = 281, // GenericOpcodes.td:134
    G_DYN_STACKALLOC                      = 282, // GenericOpcodes.td:134
    G_STACKSAVE                           = 283, // GenericOpcodes.td:134
    G_STACKRESTORE                        = 284, // GenericOpcodes.td:134
    G_STRICT_FADD                         = 285, // GenericOpcodes.td:134
    G_STRICT_FSUB                         = 286, // GenericOpcodes.td:134
    G_STRICT_FMUL                         = 287, // GenericOpcodes.td:134
    G_STRICT_FDIV                         = 288, // GenericOpcodes.td:134
    G_STRICT_FREM                         = 289, // GenericOpcodes.td:134
    G_STRICT_FMA                          = 290, // GenericOpcodes.td:134
    G_STRICT_FSQRT                        = 291, // GenericOpcodes.td:134
    G_STRICT_FLDEXP                       = 292, // GenericOpcodes.td:134
    G_READ_REGISTER                       = 293, // GenericOpcodes.td:134
    G_WRITE_REGISTER                      = 294, // GenericOpcodes.td:134
    G_MEMCPY                              = 295, // GenericOpcodes.td:134
    G_MEMCPY_INLINE                       = 296, // GenericOpcodes.td:134
    G_MEMMOVE                             = 297, // GenericOpcodes.td:134
    G_MEMSET                              = 298, // GenericOpcodes.td:134
    G_BZERO                               = 299, // GenericOpcodes.td:134
    G_TRAP                                = 300, // GenericOpcodes.td:134
    G_DEBUGTRAP                           = 301, // GenericOpcodes.td:134
    G_UBSANTRAP                           = 302, // GenericOpcodes.td:134
    G_VECREDUCE_SEQ_FADD                  = 303, // GenericOpcodes.td:134
    G_VECREDUCE_SEQ_FMUL                  = 304, // GenericOpcodes.td:134
    G_VECREDUCE_FADD                      = 305, // GenericOpcodes.td:134
    G_VECREDUCE_FMUL                      = 306, // GenericOpcodes.td:134
    G_VECREDUCE_FMAX                      = 307, // GenericOpcodes.td:134
    G_VECREDUCE_FMIN                      = 308, // GenericOpcodes.td:134
    G_VECREDUCE_FMAXIMUM                  = 309, // GenericOpcodes.td:134
    G_VECREDUCE_FMINIMUM                  = 310, // GenericOpcodes.td:134
    G_VECREDUCE_ADD                       = 311, // GenericOpcodes.td:134
    G_VECREDUCE_MUL                       = 312, // GenericOpcodes.td:134
    G_VECREDUCE_AND                       = 313, // GenericOpcodes.td:134
    G_VECREDUCE_OR                        = 314, // GenericOpcodes.td:134
    G_VECREDUCE_XOR                       = 315, // GenericOpcodes.td:134
    G_VECREDUCE_SMAX                      = 316, // GenericOpcodes.td:134
    G_VECREDUCE_SMIN                      = 317, // GenericOpcodes.td:134
    G_VECREDUCE_UMAX                      = 318, // GenericOpcodes.td:134
    G_VECREDUCE_UMIN                      = 319, // GenericOpcodes.td:134
    G_SBFX                                = 320, // GenericOpcodes.td:134
    G_UBFX                                = 321, // GenericOpcodes.td:134
    ADD                                   = 322, // WrenInstructions.td:68
    ADDI                                  = 323, // WrenInstructions.td:69
    AND                                   = 324, // WrenInstructions.td:68
    ANDI                                  = 325, // WrenInstructions.td:69
    AVG                                   = 326, // WrenInstructions.td:80
    BNZ                                   = 327, // WrenInstructions.td:120
    CALL                                  = 328, // WrenInstructions.td:128
    CARRY                                 = 329, // WrenInstructions.td:93
    IN                                    = 330, // WrenInstructions.td:99
    JUMP                                  = 331, // WrenInstructions.td:117
    LDB                                   = 332, // WrenInstructions.td:110
    LDBU                                  = 333, // WrenInstructions.td:111
    LDW                                   = 334, // WrenInstructions.td:109
    LESS                                  = 335, // WrenInstructions.td:81
    MUL                                   = 336, // WrenInstructions.td:84
    MULADD                                = 337, // WrenInstructions.td:85
    ONES_B                                = 338, // WrenInstrInfo.td:17
    ONES_H                                = 339, // WrenInstrInfo.td:18
    ONES_W                                = 340, // WrenInstrInfo.td:19
    OR                                    = 341, // WrenInstructions.td:68
    ORI                                   = 342, // WrenInstructions.td:69
    RET                                   = 343, // WrenInstructions.td:124
    SAR                                   = 344, // WrenInstructions.td:68
    SARI                                  = 345, // WrenInstructions.td:69
    SHL                                   = 346, // WrenInstructions.td:68
    SHLI                                  = 347, // WrenInstructions.td:69
    SHR                                   = 348, // WrenInstructions.td:68
    SHRI                                  = 349, // WrenInstructions.td:69
    STB                                   = 350, // WrenInstructions.td:113
    STW                                   = 351, // WrenInstructions.td:112
    SUB                                   = 352, // WrenInstructions.td:79
    S_ADD                                 = 353, // WrenInstructions.td:147
    S_ADDI                                = 354, // WrenInstructions.td:148
    S_LDW                                 = 355, // WrenInstructions.td:153
    S_MOVE                                = 356, // WrenInstructions.td:149
    S_SET                                 = 357, // WrenInstructions.td:150
    TRAP                                  = 358, // WrenInstructions.td:130
    UPPER                                 = 359, // WrenInstructions.td:96
    XOR                                   = 360, // WrenInstructions.td:68
    XORI                                  = 361, // WrenInstructions.td:69
    ZEROS_H                               = 362, // WrenInstrInfo.td:20
    ZEROS_W                               = 363, // WrenInstrInfo.td:21
    INSTRUCTION_LIST_END = 364
  };

} // namespace llvm::Wren

#endif // GET_INSTRINFO_ENUM

#ifdef GET_INSTRINFO_SCHED_ENUM
#undef GET_INSTRINFO_SCHED_ENUM

namespace llvm::Wren::Sched {

  enum {
    NoInstrModel	= 0,
    SCHED_LIST_END = 1
  };

} // namespace llvm::Wren::Sched

#endif // GET_INSTRINFO_SCHED_ENUM

#if defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)

namespace llvm {

struct WrenInstrTable {
  MCInstrDesc Insts[364];
  static_assert(alignof(MCInstrDesc) >= alignof(MCPhysReg), "Unwanted padding between Insts and ImplicitOps");
  MCPhysReg ImplicitOps[2];
  char Padding[sizeof(MCOperandInfo) - sizeof ImplicitOps % sizeof(MCOperandInfo)];
  static_assert(alignof(MCInstrDesc) >= alignof(MCOperandInfo), "Unwanted padding between Insts and OperandInfo");
  MCOperandInfo OperandInfo[41];
};
} // namespace llvm

#endif // defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)

#ifdef GET_INSTRINFO_MC_DESC
#undef GET_INSTRINFO_MC_DESC

namespace llvm {

static_assert((sizeof WrenInstrTable::ImplicitOps + sizeof WrenInstrTable::Padding) % sizeof(MCOperandInfo) == 0);
static constexpr unsigned WrenOpInfoBase = (sizeof WrenInstrTable::ImplicitOps + sizeof WrenInstrTable::Padding) / sizeof(MCOperandInfo);

extern const WrenInstrTable WrenDescs = {
  {
    { 363,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 23,	0,	0, 0x1ULL },  // ZEROS_W
    { 362,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 23,	0,	0, 0x0ULL },  // ZEROS_H
    { 361,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // XORI
    { 360,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // XOR
    { 359,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 20,	0,	0, 0x0ULL },  // UPPER
    { 358,	0,	0,	4,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // TRAP
    { 357,	2,	1,	2,	0,	0,	0,	WrenOpInfoBase + 20,	0,	0, 0x0ULL },  // S_SET
    { 356,	2,	1,	2,	0,	0,	0,	WrenOpInfoBase + 23,	0,	0, 0x0ULL },  // S_MOVE
    { 355,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 38,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // S_LDW
    { 354,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 35,	0,	0, 0x0ULL },  // S_ADDI
    { 353,	3,	1,	2,	0,	0,	0,	WrenOpInfoBase + 32,	0,	0, 0x0ULL },  // S_ADD
    { 352,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // SUB
    { 351,	3,	0,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayStore), 0x0ULL },  // STW
    { 350,	3,	0,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayStore), 0x0ULL },  // STB
    { 349,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // SHRI
    { 348,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // SHR
    { 347,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // SHLI
    { 346,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // SHL
    { 345,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // SARI
    { 344,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // SAR
    { 343,	0,	0,	4,	0,	1,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Return)|(1ULL<<MCID::Barrier)|(1ULL<<MCID::Terminator), 0x0ULL },  // RET
    { 342,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // ORI
    { 341,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // OR
    { 340,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 23,	0,	0, 0x1ULL },  // ONES_W
    { 339,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 23,	0,	0, 0x0ULL },  // ONES_H
    { 338,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 23,	0,	0, 0x0ULL },  // ONES_B
    { 337,	4,	1,	4,	0,	0,	0,	WrenOpInfoBase + 28,	0,	0, 0x0ULL },  // MULADD
    { 336,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // MUL
    { 335,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // LESS
    { 334,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDW
    { 333,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDBU
    { 332,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 25,	0,	0|(1ULL<<MCID::MayLoad), 0x0ULL },  // LDB
    { 331,	1,	0,	4,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::Branch)|(1ULL<<MCID::Barrier)|(1ULL<<MCID::Terminator), 0x0ULL },  // JUMP
    { 330,	2,	1,	4,	0,	0,	0,	WrenOpInfoBase + 20,	0,	0|(1ULL<<MCID::MayLoad)|(1ULL<<MCID::MayStore)|(1ULL<<MCID::UnmodeledSideEffects), 0x0ULL },  // IN
    { 329,	2,	1,	4,	0,	1,	0,	WrenOpInfoBase + 23,	1,	0, 0x0ULL },  // CARRY
    { 328,	1,	0,	4,	0,	0,	1,	WrenOpInfoBase + 22,	0,	0|(1ULL<<MCID::Call), 0x0ULL },  // CALL
    { 327,	2,	0,	4,	0,	0,	0,	WrenOpInfoBase + 20,	0,	0|(1ULL<<MCID::Branch)|(1ULL<<MCID::Terminator), 0x0ULL },  // BNZ
    { 326,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // AVG
    { 325,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // ANDI
    { 324,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // AND
    { 323,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 17,	0,	0, 0x0ULL },  // ADDI
    { 322,	3,	1,	4,	0,	0,	0,	WrenOpInfoBase + 14,	0,	0, 0x0ULL },  // ADD
    { 321,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UBFX
    { 320,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SBFX
    { 319,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_UMIN
    { 318,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_UMAX
    { 317,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_SMIN
    { 316,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_SMAX
    { 315,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_XOR
    { 314,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_OR
    { 313,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_AND
    { 312,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_MUL
    { 311,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_ADD
    { 310,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_FMINIMUM
    { 309,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_FMAXIMUM
    { 308,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_FMIN
    { 307,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_FMAX
    { 306,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_FMUL
    { 305,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_FADD
    { 304,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_SEQ_FMUL
    { 303,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECREDUCE_SEQ_FADD
    { 302,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UBSANTRAP
    { 301,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_DEBUGTRAP
    { 300,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_TRAP
    { 299,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BZERO
    { 298,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_MEMSET
    { 297,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_MEMMOVE
    { 296,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_MEMCPY_INLINE
    { 295,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_MEMCPY
    { 294,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_WRITE_REGISTER
    { 293,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_READ_REGISTER
    { 292,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STRICT_FLDEXP
    { 291,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STRICT_FSQRT
    { 290,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STRICT_FMA
    { 289,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STRICT_FREM
    { 288,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STRICT_FDIV
    { 287,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STRICT_FMUL
    { 286,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STRICT_FSUB
    { 285,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STRICT_FADD
    { 284,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STACKRESTORE
    { 283,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STACKSAVE
    { 282,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_DYN_STACKALLOC
    { 281,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_JUMP_TABLE
    { 280,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BLOCK_ADDR
    { 279,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ADDRSPACE_CAST
    { 278,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FNEARBYINT
    { 277,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FRINT
    { 276,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FFLOOR
    { 275,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FSQRT
    { 274,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FTANH
    { 273,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FSINH
    { 272,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FCOSH
    { 271,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FATAN2
    { 270,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FATAN
    { 269,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FASIN
    { 268,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FACOS
    { 267,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FTAN
    { 266,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FSINCOS
    { 265,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FSIN
    { 264,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FCOS
    { 263,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FCEIL
    { 262,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BITREVERSE
    { 261,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BSWAP
    { 260,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CTPOP
    { 259,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CTLZ_ZERO_UNDEF
    { 258,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CTLZ
    { 257,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CTTZ_ZERO_UNDEF
    { 256,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CTTZ
    { 255,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VECTOR_COMPRESS
    { 254,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_STEP_VECTOR
    { 253,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SPLAT_VECTOR
    { 252,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SHUFFLE_VECTOR
    { 251,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_EXTRACT_VECTOR_ELT
    { 250,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INSERT_VECTOR_ELT
    { 249,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_EXTRACT_SUBVECTOR
    { 248,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INSERT_SUBVECTOR
    { 247,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VSCALE
    { 246,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BRJT
    { 245,	1,	0,	0,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BR
    { 244,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_LLROUND
    { 243,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_LROUND
    { 242,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ABS
    { 241,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UMAX
    { 240,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UMIN
    { 239,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SMAX
    { 238,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SMIN
    { 237,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_PTRMASK
    { 236,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_PTR_ADD
    { 235,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SET_ROUNDING
    { 234,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_GET_ROUNDING
    { 233,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_RESET_FPMODE
    { 232,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SET_FPMODE
    { 231,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_GET_FPMODE
    { 230,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_RESET_FPENV
    { 229,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SET_FPENV
    { 228,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_GET_FPENV
    { 227,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMAXIMUMNUM
    { 226,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMINIMUMNUM
    { 225,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMAXIMUM
    { 224,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMINIMUM
    { 223,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMAXNUM_IEEE
    { 222,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMINNUM_IEEE
    { 221,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMAXNUM
    { 220,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMINNUM
    { 219,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FCANONICALIZE
    { 218,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_IS_FPCLASS
    { 217,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FCOPYSIGN
    { 216,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FABS
    { 215,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FPTOUI_SAT
    { 214,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FPTOSI_SAT
    { 213,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UITOFP
    { 212,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SITOFP
    { 211,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FPTOUI
    { 210,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FPTOSI
    { 209,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FPTRUNC
    { 208,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FPEXT
    { 207,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FNEG
    { 206,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FFREXP
    { 205,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FLDEXP
    { 204,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FLOG10
    { 203,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FLOG2
    { 202,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FLOG
    { 201,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FEXP10
    { 200,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FEXP2
    { 199,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FEXP
    { 198,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FPOWI
    { 197,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FPOW
    { 196,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMODF
    { 195,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FREM
    { 194,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FDIV
    { 193,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMAD
    { 192,	4,	1,	0,	0,	0,	0,	WrenOpInfoBase + 8,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FMA
    { 191,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Commutable), 0x0ULL },  // G_FMUL
    { 190,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FSUB
    { 189,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Commutable), 0x0ULL },  // G_FADD
    { 188,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UDIVFIXSAT
    { 187,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SDIVFIXSAT
    { 186,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UDIVFIX
    { 185,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SDIVFIX
    { 184,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UMULFIXSAT
    { 183,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SMULFIXSAT
    { 182,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UMULFIX
    { 181,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SMULFIX
    { 180,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SSHLSAT
    { 179,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_USHLSAT
    { 178,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SSUBSAT
    { 177,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_USUBSAT
    { 176,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SADDSAT
    { 175,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UADDSAT
    { 174,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SMULH
    { 173,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UMULH
    { 172,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SMULO
    { 171,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UMULO
    { 170,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SSUBE
    { 169,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SSUBO
    { 168,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SADDE
    { 167,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SADDO
    { 166,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_USUBE
    { 165,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_USUBO
    { 164,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UADDE
    { 163,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UADDO
    { 162,	4,	1,	0,	0,	0,	0,	WrenOpInfoBase + 8,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SELECT
    { 161,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UCMP
    { 160,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SCMP
    { 159,	4,	1,	0,	0,	0,	0,	WrenOpInfoBase + 8,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FCMP
    { 158,	4,	1,	0,	0,	0,	0,	WrenOpInfoBase + 8,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ICMP
    { 157,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ROTL
    { 156,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ROTR
    { 155,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FSHR
    { 154,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FSHL
    { 153,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ASHR
    { 152,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_LSHR
    { 151,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SHL
    { 150,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ZEXT
    { 149,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SEXT_INREG
    { 148,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SEXT
    { 147,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VAARG
    { 146,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_VASTART
    { 145,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FCONSTANT
    { 144,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CONSTANT
    { 143,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_TRUNC_USAT_U
    { 142,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_TRUNC_SSAT_U
    { 141,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_TRUNC_SSAT_S
    { 140,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_TRUNC
    { 139,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ANYEXT
    { 138,	1,	0,	0,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Variadic), 0x0ULL },  // G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS
    { 137,	1,	0,	0,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Variadic), 0x0ULL },  // G_INTRINSIC_CONVERGENT
    { 136,	1,	0,	0,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Variadic), 0x0ULL },  // G_INTRINSIC_W_SIDE_EFFECTS
    { 135,	1,	0,	0,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Variadic), 0x0ULL },  // G_INTRINSIC
    { 134,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INVOKE_REGION_START
    { 133,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BRINDIRECT
    { 132,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BRCOND
    { 131,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_PREFETCH
    { 130,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FENCE
    { 129,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_USUB_SAT
    { 128,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_USUB_COND
    { 127,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_UDEC_WRAP
    { 126,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_UINC_WRAP
    { 125,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_FMINIMUM
    { 124,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_FMAXIMUM
    { 123,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_FMIN
    { 122,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_FMAX
    { 121,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_FSUB
    { 120,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_FADD
    { 119,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_UMIN
    { 118,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_UMAX
    { 117,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_MIN
    { 116,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_MAX
    { 115,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_XOR
    { 114,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_OR
    { 113,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_NAND
    { 112,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_AND
    { 111,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_SUB
    { 110,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_ADD
    { 109,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMICRMW_XCHG
    { 108,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMIC_CMPXCHG
    { 107,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ATOMIC_CMPXCHG_WITH_SUCCESS
    { 106,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INDEXED_STORE
    { 105,	2,	0,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::MayStore), 0x0ULL },  // G_STORE
    { 104,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INDEXED_ZEXTLOAD
    { 103,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INDEXED_SEXTLOAD
    { 102,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INDEXED_LOAD
    { 101,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::MayLoad), 0x0ULL },  // G_ZEXTLOAD
    { 100,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::MayLoad), 0x0ULL },  // G_SEXTLOAD
    { 99,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::MayLoad), 0x0ULL },  // G_LOAD
    { 98,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_READSTEADYCOUNTER
    { 97,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_READCYCLECOUNTER
    { 96,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INTRINSIC_ROUNDEVEN
    { 95,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INTRINSIC_LLRINT
    { 94,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INTRINSIC_LRINT
    { 93,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INTRINSIC_ROUND
    { 92,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INTRINSIC_TRUNC
    { 91,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INTRINSIC_FPTRUNC_ROUND
    { 90,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CONSTANT_FOLD_BARRIER
    { 89,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FREEZE
    { 88,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BITCAST
    { 87,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INTTOPTR
    { 86,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_PTRTOINT
    { 85,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CONCAT_VECTORS
    { 84,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BUILD_VECTOR_TRUNC
    { 83,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_BUILD_VECTOR
    { 82,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_MERGE_VALUES
    { 81,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_INSERT
    { 80,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UNMERGE_VALUES
    { 79,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_EXTRACT
    { 78,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_CONSTANT_POOL
    { 77,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_PTRAUTH_GLOBAL_VALUE
    { 76,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_GLOBAL_VALUE
    { 75,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_FRAME_INDEX
    { 74,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_PHI
    { 73,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_IMPLICIT_DEF
    { 72,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SAVGCEIL
    { 71,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SAVGFLOOR
    { 70,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UAVGCEIL
    { 69,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UAVGFLOOR
    { 68,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ABDU
    { 67,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ABDS
    { 66,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Commutable), 0x0ULL },  // G_XOR
    { 65,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Commutable), 0x0ULL },  // G_OR
    { 64,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Commutable), 0x0ULL },  // G_AND
    { 63,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UDIVREM
    { 62,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SDIVREM
    { 61,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UREM
    { 60,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SREM
    { 59,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_UDIV
    { 58,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SDIV
    { 57,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Commutable), 0x0ULL },  // G_MUL
    { 56,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_SUB
    { 55,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::PreISelOpcode)|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Commutable), 0x0ULL },  // G_ADD
    { 54,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ASSERT_ALIGN
    { 53,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ASSERT_ZEXT
    { 52,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // G_ASSERT_SEXT
    { 51,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CONVERGENCECTRL_GLUE
    { 50,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CONVERGENCECTRL_LOOP
    { 49,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CONVERGENCECTRL_ANCHOR
    { 48,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CONVERGENCECTRL_ENTRY
    { 47,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // RELOC_NONE
    { 46,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // JUMP_TABLE_DEBUG_INFO
    { 45,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // MEMBARRIER
    { 44,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // FAKE_USE
    { 43,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // ICALL_BRANCH_FUNNEL
    { 42,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_TYPED_EVENT_CALL
    { 41,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_EVENT_CALL
    { 40,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_TAIL_CALL
    { 39,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_FUNCTION_EXIT
    { 38,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_RET
    { 37,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_FUNCTION_ENTER
    { 36,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHABLE_OP
    { 35,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // FAULTING_OP
    { 34,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // LOCAL_ESCAPE
    { 33,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // STATEPOINT
    { 32,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PREALLOCATED_ARG
    { 31,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PREALLOCATED_SETUP
    { 30,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // LOAD_STACK_GUARD
    { 29,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PATCHPOINT
    { 28,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // FENTRY_CALL
    { 27,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // STACKMAP
    { 26,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // ARITH_FENCE
    { 25,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PSEUDO_PROBE
    { 24,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // LIFETIME_END
    { 23,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // LIFETIME_START
    { 22,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // BUNDLE
    { 21,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // COPY_LANEMASK
    { 20,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // COPY
    { 19,	2,	1,	0,	0,	0,	0,	WrenOpInfoBase + 12,	0,	0|(1ULL<<MCID::Pseudo)|(1ULL<<MCID::Variadic), 0x0ULL },  // REG_SEQUENCE
    { 18,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_LABEL
    { 17,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_PHI
    { 16,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_INSTR_REF
    { 15,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_VALUE_LIST
    { 14,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // DBG_VALUE
    { 13,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // COPY_TO_REGCLASS
    { 12,	4,	1,	0,	0,	0,	0,	WrenOpInfoBase + 8,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // SUBREG_TO_REG
    { 11,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // INIT_UNDEF
    { 10,	1,	1,	0,	0,	0,	0,	WrenOpInfoBase + 7,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // IMPLICIT_DEF
    { 9,	4,	1,	0,	0,	0,	0,	WrenOpInfoBase + 3,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // INSERT_SUBREG
    { 8,	3,	1,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // EXTRACT_SUBREG
    { 7,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // KILL
    { 6,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // ANNOTATION_LABEL
    { 5,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // GC_LABEL
    { 4,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // EH_LABEL
    { 3,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // CFI_INSTRUCTION
    { 2,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // INLINEASM_BR
    { 1,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // INLINEASM
    { 0,	0,	0,	0,	0,	0,	0,	WrenOpInfoBase + 0,	0,	0|(1ULL<<MCID::Pseudo), 0x0ULL },  // PHI
  }, {
    /* 0 */
    /* 0 */ Wren::LR,
    /* 1 */ Wren::FLAGS,
  }, {
    0
  }, {
    /* 0 */
    /* 0 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 3 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, MCOI_TIED_TO(0) }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 7 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 8 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 12 */ { -1, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 14 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 17 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 20 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 22 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 23 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 25 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 28 */ { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::GPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 32 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 },
    /* 35 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, MCOI_TIED_TO(0) }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
    /* 38 */ { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_REGISTER, 0 }, { Wren::LowGPRRegClassID, 0, MCOI::OPERAND_UNKNOWN, 0 }, { -1, 0, MCOI::OPERAND_UNKNOWN, 0 },
  }
};


#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
extern const char WrenInstrNameData[] = {
  /* 0 */ "G_FLOG10\000"
  /* 9 */ "G_FEXP10\000"
  /* 18 */ "G_FLOG2\000"
  /* 26 */ "G_FATAN2\000"
  /* 35 */ "G_FEXP2\000"
  /* 43 */ "G_FMA\000"
  /* 49 */ "G_STRICT_FMA\000"
  /* 62 */ "LDB\000"
  /* 66 */ "STB\000"
  /* 70 */ "G_FSUB\000"
  /* 77 */ "G_STRICT_FSUB\000"
  /* 91 */ "G_ATOMICRMW_FSUB\000"
  /* 108 */ "G_SUB\000"
  /* 114 */ "G_ATOMICRMW_SUB\000"
  /* 130 */ "ONES_B\000"
  /* 137 */ "G_INTRINSIC\000"
  /* 149 */ "G_FPTRUNC\000"
  /* 159 */ "G_INTRINSIC_TRUNC\000"
  /* 177 */ "G_TRUNC\000"
  /* 185 */ "G_BUILD_VECTOR_TRUNC\000"
  /* 206 */ "G_DYN_STACKALLOC\000"
  /* 223 */ "G_FMAD\000"
  /* 230 */ "G_INDEXED_SEXTLOAD\000"
  /* 249 */ "G_SEXTLOAD\000"
  /* 260 */ "G_INDEXED_ZEXTLOAD\000"
  /* 279 */ "G_ZEXTLOAD\000"
  /* 290 */ "G_INDEXED_LOAD\000"
  /* 305 */ "G_LOAD\000"
  /* 312 */ "G_VECREDUCE_FADD\000"
  /* 329 */ "G_FADD\000"
  /* 336 */ "G_VECREDUCE_SEQ_FADD\000"
  /* 357 */ "G_STRICT_FADD\000"
  /* 371 */ "G_ATOMICRMW_FADD\000"
  /* 388 */ "MULADD\000"
  /* 395 */ "G_VECREDUCE_ADD\000"
  /* 411 */ "G_ADD\000"
  /* 417 */ "G_PTR_ADD\000"
  /* 427 */ "S_ADD\000"
  /* 433 */ "G_ATOMICRMW_ADD\000"
  /* 449 */ "G_ATOMICRMW_NAND\000"
  /* 466 */ "G_VECREDUCE_AND\000"
  /* 482 */ "G_AND\000"
  /* 488 */ "G_ATOMICRMW_AND\000"
  /* 504 */ "LIFETIME_END\000"
  /* 517 */ "G_BRCOND\000"
  /* 526 */ "G_ATOMICRMW_USUB_COND\000"
  /* 548 */ "G_LLROUND\000"
  /* 558 */ "G_LROUND\000"
  /* 567 */ "G_INTRINSIC_ROUND\000"
  /* 585 */ "G_INTRINSIC_FPTRUNC_ROUND\000"
  /* 611 */ "LOAD_STACK_GUARD\000"
  /* 628 */ "PSEUDO_PROBE\000"
  /* 641 */ "G_SSUBE\000"
  /* 649 */ "G_USUBE\000"
  /* 657 */ "G_FENCE\000"
  /* 665 */ "ARITH_FENCE\000"
  /* 677 */ "REG_SEQUENCE\000"
  /* 690 */ "G_SADDE\000"
  /* 698 */ "G_UADDE\000"
  /* 706 */ "G_GET_FPMODE\000"
  /* 719 */ "G_RESET_FPMODE\000"
  /* 734 */ "G_SET_FPMODE\000"
  /* 747 */ "G_FMINNUM_IEEE\000"
  /* 762 */ "G_FMAXNUM_IEEE\000"
  /* 777 */ "G_VSCALE\000"
  /* 786 */ "G_JUMP_TABLE\000"
  /* 799 */ "BUNDLE\000"
  /* 806 */ "G_MEMCPY_INLINE\000"
  /* 822 */ "RELOC_NONE\000"
  /* 833 */ "LOCAL_ESCAPE\000"
  /* 846 */ "G_STACKRESTORE\000"
  /* 861 */ "G_INDEXED_STORE\000"
  /* 877 */ "G_STORE\000"
  /* 885 */ "G_BITREVERSE\000"
  /* 898 */ "FAKE_USE\000"
  /* 907 */ "DBG_VALUE\000"
  /* 917 */ "G_GLOBAL_VALUE\000"
  /* 932 */ "G_PTRAUTH_GLOBAL_VALUE\000"
  /* 955 */ "CONVERGENCECTRL_GLUE\000"
  /* 976 */ "G_STACKSAVE\000"
  /* 988 */ "G_MEMMOVE\000"
  /* 998 */ "S_MOVE\000"
  /* 1005 */ "G_FREEZE\000"
  /* 1014 */ "G_FCANONICALIZE\000"
  /* 1030 */ "G_FMODF\000"
  /* 1038 */ "G_CTLZ_ZERO_UNDEF\000"
  /* 1056 */ "G_CTTZ_ZERO_UNDEF\000"
  /* 1074 */ "INIT_UNDEF\000"
  /* 1085 */ "G_IMPLICIT_DEF\000"
  /* 1100 */ "DBG_INSTR_REF\000"
  /* 1114 */ "G_FNEG\000"
  /* 1121 */ "EXTRACT_SUBREG\000"
  /* 1136 */ "INSERT_SUBREG\000"
  /* 1150 */ "G_SEXT_INREG\000"
  /* 1163 */ "SUBREG_TO_REG\000"
  /* 1177 */ "G_ATOMIC_CMPXCHG\000"
  /* 1194 */ "G_ATOMICRMW_XCHG\000"
  /* 1211 */ "G_GET_ROUNDING\000"
  /* 1226 */ "G_SET_ROUNDING\000"
  /* 1241 */ "G_FLOG\000"
  /* 1248 */ "G_VAARG\000"
  /* 1256 */ "PREALLOCATED_ARG\000"
  /* 1273 */ "AVG\000"
  /* 1277 */ "G_PREFETCH\000"
  /* 1288 */ "G_SMULH\000"
  /* 1296 */ "G_UMULH\000"
  /* 1304 */ "G_FTANH\000"
  /* 1312 */ "G_FSINH\000"
  /* 1320 */ "G_FCOSH\000"
  /* 1328 */ "ONES_H\000"
  /* 1335 */ "ZEROS_H\000"
  /* 1343 */ "S_ADDI\000"
  /* 1350 */ "ANDI\000"
  /* 1355 */ "DBG_PHI\000"
  /* 1363 */ "SHLI\000"
  /* 1368 */ "SARI\000"
  /* 1373 */ "SHRI\000"
  /* 1378 */ "XORI\000"
  /* 1383 */ "G_FPTOSI\000"
  /* 1392 */ "G_FPTOUI\000"
  /* 1401 */ "G_FPOWI\000"
  /* 1409 */ "COPY_LANEMASK\000"
  /* 1423 */ "G_PTRMASK\000"
  /* 1433 */ "GC_LABEL\000"
  /* 1442 */ "DBG_LABEL\000"
  /* 1452 */ "EH_LABEL\000"
  /* 1461 */ "ANNOTATION_LABEL\000"
  /* 1478 */ "ICALL_BRANCH_FUNNEL\000"
  /* 1498 */ "G_FSHL\000"
  /* 1505 */ "G_SHL\000"
  /* 1511 */ "G_FCEIL\000"
  /* 1519 */ "G_SAVGCEIL\000"
  /* 1530 */ "G_UAVGCEIL\000"
  /* 1541 */ "PATCHABLE_TAIL_CALL\000"
  /* 1561 */ "PATCHABLE_TYPED_EVENT_CALL\000"
  /* 1588 */ "PATCHABLE_EVENT_CALL\000"
  /* 1609 */ "FENTRY_CALL\000"
  /* 1621 */ "KILL\000"
  /* 1626 */ "G_CONSTANT_POOL\000"
  /* 1642 */ "G_ROTL\000"
  /* 1649 */ "G_VECREDUCE_FMUL\000"
  /* 1666 */ "G_FMUL\000"
  /* 1673 */ "G_VECREDUCE_SEQ_FMUL\000"
  /* 1694 */ "G_STRICT_FMUL\000"
  /* 1708 */ "G_VECREDUCE_MUL\000"
  /* 1724 */ "G_MUL\000"
  /* 1730 */ "G_FREM\000"
  /* 1737 */ "G_STRICT_FREM\000"
  /* 1751 */ "G_SREM\000"
  /* 1758 */ "G_UREM\000"
  /* 1765 */ "G_SDIVREM\000"
  /* 1775 */ "G_UDIVREM\000"
  /* 1785 */ "INLINEASM\000"
  /* 1795 */ "G_VECREDUCE_FMINIMUM\000"
  /* 1816 */ "G_FMINIMUM\000"
  /* 1827 */ "G_ATOMICRMW_FMINIMUM\000"
  /* 1848 */ "G_VECREDUCE_FMAXIMUM\000"
  /* 1869 */ "G_FMAXIMUM\000"
  /* 1880 */ "G_ATOMICRMW_FMAXIMUM\000"
  /* 1901 */ "G_FMINIMUMNUM\000"
  /* 1915 */ "G_FMAXIMUMNUM\000"
  /* 1929 */ "G_FMINNUM\000"
  /* 1939 */ "G_FMAXNUM\000"
  /* 1949 */ "G_FATAN\000"
  /* 1957 */ "G_FTAN\000"
  /* 1964 */ "G_INTRINSIC_ROUNDEVEN\000"
  /* 1986 */ "G_ASSERT_ALIGN\000"
  /* 2001 */ "G_FCOPYSIGN\000"
  /* 2013 */ "G_VECREDUCE_FMIN\000"
  /* 2030 */ "G_ATOMICRMW_FMIN\000"
  /* 2047 */ "G_VECREDUCE_SMIN\000"
  /* 2064 */ "G_SMIN\000"
  /* 2071 */ "G_VECREDUCE_UMIN\000"
  /* 2088 */ "G_UMIN\000"
  /* 2095 */ "G_ATOMICRMW_UMIN\000"
  /* 2112 */ "G_ATOMICRMW_MIN\000"
  /* 2128 */ "G_FASIN\000"
  /* 2136 */ "G_FSIN\000"
  /* 2143 */ "CFI_INSTRUCTION\000"
  /* 2159 */ "G_SSUBO\000"
  /* 2167 */ "G_USUBO\000"
  /* 2175 */ "G_SADDO\000"
  /* 2183 */ "G_UADDO\000"
  /* 2191 */ "JUMP_TABLE_DEBUG_INFO\000"
  /* 2213 */ "G_SMULO\000"
  /* 2221 */ "G_UMULO\000"
  /* 2229 */ "G_BZERO\000"
  /* 2237 */ "STACKMAP\000"
  /* 2246 */ "G_DEBUGTRAP\000"
  /* 2258 */ "G_UBSANTRAP\000"
  /* 2270 */ "G_TRAP\000"
  /* 2277 */ "G_ATOMICRMW_UDEC_WRAP\000"
  /* 2299 */ "G_ATOMICRMW_UINC_WRAP\000"
  /* 2321 */ "G_BSWAP\000"
  /* 2329 */ "G_SITOFP\000"
  /* 2338 */ "G_UITOFP\000"
  /* 2347 */ "G_FCMP\000"
  /* 2354 */ "G_ICMP\000"
  /* 2361 */ "G_SCMP\000"
  /* 2368 */ "G_UCMP\000"
  /* 2375 */ "JUMP\000"
  /* 2380 */ "CONVERGENCECTRL_LOOP\000"
  /* 2401 */ "G_CTPOP\000"
  /* 2409 */ "PATCHABLE_OP\000"
  /* 2422 */ "FAULTING_OP\000"
  /* 2434 */ "PREALLOCATED_SETUP\000"
  /* 2453 */ "G_FLDEXP\000"
  /* 2462 */ "G_STRICT_FLDEXP\000"
  /* 2478 */ "G_FEXP\000"
  /* 2485 */ "G_FFREXP\000"
  /* 2494 */ "SAR\000"
  /* 2498 */ "G_BR\000"
  /* 2503 */ "INLINEASM_BR\000"
  /* 2516 */ "G_BLOCK_ADDR\000"
  /* 2529 */ "MEMBARRIER\000"
  /* 2540 */ "G_CONSTANT_FOLD_BARRIER\000"
  /* 2564 */ "UPPER\000"
  /* 2570 */ "PATCHABLE_FUNCTION_ENTER\000"
  /* 2595 */ "G_READCYCLECOUNTER\000"
  /* 2614 */ "G_READSTEADYCOUNTER\000"
  /* 2634 */ "G_READ_REGISTER\000"
  /* 2650 */ "G_WRITE_REGISTER\000"
  /* 2667 */ "G_ASHR\000"
  /* 2674 */ "G_FSHR\000"
  /* 2681 */ "G_LSHR\000"
  /* 2688 */ "CONVERGENCECTRL_ANCHOR\000"
  /* 2711 */ "G_FFLOOR\000"
  /* 2720 */ "G_SAVGFLOOR\000"
  /* 2732 */ "G_UAVGFLOOR\000"
  /* 2744 */ "G_EXTRACT_SUBVECTOR\000"
  /* 2764 */ "G_INSERT_SUBVECTOR\000"
  /* 2783 */ "G_BUILD_VECTOR\000"
  /* 2798 */ "G_SHUFFLE_VECTOR\000"
  /* 2815 */ "G_STEP_VECTOR\000"
  /* 2829 */ "G_SPLAT_VECTOR\000"
  /* 2844 */ "G_VECREDUCE_XOR\000"
  /* 2860 */ "G_XOR\000"
  /* 2866 */ "G_ATOMICRMW_XOR\000"
  /* 2882 */ "G_VECREDUCE_OR\000"
  /* 2897 */ "G_OR\000"
  /* 2902 */ "G_ATOMICRMW_OR\000"
  /* 2917 */ "G_ROTR\000"
  /* 2924 */ "G_INTTOPTR\000"
  /* 2935 */ "G_FABS\000"
  /* 2942 */ "G_ABS\000"
  /* 2948 */ "G_ABDS\000"
  /* 2955 */ "G_UNMERGE_VALUES\000"
  /* 2972 */ "G_MERGE_VALUES\000"
  /* 2987 */ "G_FACOS\000"
  /* 2995 */ "G_FCOS\000"
  /* 3002 */ "G_FSINCOS\000"
  /* 3012 */ "G_CONCAT_VECTORS\000"
  /* 3029 */ "COPY_TO_REGCLASS\000"
  /* 3046 */ "G_IS_FPCLASS\000"
  /* 3059 */ "G_ATOMIC_CMPXCHG_WITH_SUCCESS\000"
  /* 3089 */ "LESS\000"
  /* 3094 */ "G_VECTOR_COMPRESS\000"
  /* 3112 */ "G_INTRINSIC_W_SIDE_EFFECTS\000"
  /* 3139 */ "G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS\000"
  /* 3177 */ "G_TRUNC_SSAT_S\000"
  /* 3192 */ "G_SSUBSAT\000"
  /* 3202 */ "G_USUBSAT\000"
  /* 3212 */ "G_SADDSAT\000"
  /* 3222 */ "G_UADDSAT\000"
  /* 3232 */ "G_SSHLSAT\000"
  /* 3242 */ "G_USHLSAT\000"
  /* 3252 */ "G_SMULFIXSAT\000"
  /* 3265 */ "G_UMULFIXSAT\000"
  /* 3278 */ "G_SDIVFIXSAT\000"
  /* 3291 */ "G_UDIVFIXSAT\000"
  /* 3304 */ "G_ATOMICRMW_USUB_SAT\000"
  /* 3325 */ "G_FPTOSI_SAT\000"
  /* 3338 */ "G_FPTOUI_SAT\000"
  /* 3351 */ "G_EXTRACT\000"
  /* 3361 */ "G_SELECT\000"
  /* 3370 */ "G_BRINDIRECT\000"
  /* 3383 */ "PATCHABLE_RET\000"
  /* 3397 */ "G_MEMSET\000"
  /* 3406 */ "S_SET\000"
  /* 3412 */ "PATCHABLE_FUNCTION_EXIT\000"
  /* 3436 */ "G_BRJT\000"
  /* 3443 */ "G_EXTRACT_VECTOR_ELT\000"
  /* 3464 */ "G_INSERT_VECTOR_ELT\000"
  /* 3484 */ "G_FCONSTANT\000"
  /* 3496 */ "G_CONSTANT\000"
  /* 3507 */ "G_INTRINSIC_CONVERGENT\000"
  /* 3530 */ "STATEPOINT\000"
  /* 3541 */ "PATCHPOINT\000"
  /* 3552 */ "G_PTRTOINT\000"
  /* 3563 */ "G_FRINT\000"
  /* 3571 */ "G_INTRINSIC_LLRINT\000"
  /* 3590 */ "G_INTRINSIC_LRINT\000"
  /* 3608 */ "G_FNEARBYINT\000"
  /* 3621 */ "G_VASTART\000"
  /* 3631 */ "LIFETIME_START\000"
  /* 3646 */ "G_INVOKE_REGION_START\000"
  /* 3668 */ "G_INSERT\000"
  /* 3677 */ "G_FSQRT\000"
  /* 3685 */ "G_STRICT_FSQRT\000"
  /* 3700 */ "G_BITCAST\000"
  /* 3710 */ "G_ADDRSPACE_CAST\000"
  /* 3727 */ "DBG_VALUE_LIST\000"
  /* 3742 */ "G_FPEXT\000"
  /* 3750 */ "G_SEXT\000"
  /* 3757 */ "G_ASSERT_SEXT\000"
  /* 3771 */ "G_ANYEXT\000"
  /* 3780 */ "G_ZEXT\000"
  /* 3787 */ "G_ASSERT_ZEXT\000"
  /* 3801 */ "LDBU\000"
  /* 3806 */ "G_ABDU\000"
  /* 3813 */ "G_TRUNC_SSAT_U\000"
  /* 3828 */ "G_TRUNC_USAT_U\000"
  /* 3843 */ "G_FDIV\000"
  /* 3850 */ "G_STRICT_FDIV\000"
  /* 3864 */ "G_SDIV\000"
  /* 3871 */ "G_UDIV\000"
  /* 3878 */ "G_GET_FPENV\000"
  /* 3890 */ "G_RESET_FPENV\000"
  /* 3904 */ "G_SET_FPENV\000"
  /* 3916 */ "S_LDW\000"
  /* 3922 */ "G_FPOW\000"
  /* 3929 */ "STW\000"
  /* 3933 */ "ONES_W\000"
  /* 3940 */ "ZEROS_W\000"
  /* 3948 */ "G_VECREDUCE_FMAX\000"
  /* 3965 */ "G_ATOMICRMW_FMAX\000"
  /* 3982 */ "G_VECREDUCE_SMAX\000"
  /* 3999 */ "G_SMAX\000"
  /* 4006 */ "G_VECREDUCE_UMAX\000"
  /* 4023 */ "G_UMAX\000"
  /* 4030 */ "G_ATOMICRMW_UMAX\000"
  /* 4047 */ "G_ATOMICRMW_MAX\000"
  /* 4063 */ "G_FRAME_INDEX\000"
  /* 4077 */ "G_SBFX\000"
  /* 4084 */ "G_UBFX\000"
  /* 4091 */ "G_SMULFIX\000"
  /* 4101 */ "G_UMULFIX\000"
  /* 4111 */ "G_SDIVFIX\000"
  /* 4121 */ "G_UDIVFIX\000"
  /* 4131 */ "G_MEMCPY\000"
  /* 4140 */ "COPY\000"
  /* 4145 */ "CARRY\000"
  /* 4151 */ "CONVERGENCECTRL_ENTRY\000"
  /* 4173 */ "G_CTLZ\000"
  /* 4180 */ "BNZ\000"
  /* 4184 */ "G_CTTZ\000"
};
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

extern const unsigned WrenInstrNameIndices[] = {
    1359U, 1785U, 2503U, 2143U, 1452U, 1433U, 1461U, 1621U, 
    1121U, 1136U, 1087U, 1074U, 1163U, 3029U, 907U, 3727U, 
    1100U, 1355U, 1442U, 677U, 4140U, 1409U, 799U, 3631U, 
    504U, 628U, 665U, 2237U, 1609U, 3541U, 611U, 2434U, 
    1256U, 3530U, 833U, 2422U, 2409U, 2570U, 3383U, 3412U, 
    1541U, 1588U, 1561U, 1478U, 898U, 2529U, 2191U, 822U, 
    4151U, 2688U, 2380U, 955U, 3757U, 3787U, 1986U, 411U, 
    108U, 1724U, 3864U, 3871U, 1751U, 1758U, 1765U, 1775U, 
    482U, 2897U, 2860U, 2948U, 3806U, 2732U, 1530U, 2720U, 
    1519U, 1085U, 1357U, 4063U, 917U, 932U, 1626U, 3351U, 
    2955U, 3668U, 2972U, 2783U, 185U, 3012U, 3552U, 2924U, 
    3700U, 1005U, 2540U, 585U, 159U, 567U, 3590U, 3571U, 
    1964U, 2595U, 2614U, 305U, 249U, 279U, 290U, 230U, 
    260U, 877U, 861U, 3059U, 1177U, 1194U, 433U, 114U, 
    488U, 449U, 2902U, 2866U, 4047U, 2112U, 4030U, 2095U, 
    371U, 91U, 3965U, 2030U, 1880U, 1827U, 2299U, 2277U, 
    526U, 3304U, 657U, 1277U, 517U, 3370U, 3646U, 137U, 
    3112U, 3507U, 3139U, 3771U, 177U, 3177U, 3813U, 3828U, 
    3496U, 3484U, 3621U, 1248U, 3750U, 1150U, 3780U, 1505U, 
    2681U, 2667U, 1498U, 2674U, 2917U, 1642U, 2354U, 2347U, 
    2361U, 2368U, 3361U, 2183U, 698U, 2167U, 649U, 2175U, 
    690U, 2159U, 641U, 2221U, 2213U, 1296U, 1288U, 3222U, 
    3212U, 3202U, 3192U, 3242U, 3232U, 4091U, 4101U, 3252U, 
    3265U, 4111U, 4121U, 3278U, 3291U, 329U, 70U, 1666U, 
    43U, 223U, 3843U, 1730U, 1030U, 3922U, 1401U, 2478U, 
    35U, 9U, 1241U, 18U, 0U, 2453U, 2485U, 1114U, 
    3742U, 149U, 1383U, 1392U, 2329U, 2338U, 3325U, 3338U, 
    2935U, 2001U, 3046U, 1014U, 1929U, 1939U, 747U, 762U, 
    1816U, 1869U, 1901U, 1915U, 3878U, 3904U, 3890U, 706U, 
    734U, 719U, 1211U, 1226U, 417U, 1423U, 2064U, 3999U, 
    2088U, 4023U, 2942U, 558U, 548U, 2498U, 3436U, 777U, 
    2764U, 2744U, 3464U, 3443U, 2798U, 2829U, 2815U, 3094U, 
    4184U, 1056U, 4173U, 1038U, 2401U, 2321U, 885U, 1511U, 
    2995U, 2136U, 3002U, 1957U, 2987U, 2128U, 1949U, 26U, 
    1320U, 1312U, 1304U, 3677U, 2711U, 3563U, 3608U, 3710U, 
    2516U, 786U, 206U, 976U, 846U, 357U, 77U, 1694U, 
    3850U, 1737U, 49U, 3685U, 2462U, 2634U, 2650U, 4131U, 
    806U, 988U, 3397U, 2229U, 2270U, 2246U, 2258U, 336U, 
    1673U, 312U, 1649U, 3948U, 2013U, 1848U, 1795U, 395U, 
    1708U, 466U, 2882U, 2844U, 3982U, 2047U, 4006U, 2071U, 
    4077U, 4084U, 325U, 1345U, 462U, 1350U, 1273U, 4180U, 
    1556U, 4145U, 2027U, 2375U, 62U, 3801U, 3918U, 3089U, 
    1662U, 388U, 130U, 1328U, 3933U, 2708U, 1379U, 3393U, 
    2494U, 1368U, 1501U, 1363U, 2670U, 1373U, 66U, 3929U, 
    73U, 427U, 1343U, 3916U, 998U, 3406U, 2253U, 2564U, 
    2856U, 1378U, 1335U, 3940U, 
};

static inline void InitWrenMCInstrInfo(MCInstrInfo *II) {
  II->InitMCInstrInfo(WrenDescs.Insts, WrenInstrNameIndices, WrenInstrNameData, nullptr, nullptr, 364, nullptr, 0);
}


} // namespace llvm

#endif // GET_INSTRINFO_MC_DESC

#ifdef GET_INSTRINFO_HEADER
#undef GET_INSTRINFO_HEADER

namespace llvm {

struct WrenGenInstrInfo : public TargetInstrInfo {
  explicit WrenGenInstrInfo(const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, unsigned CFSetupOpcode = ~0u, unsigned CFDestroyOpcode = ~0u, unsigned CatchRetOpcode = ~0u, unsigned ReturnOpcode = ~0u);
  ~WrenGenInstrInfo() override = default;
};

} // namespace llvm

namespace llvm::Wren {

constexpr unsigned SUBOP_memory_base = 0;
constexpr unsigned SUBOP_memory_offset = 1;
constexpr unsigned SUBOP_short_memory_base = 0;
constexpr unsigned SUBOP_short_memory_offset = 1;

} // namespace llvm::Wren

#endif // GET_INSTRINFO_HEADER

#ifdef GET_INSTRINFO_HELPER_DECLS
#undef GET_INSTRINFO_HELPER_DECLS

static bool isMove(const MachineInstr &MI);

#endif // GET_INSTRINFO_HELPER_DECLS

#ifdef GET_INSTRINFO_HELPERS
#undef GET_INSTRINFO_HELPERS

bool WrenInstrInfo::isMove(const MachineInstr &MI) {
  switch(MI.getOpcode()) {
  case Wren::ADDI:
  case Wren::ORI:
    return MI.getOperand(2).getImm() == 0;
  case Wren::ADD:
  case Wren::OR:
    return (
      MI.getOperand(1).getReg() == Wren::ZERO
      || MI.getOperand(2).getReg() == Wren::ZERO
    );
  default:
    return ( MI.getOpcode() == Wren::S_MOVE );
    } // end of switch-stmt
}


#endif // GET_INSTRINFO_HELPERS

#ifdef GET_INSTRINFO_CTOR_DTOR
#undef GET_INSTRINFO_CTOR_DTOR

namespace llvm {

extern const WrenInstrTable WrenDescs;
extern const unsigned WrenInstrNameIndices[];
extern const char WrenInstrNameData[];
WrenGenInstrInfo::WrenGenInstrInfo(const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, unsigned CFSetupOpcode, unsigned CFDestroyOpcode, unsigned CatchRetOpcode, unsigned ReturnOpcode)
  : TargetInstrInfo(TRI, CFSetupOpcode, CFDestroyOpcode, CatchRetOpcode, ReturnOpcode) {
  InitMCInstrInfo(WrenDescs.Insts, WrenInstrNameIndices, WrenInstrNameData, nullptr, nullptr, 364);
}

} // namespace llvm

#endif // GET_INSTRINFO_CTOR_DTOR

#ifdef GET_INSTRINFO_OPERAND_ENUM
#undef GET_INSTRINFO_OPERAND_ENUM

namespace llvm::Wren {

enum class OpName : uint8_t {
  dst = 0,
  value = 1,
  NUM_OPERAND_NAMES = 2,
}; // enum class OpName

LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name);
LLVM_READONLY OpName getOperandIdxName(uint16_t Opcode, int16_t Idx);

} // namespace llvm::Wren

#endif // GET_INSTRINFO_OPERAND_ENUM

#ifdef GET_INSTRINFO_NAMED_OPS
#undef GET_INSTRINFO_NAMED_OPS

namespace llvm::Wren {

LLVM_READONLY static uint8_t getInstructionIndexForOpLookup(uint16_t Opcode) {
  static constexpr uint8_t InstructionIndex[] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1,
  };
  return InstructionIndex[Opcode];
}
LLVM_READONLY int16_t getNamedOperandIdx(uint16_t Opcode, OpName Name) {
  assert(Name != OpName::NUM_OPERAND_NAMES);
  static constexpr int8_t OperandMap[][2] = {
    {-1, -1, },
    {0, 1, },
  };
  unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);
  return OperandMap[InstrIdx][(unsigned)Name];
}
LLVM_READONLY OpName getOperandIdxName(uint16_t Opcode, int16_t Idx) {
  assert(Idx >= 0 && Idx < 2);
  static constexpr OpName OperandMap[][2] = {
    {OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, },
    {OpName::dst, OpName::value, },
  };
  unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);
  return OperandMap[InstrIdx][(unsigned)Idx];
}

} // namespace llvm::Wren

#endif // GET_INSTRINFO_NAMED_OPS

#ifdef GET_INSTRINFO_MC_HELPER_DECLS
#undef GET_INSTRINFO_MC_HELPER_DECLS

namespace llvm {

class MCInst;
class FeatureBitset;

namespace Wren_MC {

bool isMove(const MCInst &MI);
void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features);

} // namespace Wren_MC

} // namespace llvm

#endif // GET_INSTRINFO_MC_HELPER_DECLS

#ifdef GET_INSTRINFO_MC_HELPERS
#undef GET_INSTRINFO_MC_HELPERS

namespace llvm::Wren_MC {

bool isMove(const MCInst &MI) {
  switch(MI.getOpcode()) {
  case Wren::ADDI:
  case Wren::ORI:
    return MI.getOperand(2).getImm() == 0;
  case Wren::ADD:
  case Wren::OR:
    return (
      MI.getOperand(1).getReg() == Wren::ZERO
      || MI.getOperand(2).getReg() == Wren::ZERO
    );
  default:
    return ( MI.getOpcode() == Wren::S_MOVE );
    } // end of switch-stmt
}


} // namespace llvm::Wren_MC

#endif // GET_INSTRINFO_MC_HELPERS

#if (defined(ENABLE_INSTR_PREDICATE_VERIFIER) && !defined(NDEBUG)) ||\
    defined(GET_AVAILABLE_OPCODE_CHECKER)
#define GET_COMPUTE_FEATURES
#endif
#ifdef GET_COMPUTE_FEATURES
#undef GET_COMPUTE_FEATURES

namespace llvm::Wren_MC {

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_HasMultiplyBit = 0,
  Feature_HasShortBit = 1,
};

inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB) {
  FeatureBitset Features;
  if (FB[Wren::FeatureMultiply])
    Features.set(Feature_HasMultiplyBit);
  if (FB[Wren::FeatureShort])
    Features.set(Feature_HasShortBit);
  return Features;
}

inline FeatureBitset computeRequiredFeatures(unsigned Opcode) {
  enum : uint8_t {
    CEFBS_None,
    CEFBS_HasMultiply,
    CEFBS_HasShort,
  };

  static constexpr FeatureBitset FeatureBitsets[] = {
    {}, // CEFBS_None
    {Feature_HasMultiplyBit, },
    {Feature_HasShortBit, },
  };
  static constexpr uint8_t RequiredFeaturesRefs[] = {
    CEFBS_None, // PHI
    CEFBS_None, // INLINEASM
    CEFBS_None, // INLINEASM_BR
    CEFBS_None, // CFI_INSTRUCTION
    CEFBS_None, // EH_LABEL
    CEFBS_None, // GC_LABEL
    CEFBS_None, // ANNOTATION_LABEL
    CEFBS_None, // KILL
    CEFBS_None, // EXTRACT_SUBREG
    CEFBS_None, // INSERT_SUBREG
    CEFBS_None, // IMPLICIT_DEF
    CEFBS_None, // INIT_UNDEF
    CEFBS_None, // SUBREG_TO_REG
    CEFBS_None, // COPY_TO_REGCLASS
    CEFBS_None, // DBG_VALUE
    CEFBS_None, // DBG_VALUE_LIST
    CEFBS_None, // DBG_INSTR_REF
    CEFBS_None, // DBG_PHI
    CEFBS_None, // DBG_LABEL
    CEFBS_None, // REG_SEQUENCE
    CEFBS_None, // COPY
    CEFBS_None, // COPY_LANEMASK
    CEFBS_None, // BUNDLE
    CEFBS_None, // LIFETIME_START
    CEFBS_None, // LIFETIME_END
    CEFBS_None, // PSEUDO_PROBE
    CEFBS_None, // ARITH_FENCE
    CEFBS_None, // STACKMAP
    CEFBS_None, // FENTRY_CALL
    CEFBS_None, // PATCHPOINT
    CEFBS_None, // LOAD_STACK_GUARD
    CEFBS_None, // PREALLOCATED_SETUP
    CEFBS_None, // PREALLOCATED_ARG
    CEFBS_None, // STATEPOINT
    CEFBS_None, // LOCAL_ESCAPE
    CEFBS_None, // FAULTING_OP
    CEFBS_None, // PATCHABLE_OP
    CEFBS_None, // PATCHABLE_FUNCTION_ENTER
    CEFBS_None, // PATCHABLE_RET
    CEFBS_None, // PATCHABLE_FUNCTION_EXIT
    CEFBS_None, // PATCHABLE_TAIL_CALL
    CEFBS_None, // PATCHABLE_EVENT_CALL
    CEFBS_None, // PATCHABLE_TYPED_EVENT_CALL
    CEFBS_None, // ICALL_BRANCH_FUNNEL
    CEFBS_None, // FAKE_USE
    CEFBS_None, // MEMBARRIER
    CEFBS_None, // JUMP_TABLE_DEBUG_INFO
    CEFBS_None, // RELOC_NONE
    CEFBS_None, // CONVERGENCECTRL_ENTRY
    CEFBS_None, // CONVERGENCECTRL_ANCHOR
    CEFBS_None, // CONVERGENCECTRL_LOOP
    CEFBS_None, // CONVERGENCECTRL_GLUE
    CEFBS_None, // G_ASSERT_SEXT
    CEFBS_None, // G_ASSERT_ZEXT
    CEFBS_None, // G_ASSERT_ALIGN
    CEFBS_None, // G_ADD
    CEFBS_None, // G_SUB
    CEFBS_None, // G_MUL
    CEFBS_None, // G_SDIV
    CEFBS_None, // G_UDIV
    CEFBS_None, // G_SREM
    CEFBS_None, // G_UREM
    CEFBS_None, // G_SDIVREM
    CEFBS_None, // G_UDIVREM
    CEFBS_None, // G_AND
    CEFBS_None, // G_OR
    CEFBS_None, // G_XOR
    CEFBS_None, // G_ABDS
    CEFBS_None, // G_ABDU
    CEFBS_None, // G_UAVGFLOOR
    CEFBS_None, // G_UAVGCEIL
    CEFBS_None, // G_SAVGFLOOR
    CEFBS_None, // G_SAVGCEIL
    CEFBS_None, // G_IMPLICIT_DEF
    CEFBS_None, // G_PHI
    CEFBS_None, // G_FRAME_INDEX
    CEFBS_None, // G_GLOBAL_VALUE
    CEFBS_None, // G_PTRAUTH_GLOBAL_VALUE
    CEFBS_None, // G_CONSTANT_POOL
    CEFBS_None, // G_EXTRACT
    CEFBS_None, // G_UNMERGE_VALUES
    CEFBS_None, // G_INSERT
    CEFBS_None, // G_MERGE_VALUES
    CEFBS_None, // G_BUILD_VECTOR
    CEFBS_None, // G_BUILD_VECTOR_TRUNC
    CEFBS_None, // G_CONCAT_VECTORS
    CEFBS_None, // G_PTRTOINT
    CEFBS_None, // G_INTTOPTR
    CEFBS_None, // G_BITCAST
    CEFBS_None, // G_FREEZE
    CEFBS_None, // G_CONSTANT_FOLD_BARRIER
    CEFBS_None, // G_INTRINSIC_FPTRUNC_ROUND
    CEFBS_None, // G_INTRINSIC_TRUNC
    CEFBS_None, // G_INTRINSIC_ROUND
    CEFBS_None, // G_INTRINSIC_LRINT
    CEFBS_None, // G_INTRINSIC_LLRINT
    CEFBS_None, // G_INTRINSIC_ROUNDEVEN
    CEFBS_None, // G_READCYCLECOUNTER
    CEFBS_None, // G_READSTEADYCOUNTER
    CEFBS_None, // G_LOAD
    CEFBS_None, // G_SEXTLOAD
    CEFBS_None, // G_ZEXTLOAD
    CEFBS_None, // G_INDEXED_LOAD
    CEFBS_None, // G_INDEXED_SEXTLOAD
    CEFBS_None, // G_INDEXED_ZEXTLOAD
    CEFBS_None, // G_STORE
    CEFBS_None, // G_INDEXED_STORE
    CEFBS_None, // G_ATOMIC_CMPXCHG_WITH_SUCCESS
    CEFBS_None, // G_ATOMIC_CMPXCHG
    CEFBS_None, // G_ATOMICRMW_XCHG
    CEFBS_None, // G_ATOMICRMW_ADD
    CEFBS_None, // G_ATOMICRMW_SUB
    CEFBS_None, // G_ATOMICRMW_AND
    CEFBS_None, // G_ATOMICRMW_NAND
    CEFBS_None, // G_ATOMICRMW_OR
    CEFBS_None, // G_ATOMICRMW_XOR
    CEFBS_None, // G_ATOMICRMW_MAX
    CEFBS_None, // G_ATOMICRMW_MIN
    CEFBS_None, // G_ATOMICRMW_UMAX
    CEFBS_None, // G_ATOMICRMW_UMIN
    CEFBS_None, // G_ATOMICRMW_FADD
    CEFBS_None, // G_ATOMICRMW_FSUB
    CEFBS_None, // G_ATOMICRMW_FMAX
    CEFBS_None, // G_ATOMICRMW_FMIN
    CEFBS_None, // G_ATOMICRMW_FMAXIMUM
    CEFBS_None, // G_ATOMICRMW_FMINIMUM
    CEFBS_None, // G_ATOMICRMW_UINC_WRAP
    CEFBS_None, // G_ATOMICRMW_UDEC_WRAP
    CEFBS_None, // G_ATOMICRMW_USUB_COND
    CEFBS_None, // G_ATOMICRMW_USUB_SAT
    CEFBS_None, // G_FENCE
    CEFBS_None, // G_PREFETCH
    CEFBS_None, // G_BRCOND
    CEFBS_None, // G_BRINDIRECT
    CEFBS_None, // G_INVOKE_REGION_START
    CEFBS_None, // G_INTRINSIC
    CEFBS_None, // G_INTRINSIC_W_SIDE_EFFECTS
    CEFBS_None, // G_INTRINSIC_CONVERGENT
    CEFBS_None, // G_INTRINSIC_CONVERGENT_W_SIDE_EFFECTS
    CEFBS_None, // G_ANYEXT
    CEFBS_None, // G_TRUNC
    CEFBS_None, // G_TRUNC_SSAT_S
    CEFBS_None, // G_TRUNC_SSAT_U
    CEFBS_None, // G_TRUNC_USAT_U
    CEFBS_None, // G_CONSTANT
    CEFBS_None, // G_FCONSTANT
    CEFBS_None, // G_VASTART
    CEFBS_None, // G_VAARG
    CEFBS_None, // G_SEXT
    CEFBS_None, // G_SEXT_INREG
    CEFBS_None, // G_ZEXT
    CEFBS_None, // G_SHL
    CEFBS_None, // G_LSHR
    CEFBS_None, // G_ASHR
    CEFBS_None, // G_FSHL
    CEFBS_None, // G_FSHR
    CEFBS_None, // G_ROTR
    CEFBS_None, // G_ROTL
    CEFBS_None, // G_ICMP
    CEFBS_None, // G_FCMP
    CEFBS_None, // G_SCMP
    CEFBS_None, // G_UCMP
    CEFBS_None, // G_SELECT
    CEFBS_None, // G_UADDO
    CEFBS_None, // G_UADDE
    CEFBS_None, // G_USUBO
    CEFBS_None, // G_USUBE
    CEFBS_None, // G_SADDO
    CEFBS_None, // G_SADDE
    CEFBS_None, // G_SSUBO
    CEFBS_None, // G_SSUBE
    CEFBS_None, // G_UMULO
    CEFBS_None, // G_SMULO
    CEFBS_None, // G_UMULH
    CEFBS_None, // G_SMULH
    CEFBS_None, // G_UADDSAT
    CEFBS_None, // G_SADDSAT
    CEFBS_None, // G_USUBSAT
    CEFBS_None, // G_SSUBSAT
    CEFBS_None, // G_USHLSAT
    CEFBS_None, // G_SSHLSAT
    CEFBS_None, // G_SMULFIX
    CEFBS_None, // G_UMULFIX
    CEFBS_None, // G_SMULFIXSAT
    CEFBS_None, // G_UMULFIXSAT
    CEFBS_None, // G_SDIVFIX
    CEFBS_None, // G_UDIVFIX
    CEFBS_None, // G_SDIVFIXSAT
    CEFBS_None, // G_UDIVFIXSAT
    CEFBS_None, // G_FADD
    CEFBS_None, // G_FSUB
    CEFBS_None, // G_FMUL
    CEFBS_None, // G_FMA
    CEFBS_None, // G_FMAD
    CEFBS_None, // G_FDIV
    CEFBS_None, // G_FREM
    CEFBS_None, // G_FMODF
    CEFBS_None, // G_FPOW
    CEFBS_None, // G_FPOWI
    CEFBS_None, // G_FEXP
    CEFBS_None, // G_FEXP2
    CEFBS_None, // G_FEXP10
    CEFBS_None, // G_FLOG
    CEFBS_None, // G_FLOG2
    CEFBS_None, // G_FLOG10
    CEFBS_None, // G_FLDEXP
    CEFBS_None, // G_FFREXP
    CEFBS_None, // G_FNEG
    CEFBS_None, // G_FPEXT
    CEFBS_None, // G_FPTRUNC
    CEFBS_None, // G_FPTOSI
    CEFBS_None, // G_FPTOUI
    CEFBS_None, // G_SITOFP
    CEFBS_None, // G_UITOFP
    CEFBS_None, // G_FPTOSI_SAT
    CEFBS_None, // G_FPTOUI_SAT
    CEFBS_None, // G_FABS
    CEFBS_None, // G_FCOPYSIGN
    CEFBS_None, // G_IS_FPCLASS
    CEFBS_None, // G_FCANONICALIZE
    CEFBS_None, // G_FMINNUM
    CEFBS_None, // G_FMAXNUM
    CEFBS_None, // G_FMINNUM_IEEE
    CEFBS_None, // G_FMAXNUM_IEEE
    CEFBS_None, // G_FMINIMUM
    CEFBS_None, // G_FMAXIMUM
    CEFBS_None, // G_FMINIMUMNUM
    CEFBS_None, // G_FMAXIMUMNUM
    CEFBS_None, // G_GET_FPENV
    CEFBS_None, // G_SET_FPENV
    CEFBS_None, // G_RESET_FPENV
    CEFBS_None, // G_GET_FPMODE
    CEFBS_None, // G_SET_FPMODE
    CEFBS_None, // G_RESET_FPMODE
    CEFBS_None, // G_GET_ROUNDING
    CEFBS_None, // G_SET_ROUNDING
    CEFBS_None, // G_PTR_ADD
    CEFBS_None, // G_PTRMASK
    CEFBS_None, // G_SMIN
    CEFBS_None, // G_SMAX
    CEFBS_None, // G_UMIN
    CEFBS_None, // G_UMAX
    CEFBS_None, // G_ABS
    CEFBS_None, // G_LROUND
    CEFBS_None, // G_LLROUND
    CEFBS_None, // G_BR
    CEFBS_None, // G_BRJT
    CEFBS_None, // G_VSCALE
    CEFBS_None, // G_INSERT_SUBVECTOR
    CEFBS_None, // G_EXTRACT_SUBVECTOR
    CEFBS_None, // G_INSERT_VECTOR_ELT
    CEFBS_None, // G_EXTRACT_VECTOR_ELT
    CEFBS_None, // G_SHUFFLE_VECTOR
    CEFBS_None, // G_SPLAT_VECTOR
    CEFBS_None, // G_STEP_VECTOR
    CEFBS_None, // G_VECTOR_COMPRESS
    CEFBS_None, // G_CTTZ
    CEFBS_None, // G_CTTZ_ZERO_UNDEF
    CEFBS_None, // G_CTLZ
    CEFBS_None, // G_CTLZ_ZERO_UNDEF
    CEFBS_None, // G_CTPOP
    CEFBS_None, // G_BSWAP
    CEFBS_None, // G_BITREVERSE
    CEFBS_None, // G_FCEIL
    CEFBS_None, // G_FCOS
    CEFBS_None, // G_FSIN
    CEFBS_None, // G_FSINCOS
    CEFBS_None, // G_FTAN
    CEFBS_None, // G_FACOS
    CEFBS_None, // G_FASIN
    CEFBS_None, // G_FATAN
    CEFBS_None, // G_FATAN2
    CEFBS_None, // G_FCOSH
    CEFBS_None, // G_FSINH
    CEFBS_None, // G_FTANH
    CEFBS_None, // G_FSQRT
    CEFBS_None, // G_FFLOOR
    CEFBS_None, // G_FRINT
    CEFBS_None, // G_FNEARBYINT
    CEFBS_None, // G_ADDRSPACE_CAST
    CEFBS_None, // G_BLOCK_ADDR
    CEFBS_None, // G_JUMP_TABLE
    CEFBS_None, // G_DYN_STACKALLOC
    CEFBS_None, // G_STACKSAVE
    CEFBS_None, // G_STACKRESTORE
    CEFBS_None, // G_STRICT_FADD
    CEFBS_None, // G_STRICT_FSUB
    CEFBS_None, // G_STRICT_FMUL
    CEFBS_None, // G_STRICT_FDIV
    CEFBS_None, // G_STRICT_FREM
    CEFBS_None, // G_STRICT_FMA
    CEFBS_None, // G_STRICT_FSQRT
    CEFBS_None, // G_STRICT_FLDEXP
    CEFBS_None, // G_READ_REGISTER
    CEFBS_None, // G_WRITE_REGISTER
    CEFBS_None, // G_MEMCPY
    CEFBS_None, // G_MEMCPY_INLINE
    CEFBS_None, // G_MEMMOVE
    CEFBS_None, // G_MEMSET
    CEFBS_None, // G_BZERO
    CEFBS_None, // G_TRAP
    CEFBS_None, // G_DEBUGTRAP
    CEFBS_None, // G_UBSANTRAP
    CEFBS_None, // G_VECREDUCE_SEQ_FADD
    CEFBS_None, // G_VECREDUCE_SEQ_FMUL
    CEFBS_None, // G_VECREDUCE_FADD
    CEFBS_None, // G_VECREDUCE_FMUL
    CEFBS_None, // G_VECREDUCE_FMAX
    CEFBS_None, // G_VECREDUCE_FMIN
    CEFBS_None, // G_VECREDUCE_FMAXIMUM
    CEFBS_None, // G_VECREDUCE_FMINIMUM
    CEFBS_None, // G_VECREDUCE_ADD
    CEFBS_None, // G_VECREDUCE_MUL
    CEFBS_None, // G_VECREDUCE_AND
    CEFBS_None, // G_VECREDUCE_OR
    CEFBS_None, // G_VECREDUCE_XOR
    CEFBS_None, // G_VECREDUCE_SMAX
    CEFBS_None, // G_VECREDUCE_SMIN
    CEFBS_None, // G_VECREDUCE_UMAX
    CEFBS_None, // G_VECREDUCE_UMIN
    CEFBS_None, // G_SBFX
    CEFBS_None, // G_UBFX
    CEFBS_None, // ADD
    CEFBS_None, // ADDI
    CEFBS_None, // AND
    CEFBS_None, // ANDI
    CEFBS_None, // AVG
    CEFBS_None, // BNZ
    CEFBS_None, // CALL
    CEFBS_None, // CARRY
    CEFBS_None, // IN
    CEFBS_None, // JUMP
    CEFBS_None, // LDB
    CEFBS_None, // LDBU
    CEFBS_None, // LDW
    CEFBS_None, // LESS
    CEFBS_HasMultiply, // MUL
    CEFBS_HasMultiply, // MULADD
    CEFBS_None, // ONES_B
    CEFBS_None, // ONES_H
    CEFBS_None, // ONES_W
    CEFBS_None, // OR
    CEFBS_None, // ORI
    CEFBS_None, // RET
    CEFBS_None, // SAR
    CEFBS_None, // SARI
    CEFBS_None, // SHL
    CEFBS_None, // SHLI
    CEFBS_None, // SHR
    CEFBS_None, // SHRI
    CEFBS_None, // STB
    CEFBS_None, // STW
    CEFBS_None, // SUB
    CEFBS_HasShort, // S_ADD
    CEFBS_HasShort, // S_ADDI
    CEFBS_HasShort, // S_LDW
    CEFBS_HasShort, // S_MOVE
    CEFBS_HasShort, // S_SET
    CEFBS_None, // TRAP
    CEFBS_None, // UPPER
    CEFBS_None, // XOR
    CEFBS_None, // XORI
    CEFBS_None, // ZEROS_H
    CEFBS_None, // ZEROS_W
  };

  assert(Opcode < 364);
  return FeatureBitsets[RequiredFeaturesRefs[Opcode]];
}


} // namespace llvm::Wren_MC

#endif // GET_COMPUTE_FEATURES

#ifdef GET_AVAILABLE_OPCODE_CHECKER
#undef GET_AVAILABLE_OPCODE_CHECKER

namespace llvm::Wren_MC {

bool isOpcodeAvailable(unsigned Opcode, const FeatureBitset &Features) {
  FeatureBitset AvailableFeatures = computeAvailableFeatures(Features);
  FeatureBitset RequiredFeatures = computeRequiredFeatures(Opcode);
  FeatureBitset MissingFeatures =
      (AvailableFeatures & RequiredFeatures) ^
      RequiredFeatures;
  return !MissingFeatures.any();
}

} // namespace llvm::Wren_MC

#endif // GET_AVAILABLE_OPCODE_CHECKER

#ifdef ENABLE_INSTR_PREDICATE_VERIFIER
#undef ENABLE_INSTR_PREDICATE_VERIFIER

#include <sstream>

namespace llvm::Wren_MC {

#ifndef NDEBUG
static const char *SubtargetFeatureNames[] = {
  "Feature_HasMultiply",
  "Feature_HasShort",
  nullptr
};

#endif // NDEBUG

void verifyInstructionPredicates(
    unsigned Opcode, const FeatureBitset &Features) {
#ifndef NDEBUG
  FeatureBitset AvailableFeatures = computeAvailableFeatures(Features);
  FeatureBitset RequiredFeatures = computeRequiredFeatures(Opcode);
  FeatureBitset MissingFeatures =
      (AvailableFeatures & RequiredFeatures) ^
      RequiredFeatures;
  if (MissingFeatures.any()) {
    std::ostringstream Msg;
    Msg << "Attempting to emit " << &WrenInstrNameData[WrenInstrNameIndices[Opcode]]
        << " instruction but the ";
    for (unsigned i = 0, e = MissingFeatures.size(); i != e; ++i)
      if (MissingFeatures.test(i))
        Msg << SubtargetFeatureNames[i] << " ";
    Msg << "predicate(s) are not met";
    report_fatal_error(Msg.str().c_str());
  }
#endif // NDEBUG
}

} // namespace llvm::Wren_MC

#endif // ENABLE_INSTR_PREDICATE_VERIFIER

#ifdef GET_INSTRMAP_INFO
#undef GET_INSTRMAP_INFO

namespace llvm::Wren {

enum Width {
  Width_b,
  Width_h
};

// getNarrowOpcode
LLVM_READONLY
int getNarrowOpcode(uint16_t Opcode, enum Width inWidth) {
  using namespace Wren;
  static constexpr uint16_t Table[][3] = {
    { ONES_W, ONES_B, ONES_H },
    { ZEROS_W, (uint16_t)-1U, ZEROS_H },
  }; // End of Table

  unsigned mid;
  unsigned start = 0;
  unsigned end = 2;
  while (start < end) {
    mid = start + (end - start) / 2;
    if (Opcode == Table[mid][0]) 
      break;
    if (Opcode < Table[mid][0])
      end = mid;
    else
      start = mid + 1;
  }
  if (start == end)
    return -1; // Instruction doesn't exist in this table.

  if (inWidth == Width_b)
    return Table[mid][1];
  if (inWidth == Width_h)
    return Table[mid][2];
  return -1;}


} // namespace llvm::Wren

#endif // GET_INSTRMAP_INFO


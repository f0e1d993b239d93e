// Which of Heron's instructions have a dense form.

def : CompressPat<(ADDI StackPointer:$sp, StackPointer:$sp, frame_size:$size),
                  (D_FRAME StackPointer:$sp, frame_size:$size)>;

def : CompressPat<(NARROW FPR32:$dst, FPR64:$value, 0), (D_NARROW FPR32:$dst, FPR64:$value),
                  [HasFloat]>;

def : CompressPat<(LOAD ArgumentGPR:$dst, GPR:$base, 0), (D_LOAD ArgumentGPR:$dst, GPR:$base),
                  [IsUnaligned]>;

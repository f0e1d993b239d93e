// Which of Wren's four-byte instructions fit into two bytes.

def : CompressPat<(ADD GPR:$dst, GPR:$value, ZERO), (S_MOVE GPR:$dst, GPR:$value)>;
def : CompressPat<(ADD LowGPR:$dst, LowGPR:$dst, LowGPR:$right),
                  (S_ADD LowGPR:$dst, LowGPR:$right)>;

def : CompressPat<(ADDI GPR:$dst, ZERO, simm6:$value), (S_SET GPR:$dst, simm6:$value)>;
def : CompressPat<(ADDI LowGPR:$dst, LowGPR:$dst, simm6:$right),
                  (S_ADDI LowGPR:$dst, simm6:$right)>;

def : CompressPat<(LDW LowGPR:$dst, LowGPR:$base, word_offset:$offset),
                  (S_LDW LowGPR:$dst, LowGPR:$base, word_offset:$offset)>;

// Other spellings of the above, which a disassembler should not print.
let isCompressOnly = true in {
  def : CompressPat<(ADD LowGPR:$dst, LowGPR:$left, LowGPR:$dst),
                    (S_ADD LowGPR:$dst, LowGPR:$left)>;
  def : CompressPat<(ADDI GPR:$dst, GPR:$value, 0), (S_MOVE GPR:$dst, GPR:$value)>;
}

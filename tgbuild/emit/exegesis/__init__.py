"""`-gen-exegesis`: the performance counters that llvm-exegesis reads on each processor."""

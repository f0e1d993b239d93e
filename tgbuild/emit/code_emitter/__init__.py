"""`-gen-emitter`: the function that turns an instruction and its operands into bits."""

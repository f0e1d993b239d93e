"""`-gen-compress-inst-emitter`: C++ that converts between long and short instructions."""

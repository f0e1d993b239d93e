"""`-gen-subtarget`: features, processors and their scheduling tables."""

"""`-gen-sd-node-info`: the numbers and descriptions of a target's own DAG nodes."""

"""Scheduling: what each instruction costs on each processor.

The modules build on each other in this order: `processors`, `accesses`, `classes`, `variants`,
`resources`, `costs`. Only the last one reads latencies and cycles.
"""

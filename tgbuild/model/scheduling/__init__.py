"""Scheduling: what each instruction costs on each processor.

A target describes an instruction by an itinerary class, or by a `SchedReadWrite` for each operand:
a *write* for a result and a *read* for an input. Instructions that are described alike form a
*scheduling class*. A *machine model* gives the writes and reads their costs, for the processors
that share it.

Each stage reads only the fields it needs. Only `costs` reads latencies and cycles, so an edit to
one of those redoes the last stage of one model.

    processors -> read_writes -> classes -> itinerary_read_writes -> variants -> ownership
        |                           ^                                   ^            |
        v                           |                                   |            v
      extras                  name_patterns                       substitution   resources
        |                                                                         |     |
        +----------------------------> parameters <-------------------------------+     v
                                                                                      costs

`checks` runs the stages that can find an error, for backends that print only some of this.
"""

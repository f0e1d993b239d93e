"""How many processes can usefully run at once."""

import math
import os
from typing import Final

_OWN_GROUPS: Final = "/proc/self/cgroup"
_GROUPS: Final = "/sys/fs/cgroup"


def core_count(own_groups: str = _OWN_GROUPS, groups: str = _GROUPS) -> int:
    """The cores that this process may run on, or fewer if a control group limits its CPU time."""
    affinity = getattr(os, "sched_getaffinity", None)  # macOS has none.
    counts = [len(affinity(0)) if affinity else os.cpu_count() or 1]
    for line in _text(own_groups).splitlines():
        _, controllers, path = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        steps = path.split("/")
        for depth in range(len(steps)):  # The limits of all groups above it hold too.
            folder = "/".join([groups, controllers, *steps[: depth + 1]])
            # Version 1 of control groups names its controllers, and has a file for each number.
            names = ["cpu.cfs_quota_us", "cpu.cfs_period_us"] if controllers else ["cpu.max"]
            limit = [word for name in names for word in _text(f"{folder}/{name}").split()]
            if len(limit) == 2 and limit[0].isdigit():
                counts.append(math.ceil(int(limit[0]) / int(limit[1])))
    return min(counts)


def _text(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return os.fsdecode(file.read())
    except OSError:
        return ""

"""Builds the samples. Another project's dodo.py needs only the last two lines."""

import sys
from pathlib import Path

# doit puts this folder first on the path, where its source would hide the compiled build.
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != Path(__file__).parent]

from tgbuild.build.tasks import TableGenTasks

tablegen = TableGenTasks()

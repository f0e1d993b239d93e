from pathlib import Path

import pytest


@pytest.fixture
def plover(project):
    """A project with the Plover target, which a root file `case.td` can include."""
    project.write("Plover.td", (Path(__file__).parent / "Plover.td").read_text())
    return project

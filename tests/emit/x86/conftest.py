"""A project with the invented target, and with lists of exceptions that are empty."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture
def project(project):
    for path in Path(__file__).parent.glob("*.td"):
        shutil.copy(path, project.folder)
    project.write("Listed.td", "")
    project.write("utils/TableGen/X86ManualFoldTables.def", "")
    project.write("utils/TableGen/X86ManualInstrMapping.def", "")
    return project

"""The top tgbuild.toml builds exactly the files in samples/golden."""

import shutil
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
TARGETS = tomllib.loads((ROOT / "tgbuild.toml").read_text())["target"]
GOLDEN = ROOT / "samples" / "golden"


def contents(folder):
    return {path.name: path.read_bytes().decode() for path in folder.iterdir()}


def regenerate(golden, name):
    """Replace a target's folder with all that llvm-tblgen writes, side files included."""
    target = TARGETS[name]
    folder = golden.project.folder / "reference"
    folder.mkdir()
    includes = [f"-I{each}" for each in target["include"]]
    for file_name, output in target["outputs"].items():
        if "args" in output:
            root, path = output.get("td", target["td"]), f"reference/{file_name}"
            result = golden.reference(*output["args"], *includes, root, "-o", path)
            assert result.returncode == 0, result.stderr
    shutil.rmtree(GOLDEN / name, ignore_errors=True)
    shutil.copytree(folder, GOLDEN / name)


@pytest.mark.parametrize("name", TARGETS)
def test_outputs(project, golden, name):
    left_out = shutil.ignore_patterns("golden", "build")
    shutil.copytree(ROOT / "samples", project.folder / "samples", ignore=left_out)
    shutil.copy(ROOT / "tgbuild.toml", project.folder)
    if golden.regenerates:
        regenerate(golden, name)
    project.build(name)

    built = contents(project.folder / TARGETS[name]["out"])
    for file_name, output in TARGETS[name]["outputs"].items():
        if "backend" in output:
            del built[file_name]  # llvm-tblgen has no counterpart of a plugin.
    expected = contents(GOLDEN / name)
    assert sorted(built) == sorted(expected)
    for file_name, text in expected.items():
        assert built[file_name] == text, file_name


def test_every_golden_folder_is_a_target():
    assert sorted(path.name for path in GOLDEN.iterdir()) == sorted(TARGETS)

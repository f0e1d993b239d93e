"""How many processes tgbuild uses."""

import os

import pytest

from tgbuild.build.cores import core_count

BUSY = """\
import os, time
from tgbuild.engine.queries import query

@query
def worker(db, record):
    with open("workers", "a") as log:
        print(os.getpid(), file=log)
    end = time.process_time() + 0.03
    while time.process_time() < end:
        pass
    return record.integer("N")

def total(db, request):
    return str(sum(ref.load() for ref in worker.map(db, [(each,) for each in db.derived("C")])))
"""


@pytest.mark.parametrize(
    ("own", "files", "count"),
    [
        ("0::/a/b", {"a/cpu.max": "250000 100000", "a/b/cpu.max": "max 100000"}, 3),
        ("0::/", {"cpu.max": "1000 100000"}, 1),
        ("0::/a", {"a/cpu.max": "max 100000"}, 6),
        (
            "3:memory:/m\n2:cpu,cpuacct:/a",
            {
                "cpu,cpuacct/a/cpu.cfs_quota_us": "200000",
                "cpu,cpuacct/a/cpu.cfs_period_us": "100000",
            },
            2,
        ),
        ("2:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 6),
    ],
)
def test_affinity_and_control_groups(project, monkeypatch, own, files, count):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(6)), raising=False)
    project.write("own", f"{own}\n")
    for name, text in files.items():
        project.write(f"groups/{name}", f"{text}\n")
    assert core_count(str(project.folder / "own"), str(project.folder / "groups")) == count


@pytest.mark.parametrize(
    ("program", "setting", "count"),
    [
        (["tgbuild-tblgen", "-gen-total", "x.td", "-o", "x"], "", 1),
        (["tgbuild-tblgen", "-gen-total", "x.td", "-o", "x"], "jobs = 2", 2),
        (["tgbuild", "build"], "jobs = 1", 1),
        (["tgbuild", "build", "-j2"], "jobs = 1", 2),
    ],
)
def test_long_work_is_shared_with_as_many_forks_as_are_allowed(project, program, setting, count):
    project.write("x.td", "class C<int n> { int N = n; }\nforeach n = 1...40 in def : C<n>;")
    project.write("site/busy.py", BUSY)
    project.write("site/busy-1.dist-info/METADATA", "Name: busy\nVersion: 1\n")
    project.write(
        "site/busy-1.dist-info/entry_points.txt", "[tgbuild.backends]\ngen-total = busy:total"
    )
    output = 'outputs.x = { args = ["-gen-total"] }'
    project.write("tgbuild.toml", f'{setting}\n[target.T]\ntd = "x.td"\n{output}\n')
    path = os.pathsep.join(filter(None, ["site", os.environ.get("PYTHONPATH")]))
    assert project.run(*program, PYTHONPATH=path).stderr == ""
    assert project.read("x") == "820"
    assert len(set(project.read("workers").split())) == count


@pytest.mark.parametrize("value", ["0", "1.5", "true", '"many"'])
def test_a_wrong_number_of_jobs(wren, value):
    wren.edit("tgbuild.toml", "[target.T]", f"jobs = {value}\n[target.T]")
    assert "tgbuild.toml:1:1: error: `jobs` has to be" in wren.run("tgbuild", "build").stderr

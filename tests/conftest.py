"""Fixtures that run tgbuild as its users do: as a new process on files."""

import functools
import importlib.util
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent.parent / "samples"
PROGRAMS = {
    "tgbuild": "from tgbuild.cli.process import tgbuild; tgbuild()",
    "tgbuild-tblgen": "from tgbuild.cli.process import tblgen; tblgen()",
    "doit": "from doit.__main__ import main; main()",
}

# In place of llvm-tblgen. Words in its input say how it is to go wrong.
STAND_IN = """\
#!{python}
import os, sys, time
if sys.argv[1:] == ["--version"]:
    sys.exit(print("LLVM version {release}.0"))
with open({log!r}, "a") as log:
    print(sys.argv[1], file=log)
text = open(sys.argv[-1]).read()
if "crash" in text:
    os.abort()
if "fail" in text:
    sys.exit("error: it failed")
if "warn" in text:
    print("warning: take care", file=sys.stderr)
while "stall" in text and not os.path.exists("go"):
    time.sleep(0.02)
if "racy" in text:
    open(sys.argv[-1], "w").write(text.replace("racy", "calm"))
output = sys.argv[sys.argv.index("-o") + 1]
print("by {release}", file=sys.stdout if output == "-" else open(output, "w"))
"""


@functools.cache
def query_names():
    package = Path(importlib.util.find_spec("tgbuild").origin).parent
    texts = [path.read_text() for path in package.rglob("*.py")]
    return {name for text in texts for name in re.findall(r"(?m)^@query\ndef (\w+)", text)}


class Runs(dict):
    """How often each query ran. Asking about a name that no query has fails the test."""

    def __contains__(self, name):
        return self.get(name) is not None

    def get(self, name, default=None):
        assert name in query_names(), f"there is no query {name}"
        return super().get(name, default)

    def among(self, *names):
        """Those of these queries that ran."""
        return {name for name in names if name in self}


class Project:
    """A folder with a cache of its own, and a copy of the samples' prelude in `include`."""

    def __init__(self, folder):
        self.folder = folder
        self.cache = folder / "cache"
        shutil.copytree(SAMPLES / "include", folder / "include")

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def edit(self, name, old, new):
        text = self.read(name)
        assert text.count(old) == 1, f"{old!r} is not in {name} exactly once"
        self.write(name, text.replace(old, new))

    def add_sample(self, target):
        """Copy a sample target. Its root file is `TARGET/TARGET.td`."""
        shutil.copytree(SAMPLES / target, self.folder / target)

    def golden(self, target, name):
        return (SAMPLES / "golden" / target / name).read_bytes().decode()

    def install(self, name, release):
        """Write a stand-in for llvm-tblgen, and give its path."""
        log = str(self.folder / "calls")
        self.write(name, STAND_IN.format(python=sys.executable, release=release, log=log))
        os.chmod(self.folder / name, 0o755)
        return str(self.folder / name)

    def calls(self):
        """The actions that any stand-in has run since this was last asked."""
        log = self.folder / "calls"
        actions = sorted(log.read_text().split()) if log.exists() else []
        log.unlink(missing_ok=True)
        return actions

    def worktree(self, name):
        """A copy of the project in a folder inside it, without cache or outputs."""
        other = Project(self.folder / "worktrees" / name)
        left_out = shutil.ignore_patterns("worktrees", "cache", "out", "calls", "server")
        shutil.copytree(self.folder, other.folder, ignore=left_out, dirs_exist_ok=True)
        return other

    def entries(self):
        return sorted(self.cache.glob("tgbuild-1/??/*"))

    def is_golden(self, target="Wren"):
        """Whether `out` holds all configured outputs as they are checked in, and nothing else."""
        config = tomllib.loads(self.read("tgbuild.toml"))
        outputs = [name for table in config["target"].values() for name in table["outputs"]]
        stems = tuple(name.removesuffix(".inc") for name in outputs)
        names = [name for name in os.listdir(SAMPLES / "golden" / target) if name.startswith(stems)]
        return sorted(os.listdir(self.folder / "out")) == sorted(names) and all(
            self.read(f"out/{name}") == self.golden(target, name) for name in names
        )

    def environment(self, **settings):
        """No llvm-tblgen is used unless a test names one. A setting of None is left out."""
        merged = {name: value for name, value in os.environ.items() if "TGBUILD" not in name}
        merged |= {"TGBUILD_CACHE_DIR": str(self.cache), "TGBUILD_LLVM_TBLGEN": "none", **settings}
        return {name: value for name, value in merged.items() if value is not None}

    def command(self, program):
        start = f"import sys; sys.argv[0] = {program!r}; {PROGRAMS[program]}"
        return [sys.executable, "-P", "-c", start]

    def start(self, program, *arguments, **environment):
        """Start a program in a process group of its own, with stderr as text in a pipe."""
        return subprocess.Popen(
            [*self.command(program), *arguments],
            cwd=self.folder,
            env=self.environment(**environment),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def run(self, program, *arguments, stdin=None, before=None, **environment):
        """`before` is called in the new process."""
        result = subprocess.run(
            [*self.command(program), *arguments],
            cwd=self.folder,
            env=self.environment(**environment),
            input=stdin,
            preexec_fn=before,
            capture_output=True,
            timeout=300,
        )
        result.stdout = result.stdout.decode(errors="surrogateescape")
        result.stderr = result.stderr.decode(errors="surrogateescape")
        assert "Traceback" not in result.stderr, result.stderr
        assert "internal error" not in result.stderr, result.stderr
        return result

    def tblgen(self, *arguments, **options):
        """Run tgbuild-tblgen with `-I include`."""
        return self.run("tgbuild-tblgen", *arguments, "-I", "include", **options)

    def configure(self, root, outputs):
        """Write a tgbuild.toml with one target. `outputs` maps file names to arguments."""
        lines = ["[target.T]", f'td = "{root}"', 'out = "out"']
        lines.append(f'include = ["{Path(root).parent}", "include"]')
        lines.append("[target.T.outputs]")
        lines += [f'"{name}" = {{ args = {json.dumps(args)} }}' for name, args in outputs.items()]
        self.write("tgbuild.toml", "\n".join(lines) + "\n")

    def with_built_sample(self, root, outputs):
        """Copy the sample that `root` is in, build some outputs, and give this project."""
        self.add_sample(str(Path(root).parent))
        self.configure(root, outputs)
        self.build()
        return self

    def build(self, *arguments, **environment):
        """Run `tgbuild build -j1`, which has to succeed, and return its report.

        `outputs` has each output's state, `queries` how often each query ran for each output,
        and `statements` how many statements were evaluated. Added here: `ran` sums `queries` by
        function name, and `stderr`.
        """
        words = ["build", "-j1", "--report", "report.json", *arguments]
        result = self.run("tgbuild", *words, **environment)
        assert result.returncode == 0, result.stderr
        report = json.loads(self.read("report.json"))
        report["stderr"], ran = result.stderr, {}
        for queries in report["queries"].values():
            for name, count in queries.items():
                function = name.partition(":")[2]
                ran[function] = ran.get(function, 0) + count
        return report | {"ran": Runs(ran)}


class Golden:
    """Compares tgbuild-tblgen with files of llvm-tblgen's output, which `--regenerate` rewrites."""

    def __init__(self, project, regenerates, release="22.1"):
        self.project = project
        self.release = release
        self.regenerates = regenerates

    def reference(self, *arguments):
        """Run the real llvm-tblgen as `Project.tblgen` runs ours."""
        command = [f"llvm-tblgen-{self.release.partition('.')[0]}", *arguments, "-I", "include"]
        result = subprocess.run(command, cwd=self.project.folder, capture_output=True)
        result.stdout = result.stdout.decode(errors="surrogateescape")
        result.stderr = result.stderr.decode(errors="surrogateescape")
        return result

    def check_refusal(self, *arguments, **environment):
        """tgbuild-tblgen has to fail with the errors and notes that the reference gives."""
        message = re.compile(r"(?m)^(?:\S+: )?(?:error|note): .*")
        expected = message.findall(self.reference(*arguments).stderr)
        result = self.project.tblgen(*arguments, **environment)
        assert expected
        assert (result.returncode, message.findall(result.stderr)) == (1, expected)

    def check(self, path, *arguments, view=lambda result: result.stdout, **environment):
        """`view` takes the text to compare from a finished process. Gives that process."""
        if self.regenerates:
            path.write_bytes(view(self.reference(*arguments)).encode(errors="surrogateescape"))
        assert path.read_bytes(), "an empty golden file would agree with any failure"
        result = self.project.tblgen(*arguments, **{"TGBUILD_RELEASE": self.release, **environment})
        assert view(result) == path.read_bytes().decode(errors="surrogateescape"), result.stderr
        return result


def pytest_addoption(parser):
    description = "Run only the tests of golden files, and rewrite those with llvm-tblgen."
    parser.addoption("--regenerate", action="store_true", help=description)
    parser.addoption("--complete", action="store_true", help="A test that is skipped fails.")
    parser.addoption("--llvm", action="append", default=[], help="The llvm/ folder of a checkout.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--complete"):
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report


def pytest_collection_modifyitems(config, items):
    if config.getoption("--regenerate"):
        items[:] = [
            item for item in items if any(n.startswith("golden") for n in item.fixturenames)
        ]


@pytest.fixture
def checkouts(request):
    """The folders that `--llvm` names, by release."""
    found = {}
    for llvm in [Path(each).resolve() for each in request.config.getoption("--llvm")]:
        version = (llvm / "../cmake/Modules/LLVMVersion.cmake").read_text()
        found[".".join(re.findall(r"set\(LLVM_VERSION_M[AI]\w+ (\d+)", version))] = llvm
    return found


@pytest.fixture
def golden(project, request):
    return Golden(project, request.config.getoption("--regenerate"))


@pytest.fixture
def golden_21(project, request):
    """Its project's prelude has the files of `releases/include21` laid over it."""
    overlay = Path(__file__).parent / "releases/include21"
    (project.folder / "include/Prelude.td").rename(project.folder / "include/SharedPrelude.td")
    shutil.copytree(overlay, project.folder / "include", dirs_exist_ok=True)
    return Golden(project, request.config.getoption("--regenerate"), "21.1")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def wren(project):
    """A project that builds two outputs of the Wren sample into `out`."""
    project.add_sample("Wren")
    outputs = {
        "WrenGenRegisterInfo.inc": ["-gen-register-info"],
        "WrenGenDAGISel.inc": ["-gen-dag-isel"],
    }
    project.configure("Wren/Wren.td", outputs)
    return project


@pytest.fixture
def tool():
    """Finds a program, or skips the test."""
    return lambda name: shutil.which(name) or pytest.skip(f"{name} is not installed")

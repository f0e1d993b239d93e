"""The digest of tgbuild's own source, which an install works out in advance."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import tgbuild
from tgbuild.store.hashing import write_installed_digests


def test_an_edit_of_an_install_that_keeps_the_size_is_another_version(tmp_path):
    package = tmp_path / "tgbuild"
    ignored = shutil.ignore_patterns("*.so", "__pycache__")
    shutil.copytree(Path(tgbuild.__file__).parent, package, ignore=ignored)
    write_installed_digests(str(package))
    record = tmp_path / f"tgbuild-{tgbuild.__version__}.dist-info" / "RECORD"
    record.parent.mkdir()
    record.touch()

    def digest():
        code = "from tgbuild.store.hashing import code_digest; print(code_digest('build'))"
        return subprocess.check_output([sys.executable, "-Bc", code], cwd=tmp_path)

    before, file = digest(), package / "build/jobs.py"
    os.utime(file, ns=(0, record.stat().st_mtime_ns + 10**9))
    assert digest() == before
    file.write_text(file.read_text().replace("agrees", "agreed"))
    os.utime(file, ns=(0, record.stat().st_mtime_ns + 10**9))
    assert digest() != before

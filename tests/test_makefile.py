"""How the Makefile chooses a Python, in a scratch folder and without installing anything."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")

VENV = ".venv/pyvenv.cfg"


@pytest.fixture
def make(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(Path(__file__).parents[1] / name, tmp_path)
    pretend(tmp_path / "bin/python3", (3, 9))
    # Without MAKEFLAGS, which would pass on the PYTHON= of a `make test`.
    env = {"PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    return lambda *words: subprocess.run(
        ["make", *words], cwd=tmp_path, env=env, capture_output=True, text=True
    )


def pretend(path, version):
    """A Python that gives this version to the code after -c."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lie = f"import sys; sys.version_info = {version}"
    path.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{lie}; $2"\n')
    path.chmod(0o755)


def venv_of(folder, version):
    pretend(folder / ".venv/bin/python", version)
    (folder / VENV).touch()
    (folder / ".venv/run.installed").touch()


@pytest.mark.parametrize("words", [["run"], ["demo"], ["run", "PYTHON=no-such-python"]])
def test_an_old_or_missing_python_is_one_sentence_and_no_venv(make, tmp_path, words):
    result = make(*words)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "needs Python 3.11 or later" in result.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize("stale", [(3, 9), (3, 99)])
def test_a_venv_of_another_python_is_replaced_and_filled(make, tmp_path, stale):
    venv_of(tmp_path, stale)
    steps = make("--dry-run", "run", f"PYTHON={sys.executable}").stdout
    assert steps.index("rm -rf .venv") < steps.index("-m venv") < steps.index("pip install")


@pytest.mark.parametrize("words", [[], [f"PYTHON={sys.executable}"]])
def test_a_good_venv_is_used_although_python3_is_old(make, tmp_path, words):
    venv_of(tmp_path, sys.version_info[:2])
    assert make("--dry-run", "run", *words).stdout == "exec .venv/bin/lowball run\n"


def test_a_mistyped_python_costs_no_good_venv(make, tmp_path):
    venv_of(tmp_path, (3, 12))
    assert make("run", "PYTHON=pyhton").returncode == 2
    assert (tmp_path / VENV).exists()

"""Sets up .venv with the locked dependencies, then runs the demo or the tests in it.

python .dev/run.py demo
python .dev/run.py test [PYTEST ARGUMENTS]
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def install(what: str) -> None:
    if not shutil.which("pip", path=BIN):
        venv.create(VENV, with_pip=True)
    print(f"Installing nuyen into {VENV} ...", flush=True)
    shutil.rmtree(ROOT / "build", ignore_errors=True)  # setuptools would ship deleted files from it
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "-c", "requirements.lock"]
    if subprocess.call([*pip, what], cwd=ROOT):
        sys.exit("The installation failed; pip says why above.")


def main(task: str = "", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("nuyen needs Python 3.11 or later.")
    if task == "demo":
        install(".")
        code = subprocess.call([str(BIN / "nuyen"), "demo", *arguments])
        activate = BIN / "activate" if os.name == "nt" else f"source {BIN / 'activate'}"
        print(f"\nTo have the `nuyen` command in this terminal, run: {activate}")
        return code
    if task == "test":
        install(".[test]")
        pytest = [str(BIN / "python"), "-m", "pytest", "-n", "auto", *arguments]
        path = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
        return subprocess.call(pytest, cwd=ROOT, env={**os.environ, "PATH": path})
    sys.exit(__doc__)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

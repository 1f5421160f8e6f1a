"""Makes a virtual environment beside the checkout's code, installs Harena, and starts it.

python3 tools/run.py [ARGUMENTS]      the game; the arguments are those of `harena`
python3 tools/run.py test [ARGUMENTS] the tests; the arguments are those of pytest

On Windows, type `py` for `python3`.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = 3, 11


def install(extras: str) -> None:
    """Does nothing if this has been installed since the dependencies last changed."""
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing Harena into {VENV}. This happens once.", file=sys.stderr)
    steps = [[str(PYTHON), "-m", "pip", "install", "-q", "-e", f"{ROOT}{extras}"]]
    steps.append([str(PYTHON), "-m", "compileall", "-q", str(ROOT / "game")])  # pip leaves these
    if not (PYTHON.exists() and any(VENV.glob("installed*"))):
        steps.insert(0, [sys.executable, "-m", "venv", "--clear", str(VENV)])
    for step in steps:
        # Standard output is left to the game, whose --json must be all that is on it.
        if subprocess.run(step, stdout=sys.stderr).returncode:
            sys.exit(f"Harena could not be installed. This failed: {' '.join(step)}")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("[test]")
        options = ["-q", "-nauto", "--dist=worksteal", *arguments[1:]]
        return subprocess.call([str(PYTHON), "-m", "pytest", *options], cwd=ROOT)
    install("")
    command = [str(PYTHON), "-P", "-m", "game", *arguments]
    # Ctrl+C is the game's to handle: `call` would kill it before it had closed its files.
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Harena needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.modding.conftest import harena as harena

ROOT = Path(__file__).parents[2]


@pytest.fixture
def as_json(harena):
    """Fails unless standard output is one JSON object and nothing else."""

    def run(line):
        found = json.loads(harena(*line.split(), "--json"))
        assert isinstance(found, dict)
        return found

    return run


@pytest.fixture
def launch(tmp_path):
    """Starts a command in a process of its own, with no display unless it is given one."""
    processes = []

    def start(line, **variables):
        unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
        environment = {key: value for key, value in os.environ.items() if key not in unset}
        processes.append(
            subprocess.Popen(
                [sys.executable, "-m", "game", *line.split()],
                cwd=tmp_path,
                env={**environment, "PYTHONPATH": str(ROOT), **variables},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
            )
        )
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()

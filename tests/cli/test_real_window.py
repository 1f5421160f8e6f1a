"""Plays in a real window, on an X server or a Wayland compositor of its own."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from game.cli.arguments import open_game
from game.engine.body import place
from game.engine.point import Point
from game.engine.rules import Round
from game.storage import replays
from game.storage.files import StorageError
from game.storage.progress import Progress
from game.storage.saves import saves
from game.storage.slots import FIGHT
from game.ui.settings import SETTINGS
from tests.storage.games import asked
from tests.ui.driver import Driver

PATIENCE = 120  # seconds; only a hang takes so long


def need(*programs):
    if not all(map(shutil.which, programs)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This needs {programs}.")


def wait_until(done, process):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert process.poll() is None, process.communicate()[1]
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture
def wayland():
    need("weston")
    command = ["weston", "--backend=headless-backend.so", "--socket=harena", "--no-config"]
    command += ["--shell=kiosk-shell.so", "--width=640", "--height=360"]
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are too long for a socket
        variables = {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "harena"}
        environment = {**os.environ, "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=environment) as server:
            try:
                wait_until(Path(folder, "harena").exists, server)
                yield variables
            finally:
                server.terminate()


def test_a_fight_is_played_to_its_end_on_wayland(home, wayland, launch):
    SETTINGS.write(home / "settings.json", {"speed": 20})
    game = launch("play almurzani --players veteran,veteran --seed 1", **wayland)
    wait_until(lambda: replays.in_groups("recent") or (home / "reports").exists(), game)
    game.terminate()
    assert "Traceback" not in game.communicate(timeout=PATIENCE)[1]
    assert (game.returncode, (home / "reports").exists()) == (0, False)
    replays.read(replays.in_groups("recent")[0])[0].verify()


@pytest.fixture
def display():
    need("Xvfb", "xdotool")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1423x800x24",
        "-noreset",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


def test_turns_are_played_with_real_clicks_and_saved(tables, home, display, launch):
    def xdotool(*words):
        command, environment = ["xdotool", *map(str, words)], {**os.environ, "DISPLAY": display}
        return subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE)

    def saved():
        """The fight as the window has saved it, or None."""
        try:
            for folder, _ in saves():
                data, _ = FIGHT.recover(folder / "fight.json")
                return Progress.load(data, rules).resume(lambda event, world: None).world
        except StorageError:  # it is being written
            return None

    def click_until(pixel, done):
        """A click during an animation only skips it."""
        deadline = time.monotonic() + PATIENCE
        while not ((world := saved()) and done(world)):
            assert game.poll() is None, game.communicate()[1]
            assert time.monotonic() < deadline
            xdotool("mousemove", "--window", window, *pixel, "sleep", 0.1, "click", 1, "sleep", 0.3)

    SETTINGS.write(home / "settings.json", {"speed": 20})
    game = launch("play ott --players human,human --seed 1", DISPLAY=display)
    window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[-1]
    shape = dict(
        line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split()
    )
    # The same fight, off screen, tells where things are.
    rules = open_game("ott", None, None).fight(["human", "human"], None, 1)
    twin = asked(Driver(tables, rules, (int(shape["WIDTH"]), int(shape["HEIGHT"]))))
    fighter = twin.screen.choice.who
    goal = place(twin.screen.session.match.world, fighter).toward(Point(0, 0), 3)
    click_until(twin.pixel(goal), lambda world: place(world, fighter).distance(goal) < 0.1)
    click_until(twin.pixel("end"), lambda world: world.fact(Round).number >= 3)
    game.terminate()
    assert "Traceback" not in game.communicate(timeout=PATIENCE)[1]
    assert (game.returncode, place(saved(), fighter).distance(goal) < 0.1) == (0, True)

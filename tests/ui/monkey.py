"""Random clicks, double-clicks, keys, held keys, gamepad events and resizes. For a long run:

python -m tests.ui.monkey 50000 [SEED] [START...]

A START is a game's id or a button of the title. It prints how many inputs each screen took.
"""

import os
import sys
import tempfile
from collections import Counter
from math import inf
from random import Random
from unittest.mock import patch

import pygame

from game.careers.registry import GAMES, load_tables
from game.engine.setup import HUMAN
from game.ui.careers.screen import CareerScreen
from game.ui.fight.sand import amphitheatres
from game.ui.fight.screen import FightScreen
from game.ui.screens.title import TitleScreen
from game.ui.widgets.bindings import BUTTONS, Command
from game.ui.widgets.focus import Reach
from tests.ui import gestures
from tests.ui.driver import FRAME, Driver

KEYS = [
    *(command.value.key for command in Command if command is not Command.BACK),
    *range(pygame.K_1, pygame.K_9 + 1),
    pygame.K_x,
]
PAD = [button for button, command in BUTTONS.items() if command is not Command.BACK]
SIZES = (1280, 720), (1366, 768), (1280, 1024), (1720, 720)
TILTS = -32768, 0, 0, 0, 32767
TEXTS = "a", "Ж", "../x", "[red]", "\0", "\ud800", "W" * 30, " "
WAYS_OUT = "Leave the fight", "Leave the arena", "Continue", "Leave", "Back", "Menu"
MENUS = "Tutorial", "Saved games", "Replays", "Rulebook", "Settings", "Mods", "Workshop"
MORE_MENUS = "Scenarios", "Daily games", ("tutorial", "trince")
PRESSES = pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN
EVENTS_A_GAME = 250  # before the monkey is led back to the title
LED_SHARE = 0.25  # of inputs, before which a veteran plays on, when the monkey is being led
LED_ANSWERS = 25
EVENTS_A_REST = 60  # after so many, the screen has the time to do all its work ahead


def some_event(rng, driver):
    stops = [spot for spot in driver.hotspots.values() if spot.reach is Reach.TAB]
    # Left to itself, it would spend most of its time on the title and in menus.
    stops = [spot for spot in stops if spot.key not in WAYS_OUT or rng.random() < 0.1]
    if len(driver.app.screens) > 2 and "Back" in driver.hotspots:
        stops += [driver.hotspots["Back"]] * (len(stops) // 6 + 1)
    anywhere = tuple(rng.randrange(-20, side + 20) for side in driver.surface.size)
    button = driver.pixel(rng.choice(stops).key) if stops else anywhere
    anything = driver.pixel(rng.choice(list(driver.hotspots))) if driver.hotspots else anywhere
    held = rng.choice([(0, 0, 0), (1, 0, 0), (0, 0, 1)])
    kinds = [
        (40, pygame.MOUSEBUTTONDOWN, {"pos": button, "button": 1}),
        (10, pygame.MOUSEBUTTONDOWN, {"pos": anywhere, "button": rng.randint(1, 3)}),
        (8, pygame.MOUSEMOTION, {"pos": anywhere, "rel": (40, -25), "buttons": held}),
        (12, pygame.MOUSEMOTION, {"pos": anything}),
        (0.5, pygame.MOUSEWHEEL, {"y": rng.choice((-1, 1))}),
        (14, pygame.KEYDOWN, {"key": rng.choice(KEYS), "mod": rng.choice((0, pygame.KMOD_SHIFT))}),
        (8, pygame.KEYDOWN, {"key": pygame.K_SPACE, "mod": 0}),
        (0.5, pygame.KEYDOWN, {"key": pygame.K_ESCAPE, "mod": 0}),
        (3, pygame.KEYUP, {"key": rng.choice(KEYS)}),
        (2, pygame.WINDOWFOCUSLOST, {}),
        (2, pygame.TEXTINPUT, {"text": rng.choice(TEXTS)}),
        (10, pygame.CONTROLLERBUTTONDOWN, {"button": rng.choice(PAD)}),
        (2, pygame.CONTROLLERAXISMOTION, {"axis": rng.randrange(6), "value": rng.choice(TILTS)}),
        (0.3, pygame.VIDEORESIZE, {"size": rng.choice(SIZES)}),
    ]
    _, kind, fields = rng.choices(kinds, [weight for weight, _, _ in kinds])[0]
    return pygame.Event(kind, fields)


def some_repeats(rng, event):
    if event.type == pygame.KEYDOWN and rng.random() < 0.5:
        return gestures.held(event, rng.randint(1, 4))
    return gestures.twice(event, rng.randint(0, 6))


def seat_two_people(driver):
    if ("seat", 1) in driver.hotspots:
        driver.click(("seat", 1), ("player", HUMAN))


def interlude_of(screen):
    """The kind of Choice that a fight is putting as cards, such as Trince's gates."""
    if isinstance(screen, FightScreen) and screen.interlude and screen.choice:
        return screen.choice.kind if screen.interlude.puts(screen.choice) else None
    return None


def lead_on(screen):
    """Random input seldom wins a wave or ends a career, so a veteran plays towards what follows."""
    if isinstance(screen, FightScreen):
        session = screen.session
        for _ in range(LED_ANSWERS):
            choice = session.match.choice
            is_unseen = choice is not screen.choice
            if not choice or (is_unseen and screen.interlude and screen.interlude.puts(choice)):
                break
            session.answer(session.pick_at_once(), by_a_person=False)
        screen.playback.skip(len(session.beats))
    elif isinstance(screen, CareerScreen) and not screen.run.settling:
        if screen.run.match.bout:
            screen.run.settle(with_card=True)
        elif screen.choice:
            screen.run.answer(screen.run.pick_at_once())
            screen.choice = None


def leave(driver):
    """Back to the title by gamepad and mouse, since the monkey may have rebound any key."""
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.send(pygame.CONTROLLERDEVICEREMOVED)
    for _ in range(40):
        if isinstance(driver.screen, TitleScreen):
            return
        if way := next((key for key in (*WAYS_OUT[:3], "yes") if key in driver.hotspots), None):
            driver.click(way)
        else:
            driver.pad(pygame.CONTROLLER_BUTTON_B)
    raise AssertionError(f"{type(driver.screen).__name__} cannot be left: {driver.words}")


def new_driver(tables, size):
    driver = Driver(tables, size=size)
    driver.reads_cards = True  # it would close them with Esc, which the monkey may have rebound
    return driver


def run(tables, starts, events, seed, shrink=1, repeating=0.06, led=False):
    """Gives how many events each kind of screen took. A smaller window is quicker to paint.

    `repeating` is the share of presses that are doubled or held. If `led`, every other visit to
    a start is led on.
    """
    rng, seen, first = Random(seed), Counter(), [side // shrink for side in SIZES[0]]
    with patch("secrets.randbits", Random(seed).getrandbits), patch("webbrowser.open"):
        driver = new_driver(tables, first)
        for count in range(events):
            if count % EVENTS_A_GAME == 0:
                leave(driver)
                driver.frames(2)
                driver.app.settings.speed = 20
                driver.click(starts[count // EVENTS_A_GAME % len(starts)])
                lap = seed + count // EVENTS_A_GAME // len(starts)
                if lap % 2 == 0:
                    seat_two_people(driver)
                is_led = led and (lap // 2 + count // EVENTS_A_GAME % len(starts)) % 2 == 0
            if (
                count % EVENTS_A_GAME == min(EVENTS_A_GAME, events) // 8
                and "To the sand" in driver.hotspots
            ):
                driver.click("To the sand")
            if is_led and rng.random() < LED_SHARE:
                lead_on(driver.screen)
                driver.app.frame(driver.surface, [], FRAME)
            event = some_event(rng, driver)
            if event.type == pygame.VIDEORESIZE:
                driver.surface = pygame.Surface([side // shrink for side in event.size])
            name, interlude = type(driver.screen).__name__, interlude_of(driver.screen)
            seen[f"{name}: {interlude}" if interlude else name] += 1
            driver.app.poll_files()
            if event.type in PRESSES and rng.random() < repeating:
                gestures.perform(driver, some_repeats(rng, event))
            else:
                driver.app.frame(driver.surface, [event], FRAME)
            if count % EVENTS_A_REST == EVENTS_A_REST - 1:
                driver.app.work_ahead(inf)
            if not driver.app.screens:  # it found Quit
                driver.app.close()
                driver = new_driver(tables, first)
        leave(driver)
        driver.app.close()
    return seen


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        # Painting the same few again would take a quarter of the time.
        amphitheatres._MOST, amphitheatres._MOST_PIXELS = 16, inf
        events, seed, *_ = *map(int, sys.argv[1:3]), 0
        starts = sys.argv[3:] or [*GAMES, *MENUS, *GAMES, *MORE_MENUS]
        for screen, count in sorted(run(load_tables(), starts, events, seed, led=True).items()):
            print(f"{count:6} {screen}")

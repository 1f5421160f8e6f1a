"""A press and its repeats, with a check that the repeats do no harm."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import pygame

from game.storage.saves import deleted_saves, saves
from game.ui.careers.run import Run
from game.ui.fight.running.session import Session
from game.ui.menus.dialogs import ConfirmScreen
from tests.ui.driver import FRAME


@contextmanager
def seats_answered():
    """Lists the seat of each question that a person answers, in a fight or a career."""
    seats = []

    def spying_on(answer):
        def spy(self, pick, *more, **named):
            choice = self.match.choice
            answer(self, pick, *more, **named)
            if named.get("by_a_person", True) and choice and choice.seat in self.humans:
                seats.append(choice.seat)

        return spy

    with ExitStack() as patches:
        for kind in (Session, Run):
            patches.enter_context(patch.object(kind, "answer", spying_on(kind.answer)))
        yield seats


def _stock(driver):
    driver.app.wait_for_files()
    return {folder for folder, _ in saves()}, {folder for folder, _ in deleted_saves()}


def perform(driver, steps):
    """Each step is one frame's events. Asserts that they answer for one seat and lose no save."""
    app = driver.app
    app.gui.input.clock += 1
    confirming, (kept, deleted) = isinstance(app.screen, ConfirmScreen), _stock(driver)
    # A quick fight gives up its save at its result.
    in_play = {screen.autosave.slot.folder for screen in app.screens if _has_a_save(screen)}
    with seats_answered() as seats:
        for events in steps:
            if app.screens:
                app.frame(driver.surface, events, FRAME)
                driver.wait_for_saves()
    assert len(set(seats)) <= 1, f"one gesture answered for seats {seats}"
    still_kept, now_deleted = _stock(driver)
    lost = kept - in_play - still_kept or now_deleted - deleted
    assert confirming or not lost, f"one gesture destroyed {lost}"


def _has_a_save(screen):
    return getattr(getattr(screen, "autosave", None), "slot", None)


def twice(event, gap):
    """`gap` is in frames."""
    events = [event]
    if event.type == pygame.KEYDOWN:
        events.append(pygame.Event(pygame.KEYUP, key=event.key))
    return [events, *[[]] * gap, events, []]


def held(event, repeats):
    return [[event], [], *[[event], []] * repeats, [pygame.Event(pygame.KEYUP, key=event.key)]]

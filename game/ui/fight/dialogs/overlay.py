"""A box over a fight, from which the fight can be left or started again."""

from collections.abc import Callable

from game.ui.app import Screen
from game.ui.fight.running.autosave import Autosave
from game.ui.fight.running.session import Session
from game.ui.menus.overlay import Overlay


class FightOverlay(Overlay):
    def __init__(self, session: Session, autosave: Autosave, rematch: Callable[[], Screen]) -> None:
        super().__init__(autosave.app)
        self.session, self.autosave, self._rematch = session, autosave, rematch
        self.wear(session.setup)

    def rematch(self) -> None:
        self.autosave.abandon()
        self.app.back(2)
        self.app.push(self._rematch())

    def leave(self) -> None:
        self.app.back(2)

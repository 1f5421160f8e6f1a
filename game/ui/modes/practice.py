"""Fights that are fought only to learn or to try something."""

from game.content.tables import Tables
from game.ui.app import App
from game.ui.fight.autosave import Autosave
from game.ui.fight.session import Session


class NoAutosave(Autosave):
    """Makes no save."""

    def __init__(self, app: App, tables: Tables, with_replay: bool) -> None:
        super().__init__(app, tables)
        self._with_replay = with_replay

    def decided(self, session: Session, by_a_person: bool) -> None:
        pass

    def finished(self, session: Session) -> None:
        if self._with_replay:
            super().finished(session)

"""What the Workshop's pages share: a round-robin that is played while it is shown."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.bots.simulation.background import BackgroundGames
from game.bots.simulation.balance import Entrant, RoundRobin
from game.bots.simulation.series import Series
from game.ui import theme
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_top

GAMES_A_PAIR = (100, 400, 2000)


class Games:
    def __init__(self) -> None:
        self.a_pair = GAMES_A_PAIR[0]
        self.table = RoundRobin(())
        self.endings: Counter[str] = Counter()
        self.rounds = 0  # of all the games played
        self._workers = BackgroundGames()
        self._asked: object = None

    @property
    def due(self) -> int:
        return self.a_pair * len(self.table.pairs)

    @property
    def busy(self) -> bool:
        return self.table.played < self.due and not self._workers.is_lost

    def play(self, entrants: Sequence[Entrant], series: Series) -> RoundRobin:
        """The score so far. It starts again whenever what is asked for changes."""
        if (asked := (tuple(entrants), series, self.a_pair)) != self._asked:
            self._asked, self.table = asked, RoundRobin(entrants)
            self.endings, self.rounds = Counter(), 0
            self._workers.start(self.table.series(series), self.a_pair)
        for played, report in self._workers.results():
            self.table.score(played, report.winners)
            self.endings[report.notes.ending] += 1
            self.rounds += report.rounds
        return self.table

    def stop(self) -> None:
        if self._asked is not None:
            self._asked, self.table = None, RoundRobin(())
            self._workers.start((), 0)

    def draw_progress(self, gui: Gui, area: FRect) -> None:
        words = f"{self.table.played:,} of {self.due:,} games between veterans"
        if self._workers.is_lost:
            words = "The games have stopped. Leave the Workshop and come back."
        gui.text(words, take_top(area, 26, 2), theme.NOTE)
        gui.bar(take_top(area, 12), round(self.table.played / max(1, self.due), 2), theme.GOLD)

    def close(self) -> None:
        self._workers.close()

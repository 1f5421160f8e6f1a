"""A fight in which a trainer sets one task after another."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from math import sin
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.engine.setup import BadSetup
from game.ui import theme
from game.ui.fight.screen import FightScreen
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_right, take_top

Drill = TypeVar("Drill")

AGAIN = "Here is that chance again."
GOES_ON = "That fight ended before the lessons did, so here is another."


class Lesson(NamedTuple, Generic[Drill]):
    deed: str  # that completes it
    title: str
    words: str
    widget: Hashable = None  # that it points out
    drill: Drill | None = None  # the fight that it needs, if not the first


class Tutorial(FightScreen, Generic[Drill]):
    """Its `rematch` stages the fight that the next lesson needs."""

    lessons: Sequence[Lesson[Drill]]
    card = FRect(16, 176, 430, 0)  # where a lesson is shown; it is as high as its words need
    done: set[str]
    drill: Drill | None  # the one that this fight is

    _task: tuple[Lesson[Drill] | None, str, Hashable] = None, "", None

    @property
    def lesson(self) -> Lesson[Drill] | None:
        return next((lesson for lesson in self.lessons if lesson.deed not in self.done), None)

    @property
    def taught(self) -> bool:
        """The last lesson is to fight on, so any result ends it."""
        return all(lesson.deed in self.done for lesson in self.lessons[:-1])

    @abstractmethod
    def set_task(self, lesson: Lesson[Drill]) -> tuple[str, Hashable]:
        """The words and the widget. If the lesson cannot be done just now, they say what can."""

    def complete(self, deed: str) -> None:
        if deed not in self.done:
            self.done.add(deed)
            self.app.sound.play("pickup")

    def restart(self, notice: str) -> None:
        self.app.back()
        with self.app.refusing(BadSetup):
            self.app.push(self.rematch())
            self.app.gui.notify(notice)

    def draw(self, gui: Gui) -> None:
        super().draw(gui)
        lesson = self.lesson
        if lesson and lesson.drill is self.drill and not self.session.match.result:
            if self.choice or self._task[0] is not lesson:
                self._task = lesson, *self.set_task(lesson)
            _, words, widget = self._task
            self._draw_lesson(gui, lesson, words)
            for spot in gui.focus.hotspots:
                if spot.key == widget:
                    swell = 12 + 2 * round(2 * sin(gui.sway * 5))
                    gui.plate(
                        spot.area.inflate(swell, swell), edge=theme.GOOD, opacity=0, edge_width=4
                    )

    def _draw_lesson(self, gui: Gui, lesson: Lesson[Drill], words: str) -> None:
        style, area = theme.BODY.sized(23), self.card.copy()
        area.height = gui.height_of(words, area.width - 40, style) + 132
        gui.sense(("plate", "lesson"), area, Reach.POINTER)
        gui.plate(area, edge=theme.GOLD, radius=14, edge_width=3, opacity=0.97)
        area.inflate_ip(-40, -28)
        gui.text(lesson.title, take_top(area, 40, 4), theme.HEADING)
        gui.paragraph(words, area, style)
        take_top(area, 14)
        skip = take_right(area, min(110, area.width / 3))
        number = self.lessons.index(lesson) + 1
        gui.text(f"Lesson {number} of {len(self.lessons)}", area, theme.NOTE)
        if gui.button("Skip", skip, style=theme.STRONG.sized(19)):
            self.complete(lesson.deed)

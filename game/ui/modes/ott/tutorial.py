"""A first fight, with a trainer who sets one task at a time."""

import secrets
from collections.abc import Hashable
from math import sin
from typing import NamedTuple

from pygame import FRect

from game.bots.registry import VETERAN
from game.engine.questions import END, Pick
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.common.turns import TURN
from game.modes.ott.mode import MODE
from game.modes.ott.rules.attack import ATTACKING, DEFENDING, Declaration
from game.modes.starting import fill_seats
from game.ui import theme
from game.ui.app import App
from game.ui.fight.controls.aiming import tool_of
from game.ui.fight.part import Part
from game.ui.fight.running.autosave import NoAutosave
from game.ui.fight.screen import FightScreen
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_top

_KITS = Spec(("sword", "trident", "armour")), Spec()
_SEED = 43  # its first push works and its first throw misses, so that every lesson comes
_BLOWS = "push", "throw"
_OUT_OF_A_BRAWL = "move", "undo", "throw"  # lessons that cannot be done in one
_WIDTH = 430
_READ = 0.9  # seconds on a card that count as having read it


class Lesson(NamedTuple):
    deed: str  # that completes it
    title: str
    words: str
    widget: Hashable = None  # that it points out


LESSONS = (
    Lesson(
        "move", "Move", "The pale patch is how far you can walk. Click inside it, toward Brennus."
    ),
    Lesson(
        "undo",
        "Change your mind",
        "Until a die is rolled, a move can be taken back. Press Undo.",
        "undo",
    ),
    Lesson("end", "End your turn", "Walk toward Brennus again, then press End turn.", END),
    Lesson(
        "chart",
        "Know your weapon",
        "Whoever wins a brawl rolls on their weapon’s chart. Point at a die in your chart, on the"
        " right, to see what it does.",
        ("face", 0, 6),
    ),
    Lesson(
        "push",
        "Push",
        "Press Push, then point at Brennus to see the exact odds, and click him. In a brawl you"
        " each roll a die. If you win, he is driven back.",
        (ATTACKING, Declaration.PUSH),
    ),
    Lesson(
        "throw",
        "Throw",
        "Out of a brawl, one of two weapons can be thrown. Press Throw {weapon}, then click him.",
    ),
    Lesson(
        "wound",
        "Wound",
        "Press Wound, and brawl again when you can. Arms and legs come off, and each lost limb"
        " makes a fighter worse.",
        (ATTACKING, Declaration.WOUND),
    ),
    Lesson(
        "win",
        "Finish it",
        "On the right, set When attacked to Wound, and fight on: the last one alive is champion."
        " Click any weapon on the sand to take it. If you are stuck, press Hint.",
        (DEFENDING, Declaration.WOUND),
    ),
)

_IN_A_BRAWL = "First get out of this brawl: press Push, then click Brennus."
_BRAWLED = "You are in a brawl, and have fought for this turn. Press End turn."
_WAIT = "Out of a brawl, one of two weapons can be thrown. You can try it on your turn."
_GOES_ON = "That fight ended before the lessons did, so here is another."


class TutorialScreen(FightScreen):
    def __init__(
        self, app: App, part: Part, done: frozenset[str] = frozenset(), seed: int = _SEED
    ) -> None:
        """Raises BadSetup if a mod has removed its gear."""
        setup = Setup(MODE.id, fill_seats((HUMAN, VETERAN), _KITS), seed)
        autosave = NoAutosave(app, app.tables, with_replay=True)
        super().__init__(app, part, MODE.rules(app.tables, setup), autosave)
        self.done = set(done)
        self._dwelt = 0.0
        self._task: tuple[Lesson | None, str, Hashable] = None, "", None
        # Or a lucky defence could end the fight before its lessons.
        self.session.orders[0, DEFENDING] = Declaration.PUSH

    @property
    def lesson(self) -> Lesson | None:
        return next((lesson for lesson in LESSONS if lesson.deed not in self.done), None)

    @property
    def _taught(self) -> bool:
        """The last lesson is to fight on, so any result ends it."""
        return all(lesson.deed in self.done for lesson in LESSONS[:-1])

    def answer(self, pick: Pick) -> None:
        option = self.choice.option(pick) if self.choice else None
        verb = option.verb if option else "move"
        deeds = {"attack": self.session.orders[0, ATTACKING], "approach": "move"}
        super().answer(pick)
        if self.choice is None:
            self._did(deeds.get(verb, verb))

    def undo(self) -> None:
        super().undo()
        self._did("undo")

    def rematch(self) -> FightScreen:
        """The lessons go on if the fight ended before they did."""
        if self._taught:
            return super().rematch()
        return TutorialScreen(self.app, self.part, frozenset(self.done), secrets.randbits(31))

    def draw(self, gui: Gui) -> None:
        super().draw(gui)
        on_chart = isinstance(gui.hot, tuple) and gui.hot[0] == "face"
        self._dwelt = self._dwelt + gui.elapsed if on_chart else 0
        if self._dwelt > _READ:
            self._did("chart")
        if (lesson := self.lesson) and not self.session.match.result:
            if self.choice or self._task[0] is not lesson:
                self._task = lesson, *self._set_task(lesson)
            _, words, widget = self._task
            self._draw_lesson(gui, gui.screen, lesson._replace(words=words))
            for spot in gui.focus.hotspots:
                if spot.key == widget:
                    swell = 12 + 2 * round(2 * sin(gui.sway * 5))
                    gui.plate(
                        spot.area.inflate(swell, swell), edge=theme.GOOD, opacity=0, edge_width=4
                    )

    def _show_result(self) -> None:
        if self._taught:
            super()._show_result()
            return
        self.app.back()
        self.app.push(self.rematch())
        self.app.gui.notify(_GOES_ON)

    def _set_task(self, lesson: Lesson) -> tuple[str, Hashable]:
        """The words and the widget. If the lesson cannot be done just now, they say what can."""
        choice = self.choice
        if choice is None or choice.kind != TURN:
            return (_WAIT, None) if lesson.deed == "throw" else (lesson.words, lesson.widget)
        if choice.roaming is None and lesson.deed in _OUT_OF_A_BRAWL:
            if choice.option(Pick(END)):
                return _BRAWLED, END
            return _IN_A_BRAWL, (ATTACKING, Declaration.PUSH)
        if lesson.deed != "throw":
            return lesson.words, lesson.widget
        throws = [option for option in (*choice.options, *choice.barred) if option.verb == "throw"]
        if tool := next(filter(None, map(tool_of, throws)), None):
            return lesson.words.format(weapon=self.stage.scene.names[tool.item].lower()), tool
        return f"{throws[0].refusal} Click a weapon on the sand to take it, or press Skip.", "Skip"

    def _did(self, deed: str) -> None:
        # The first lessons are taken in order; a push or a throw counts whenever it comes.
        if self.lesson and deed in (self.lesson.deed, *_BLOWS) and deed not in self.done:
            self.done.add(deed)
            self.app.sound.play("pickup")

    def _draw_lesson(self, gui: Gui, room: FRect, lesson: Lesson) -> None:
        style = theme.BODY.sized(23)
        height = gui.height_of(lesson.words, _WIDTH - 40, style) + 132
        area = FRect(room.x + 16, room.y + 176, _WIDTH, height)
        gui.sense("lesson", area, Reach.POINTER)
        gui.plate(area, edge=theme.GOLD, radius=14, edge_width=3, opacity=0.97)
        area.inflate_ip(-40, -28)
        head = take_top(area, 40, 4)
        gui.text(lesson.title, head, theme.HEADING)
        gui.paragraph(lesson.words, area, style)
        take_top(area, 14)
        number = [taught.deed for taught in LESSONS].index(lesson.deed) + 1
        gui.text(f"Lesson {number} of {len(LESSONS)}", area, theme.NOTE)
        skip = FRect(area.right - 110, area.y, 110, area.height)
        if gui.button("Skip", skip, style=theme.STRONG.sized(19)):
            self._did(lesson.deed)

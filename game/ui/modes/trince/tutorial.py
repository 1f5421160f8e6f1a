"""Two drills in Spectacle: stepping out of a great blow, and shoving a monster into one."""

from collections.abc import Hashable

from pygame import FRect

from game.engine.point import Point
from game.engine.questions import END, Choice, Pick
from game.modes.trince.mode import MODE
from game.modes.trince.rules.options import SHOVE, TURN
from game.ui import theme
from game.ui.app import App
from game.ui.fight.part import Part
from game.ui.fight.running.autosave import NoAutosave
from game.ui.fight.screen import FightScreen
from game.ui.modes.trince import belt, drills, panels
from game.ui.modes.trince.aiming import trince_scene
from game.ui.modes.trince.drills import TELL, TURNING, Drill, Plan
from game.ui.modes.tutorial import AGAIN, Lesson, Tutorial
from game.ui.widgets.gui import Gui

LESSONS: tuple[Lesson[Drill], ...] = (
    Lesson(
        "step",
        "Read the tell",
        "A red star over a monster is a great blow. When your turn ends it hits the striped"
        " squares, with no roll, for the harm shown. Step off them: click the square with the"
        " green ring.",
        drill=TELL,
    ),
    Lesson(
        "attack",
        "Strike",
        "Now it will miss you. Point at the minotaur to see your odds, and click it. With no"
        " attack left and nothing to step from, your turn ends itself.",
        drill=TELL,
    ),
    Lesson(
        "place",
        "Take aim",
        "A great blow hits monsters too. A shove goes straight away from you, so where you stand"
        " is your aim. Click the square with the green ring.",
        drill=TURNING,
    ),
    Lesson(
        SHOVE,
        "Shove",
        "Point at the arrow behind the monster, to see where it would end and what it would lose."
        " Then click the arrow.",
        drill=TURNING,
    ),
    Lesson(
        "win",
        "Finish it",
        "End your turn, and finish the minotaur. Orange marks are plain attacks, which roll"
        " dice, and the blue arrow is where you will drift. Point at any square to see what would"
        " hit you there.",
        drill=TURNING,
    ),
)
_FINISHED = "That is the tutorial. A whole run also has gates, boons and pits."
_NO_SHOVE = "No shove from here ends on the stripes. Press Undo."


class TutorialScreen(Tutorial[Drill]):
    lessons = LESSONS
    card = FRect(16, 174, 316, 0)

    def __init__(self, app: App, part: Part, done: frozenset[str] = frozenset()) -> None:
        """Raises BadSetup if a mod has removed its warrior or its monsters."""
        self.done = set(done)
        self.drill = drill = (self.lesson and self.lesson.drill) or TURNING
        setup, turns = drills.staged(app.tables, drill)
        autosave = NoAutosave(app, app.tables, with_replay=False)
        super().__init__(app, part, MODE.rules(app.tables, setup), autosave)
        for _ in range(turns):
            self.session.answer(Pick(END), by_a_person=False)
        self.catch_up()
        self._turn = ""  # the status line of the turn that the drill was staged for
        self._asked_about: Choice | None = None
        self._plan: Plan | None = None
        self.square: Point | None = None  # where the pupil is told to stand

    def answer(self, pick: Pick) -> None:
        option = self.choice.option(pick) if self.choice else None
        planned = self._plan is not None and pick.id == self._plan.shove and not self._plan.square
        super().answer(pick)
        if planned:
            self.complete("place")
            self.complete(SHOVE)
        elif option and option.verb == "attack" and "step" in self.done:
            self.complete("attack")

    def rematch(self) -> FightScreen:
        return TutorialScreen(self.app, self.part, frozenset(() if self.taught else self.done))

    def draw(self, gui: Gui) -> None:
        choice, on_top = self.choice, self.app.screen is self
        if choice and choice.kind == TURN and choice is not self._asked_about and on_top:
            self._asked_about = choice
            self._take_stock()
        super().draw(gui)

    def set_task(self, lesson: Lesson[Drill]) -> tuple[str, Hashable]:
        if lesson.deed not in ("place", SHOVE) or self.choice is None:
            return lesson.words, None
        if self._plan is None:
            return _NO_SHOVE, "undo"
        if self._plan.square:
            return LESSONS[2].words, None
        return lesson.words, ("knob", self._plan.shove)

    def draw_beside(self, gui: Gui, room: FRect) -> None:
        """The lesson has the place of the plates on the left."""
        _, _, right = panels.places(room)
        belt.draw(gui, trince_scene(self.stage.scene), right, self.aiming)

    def draw_guides(self, gui: Gui, over: bool) -> None:
        super().draw_guides(gui, over)
        if over and self.choice and self.square:
            self.view.ring(gui, self.square, 0.8, theme.GOOD, 0.4)

    def _take_stock(self) -> None:
        """At each of the pupil's Choices: what is learnt, and whether the fight still serves."""
        match, scene = self.session.match, trince_scene(self.stage.scene)
        self._turn = self._turn or scene.status
        same_turn = scene.status == self._turn
        if self.drill is TELL and same_turn and not drills.is_marked(scene):
            self.complete("step")
        lesson = self.lesson
        shoving = self.drill is TURNING and lesson is not None and lesson.deed != "win"
        self._plan = drills.plan(match) if shoving else None
        self.square = self._plan.square if self._plan else None
        if lesson is LESSONS[0]:
            self.square = drills.way_out(match)
        if self._plan and self._plan.square is None:
            self.complete("place")
        if self.taught and scene.cleared:
            self._finish()
        elif lesson and lesson.drill is not self.drill and not same_turn:
            self.restart("")
        elif lesson and not (self.taught or same_turn):
            self.restart(AGAIN)

    def _show_result(self) -> None:
        if self.taught:
            self._finish()
        else:
            self.restart("")

    def _finish(self) -> None:
        """With no results, since a drill earns the warrior nothing."""
        self.app.back()
        self.app.gui.notify(_FINISHED)

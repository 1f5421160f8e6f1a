"""The hint: what the champion would do with the Choice in hand, and why, in numbers."""

from pygame import FRect

from game.bots.background_thinking import Job, about_view
from game.bots.champion.advice import FullAdvice, advise_fully
from game.bots.champion.search import Advice
from game.bots.games import judge_of
from game.engine.dice import Rng
from game.engine.point import Path
from game.engine.questions import Choice, Pick
from game.modes.common.spectacle.footwork.shoving import SHOVE
from game.ui import theme
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.sand import guides, marks
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns, take_right, take_top

_WIDTH, _PADDING, _ROW, _ROWS = 420, 16, 30, 4
_TOP, _ABOVE_THE_BAR = 200, 200
_FOLLOW = "Do that"
_DEED = theme.STRONG.sized(25)


class Hint:
    def __init__(self, aiming: Aiming) -> None:
        self.session, self.view, self._answer = aiming.session, aiming.view, aiming.answer
        self.judge = judge_of(self.session.setup.mode)
        self._about: Choice | None = None
        self._job: Job[FullAdvice] | None = None
        self.counsel: FullAdvice | None = None

    @property
    def open(self) -> bool:
        """It lasts for as long as the Choice that it is about."""
        return self._about is not None and self._about is self.session.match.choice

    def toggle(self) -> None:
        match, was_open = self.session.match, self.open
        self._about = self._job = self.counsel = None
        if match.choice and not was_open:
            # Its own random numbers, so that asking changes nothing in the fight.
            self._about = match.choice
            rng = Rng.of("hint", self.session.setup.seed, len(match.record))
            self._job = about_view(advise_fully, match.view(), rng)

    def draw_button(self, gui: Gui, area: FRect, key: str = "hint") -> None:
        help = f"What the champion would do, and why. Also {gui.input.keys.name(Command.HINT)}."
        refusal = "" if self.session.asked else "Wait until it is your choice."
        style = theme.STRONG.sized(19)
        if gui.button(
            "Hint", area, key=key, chosen=self.open, refusal=refusal, help=help, style=style
        ):
            self.toggle()

    def draw_under(self, gui: Gui, choice: Choice) -> None:
        """Marks the way and the target on the sand."""
        view, me = self.view, self.view.stage.scene.figure(choice.who)
        if not (self.open and self.counsel and me):
            return
        pick = self.counsel.advice.pick
        path = choice.roaming.route(pick) if choice.roaming else ()
        if len(path) > 1:
            guides.draw_trail(gui, view, path, theme.GOOD, gui.sway)
            view.ring(gui, path[-1], me.radius, theme.GOOD, 0.45)
        option = choice.option(pick)
        if choice.placing and (point := choice.point_of(pick)):
            marks.draw_outline(gui, view.camera, choice.placing.footprint(point), theme.GOOD)
        elif option and option.verb == SHOVE and option.point and option.target:
            aim = view.stage.where(option.target) or me.at, option.point
            guides.draw_line(gui, view, aim, theme.GOOD, 7)
        if option and option.target and (at := view.stage.where(option.target)):
            view.ring(gui, at, me.radius + 0.4, theme.GOOD, 0.2)

    def draw(self, gui: Gui, room: FRect, choice: Choice) -> None:
        """Also listens for the hint key."""
        if gui.input.take(Command.HINT):
            self.toggle()
        self.session.forecasts.paused = self.open and self.counsel is None
        if not (self.open and self._job):
            return
        if self.counsel is None:
            self.counsel = self.session.thinker.result(self._job)
            if self.counsel:  # so that one more key follows it
                gui.focus.key, gui.focus.pointing = _FOLLOW, False
        if self.counsel is None:
            area = self._plate(gui, room, 66)
            gui.text("Thinking…", take_top(area, 30), theme.NOTE)
        else:
            self._draw_counsel(gui, room, choice, self.counsel)

    def _plate(self, gui: Gui, room: FRect, height: float, way: Path = ()) -> FRect:
        area = FRect(room.right - 16 - _WIDTH, 0, _WIDTH, height + 2 * _PADDING)
        area.bottom = max(room.bottom - _ABOVE_THE_BAR, _TOP + area.height)
        between = FRect(room.x, _TOP - 16, room.width, area.bottom - _TOP + 32)
        area = self.view.place(gui, area, between, way)
        gui.in_play.append(area.copy())
        gui.sense("hint plate", area, Reach.POINTER)
        gui.plate(area, edge=theme.GOOD, opacity=0.97, edge_width=2.5)
        area.inflate_ip(-2 * _PADDING, -2 * _PADDING)
        gui.rubric("The champion’s hint", area)
        return area

    def _draw_counsel(self, gui: Gui, room: FRect, choice: Choice, counsel: FullAdvice) -> None:
        advice, inner = counsel.advice, _WIDTH - 2 * _PADDING
        then = "".join(f", and {option.label.lower()}" for option in counsel.then.values())
        deed, reason, rows = (
            _label(choice, advice.pick) + then,
            self._reason(choice, advice),
            advice.weighed[:_ROWS],
        )
        height = gui.height_of(deed, inner, _DEED) + gui.height_of(reason, inner, theme.NOTE)
        way = choice.roaming.route(advice.pick) if choice.roaming else ()
        area = self._plate(gui, room, height + _ROW * (len(rows) + bool(rows)) + 96, way)
        gui.paragraph(deed, area, _DEED)
        gui.paragraph(reason, area, theme.NOTE)
        take_top(area, 6)
        if rows:
            gui.text(
                f"Estimated {self.judge.measure}",
                take_top(area, _ROW),
                theme.SMALL.tinted(theme.GOLD),
                "right",
            )
        for weighed in rows:
            row, style = (
                take_top(area, _ROW),
                theme.STRONG if weighed.pick == advice.pick else theme.BODY,
            )
            gui.text(self.judge.show(weighed.worth), take_right(row, 84, 6), style, "right")
            gui.text(_label(choice, weighed.pick), row, style)
        take_top(area, 10)
        follow, close = columns(take_top(area, 44), 2)
        if gui.button(_FOLLOW, follow, chosen=True):
            self._follow(choice, counsel)
        elif gui.button("Close", close, key="close hint", hint="H"):
            self.toggle()

    def _reason(self, choice: Choice, advice: Advice) -> str:
        if choice.secret:
            return "This is a guess, made without seeing their pick. Yours can be read too."
        if len(advice.weighed) < 2:
            return "This goes by a veteran’s rule of thumb: the search has nothing to add."
        chosen, rival = advice.weighed[:2]
        lead = chosen.worth - rival.worth
        if lead < max(self.judge.margin, chosen.error, rival.error):
            return "Nothing else is surely better, so it is a close call."
        return f"That is {self.judge.show(lead)} more than the next best."

    def _follow(self, choice: Choice, counsel: FullAdvice) -> None:
        orders = self.session.orders
        for kind, option in counsel.then.items():
            if (choice.seat, kind) in orders:
                orders[choice.seat, kind] = option.id
        self._answer(counsel.advice.pick)


def _label(choice: Choice, pick: Pick) -> str:
    if option := choice.option(pick):
        return option.label
    if choice.placing:
        return "Mark the sand as shown"
    path = choice.roaming.route(pick) if choice.roaming else ()
    (x, y), (to_x, to_y) = path[0], path[-1]
    ways = {"north": to_y < y, "south": to_y > y, "west": to_x < x, "east": to_x > x}
    return "Move " + "-".join(way for way, taken in ways.items() if taken)

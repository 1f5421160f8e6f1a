"""The result of a bout that was settled at once: the turning blow, the dice and what was won."""

from dataclasses import replace

from pygame import FRect

from game.bots.background_thinking import Job
from game.bots.champion.review import Review, review, turning_blow
from game.engine.rules import Result
from game.engine.scene import Scene
from game.modes.warhammer.events import MercyAsked
from game.modes.warhammer.scene import BoutScene
from game.storage import replays
from game.storage.files import StorageError
from game.ui import theme
from game.ui.app import App
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.cards.card import CareerCard
from game.ui.careers.drawing import draw_alcove, draw_fitted, draw_name, line_up
from game.ui.careers.matchups import rounded
from game.ui.careers.settled import Settled
from game.ui.fight.dialogs.chances import ChanceGraph
from game.ui.fight.figures import sheet
from game.ui.fight.playing import tray
from game.ui.modes.registry import replay_screen
from game.ui.modes.warhammer.verdict import sum_words, sway_words
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top

_TUMBLE = 0.45  # seconds
_MOST_PRIZES = 4
_MEASURE = (
    "Of the actions that drew blood or changed who held a weapon, the one that raised the "
    "winner’s estimated chance most. The finishing blow counts only if no other did.",
    "These chances are judged from how the fighters stood, so they are rougher than the "
    "estimate before the bout.",
    "Press to watch it.",
)


class ResultCard(CareerCard):
    def __init__(self, app: App, settled: Settled) -> None:
        super().__init__(app)
        self.settled, end = settled, settled.end
        self.wear(settled.bout.setup)
        self.result = end.fact(Result)
        self.review: Review | None = None
        self._scene: Scene = end.rules.public_scene(end)
        self._job, self._shown_for = Job(review, settled.recording), 0.0
        self._graph = ChanceGraph(self._name, end.rules.round_name)
        self._tray, dice = tray.Tray(), settled.dice
        for rolled in dice.mercy or filter(None, [dice.last]):
            self._tray.add(rolled, self._scene)
        self._tray.close()
        self.moving = True

    def poll(self) -> bool:
        super().poll()
        # Not at once: a card that is waved away must not hold up the champion.
        if self.review or self._shown_for < _TUMBLE:
            return False
        self.review = self.app.thinker.result(self._job)
        return self.review is not None

    def frame(self, gui: Gui) -> None:
        self._shown_for += gui.elapsed
        self.moving = self._shown_for < _TUMBLE
        area = self.open_box(gui, (1560, 1010))
        with gui.usual_text():
            title, headline = self.settled.bout.title, self._headline()
            gui.text(title, take_top(area, 28), theme.STRONG.tinted(theme.MUTED), "centre")
            gui.text(
                headline, take_top(area, 58), theme.NAME.sized(46).tinted(theme.GOLD), "centre"
            )
            gui.text(self.result.reason, take_top(area, 30, 12), theme.BODY, "centre")
            foot = take_bottom(area, 58, 16)
            self._draw_fighters(gui, take_top(area, 356, 8))
            side = take_right(area, 680, 36)
            self._draw_dice(gui, side)
            self._draw_prizes(gui, side)
            self._draw_turning_blow(gui, area)
        foot = centred((640, foot.height), foot.center)
        if gui.button("Watch the replay", take_left(foot, 310, 20), key="replay"):
            self._watch()
        else:
            self.offer_to_go_on(gui, foot)

    def _headline(self) -> str:
        """A mode calls its winner champion, which in a career means more than one bout."""
        winners = self.result.winners
        return f"{self._name(winners)} wins" if len(winners) == 1 else self.result.headline

    def _name(self, seats: tuple[int, ...]) -> str:
        seat = self.settled.bout.setup.seats[seats[0]]
        return theme.side_name(seat.side) if len(seats) > 1 else seat.name

    def _draw_fighters(self, gui: Gui, area: FRect) -> None:
        seated = {figure.seat: figure for figure in self._scene.figures}
        stories = self.settled.stories
        for seat, cell in enumerate(line_up(area, len(stories), 440, area.height)):
            figure, won = seated[seat], seat in self.result.winners
            draw_fitted(gui, stories[seat], take_bottom(cell, 52), theme.NOTE, "centre")
            style = theme.STRONG.sized(24).tinted(theme.GOLD if won else theme.PARCHMENT)
            draw_name(gui, figure.name, take_bottom(cell, 32, 4), style)
            arch = centred((min(cell.width, 240), cell.height), cell.center)
            room = draw_alcove(gui, arch, seat, lit=won)
            if cheers := won and figure.posture != "dead":
                gui.picture(trinket_icon("laurel", gui.px(room.width * 0.9)), room.center, 150)
                figure = replace(figure, posture="standing")
            sheet.draw_model(gui, figure, room, self.app.settings.gore, "cheer" if cheers else None)

    def _draw_dice(self, gui: Gui, area: FRect) -> None:
        if not self._tray.chain:
            return
        gui.rubric("The mercy dice" if self.settled.dice.mercy else "The last dice", area)
        for throw in self._tray.chain:
            throw.settled = 1.0 if gui.still else min(1.0, self._shown_for / _TUMBLE)
        row = take_top(area, tray.HEIGHT, 10)
        if len(mercy := self.settled.dice.mercy) == 1:
            self._draw_plea(gui, take_right(row, 330, 8), self.settled.dice.pleas[0])
            spot = take_left(row, 110, 8).center
            if self._tray.chain[0].settled == 1:
                thumb = "thumb_up" if mercy[0].success else "thumb_down"
                gui.picture(trinket_icon(thumb, gui.px(104)), spot)
        self._tray.draw(gui, row)

    def _draw_plea(self, gui: Gui, area: FRect, asked: MercyAsked) -> None:
        """What the dice needed, and why."""
        figure, scene = self._scene.figure(asked.who), self._scene
        assert figure
        if isinstance(scene, BoutScene) and scene.standings and figure.seat is not None:
            words, colour = sway_words(scene.standings[figure.seat].unswayed, asked)
            draw_fitted(gui, words, take_bottom(area, 50), theme.STRONG.sized(19).tinted(colour))
        draw_fitted(gui, sum_words(figure.name, asked), area, theme.NOTE)

    def _draw_prizes(self, gui: Gui, area: FRect) -> None:
        if not (prizes := self.settled.prizes):
            return
        gui.rubric("Also won", area)
        if len(prizes) > _MOST_PRIZES:
            gui.explain("prizes", area, Card("Also won", tuple(prize.words for prize in prizes)))
        for number, prize in enumerate(prizes[:_MOST_PRIZES], 1):
            cut = number == _MOST_PRIZES < len(prizes)
            words = f"and {len(prizes) - number + 1} more" if cut else prize.words
            gui.text(words, take_top(area, 28), theme.BODY)

    def _draw_turning_blow(self, gui: Gui, area: FRect) -> None:
        gui.rubric("The turning blow", area)
        if self.review is None:
            gui.text("Going over the fight…", area, theme.NOTE, "centre")
            return
        row, blow = take_top(area, 70, 6), turning_blow(self.review, self.result.winners)
        if blow is None:
            gui.text("No one blow decided it.", row, theme.BODY)
        else:
            if gui.tile("turning blow", row, card=Card("The turning blow", _MEASURE)):
                self._watch(blow.before.events)
            row.inflate_ip(-28, -10)
            before, after = (rounded(moment.chances[blow.side]) for moment in blow[:2])
            words = (
                f"{self.settled.end.rules.round_name} {blow.after.round}. The estimated chance of "
                f"{self._name(self.review.sides[blow.side])} went from {before} to {after}."
            )
            gui.text(words, take_bottom(row, 26), theme.NOTE)
            gui.text(blow.after.words, row, theme.STRONG.sized(24))
        pinned = self.review._replace(turning_points=(blow,) if blow else ())
        if moment := self._graph.draw(gui, area, pinned):
            self._watch(moment.events)

    def _watch(self, events: int = 0) -> None:
        with self.app.refusing(StorageError):
            self.app.wait_for_files()
            screen = replay_screen(self.app, replays.read(replays.find(self.settled.replay)))
            if events:
                screen.seek(events)
            self.app.push(screen)

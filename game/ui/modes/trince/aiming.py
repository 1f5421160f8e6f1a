"""Pointing at squares, monsters and shoves, and the scene that each would lead to."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.engine.point import Point
from game.engine.questions import ANYWHERE, Choice, Option, Pick
from game.engine.scene import Figure, Forecast, Scene
from game.engine.world import FIGHT, Entity
from game.modes.trince import grid
from game.modes.trince.rules.floor.walking import Walks
from game.modes.trince.rules.options import PULL, SHOVE, TAKE, TURN
from game.modes.trince.scene import TrinceScene
from game.ui import theme
from game.ui.fight.controls.aiming import SAND, Aiming, Thing, Tool, about
from game.ui.fight.figures.miniatures import miniature, rimmed
from game.ui.fight.playing.movements import heading_of
from game.ui.fight.sand import guides, knobs
from game.ui.fight.sand.knobs import Look
from game.ui.modes.trince.sand import intents, squares, threats
from game.ui.modes.trince.sand.squares import cell_of
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred

BY_POINTING = ("attack", "approach", "fetch", TAKE, PULL)
_SQUARE, _STEP = "square", "step"  # with a square, each is a hotspot's key
_SHOVE_KNOB, _STEP_KNOB = 42, 28  # design units
_GHOSTLY = 170  # opacity
_BEHIND = 1.25  # inches from a monster to the knob that shoves it


class Shove(NamedTuple):
    option: Option
    area: FRect
    heading: int


def trince_scene(scene: Scene) -> TrinceScene:
    assert isinstance(scene, TrinceScene)
    return scene


def options_of(choice: Choice, key: str) -> list[Option]:
    """The options of one way of acting, such as `cast:bolt`, the allowed ones first."""
    return [
        option
        for option in (*choice.options, *choice.barred)
        if f"{option.id}:".startswith(f"{key}:")
    ]


def tool_for(key: str) -> Tool:
    return Tool(key, FIGHT)


class TrinceAiming(Aiming):
    pointed_at: Entity | None = None
    _square: Point | None = None  # the one that has the focus, or whose knob is pointed at

    @property
    def scene(self) -> TrinceScene:
        return trince_scene(self.view.stage.scene)

    @property
    def forecast(self) -> Forecast | None:
        pick = self.intent.pick
        return self.session.forecast(pick) if pick and self.session.asked else None

    @property
    def foreseen(self) -> TrinceScene:
        """As it would stand after what is pointed at."""
        forecast = self.forecast
        return trince_scene(forecast.after) if forecast and forecast.after else self.scene

    def options_on(self, choice: Choice, target: Entity) -> list[Option]:
        if self.tool:
            return [
                option for option in options_of(choice, self.tool.verb) if option.target == target
            ]
        options = (*choice.options, *choice.barred)
        return [
            option for option in options if option.target == target and option.verb in BY_POINTING
        ]

    def sense(self, gui: Gui, area: FRect, choice: Choice | None) -> Entity | None:
        self.pointed_at = super().sense(gui, area, choice)
        view, foreseen = self.view, self.foreseen
        marked = {at for _, threat in threats.marks_in(foreseen) for at in threat.squares}
        gui.in_play += [cell_of(gui, view, square) for square in marked]
        gui.in_play += [cell_of(gui, view, ghost.at) for ghost, _ in self._ghosts()]
        gui.in_play += [area for _, area in intents.signs(gui, view, foreseen)]
        handles = self.knob_areas(gui)
        tolls = intents.tolls(gui, view, self.scene, foreseen, handles)
        gui.in_play += [*handles, *(area for _, _, area in tolls)]
        if sign := intents.card_at(gui, view, foreseen):
            gui.show(*sign)
        elif gui.hot == SAND or self._square or self._is_walking():
            self._explain_the_square(gui)
        return self.pointed_at

    def sense_sand(self, gui: Gui, area: FRect, choice: Choice | None) -> bool:
        """For the arrow keys and the pad, each square is a hotspot of its own."""
        on_sand, self._square = gui.sense(SAND, area, Reach.POINTER).hot, None
        for monster in filter(None, map(self.scene.figure, self.scene.reach)):
            # It may be drawn aside, to be seen past a neighbour, but its square still means it.
            gui.sense(("thing", monster.entity), cell_of(gui, self.view, monster.at), Reach.POINTER)
        if choice is None or choice.kind != TURN or self.tool:
            return on_sand
        if not gui.focus.pointing:
            targets = self._targets(choice)
            for square in grid.grid_of(self.scene.ground.squares).squares:
                if square not in targets:
                    gui.sense((_SQUARE, square), cell_of(gui, self.view, square), Reach.ARROWS)
        if isinstance(gui.hot, tuple) and gui.hot[0] in (_SQUARE, _STEP):
            self._square = gui.hot[1]
        return on_sand or self._square is not None

    def point_meant(self, gui: Gui) -> Point:
        return self._square or super().point_meant(gui)

    def handle_of(self, gui: Gui, thing: Thing) -> FRect:
        """Without the pointer a thing is its square, so that the focus moves square by square.

        So is the warrior, whose head would take the clicks that are meant for the square behind.
        """
        if gui.focus.pointing and thing.entity != self.scene.warrior:
            return super().handle_of(gui, thing)
        return cell_of(gui, self.view, self.view.stage.where(thing.entity) or Point(0, 0))

    def sense_knobs(self, gui: Gui, choice: Choice, on_sand: bool) -> Option | None:
        for square, area in self._steps(gui):
            gui.sense((_STEP, square), area, Reach.POINTER)
        meant = None
        for option, area, _ in self._shoves(gui):
            if gui.sense(("knob", option.id), area).hot:
                self.intent, meant = self.intend(choice, option), option
                forecast = self.forecast or Forecast(option.label, (), ())
                gui.show(Card(forecast.title, forecast.notes, forecast=forecast), area)
        return meant

    def card_of(self, thing: Thing, options: list[Option]) -> Card:
        card = super().card_of(thing, options)
        blows = [
            f"{threat.name}: {threat.help}"
            for threat in threats.threats_in(self.scene)
            if threat.source == thing.entity and not card.forecast
        ]
        return card._replace(notes=(*card.notes, *blows))

    def knob_areas(self, gui: Gui) -> list[FRect]:
        return [shove.area for shove in self._shoves(gui)] + [area for _, area in self._steps(gui)]

    def draw_under(self, gui: Gui, choice: Choice) -> None:
        super().draw_under(gui, choice)
        for ghost in self.forecast.ghosts if self.forecast else ():
            thing, path = ghost.tracks[0]
            if self.scene.figure(thing) is None:  # a weapon in flight
                guides.draw_line(gui, self.view, path, theme.PARCHMENT, 5)
        if not gui.focus.pointing:
            focused = self.view.stage.where(self.pointed_at) if self.pointed_at else self._square
            if focused:
                squares.lay(gui, self.view, "cursor", focused)

    def draw_over(self, gui: Gui, choice: Choice) -> None:
        for ghost, faces in self._ghosts():
            view, left = self.view, faces.x < ghost.at.x
            sprite = miniature(ghost, view.figure_inch, "guard", view.stage.settings.gore, left)
            sprite = rimmed(sprite, theme.PARCHMENT, gui.px(2), 1)
            sprite.draw(gui.surface, view.camera.pixel(ghost.at), _GHOSTLY)

    def draw_knobs(self, gui: Gui) -> None:
        """Last of all, since nothing may hide them."""
        for square, area in () if self.intent.target else self._steps(gui):
            hot = square == self._square
            image = knobs.picture(Look("step"), gui.px(_STEP_KNOB + 6 * hot))
            gui.picture(image, area.center, 255 if hot else 190)
        for option, area, heading in self._shoves(gui):
            telling = self._ends_in_harm(option)
            size = _SHOVE_KNOB + (10 if self.intent.pick == Pick(option.id) else 0)
            image = knobs.picture(Look("shove", telling=telling), gui.px(size), heading)
            gui.picture(image, area.center)

    def _ends_in_harm(self, shove: Option) -> bool:
        """Whether a monster would lose more wounds than it stands to lose now."""
        forecast, now = self.session.forecast(Pick(shove.id)), self.scene
        then = trince_scene(forecast.after) if forecast and forecast.after else now
        return any(
            intents.toll_on(who, now, then).wounds > intents.toll_on(who, now, now).wounds
            for who in (figure.entity for figure in now.figures)
            if who != now.warrior
        )

    def _is_walking(self) -> bool:
        return self.intent.pick is not None and self.intent.pick.id == ANYWHERE

    def _is_risky(self, square: Point) -> bool:
        walks = self.session.asked and self.session.asked.roaming
        way = walks.ways.get(square) if isinstance(walks, Walks) else None
        return way is not None and (way.is_pinned or way.is_dangerous)

    def _explain_the_square(self, gui: Gui) -> None:
        """What a move there risks, and what marks it or stands on it."""
        walking, forecast = self._is_walking(), self.forecast
        floor = grid.grid_of(self.scene.ground.squares)
        square = self.intent.path[-1] if walking else floor.square_at(self.point_meant(gui))
        if square is None or not self.session.asked:
            return
        cards = list(threats.cards_for(self.foreseen, square))
        cards += [about(piece) for piece in self.scene.fixtures if piece.footprint.start == square]
        beside = cell_of(gui, self.view, square).inflate(50, 10)
        # The tells say the rest, and a card would only hide them.
        if forecast and forecast.notes and (self._is_risky(square) or not self.scene.tells):
            notes = (f"{card.title}. {card.notes[0]}" for card in cards)
            gui.show(Card(forecast.title, (*forecast.notes, *notes)), beside)
        elif cards:
            gui.show(cards[0], beside)

    def _targets(self, choice: Choice) -> set[Point | None]:
        """The squares of all that can be acted on."""
        options = (*choice.options, *choice.barred)
        targets = {option.target for option in options if option.verb in BY_POINTING}
        return {self.view.stage.where(target) for target in targets if target}

    def _ghosts(self) -> Iterator[tuple[Figure, Point]]:
        """Whoever would be moved, as they would stand, and the spot that they would face."""
        forecast, warrior = self.forecast, self.scene.figure(self.scene.warrior)
        slides = [ghost.tracks[0] for ghost in forecast.ghosts] if forecast else []
        ends = {who: path[-1] for who, path in slides}  # one that ends in a pit is in no scene
        ends |= {figure.entity: figure.at for figure in self.foreseen.figures}
        for figure in self.scene.figures:
            if warrior and (end := ends.get(figure.entity, figure.at)) != figure.at:
                target = self.scene.figure(self.intent.target)
                ahead = target.at if target else figure.at.blend(end, 2)
                yield replace(figure, at=end), ahead if figure is warrior else warrior.at

    def _shoves(self, gui: Gui) -> Iterator[Shove]:
        """A knob behind each monster that can be shoved from here."""
        choice, stage = self.session.asked, self.view.stage
        for option in choice.options if choice and not self.tool else ():
            if option.verb != SHOVE or option.target not in self.view.outlines:
                continue
            start, foe = stage.where(self.scene.warrior), stage.where(option.target)
            assert start and foe
            at = foe.toward(start, -_BEHIND)
            # Straight behind, it would lie on the monster, and take the clicks that are to strike.
            if at.y < foe.y and at.x == foe.x:
                at = at.shifted(grid.INCHES / 2, 0)
            area = centred((_SHOVE_KNOB, _SHOVE_KNOB), self.view.spot(gui, at))
            yield Shove(option, area, -round(heading_of(start, foe)))

    def _steps(self, gui: Gui) -> Iterator[tuple[Point, FRect]]:
        """A knob on each square of the free step, at its side if somebody hides its middle."""
        choice, view = self.session.asked, self.view
        if choice is None or self.tool or not isinstance(choice.roaming, Walks):
            return
        living = [figure.entity for figure in self.scene.figures if figure.posture != "dead"]
        bodies = [view.handle(gui, who) for who in living if who in view.outlines]
        taken = [*bodies, *(shove.area for shove in self._shoves(gui))]
        taken += [area for _, area in intents.signs(gui, view, self.scene)]
        walks = choice.roaming
        for square in sorted(at for at in walks.sidesteps if walks.ways[at].steps == 1):
            cell = cell_of(gui, view, square)
            area = centred((_STEP_KNOB, _STEP_KNOB), cell.center)
            sides = (
                area.move_to(midleft=(cell.left, cell.centery - 8)),
                area.move_to(midright=(cell.right, cell.centery + 4)),
            )
            yield square, area if area.collidelist(taken) < 0 else intents.clearest(sides, taken)

"""Pointing at the sand: what a click there would do, shown before it is done."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.board.geometry import clearance, length, nearest_on
from game.board.going import Going, Slow
from game.engine.point import Path, Point
from game.engine.questions import ANYWHERE, Choice, Illegal, Option, Pick, Placing
from game.engine.scene import Figure, Fixture, Forecast, Litter, Mark
from game.engine.world import Entity
from game.modes.common.spectacle.footwork.shoving import SHOVE
from game.ui import theme
from game.ui.fight.controls import footwork
from game.ui.fight.controls.crowd import VOICES
from game.ui.fight.running.session import Session
from game.ui.fight.sand import ghosts, guides, marks
from game.ui.fight.sand.arena import ArenaView
from game.ui.widgets.cards import Card
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred

SAND = "sand"
_TOUCHING = 0.05  # inches
_NO_WALK = 0.1  # inches; every move leaves the pointer about so near to the fighter
_NEARBY = 5.0  # inches from a target, within which terrain may decide a brawl

Thing = Figure | Litter | Fixture


class Tool(NamedTuple):
    """A way of acting on a target that must be taken up first, such as throwing the axe."""

    verb: str
    item: Entity | None


class Intent(NamedTuple):
    """What the pointer or the focus means just now."""

    pick: Pick | None = None
    path: Path = ()
    target: Entity | None = None
    refusal: str = ""


def tool_of(option: Option) -> Tool | None:
    needs_one = option.target and (option.item or option.verb in VOICES)
    return Tool(option.verb, option.item) if needs_one else None


class Aiming:
    """The person at the controls: what they point at, and the way to give their answer."""

    def __init__(self, session: Session, view: ArenaView, answer: Callable[[Pick], None]) -> None:
        self.session, self.view, self.answer = session, view, answer
        self.tool: Tool | None = None
        self.intent = Intent()
        self.footwork = footwork.Footwork(view)
        self._previewed: list[FRect] = []  # the room that ghosts and their chances take up
        self._mine: Entity | None = None  # the fighter of the last person to be asked
        self._rested: tuple[object, ...] = ()  # the pointer and the focus at the last Choice
        self._range: guides.Range | None = None
        self._walk_to: tuple[Choice | None, Point | None, Intent] = None, None, Intent()

    def reset(self) -> None:
        self.tool, self.intent = None, Intent()
        self.footwork.reset()

    def take_up(self, tool: Tool) -> None:
        """Or puts it away again."""
        self.tool = None if self.tool == tool else tool

    def options_on(self, choice: Choice, target: Entity) -> list[Option]:
        """Those of the tool in hand, the allowed ones first. Footwork has knobs of its own."""
        if choice.placing:
            return []
        aimed = [option for option in (*choice.options, *choice.barred) if option.target == target]
        options = [option for option in aimed if option.verb not in footwork.VERBS]
        if not any(option.verb == "attack" and not option.refusal for option in options):
            shoves = [option for option in aimed if option.verb == SHOVE and not option.refusal]
            options = shoves[:1] + options
        # Where everything needs a tool, there is nothing to take up first.
        plain = any(
            option.target and not tool_of(option) for option in (*choice.options, *choice.barred)
        )
        return [
            option for option in options if tool_of(option) == self.tool or not (plain or self.tool)
        ]

    def intend(self, choice: Choice, option: Option) -> Intent:
        if option.refusal:
            return Intent(target=option.target, refusal=option.refusal)
        pick = Pick(option.id)
        return Intent(pick, choice.roaming.route(pick) if choice.roaming else (), option.target)

    def sense(self, gui: Gui, area: FRect, choice: Choice | None) -> Entity | None:
        """Acts on the pointer and the focus. Gives the thing that they are on."""
        self.intent, pointed_at = Intent(), None
        self._mine = choice.who if choice else self._mine
        on_sand = open_sand = self.sense_sand(gui, area, choice)
        resting_on = (*gui.focus.pointer, None if gui.focus.pointing else gui.focus.key)
        self._rested = resting_on if choice else self._rested
        # A card for what was just picked would hide the blow.
        resting = not choice and self._rested == resting_on
        if on_sand and choice:
            self.intent = self._walk(gui, choice)
        for thing in things_on(self.view):
            options = self.options_on(choice, thing.entity) if choice else []
            # Terrain and the fallen must not get in the way of a move to the sand behind them.
            solid = isinstance(thing, Fixture) and not thing.underfoot
            scenery = not options and (solid or _fallen(thing))
            handle = self.handle_of(gui, thing)
            reach = Reach.TAB if options and not options[0].refusal else Reach.ARROWS
            if gui.sense(("thing", thing.entity), handle, reach).hot and not resting:
                pointed_at = thing.entity
                if choice and options:
                    self.intent = self.intend(choice, options[0])
                elif choice and gui.focus.pointing:
                    self.intent, on_sand = self._walk(gui, choice), True
                # The pointer is left on one's own fighter by every move, and the panel tells all.
                own = gui.focus.pointing and thing.entity == self._mine
                placing = choice and choice.placing
                if options or not (own or placing or (scenery and self.intent.pick)):
                    beside = handle.inflate(40, 0)
                    beside = self._round_the_ring(beside) if options else beside
                    gui.show(self.card_of(thing, options), beside)
        if choice and choice.placing and self.intent.refusal:
            card = Card("Not here", (), self.intent.refusal)
            gui.show(card, centred((160, 120), (gui.focus.pointer.x, gui.focus.pointer.y)))
        knob = self.sense_knobs(gui, choice, on_sand) if choice else None
        if knob:
            pointed_at = None if gui.focus.pointing else knob.target
        gui.in_play += [*self.footwork.areas, *(self._previewed if choice else ())]
        self.footwork.draw_key(gui)
        gui.in_play += self._way(gui)
        if choice and gui.pressed and (pointed_at or knob or open_sand):
            self._commit(gui)
        return pointed_at

    def sense_sand(self, gui: Gui, area: FRect, choice: Choice | None) -> bool:
        """Gives whether the sand is meant, and not a thing on it."""
        self.footwork.open(gui, self.session.match.world, None if self.tool else choice)
        return gui.sense(SAND, area, Reach.POINTER).hot

    def handle_of(self, gui: Gui, thing: Thing) -> FRect:
        return self.view.handle(gui, thing.entity)

    def point_meant(self, gui: Gui) -> Point:
        x, y = gui.focus.pointer * gui.unit
        return self.view.camera.point((x, y))

    def sense_knobs(self, gui: Gui, choice: Choice, on_sand: bool) -> Option | None:
        """Gives the option of the knob that is meant. Knobs lie over all else on the sand."""
        knob, me = self.footwork.sense(gui), self.view.stage.scene.figure(choice.who)
        if on_sand and me and not knob:
            # One's own miniature stands over the nearest places, and must not pick one by itself.
            own = gui.hot == ("thing", choice.who)
            knob = self.footwork.snapped(gui, can_walk=own or not me.locked_with)
        if knob:
            self.intent = self.intend(choice, knob)
            forecast = self._forecast(choice)
            card = Card(knob.label)
            if forecast:
                card = Card(forecast.title, forecast.notes, forecast=forecast)
            gui.show(card, self._round_the_ring(self.footwork.areas[0]))
        return knob

    def _round_the_ring(self, area: FRect) -> FRect:
        """So that a card keeps still, and clear of them all, as the pointer goes round."""
        near = self.footwork.foe and self.footwork.foe.entity == self.intent.target
        return area.unionall(self.footwork.areas) if near else area

    def _meant(self, choice: Choice) -> Option | None:
        return choice.option(self.intent.pick) if self.intent.pick else None

    def _forecast(self, choice: Choice) -> Forecast | None:
        option = self._meant(choice)
        return self.session.forecast(Pick(option.id)) if option else None

    def draw_under(self, gui: Gui, choice: Choice) -> None:
        view, intent = self.view, self.intent
        me = view.stage.scene.figure(choice.who)
        if choice.roaming and not self.tool:
            made = self._range
            if not made or made.roaming != choice.roaming or made.camera.inch != view.camera.inch:
                made = self._range = guides.Range(choice.roaming, view.camera)
            made.draw(gui, view.camera)
        for thing in things_on(self.view):
            options = self.options_on(choice, thing.entity)
            if options and not options[0].refusal and options[0].verb != "approach":
                hostile = isinstance(thing, Figure)
                at, radius = (
                    view.stage.seen(thing.entity),
                    thing.radius + 0.22 if isinstance(thing, Figure) else 0.5,
                )
                assert at
                fill = 0.35 if thing.entity == intent.target else 0.1
                view.ring(gui, at, radius, theme.BAD if hostile else theme.GOLD, fill)
        self._draw_reach(gui, me)
        self.footwork.draw_under(gui, self._meant(choice))
        if forecast := self._forecast(choice):
            ghosts.draw_under(gui, view, forecast)
        if me and len(intent.path) > 1:
            end = intent.path[-1]
            marked = any(clearance(mark.footprint, end) < 0 for mark in view.stage.scene.marks)
            guides.draw_trail(gui, view, intent.path, theme.PARCHMENT, gui.sway)
            view.ring(gui, end, me.radius, theme.BAD if marked else theme.PARCHMENT, 0.25)
        if me and (line := self._line_of_aim(me)):
            guides.draw_trail(
                gui, view, line, theme.BAD if intent.refusal else theme.GOLD, gui.sway
            )

    def _draw_reach(self, gui: Gui, me: Figure | None) -> None:
        """One's own, from where the walk would end, and that of each foe who has any."""
        for figure in self.view.stage.scene.figures if me and not self.tool else ():
            if me and figure.reach and figure.posture != "dead":
                if figure is me:
                    at = self.intent.path[-1] if self.intent.path else me.at
                    guides.draw_reach(gui, self.view, at, me.radius + me.reach, theme.PARCHMENT)
                elif figure.side != me.side:
                    reach = figure.radius + figure.reach
                    guides.draw_reach(gui, self.view, figure.at, reach, theme.BLOOD)

    def draw_over(self, gui: Gui, choice: Choice) -> None:
        me = self.view.stage.scene.figure(choice.who)
        if self.view.stage.scene.ground.squares or me is None:
            return
        if choice.placing:
            self._draw_placing(gui, choice, choice.placing)
        meant, forecast = self._meant(choice), self._forecast(choice)
        if forecast:
            ghosts.draw_miniatures(gui, self.view, forecast)
        self.footwork.draw_over(gui, me, meant)
        taken = [*self.footwork.areas, *self.view.in_play(gui)]
        self._previewed = ghosts.draw_chances(gui, self.view, forecast, taken) if forecast else []
        if me.locked_with and meant and meant.verb in footwork.VERBS:
            return  # a step round a foe is not measured in inches
        if length(self.intent.path) > _NO_WALK:
            pieces = self.view.stage.scene.fixtures
            going = Going(tuple(Slow(piece.footprint, piece.slows) for piece in pieces))
            guides.draw_distance(gui, self.view, self.intent.path, going.cost(self.intent.path))
        elif line := self._line_of_aim(me):
            foe = self.view.stage.scene.figure(self.intent.target) or me
            guides.draw_distance(gui, self.view, line, length(line) - me.radius - foe.radius)

    def _draw_placing(self, gui: Gui, choice: Choice, placing: Placing) -> None:
        """Over the figures, who would hide it. It is grey where it may not go."""
        pick, refused = self.intent.pick, self.intent.refusal and self._walk_to[1]
        if point := choice.point_of(pick) if pick else refused:
            colour = theme.BLOOD if pick else theme.FAINT
            marks.draw_outline(gui, self.view.camera, placing.footprint(point), colour)

    def _line_of_aim(self, me: Figure) -> Path:
        """Of a throw or a shot, or of a blow struck from a distance after any walk."""
        stage, intent = self.view.stage, self.intent
        if _fallen(me):  # a voice in the stands has no range
            return ()
        if self.tool:
            there = stage.where(intent.target) if intent.target else None
            return (me.at, there) if there else ()
        foe, start = stage.scene.figure(intent.target), intent.path[-1] if intent.path else me.at
        apart = start.distance(foe.at) - me.radius - foe.radius if foe and intent.pick else 0
        return (start, foe.at) if foe and _TOUCHING < apart <= me.reach + _TOUCHING else ()

    def _walk(self, gui: Gui, choice: Choice) -> Intent:
        point = self.point_meant(gui)
        if self.tool:
            return Intent(
                refusal=f"Pick a target, or put it away with {gui.input.keys.name(Command.BACK)}."
            )
        if self._walk_to[0] is not choice or self._walk_to[1] != point:
            pick = Pick(ANYWHERE, (choice.roaming.short_of(point) if choice.roaming else point))
            try:
                choice.check(pick)
                intent = Intent(pick, choice.roaming.route(pick) if choice.roaming else ())
            except Illegal as refusal:
                intent = Intent(refusal=str(refusal))
            self._walk_to = choice, point, intent
        return self._walk_to[2]

    def card_of(self, thing: Thing, options: list[Option]) -> Card:
        if not options:
            return about(thing)
        refusal = next((option.refusal for option in options if option.refusal), "")
        forecast = self.session.forecast(self.intent.pick) if self.intent.pick else None
        if forecast:
            return Card(forecast.title, forecast.notes, refusal, forecast=forecast)
        return about(thing)._replace(title=options[0].label, refusal=refusal)

    def _way(self, gui: Gui) -> list[FRect]:
        """The way to the target, and the terrain and the marks near it."""
        view, intent = self.view, self.intent
        scene = view.stage.scene
        me = scene.figure(self._mine)
        areas = view.along(gui, intent.path or (self._line_of_aim(me) if me else ()))
        if intent.target and (there := view.stage.where(intent.target)):
            pieces: list[Fixture | Mark] = [*scene.fixtures, *scene.marks]
            for piece in pieces:
                start, end = piece.footprint.start, piece.footprint.end
                gap = nearest_on(start, end, there).distance(there) - piece.footprint.radius
                if gap < _NEARBY and piece.entity in view.outlines:
                    areas.append(gui.units(view.outlines[piece.entity]))
                if gap < _NEARBY and isinstance(piece, Mark):  # whose outline is only its sign
                    across = 2 * piece.footprint.radius * view.camera.inch / gui.unit
                    spot = view.spot(gui, nearest_on(start, end, there))
                    areas.append(centred((across, across), spot))
        return areas

    def _commit(self, gui: Gui) -> None:
        if self.intent.pick:
            self.answer(self.intent.pick)
        elif self.intent.refusal:
            gui.refuse(self.intent.refusal)


def things_on(view: ArenaView) -> list[Thing]:
    """Later ones lie on top: an item stays in reach of the pointer even behind a figure."""
    scene = view.stage.scene
    figures = sorted(scene.figures, key=lambda figure: (not _fallen(figure), figure.at.y))
    others = [figure for figure in figures if figure.entity != scene.active]
    mine = [figure for figure in figures if figure.entity == scene.active]
    fallen = sum(map(_fallen, others))
    things: list[Thing] = [
        *scene.fixtures,
        *others[:fallen],
        *mine,
        *scene.litter,
        *others[fallen:],
    ]
    return [thing for thing in things if thing.entity in view.outlines]


def about(thing: Thing) -> Card:
    words = thing.subtitle if isinstance(thing, Figure) else thing.help
    return Card(thing.name, (words,), charts=thing.charts)


def _fallen(thing: Thing) -> bool:
    return isinstance(thing, Figure) and thing.posture == "dead"

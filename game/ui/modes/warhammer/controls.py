"""What a bout adds to aiming: charge ranges and threats."""

from collections.abc import Callable

from pygame import FRect

from game.content.faults import listed
from game.engine.body import Base
from game.engine.events import inches
from game.engine.gear import Item
from game.engine.point import Path
from game.engine.questions import Choice, Option, Pick
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.common.moving import Moves
from game.modes.warhammer.components import Turn
from game.modes.warhammer.rules import movement as moves
from game.modes.warhammer.rules.missiles import SHOOT
from game.modes.warhammer.ruleset import WarhammerWorld
from game.ui import theme
from game.ui.fight.controls import footwork
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.running.session import Session
from game.ui.fight.sand.arena import ArenaView
from game.ui.fight.sand.guides import Range
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_left, take_top

_CHARGE = 232, 120, 40
_THREAT = 170, 24, 24


def is_duel(world: WarhammerWorld) -> bool:
    return len(world[Base]) == 2


class WarhammerAiming(Aiming):
    def __init__(self, session: Session, view: ArenaView, answer: Callable[[Pick], None]) -> None:
        super().__init__(session, view, answer)
        self._charges: dict[Entity, Range] = {}
        self._threats: tuple[Path, list[Entity]] = (), []

    def reset(self) -> None:
        super().reset()
        self._charges, self._threats = {}, ((), [])

    def options_on(self, choice: Choice, target: Entity) -> list[Option]:
        """In a duel, a click on the enemy is a shot, if there is gear that is made for it."""
        world = self._world
        shots = [
            option
            for option in choice.options
            if (option.verb, option.target) == (SHOOT, target)
            and option.item
            and world[Item][option.item].id not in world.rules.warhammer.thrown
        ]
        return shots if shots and is_duel(self._world) else super().options_on(choice, target)

    def draw_under(self, gui: Gui, choice: Choice) -> None:
        if choice.roaming:
            self._range_of(self._in_view(choice)).draw(gui, self.view.camera)
        super().draw_under(gui, choice)

    def draw_over(self, gui: Gui, choice: Choice) -> None:
        super().draw_over(gui, choice)
        if choice.roaming and not foes(self._world, choice.who):
            self._draw_key(gui, choice)
            self._draw_threats(gui, choice)

    def _draw_key(self, gui: Gui, choice: Choice) -> None:
        world, whose = self._world, self._in_view(choice)
        move, charge = moves.inches_left(world, world.fact(Turn))
        rows = [(theme.PARCHMENT, f"Move {inches(move)}"), (_CHARGE, f"Charge {inches(charge)}")]
        if whose != choice.who:
            rows[1] = _THREAT, f"Their charge {inches(moves.charge_range(world, whose))}"
        area = FRect(16, 154, 206, 76)
        gui.plate(area, opacity=0.93)
        area.inflate_ip(-24, -16)
        for colour, words in rows:
            row = take_top(area, 30)
            gui.plate(centred((18, 18), take_left(row, 18, 10).center), colour, None, radius=9)
            gui.text(words, row, theme.BODY)

    def _draw_threats(self, gui: Gui, choice: Choice) -> None:
        path = self.intent.path
        if len(path) < 2 or self._charging(choice):
            return
        if self._threats[0] != path:
            self._threats = path, moves.could_charge(self._world, choice.who, path)
        names = [self.view.stage.scene.names[enemy] for enemy in self._threats[1]]
        who = listed(names) if len(names) < 3 else f"{len(names)} enemies"
        words = f"{who} could charge you here" if names else "Out of every charge"
        style = theme.STRONG.sized(18).tinted(theme.BAD if names else theme.GOOD)
        x, y = self.view.spot(gui, path[-1])
        area = centred((gui.width_of(words, style) + 24, 28), (x, y - 44)).clamp(gui.card_room)
        gui.plate(area, theme.INK, None, radius=14, opacity=0.9)
        gui.text(words, area, style, "centre")

    @property
    def _world(self) -> WarhammerWorld:
        return self.session.match.world

    def _in_view(self, choice: Choice) -> Entity:
        """Whose charge is shown: one's own, or that of an enemy beyond it who is pointed at."""
        target = self.intent.target
        if target and not self._charging(choice) and moves.is_free(self._world, target):
            return target
        return choice.who

    def _charging(self, choice: Choice) -> bool:
        option = self.intent.pick and choice.option(self.intent.pick)
        return bool(option and option.verb in ("attack", *footwork.VERBS))

    def _range_of(self, fighter: Entity) -> Range:
        world, known = self._world, self._charges.get(fighter)
        if known is None or known.camera.inch != self.view.camera.inch:
            turn = world.fact(Turn)
            own = fighter == turn.fighter
            _, charge = moves.inches_left(world, turn if own else Turn(fighter))
            reach = Moves(world, fighter, charge)
            self._charges[fighter] = Range(reach, self.view.camera, _CHARGE if own else _THREAT)
        return self._charges[fighter]

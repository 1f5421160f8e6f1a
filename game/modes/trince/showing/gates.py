"""What the window shows of the gates."""

from typing import NamedTuple

from game.engine.stored import stored
from game.modes.trince import grid
from game.modes.trince.arena import arena_of, run_of
from game.modes.trince.rules.between_waves.gates import option_id
from game.modes.trince.rules.rivals.releases import extra_wounds
from game.modes.trince.rules.rivals.routines import blows_of
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.gates.components import Gate, GatesDue, OpenGate
from game.modes.trince.spectacle.gates.table import Prize, Twist
from game.modes.trince.spectacle.tells.table import Blow


class Card(NamedTuple):
    """A twist, a prize or a great blow."""

    name: str
    help: str
    art: str | None


class Waiting(NamedTuple):
    """A monster behind a gate."""

    id: str
    name: str
    help: str
    art: str
    level: int
    wounds: int
    champion: bool
    blows: tuple[Card, ...]


class GateShown(NamedTuple):
    option: str
    side: str
    name: str
    risk: int  # 0 is the safest
    monsters: tuple[Waiting, ...]
    twist: Card | None
    gold: int
    prize: Card | None
    turns: int = 0  # to win the prize in


@stored("trince.GatesShown")
class GatesShown:
    release: int  # the next
    offers: tuple[GateShown, ...]  # empty unless one is to be picked now
    twist: Card | None  # of the wave on the sand
    prize: Card | None  # while it can still be won
    prize_turns: int  # left to win it in, counting this one; with offers, the most of any
    champions_in: tuple[int, ...] = ()  # releases


def card(row: Twist | Prize | Blow) -> Card:
    return Card(row.name, row.help, row.art)


def show(world: TrinceWorld) -> GatesShown | None:
    if not world.rules.gates:
        return None
    arena, run = arena_of(world), run_of(world)
    gates, opened = world[GatesDue].get(arena, GatesDue()).offers, world[OpenGate].get(arena)
    champions_in = tuple(sorted({row.release for row in world.rules.champions.values()}))
    if gates or not opened:
        offers = tuple(_gate(world, index, gate) for index, gate in enumerate(gates))
        most = max((gate.turns for gate in gates), default=0)
        return GatesShown(run.released + 1, offers, None, None, most, champions_in)
    twist, prize = _cards(world, opened.gate)
    left = max(0, min(opened.gate.turns, opened.last_turn - run.turn + 1))
    return GatesShown(run.released + 1, (), twist, prize if left else None, left, champions_in)


def _cards(world: TrinceWorld, gate: Gate) -> tuple[Card | None, Card | None]:
    twist = world.rules.twists.get(gate.twist or "")
    prize = world.rules.prizes.get(gate.prize or "")
    return card(twist) if twist else None, card(prize) if prize else None


def _gate(world: TrinceWorld, index: int, gate: Gate) -> GateShown:
    twist, prize = _cards(world, gate)
    monsters = tuple(_waiting(world, monster) for monster in gate.monsters)
    gold = gate.gold + sum(world.rules.monsters[monster].gold for monster in gate.monsters)
    side = grid.GATES[gate.side]
    return GateShown(
        option_id(index), side, gate.name, gate.risk, monsters, twist, gold, prize, gate.turns
    )


def _waiting(world: TrinceWorld, monster: str) -> Waiting:
    rules, row = world.rules, world.rules.monsters[monster]
    blows = blows_of(rules, monster) if rules.tells or monster in rules.champions else []
    wounds = row.wounds + extra_wounds(rules, run_of(world).released + 1)
    cards = tuple(map(card, blows))
    return Waiting(monster, row.name, row.help, row.art, row.level, wounds, row.boss, cards)

"""`choose_the_gate`: what waits behind each gate, the warrior's pick, and its prize."""

from game.engine.questions import Option, Rule, choose
from game.engine.values import replace
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.trince import grid
from game.modes.trince.arena import arena_of, run_of, score_of
from game.modes.trince.components import Turn
from game.modes.trince.rules.between_waves import boons
from game.modes.trince.rules.rivals import releases
from game.modes.trince.rules.run import champions, draws, twists
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.gates import words
from game.modes.trince.spectacle.gates.components import Gate, GatesDue, OpenGate
from game.modes.trince.spectacle.gates.events import GateChosen, GatesOffered, PrizeLost, PrizeWon
from game.modes.trince.words import release

GATE = "gate"


def draw(world: TrinceWorld) -> None:
    """§15.1, §15.2, §15.4 A gate for each risk, or for each of the champions on offer."""
    rule, number = world.rules.gates, run_of(world).released + 1
    assert rule
    rng = draws.stream(world, "gates", number)
    sides = draws.shuffled(range(len(grid.GATES)), rng)
    if waves := draws.shuffled(champions.for_release(world.rules, number), rng)[: rule.champions]:
        waiting = [(len(rule.risks) - 1, rule.champion, wave) for wave in waves]
    else:
        escort = rule.escorts[number - 1] if number <= len(rule.escorts) else ()
        waiting = [
            (index, risk, releases.draw_wave(world, number, (*escort, *risk.adds), index))
            for index, risk in enumerate(rule.risks)
            if not index or risk.from_release <= number
        ]
    added = releases.added_by_rank(world, number)
    spare = [
        twist_id
        for twist_id in draws.shuffled(list(world.rules.twists), rng)
        if world.rules.twists[twist_id].at_gates and twist_id not in twists.of_rank(world)
    ]
    offers, richest = [], 0
    for side, (index, risk, wave) in zip(sides, waiting, strict=False):
        twist = spare.pop() if risk.twisted and spare else None
        rng = draws.stream(world, "prize", number, side)
        prize = draws.one_of([prize for prize in risk.prizes if prize in world.rules.prizes], rng)
        rows = [world.rules.monsters[monster] for monster in (*wave, *added)]
        carried = sum(row.gold for row in rows)
        richest = max(richest, carried)
        gold = richest * (100 + risk.gold) // 100 - carried
        turns = rule.prize_turns + rule.prize_turns_a_level * sum(row.level for row in rows)
        offers.append(Gate(risk.name, side, index, (*wave, *added), twist, prize, gold, turns))
    world.put(arena_of(world), GatesDue(tuple(offers)))
    world.emit(GatesOffered(run_of(world).warrior))


def option_id(index: int) -> str:
    """§15.1"""
    return f"{GATE}:{index + 1}"


def pick(world: TrinceWorld) -> Rule[None]:
    """§15.1 The gate that the warrior picks opens at once."""
    arena, run, rules = arena_of(world), run_of(world), world.rules
    among = {}
    for index, gate in enumerate(world[GatesDue][arena].offers):
        names = release([rules.monsters[monster].name for monster in gate.monsters])
        label = words.GATE.format(side=grid.GATES[gate.side].capitalize(), monsters=names)
        among[Option(option_id(index), GATE, label)] = gate
    number = run.released + 1
    gate = yield from choose(run.seat, run.warrior, GATE, words.PROMPT.format(number), among)
    world.strip(arena, GatesDue)
    first_turn = run.turn + (world.fact(Turn).phase != "event")
    world.put(arena, OpenGate(gate, number, first_turn + gate.turns - 1))
    world.emit(GateChosen(run.warrior, grid.GATES[gate.side], gate.name))
    yield from releases.begin_wave(world, gate.monsters, gate.side, gate.twist)


def is_won(world: TrinceWorld) -> bool:
    """§15.4 Whether the wave of an open gate has been cleared."""
    opened = world[OpenGate].get(arena_of(world))
    return opened is not None and opened.release <= run_of(world).cleared


def pay(world: TrinceWorld) -> Rule[None]:
    """§15.4 The prize and the gate's gold, if the wave was cleared in time."""
    arena, run = arena_of(world), run_of(world)
    opened = world[OpenGate][arena]
    prize = world.rules.prizes.get(opened.gate.prize or "")
    world.strip(arena, OpenGate)
    if run.turn > opened.last_turn:
        if prize:
            world.emit(PrizeLost(run.warrior, prize.name, prize.art))
        return
    world.put(arena, replace(score_of(world), gold=score_of(world).gold + opened.gate.gold))
    if prize:
        world.emit(PrizeWon(run.warrior, prize.name, prize.art))
        yield from follow(world, prize.steps, Context(run.warrior, cause=prize.name))
        if prize.boon:
            boons.owe(world, prize.boon)

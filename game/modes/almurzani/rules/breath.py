"""The house rule Breath: a duel of several exchanges, in which gambits cost and blows add up."""

from game.engine.body import seat_of
from game.engine.dice import Rng
from game.engine.events import Struck
from game.engine.questions import Pick, Rule
from game.engine.world import FIGHT, Entity
from game.modes.almurzani import words
from game.modes.almurzani.components import (
    BetterGambit,
    Condition,
    Habit,
    LastBlow,
    Picks,
    Secret,
    build_of,
    duellists,
    foe_of,
)
from game.modes.almurzani.events import GambitsMet, Played, Staggered
from game.modes.almurzani.history import Seen
from game.modes.almurzani.rules import attack, ending, gambits, habits, options, stakes
from game.modes.almurzani.rules.attack import Lead
from game.modes.almurzani.rules.injuries import suffer
from game.modes.almurzani.ruleset import AlmurzaniWorld


def take_stand(world: AlmurzaniWorld, fighter: Entity) -> None:
    """§7.1 Each starts with poise and breath, §7.8 and perhaps a habit."""
    tables, setup, build = world.rules.tables, world.rules.setup, build_of(world, fighter)
    rule = tables.breath
    breath = rule.most_breath if "rested" in build.history.marks else rule.breath
    world.put(fighter, Condition(breath, rule.poise), Picks())
    player, rng = setup.seats[seat_of(world, fighter)].player, Rng.of("habit", setup.seed, fighter)
    if habit := habits.habit_for(tables, build, player, rng):
        world.put(fighter, Habit(habit))


def pick(world: AlmurzaniWorld, fighter: Entity) -> Rule[None]:
    """§7.2 A gambit in secret, §7.6 or a surrender."""
    picked: Pick = yield options.staked_gambit(world, fighter)
    if picked.id == options.SURRENDER:
        world.strip_all(Secret)
        ending.surrender(world, fighter)
    else:
        world.put(fighter, Secret(picked.id))


def show(world: AlmurzaniWorld) -> Rule[None]:
    """§7.2 The picks are shown and paid for. §7.3 One may be the better. §7.9 All remember them."""
    tables, picks = world.rules.tables, {}
    for fighter in duellists(world):
        condition, seen = world[Condition][fighter], world[Picks][fighter].seen
        among = stakes.affordable(tables, condition.breath)
        picks[fighter] = picked = yield from gambits.reveal(world, fighter, among)
        if len(among) > 1:
            seen += (Seen(habits.moment_of(world, fighter), picked, condition.breath),)
        world.put(fighter, stakes.after_picking(tables, condition, picked), Picks(seen, picked))
    rows = {fighter: tables.stakes[picked] for fighter, picked in picks.items()}
    if better := gambits.better_of(world, picks):
        why = words.beats(rows[better].name, rows[foe_of(world, better)].name)
        world.put(FIGHT, BetterGambit(better, why))
    world.secret_shown = True
    played = tuple([Played(fighter, row.name, row.motion) for fighter, row in rows.items()])
    world.emit(GambitsMet(FIGHT, played, better))


def exchange(world: AlmurzaniWorld) -> Rule[Lead]:
    """§7.4 A lead lands a blow. §7.5 Only the blow that takes the last poise is a victory."""
    tables, (first, second) = world.rules.tables, duellists(world)
    picks = {fighter: world[Picks][fighter].latest for fighter in (first, second)}
    world.put(FIGHT, LastBlow(None))
    if stakes.both_wait(tables, *picks.values()):
        return Lead()
    lead = yield from attack.opposed_roll(world)
    if lead.winner is None:
        world.emit(Struck(first, second, "clashes"))
        return lead
    victim = foe_of(world, lead.winner)
    before = world[Condition][victim]
    after = stakes.after_blow(tables, before, picks[lead.winner])
    world.emit(Struck(lead.winner, victim, "lands"))
    world.put(victim, after)
    world.put(FIGHT, LastBlow(lead.winner))
    world.emit(Staggered(victim, before.poise - after.poise, before.breath - after.breath))
    if not after.poise:
        untouched = world[Condition][lead.winner].poise >= tables.breath.poise
        yield from attack.follow_through(world, lead, untouched)
        return lead
    if lead.major:
        suffer(world, victim, "minor")
    return Lead()

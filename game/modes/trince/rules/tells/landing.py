"""The monster phase when monsters tell: all that was shown now happens."""

from game.engine.appearance import Look, Outfit
from game.engine.body import place
from game.engine.events import Announced
from game.engine.questions import Rule, Track
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps import effects
from game.modes.common.steps.components import ActiveEffect, gained
from game.modes.common.steps.interpreter import follow, trigger
from game.modes.common.steps.vocabulary import Context
from game.modes.trince import fighters
from game.modes.trince.arena import alive, arena_of, monsters, run_of, taken, warrior_of
from game.modes.trince.components import Creature, LaidHazard, Profile
from game.modes.trince.events import Flew, HazardShown
from game.modes.trince.grid import Square
from game.modes.trince.rules.floor import marks, moving
from game.modes.trince.rules.floor.marks import Sightlines
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.injuries import hurt
from game.modes.trince.rules.run.crowd import add_points
from game.modes.trince.rules.tells import strikes
from game.modes.trince.rules.tells.outlook import Landing, landings, means_to_strike, outlook
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells import events, words
from game.modes.trince.spectacle.tells.components import Intent, Rhythm, TurnAhead
from game.modes.trince.spectacle.tells.outlook import Threat, Victim
from game.modes.trince.spectacle.tells.table import Blow, Throw


def do_as_shown(world: TrinceWorld) -> Rule[None]:
    """§11.6 What is marked lands. Then come the plain attacks that were shown, and no others."""
    shown, due = outlook(world, reach=False), landings(world, Sightlines(world))
    if shown.drift_direction and not shown.drift:
        world.put(FIGHT, replace(world.fact(TurnAhead), drift=""))
    holds = _holds(world)
    for thing in marks.incoming(world):
        world.destroy(thing)
    for landing in due:
        if alive(world, warrior_of(world)):
            yield from land(world, landing)
    aimed = {t.source: t.victims[0].who for t in shown.threats if t.kind == "strike" and t.victims}
    able = [who for who in aimed if alive(world, who) and means_to_strike(world, who)]
    for monster in monsters(world):
        world.strip(monster, Intent)
    if not alive(world, warrior_of(world)):
        return
    lines = Sightlines(world)
    planned = strikes.plan(world, able, lines, set(lines.standing))
    kept = {who: strike for who, strike in planned.items() if strike.victim == aimed[who]}
    yield from strikes.strike_together(world, kept)
    for landing in due:
        yield from _leave_behind(world, landing)
    fresh = [hold for hold in _holds(world) if hold not in holds]
    if holds and fresh and alive(world, warrior_of(world)):
        world.emit(Announced(warrior_of(world), words.TEARS_FREE, words.FREE))
        for hold in fresh:
            effects.end(world, warrior_of(world), hold.effect)


def _holds(world: TrinceWorld) -> list[ActiveEffect]:
    """§11.16 The passing effects that keep the warrior from moving."""
    rows, active = world.rules.effects, gained(world, warrior_of(world)).values()
    return [hold for hold in active if {"move", "turn"}.intersection(rows[hold.effect].prevents)]


def land(world: TrinceWorld, landing: Landing) -> Rule[None]:
    """§11.3, §11.4, §11.9"""
    threat, row, middle = landing
    source, tracks = threat.source, []
    if isinstance(row, Throw):
        world.emit(Flew(FIGHT, row.art, middle))
        world.emit(events.ThrowLanded(FIGHT, row.name, row.art, threat.squares))
    else:
        world.strip(source, Intent)
        world.emit(events.BlowLanded(source, row.name, row.art, threat.squares))
        if row.tires:
            _tire(world, source)
    # A mod's steps may have knocked it away, or somebody else onto the end of its run.
    runs = len(threat.path) > 1 and threat.path[-1] not in taken(world)
    if runs and alive(world, source) and place(world, source) == middle:
        tracks.append(moving.advance(world, source, threat.path))
        world.emit(events.Charged(source, tuple(tracks)))
    for hit in threat.victims:
        if alive(world, hit.who):
            yield from _hit(world, landing, hit)
    for track in tracks:
        yield from moving.arrive(world, track)
    if isinstance(row, Blow) and not row.summons:
        yield from _after_blow(world, threat)


def _after_blow(world: TrinceWorld, threat: Threat) -> Rule[None]:
    """§11.3 The warrior's moments for a blow that missed, and for each monster that it hurt."""
    warrior = warrior_of(world)
    if all(hit.who != warrior for hit in threat.victims):
        yield from trigger(world, "evades", warrior, threat.source)
    for hit in threat.victims:
        if hit.harm and world[Creature][hit.who].role == "monster":
            yield from trigger(world, "turns_blow", warrior, hit.who)


def _hit(world: TrinceWorld, landing: Landing, hit: Victim) -> Rule[None]:
    """§11.3, §11.4, §11.5 A monster that a mark fells is the warrior's kill."""
    who, source, row = hit.who, landing.threat.source, landing.row
    is_monster = world[Creature][who].role == "monster"
    by = warrior_of(world) if is_monster else source
    if who == source:
        _tire(world, who)
        world.emit(events.Crashed(who))
        yield from hurt(world, who, hit.harm, by, cause=row.name)
        return
    if hit.harm:
        yield from hurt(world, who, hit.harm, by, row.fire, cause=row.name)
    if alive(world, who):
        if row.effect and row.effect in world.rules.effects:
            effects.start(world, who, row.effect, 1)
        yield from follow(world, row.steps, Context(who, source or None, row.name))
    elif is_monster and source != FIGHT and world[Profile][who].gold:
        add_points(world, world.rules.tell_numbers.turned_blow, words.TURNED_BLOW)


def _tire(world: TrinceWorld, monster: Entity) -> None:
    world.put(monster, replace(world[Rhythm].get(monster, Rhythm()), tired=True))


def _leave_behind(world: TrinceWorld, landing: Landing) -> Rule[None]:
    """§11.6 Hazards, items and summoned monsters come last, so they bar no attack."""
    (threat, row, middle), rules = landing, world.rules
    if row.leaves and (hazard := rules.hazards.get(row.leaves)):
        until = run_of(world).turn + 1
        world.spawn(LaidHazard(row.leaves, arena_of(world), threat.squares, until))
        if not hazard.hidden:
            world.emit(HazardShown(FIGHT, hazard.name, hazard.art, threat.squares, sprung=False))
    if isinstance(row, Throw) and row.drops and row.drops in rules.items:
        items.drop(world, row.drops, middle, thrown=False)
    summons = row.summons if isinstance(row, Blow) else None
    if summons and summons in rules.monsters and alive(world, threat.source):
        yield from _summon(world, threat.source, summons, threat.squares)


def _summon(
    world: TrinceWorld, summoner: Entity, monster_id: str, squares: tuple[Square, ...]
) -> Rule[None]:
    """§11.8 They are worth no gold, so that nobody gains by keeping their summoner alive."""
    row, arena, tracks = world.rules.monsters[monster_id], arena_of(world), []
    profile = replace(fighters.profile_of(monster_id, row), gold=0)
    creature = Creature(arena, "monster", Outfit(Look(row.art)))
    room = max(0, world.rules.tell_numbers.most_monsters - len(monsters(world)))
    for at in [square for square in squares if square not in taken(world)][:room]:
        name = fighters.unused_name(world, arena, row.name)
        monster = fighters.spawn(world, name, profile, creature, at)
        tracks.append(Track(monster, (place(world, summoner), at)))
    if tracks:
        world.emit(events.Summoned(summoner, tuple(tracks)))
    for track in tracks:
        yield from moving.arrive(world, track)

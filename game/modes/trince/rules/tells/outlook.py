"""What will hit whom if the warrior's phase ends now. The monster phase plays this very list."""

from collections import Counter
from typing import NamedTuple

from game.engine.body import place
from game.engine.events import counted
from game.engine.point import Path
from game.engine.world import FIGHT, Entity
from game.modes.common.steps.components import gained
from game.modes.common.steps.effects import prevented_by
from game.modes.trince import grid
from game.modes.trince.arena import alive, floor, known_dangers, monsters, warrior_of
from game.modes.trince.components import Profile, Wounds
from game.modes.trince.grid import Square
from game.modes.trince.rules.effects import allowance, rating
from game.modes.trince.rules.floor import marks
from game.modes.trince.rules.floor.marks import Sightlines
from game.modes.trince.rules.tells import strikes
from game.modes.trince.rules.tells.strikes import Strike
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells import shapes, words
from game.modes.trince.spectacle.tells.components import Intent, TurnAhead, Windup
from game.modes.trince.spectacle.tells.outlook import Outlook, Threat, Victim
from game.modes.trince.spectacle.tells.table import Blow, Throw


class Landing(NamedTuple):
    """A threat that needs no roll, with its row."""

    threat: Threat
    row: Blow | Throw
    middle: Square


def outlook(world: TrinceWorld, reach: bool = True) -> Outlook:
    """§11.1 With no `reach` it is quicker: plain attacks have their victims, but no squares."""
    if not (marks.monsters_tell(world) and alive(world, warrior_of(world))):
        return Outlook()
    lines = Sightlines(world)
    threats = [landing.threat for landing in landings(world, lines)]
    felled = {hit.who for threat in threats for hit in threat.victims if hit.fatal}
    stands = {who: at for at, who in lines.standing.items() if who not in felled}
    stands |= {t.source: t.path[-1] for t in threats if t.path and t.source not in felled}
    busy = {threat.source for threat in threats}
    others = [who for who in monsters(world) if who in world[Intent] and who not in busy]
    able = [who for who in others if means_to_strike(world, who)]
    left = [who for who in able if who not in felled]
    planned = strikes.plan(world, left, lines, set(stands.values()))
    stands |= {who: strike.path[-1] for who, strike in planned.items()}
    for who in others:
        if who in able:
            squares = strikes.threatened(world, who, lines) if reach else ()
            threats.append(_strike(world, who, squares, planned.get(who)))
        else:
            threats.append(Threat(who, "wait", words.WAIT, words.WAIT_HELP, words.WAIT_ART))
    seen = Outlook(tuple(threats), None, world[TurnAhead].get(FIGHT, TurnAhead()).drift)
    barred = lines.obstacles.union(seen.marks, stands.values())
    return seen._replace(drift=drift_to(world, seen.drift_direction, barred))


def means_to_strike(world: TrinceWorld, monster: Entity) -> bool:
    """§11.2"""
    return world[Intent].get(monster) == Intent() and allowance(world, monster, "attacks") > 0


def drift_to(world: TrinceWorld, direction: str, barred: frozenset[Square]) -> Square | None:
    """§11.10"""
    warrior = warrior_of(world)
    if not direction or not alive(world, warrior) or prevented_by(world, warrior, "move"):
        return None
    to = floor(world).square_at(grid.onward(place(world, warrior), direction))
    return None if to in barred or to in known_dangers(world) else to


def landings(world: TrinceWorld, lines: Sightlines) -> list[Landing]:
    """§11.3, §11.4, §11.9 They land at once, on those who stand there now."""
    found, occupied = [], set(lines.standing)
    for monster in monsters(world):
        for windup in marks.windups(world, monster):
            found.append(_of_blow(world, monster, windup, lines, occupied))
            occupied.update(found[-1].threat.path)
    for thing in marks.incoming(world).values():
        row, squares = world.rules.throws[thing.throw], marks.under_throw(world, thing)
        victims = _victims(world, lines, squares, row.harm)
        threat = Threat(FIGHT, "thrown", row.name, row.help, row.art, squares, victims, row.harm)
        found.append(Landing(threat, row, thing.at))
    harm = Counter[Entity]()
    for landing in found:
        for hit in landing.threat.victims:
            harm[hit.who] += hit.harm
    fatal = {who for who in harm if harm[who] >= _can_take(world, who)}
    return [_with_deaths(landing, fatal) for landing in found] if fatal else found


def _of_blow(
    world: TrinceWorld, monster: Entity, windup: Windup, lines: Sightlines, occupied: set[Square]
) -> Landing:
    row, at, profile = lines.blows[windup.blow], place(world, monster), world[Profile][monster]
    squares, harm = lines.of_blow(at, windup), row.harm + row.harm_a_level * profile.level
    if harm:
        harm = max(1, harm + rating(world, monster, "strength") - profile.strength)
    victims = _victims(world, lines, squares, harm)
    path: Path = ()
    if row.rushes:
        path = at, *squares
        beyond = shapes.moved(path[-1], (windup.across, windup.down))
        solid = beyond in lines.obstacles or not lines.grid.square_at(beyond)
        if row.crash and not victims and len(squares) < row.size and solid:
            victims = (Victim(monster, row.crash),)
        while len(path) > 1 and path[-1] in occupied:
            path = path[:-1]
    threat = Threat(monster, "blow", row.name, row.help, row.art, squares, victims, harm, 0, path)
    return Landing(threat._replace(lobbed=True) if row.range else threat, row, at)


def _victims(
    world: TrinceWorld, lines: Sightlines, squares: tuple[Square, ...], harm: int
) -> tuple[Victim, ...]:
    hit = [lines.standing[square] for square in squares if square in lines.standing]
    return tuple([Victim(who, harm and max(1, harm - rating(world, who, "armour"))) for who in hit])


def _can_take(world: TrinceWorld, who: Entity) -> int:
    rows, active = world.rules.effects, gained(world, who).values()
    shields = [effect.charges or 0 for effect in active if rows[effect.effect].absorbs]
    return world[Wounds][who].left + sum(shields)


def _with_deaths(landing: Landing, fatal: set[Entity]) -> Landing:
    victims = tuple([hit._replace(fatal=hit.who in fatal) for hit in landing.threat.victims])
    return landing._replace(threat=landing.threat._replace(victims=victims))


def _strike(
    world: TrinceWorld, monster: Entity, squares: tuple[Square, ...], strike: Strike | None
) -> Threat:
    profile, attacks = world[Profile][monster], allowance(world, monster, "attacks")
    name, art, rolls = words.STRIKE, words.STRIKE_ART, counted(attacks, "attack")
    if profile.reach > 1:
        name, art = (words.SHOOT, words.SHOOT_ART) if profile.missile else (words.THRUST, art)
        help = words.LINE_HELP.format(attacks=rolls, reach=counted(profile.reach, "square"))
    else:
        steps = strikes.lunge(world, monster)
        lunge = words.LUNGE.format(counted(steps, "square")) if steps else ""
        help = words.STRIKE_HELP.format(attacks=rolls, lunge=lunge)
    victims, path = ((Victim(strike.victim, 0),), strike.path) if strike else ((), ())
    return Threat(monster, "strike", name, help, art, squares, victims, 0, attacks, path)

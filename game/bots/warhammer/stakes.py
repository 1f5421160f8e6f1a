"""Quick worths for Spectacle, which has too many states of a fighter to follow whole rounds.

Each blow's mean harm comes from the rules. The blows of a round are then added up.
"""

from functools import lru_cache

from game.board.geometry import disc
from game.board.physics import solve
from game.board.terrain import Terrain
from game.bots.common.spectacle.duel import WALL, Source
from game.bots.warhammer.duel import hurt, injuries_from
from game.bots.warhammer.worth import DECISIVE, EPSILON, harm_done, mean_harm, recovered
from game.engine.body import Base, Name, place
from game.engine.numbers import total
from game.engine.odds import Exchange
from game.engine.questions import Hit, Rule
from game.modes.common import treading
from game.modes.common.spectacle.perils.tables import PERILS
from game.modes.common.spectacle.reprieve.sparing import Reprieves
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.common.terrain import kind_of
from game.modes.warhammer.blows import Link, Needs
from game.modes.warhammer.kit import Kit, starting_profile
from game.modes.warhammer.odds import landings, square_up
from game.modes.warhammer.rules.injuries import hazard_blow
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.rules.target_numbers import needs_of_attack, needs_once_hit
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerWorld


def as_a_target(victim: Warrior) -> Warrior:
    """Without what has no bearing on an injury, so that like ones are worked out once."""
    return Warrior(victim.tables, victim.kit, reprieves=victim.reprieves)


@lru_cache(maxsize=16_384)
def _harm(victim: Warrior, needs: Needs) -> float:
    return mean_harm(victim, needs)


@lru_cache(maxsize=16_384)
def blows(attacker: Warrior, victim: Warrior) -> float:
    """The mean harm of a round's attacks. Only the first ones meet a parry."""
    weapons, target, harm = attacker.weapons, as_a_target(victim), 0.0
    for number, hand in enumerate(attacker.attacks([victim])):
        parrying = victim._replace(parried=victim.parried + number // 2)
        harm += _harm(target, needs_of_attack(attacker, parrying, weapons[hand]))
    return min(1.0, harm)


@lru_cache(maxsize=8192)
def ripostes(me: Warrior, foe: Warrior) -> float:
    """The mean harm of the free attacks that a round's parries earn."""
    if not (me.ripostes and (attacks := foe.attacks([me]))):
        return 0.0
    odds = landings(me.tables, needs_of_attack(foe, me, foe.weapons[0])).shares.items()
    parried = total([float(share) for way, share in odds if way.link is Link.PARRY])
    answer = _harm(as_a_target(foe), needs_of_attack(me, foe, me.weapons[-1]))
    return min(len(attacks), 2 * me.parries) * parried * answer


@lru_cache(maxsize=8192)
def unanswered(attacker: Warrior, victim: Warrior) -> float:
    """As `blows`, in the stance that suits one who has no blow to fear."""
    stances = attacker.tables.stances.items()
    open_to_all = [stance for stance, row in stances if row.modifiers and not row.needs]
    return max(blows(attacker._replace(stance=stance), victim) for stance in (None, *open_to_all))


@lru_cache(maxsize=8192)
def _rates(me: Warrior, foe: Warrior) -> tuple[float, float]:
    return blows(me, foe) + EPSILON, blows(foe, me) + EPSILON


def share(me: Warrior, foe: Warrior) -> float:
    """Of the harm done, round after round. Weighed by it, an ordinary round is worth nothing."""
    dealt, taken = _rates(recovered(me), recovered(foe))
    return dealt / (dealt + taken)


def chance(me: Warrior, foe: Warrior) -> float:
    mine = share(me, foe)
    return float(mine**DECISIVE / (mine**DECISIVE + (1 - mine) ** DECISIVE))


@lru_cache(maxsize=8192)
def aimed(me: Warrior, foe: Warrior) -> float:
    """As `blows`, with the share of the foe's chance that a disabled limb would take."""
    harm, aim = blows(me, foe), me.aim_at(foe)
    if not (aim and aim.disables and harm):
        return harm
    before = share(me, foe)
    maiming = (share(me, foe.with_disabled(aim.disables)) - before) / (1 - before)
    injures = _injures(as_a_target(foe), needs_of_attack(me, foe, me.weapons[0]))
    return harm + (1 - (1 - injures) ** len(me.attacks([foe]))) * maiming


@lru_cache(maxsize=8192)
def _injures(victim: Warrior, needs: Needs) -> float:
    """The chance of an injury that disables."""
    odds, disabled = injuries_from(victim.tables, needs).items(), victim.kit.disabled
    return total([share for way, share in odds if hurt(victim, way).kit.disabled != disabled])


def slam(victim: Warrior, strength: int) -> float:
    return _harm(as_a_target(victim), needs_once_hit(victim, strength))


@lru_cache(maxsize=4096)
def harm_from(victim: Warrior, source: Source) -> float:
    """The mean harm of a peril, or of being shoved into terrain, but for any slam."""
    tables = victim.tables
    world, by, target = square_up(tables, Kit(starting_profile(tables)), victim.kit)
    world.put(target, Reprieves(victim.reprieves))
    piece = None
    if source.table == "terrain":
        footprint = disc(place(world, target).shifted(0, 100), 1)
        piece = world.spawn(Terrain(source.id, footprint), Name(source.id))
    before = warrior_of(world, target)

    def rule(trial: WarhammerWorld) -> Rule[float]:
        if piece and kind_of(trial, piece).pitfall:
            yield from hazard_blow(trial, by, target, piece)
        if piece:
            yield from treading.after_slide(trial, by, [Hit(target, piece)])
        elif source != WALL:
            steps = trial.rules.tables[PERILS][source.id].steps
            yield from follow(trial, steps, Context(target, by, at=place(trial, by)))
        return harm_done(before, warrior_of(trial, target)) if target in trial[Base] else 1.0

    odds = Exchange(world, rule, solve).promptly().shares.items()
    return total([harm * float(part) for harm, part in odds])

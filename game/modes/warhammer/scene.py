"""What the window shows of a Warhammer-stat bout, with every stat explained."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.board.terrain import Sand
from game.engine.appearance import Posture
from game.engine.body import Base, Fighter, name_of, place
from game.engine.events import Modifier, inches, signed
from game.engine.gear import Item, held_by, on_the_sand
from game.engine.rules import Round
from game.engine.scene import Badge, ChartView, Figure, Fixture, Litter, Scene, Stat
from game.engine.setup import HUMAN
from game.engine.stored import stored
from game.engine.world import FIGHT, Entity
from game.modes.common import scenes
from game.modes.common.beasts.figures import beast_figure
from game.modes.common.beasts.state import is_beast
from game.modes.common.contact import foes
from game.modes.common.scenario_goals import with_progress
from game.modes.common.sides import fighter_in, one_side_is_left
from game.modes.common.spectacle.favour.tokens import tokens_of
from game.modes.common.spectacle.perils.showing import marks_in
from game.modes.common.spectacle.reprieve.sparing import has_reprieve
from game.modes.common.spectacle.stands.state import backed_by, has_voice
from game.modes.common.steps.components import gained
from game.modes.common.steps.effects import badges
from game.modes.common.terrain import kind_of
from game.modes.warhammer import sheet
from game.modes.warhammer.components import (
    Agenda,
    Ammunition,
    Beaten,
    Crowd,
    Favour,
    Footing,
    Health,
    Initiative,
    Netted,
    Rerolls,
    Striking,
    Tally,
    Trained,
    Turn,
)
from game.modes.warhammer.descriptions import (
    explain,
    explain_aim,
    explain_effect,
    explain_limb,
    explain_snare,
    explain_state,
)
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.modifiers import Condition, heeds_tiredness
from game.modes.warhammer.rows import Hazard
from game.modes.warhammer.rules import ending
from game.modes.warhammer.rules.missiles import missile_of
from game.modes.warhammer.rules.rounds import quiet_rounds
from game.modes.warhammer.rules.stances import sways_the_crowd
from game.modes.warhammer.rules.state import attacks_of, warrior_of
from game.modes.warhammer.rules.target_numbers import criticals_of
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.spectacle.components import Loose, Untangling
from game.modes.warhammer.traits import snare_of

_WARNING_ROUNDS = 5  # before the crowd calls the bout


class CrowdTrack(NamedTuple):
    lean: int  # toward the first seat
    reach: int
    mercy: tuple[float, ...]  # by seat, the chance of being spared if beaten now


class Standing(NamedTuple):
    """With the crowd: what a fighter's plea for mercy would rest on."""

    ld: int
    sway: tuple[Modifier, ...]
    unswayed: float  # the chance of being spared on LD alone


@stored("warhammer.BoutScene", kw_only=True)
class BoutScene(Scene):
    standings: tuple[Standing, ...] | None = None  # by seat, where tokens plead
    people: frozenset[Entity]  # the fighters whom no bot plays
    netted: frozenset[Entity] = frozenset()
    crowd: CrowdTrack | None = None


def draw(world: WarhammerWorld, arena: str) -> BoutScene:
    number, initiative = world.fact(Round).number, world[Initiative].get(FIGHT)
    order = dict.fromkeys([*(initiative.fighters if initiative else ()), *world[Fighter]])
    seats = world.rules.setup.seats
    return BoutScene(
        people=frozenset(
            fighter_in(world, number) for number, seat in enumerate(seats) if seat.player == HUMAN
        ),
        netted=frozenset(fighter for fighter in world[Netted] if fighter in world[Base]),
        crowd=_crowd(world) if world.rules.with_favour else None,
        standings=_standings(world) if world.rules.pleading_tokens else None,
        litter=tuple(_litter(world, item) for item in on_the_sand(world)),
        title="The Schools" if world.rules.with_favour else "Warhammer-stat",
        status=f"Round {number}  ·  {world.fact(Agenda).phase.capitalize()}" if number else arena,
        ground=world.fact(Sand).ground,
        names=scenes.names(world),
        figures=tuple(
            (_beast if is_beast(world, fighter) else _figure)(world, fighter) for fighter in order
        ),
        badges={
            fighter: _badges(world, fighter) for fighter in world[Base] if gained(world, fighter)
        },
        active=_active(world),
        marks=marks_in(world),
        warning=with_progress(world, _warning(world)),
        fixtures=tuple(_with_hazard(world, fixture) for fixture in scenes.fixtures(world)),
    )


def record(world: WarhammerWorld, seat: int) -> tuple[Stat, ...]:
    fighter = fighter_in(world, seat)
    tally = world[Tally][fighter]
    return (
        Stat("Felled", str(tally.felled)),
        Stat("Injuries dealt", str(tally.injuries)),
        Stat("Parries", str(tally.parries)),
        Stat("W left", str(world[Health][fighter].profile.w)),
        Stat("Fate", _fate(world, fighter)),
    )


def _badges(world: WarhammerWorld, fighter: Entity) -> tuple[Badge, ...]:
    tables = world.rules.warhammer
    return tuple(
        badge._replace(help=explain_effect(tables, tables.effects[effect]))
        for effect, badge in zip(gained(world, fighter), badges(world, fighter), strict=True)
    )


def _crowd(world: WarhammerWorld) -> CrowdTrack:
    seated = [fighter for fighter in world[Fighter] if not is_beast(world, fighter)]
    chances = [mercy(world.rules, ending.popularity(world, fighter)) for fighter in seated]
    reach = world.rules.warhammer.bout.favour.reach
    return CrowdTrack(world.fact(Crowd).lean, reach, tuple(chances))


def _standings(world: WarhammerWorld) -> tuple[Standing, ...]:
    lds = {
        who: world[Trained][who].profile.ld for who in world[Fighter] if not is_beast(world, who)
    }
    return tuple(
        Standing(ld, ending.sway(world, fighter), mercy(world.rules, ld))
        for fighter, ld in lds.items()
    )


def _litter(world: WarhammerWorld, item: Entity) -> Litter:
    tables, stock = world.rules.warhammer, world[Ammunition].get(item)
    gear = tables.gear[world[Item][item].id]
    art = gear.missile.art if gear.missile else None
    if stock and item not in world[Loose]:
        help = f"{name_of(world, stock.owner)} can fetch it, when not locked in combat."
    else:
        help = f"Anyone with a hand free can pick it up. {explain(tables, gear)}"
    return Litter(item, gear.name, place(world, item), art or gear.picture, help)


def _active(world: WarhammerWorld) -> Entity | None:
    agenda = world[Agenda].get(FIGHT)
    if acting := world[Turn].get(FIGHT) or world[Striking].get(FIGHT):
        return acting.fighter
    if not (agenda and agenda.waiting):
        return None
    speaks = agenda.phase == "moves" and has_voice(world, agenda.waiting[0])
    return agenda.waiting[0] if speaks or agenda.phase == "stances" else None


def _warning(world: WarhammerWorld) -> str:
    tables, agenda = world.rules.warhammer, world[Agenda].get(FIGHT)
    if agenda is None or agenda.phase == "verdicts":
        return ""
    last = ending.last_round(tables)
    if last - world.fact(Round).number < _WARNING_ROUNDS:
        return f"After round {last} the crowd calls it: the most W left wins"
    apart = not all(foes(world, fighter) for fighter in world[Base])
    if apart and quiet_rounds(world) == tables.bout.guards_after - 1:
        return "With no attack this round, the guards will drive everyone together"
    return ""


def _fate(world: WarhammerWorld, fighter: Entity) -> str:
    beaten = world[Beaten].get(fighter)
    if beaten is None:
        return "Standing"
    if beaten.spared is None:
        return (
            "Yielded" if beaten.yielded else "Beaten" if fighter in world[Base] else "Incapacitated"
        )
    return "Spared" if beaten.spared else "Slain"


def _posture(world: WarhammerWorld, fighter: Entity) -> Posture:
    health, beaten = world[Health][fighter], world[Beaten].get(fighter)
    if beaten:
        # The beaten lie still, and in nobody's way, until it is time to beg.
        over = one_side_is_left(world) or world.fact(Agenda).phase == "verdicts"
        return "down" if over and beaten.spared is not False else "dead"
    return "down" if health.prone else "stunned" if health.stunned else "standing"


def _beast(world: WarhammerWorld, beast: Entity) -> Figure:
    """It has a gladiator's numbers, but for those that it has no use for."""
    numbers = _figure(world, beast)
    figure = beast_figure(world, beast, numbers.wounds_left)
    return replace(
        figure,
        posture=numbers.posture if beast in world[Base] else "dead",
        stats=(*figure.stats, *(stat for stat in numbers.stats if stat.label != "Parries")),
        charts=numbers.charts,
        tags=(*figure.tags, *numbers.tags),
        profile=tuple(stat for stat in numbers.profile if stat.label not in ("BS", "LD")),
        changes=numbers.changes,
    )


def _figure(world: WarhammerWorld, fighter: Entity) -> Figure:
    about, warrior = world[Fighter][fighter], warrior_of(world, fighter)
    tables = warrior.tables
    now, start = warrior.profile, world[Trained][fighter].profile
    fighting = fighter not in world[Beaten]
    bonus = warrior.traits(warrior.weapons[0]).total("injury")
    return Figure(
        fighter,
        name_of(world, fighter),
        about.seat,
        about.side,
        place(world, fighter),
        tables.bout.base_width / 2,
        sheet.dressed(tables, warrior.kit, about.look),
        _posture(world, fighter),
        f"{now.w} of {start.w} W" if fighting else _fate(world, fighter),
        sheet.fighting_line(warrior, attacks_of(world, fighter)),
        (sheet.injury_chart(tables, "Injuries dealt", bonus), *_criticals(warrior, bonus)),
        (*(_states(world, fighter) if fighting else ()), *sheet.abilities(tables, warrior.kit.ids)),
        (now.w if fighting else 0, start.w),
        foes(world, fighter),
        profile=sheet.profile_line(now, start),
        changes=sheet.changes(now, start),
        wounds_kept=0 if fighting else now.w,
        held=sheet.held(tables, warrior.kit),
        reach=warrior.reach,
        favour=tokens_of(world, fighter),
        reprieve=has_reprieve(world, fighter),
        cheer=warrior.cheer,
        in_stands=has_voice(world, fighter),
        backs=backed_by(world, fighter),
    )


def _criticals(warrior: Warrior, usual_bonus: int) -> Iterator[ChartView]:
    weapon = warrior.weapons[0]
    if kind := criticals_of(warrior.tables, weapon):
        bonus = warrior.given(Condition.CRITICAL).traits(weapon).total("injury") - usual_bonus
        yield sheet.critical_chart(warrior.tables, kind, bonus)


def _limbs_and_aim(world: WarhammerWorld, fighter: Entity, warrior: Warrior) -> Iterator[Stat]:
    tables = warrior.tables
    for limb in warrior.kit.disabled:
        row = getattr(tables.spectacle.aimed_blows.limbs, limb)
        yield Stat(row.name, "", f"{explain_limb(tables, limb)} It heals after the bout.")
    if warrior.aim and warrior.aim != next(iter(tables.aims)) and foes(world, fighter):
        aim = tables.aims[warrior.aim]
        yield Stat(f"Aim: {aim.name.lower()}", "", explain_aim(tables, aim))


def _states(world: WarhammerWorld, fighter: Entity) -> Iterator[Stat]:
    tables, health = world.rules.warhammer, world[Health][fighter]
    if health.stunned:
        yield Stat("Stunned", "", explain_state("stunned"))
    if health.down:
        yield Stat("Knocked down", "", explain_state("knocked_down"))
    if left := world[Rerolls][fighter].left:
        yield Stat("Re-roll", sheet.times(left), "Spent on the next roll to hit that misses.")
    warrior = warrior_of(world, fighter)
    yield from _limbs_and_aim(world, fighter, warrior)
    if fighter in world[Untangling]:
        yield Stat("Struggling", "", "Makes no attacks this round, and is then out of the net.")
    if warrior.net:
        snare = snare_of(tables, warrior.net)
        yield Stat(snare.name, "", explain_snare(tables, snare))
    rows = [tables.takeable[ware] for ware in warrior.kit.ids]
    tiring = [row for row in rows if heeds_tiredness(row.modifiers)]
    costs = [f"{row.name}: {explain(tables, row)}" for row in tiring[:1]]
    if tables.openings and (bonus := tables.openings.tired):
        costs.append(f"Blows at them add {signed(bonus)} to hit and to wound.")
    if costs and Condition.TIRED in warrior.conditions:
        yield Stat("Tired", "", " ".join(costs))
    for item in held_by(world, fighter):
        if item in world[Ammunition] and (missile := missile_of(world, item)).shots > 1:
            yield Stat(missile.name, f"×{world[Ammunition][item].left}", "Those that are left.")
    yield from _this_round(world, world[Footing][fighter])
    if favour := sum(amount for _, amount in world[Favour][fighter].earned):
        spared = mercy(world.rules, ending.popularity(world, fighter))
        help = (
            f"Added to LD for the verdict. Beaten, they would be spared {spared:.0%} of the time."
        )
        yield Stat("Favour", signed(favour), help)


def _this_round(world: WarhammerWorld, footing: Footing) -> Iterator[Stat]:
    tables = world.rules.warhammer
    if footing.charging:
        yield Stat("Charging", "", "Strikes before all but pole weapons, unless slowed by gear.")
    if footing.staggered:
        yield Stat("Reeling", "", "Shoved: any turn that was still to come this round is lost.")
    if footing.off_balance:
        bonus = signed(world.rules.shoving.off_balance)
        help = f"A shove failed. No parries this round, and foes have {bonus} to hit and to wound."
        yield Stat("Off balance", "", help)
    if footing.spent:
        yield Stat("No attacks", "", "They have been given up for this round.")
    if footing.stance:
        stance = tables.stances[footing.stance]
        words = explain(tables, stance, sways_the_crowd(world, stance))
        yield Stat(stance.name, "", f"This round’s stance. {words}")


def _with_hazard(world: WarhammerWorld, fixture: Fixture) -> Fixture:
    tables = world.rules.warhammer
    if not (kind := kind_of(world, fixture.entity).hazard):
        return fixture
    hazard: Hazard = getattr(tables.hazards, kind)
    victims = f"knocked down within {inches(tables.hazards.reach)} of it, or shoved into it,"
    if kind == "portcullis":
        victims = "beneath it when a lever drops it"
    help = f"Anyone {victims} takes a hit of Strength {hazard.strength}."
    own = [] if fixture.kind == kind else [kind_of(world, fixture.entity).description]
    help = " ".join([*own, help, *scenes.terrain_notes(world, fixture.entity)]).strip()
    return replace(
        fixture, help=help, charts=(sheet.injury_chart(tables, "Injury", hazard.injury),)
    )

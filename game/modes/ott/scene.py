"""What the window shows of an OTT fight, with every stat explained."""

from dataclasses import replace
from functools import partial

from game.board.terrain import Sand
from game.engine.body import ARMS, Base, Fighter, Limb, limbs, name_of, place
from game.engine.dice import D6
from game.engine.events import counted, inches, signed
from game.engine.gear import Item, held_by, in_hand, on_the_sand, worn_by
from game.engine.rules import Round
from game.engine.scene import Change, ChartView, Figure, Litter, Scene, Stat
from game.engine.world import FIGHT, Entity
from game.modes.common import scenes
from game.modes.common.beasts.figures import beast_figure
from game.modes.common.beasts.state import Wild, beast_row, is_beast
from game.modes.common.contact import foes
from game.modes.common.scenario_goals import with_progress
from game.modes.common.sides import fighter_in
from game.modes.common.spectacle.favour.tokens import cheer_of, tokens_of
from game.modes.common.spectacle.perils.showing import marks_in
from game.modes.common.spectacle.reprieve.sparing import has_reprieve
from game.modes.common.spectacle.stands.state import backed_by, has_voice
from game.modes.common.steps.components import gained
from game.modes.common.steps.effects import badges, badges_by_bearer
from game.modes.common.terrain import TerrainKind
from game.modes.common.turns import rounds_since
from game.modes.ott.components import Built, LastHarm, Tally, Turn, TurnOrder
from game.modes.ott.describing import build_help, chart_view, gear_help, weapon_chart
from game.modes.ott.fighters import (
    LIMBS,
    armless,
    build_of,
    gear_of,
    hands_for,
    limbs_lost,
    weapons_of,
)
from game.modes.ott.rules.contest import cast_of
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.reach import reach_of
from game.modes.ott.rules.throwing import range_of, throwable
from game.modes.ott.rules.wounding import chart_bonuses
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Protection, Weapon

_HAZARD_TITLES = {
    "spike_pit": "Shoved in",
    "brazier": "Shoved against it",
    "portcullis": "Caught beneath it",
}


def draw(world: OttWorld) -> Scene:
    arena, number = world.rules.arena.name, world.fact(Round).number
    order, turn = world[TurnOrder].get(FIGHT), world[Turn].get(FIGHT)
    fighters = (*order.fighters, *world[Wild]) if order else world[Fighter]
    return Scene(
        title="Gladiator OTT",
        status=f"Round {number}  ·  {arena}" if number else arena,
        ground=world.fact(Sand).ground,
        names=scenes.names(world),
        figures=tuple(_figure(world, fighter) for fighter in fighters),
        active=turn.fighter if turn else None,
        warning=with_progress(world, _warning(world)),
        litter=tuple(_litter(world, item) for item in on_the_sand(world)),
        remains=scenes.remains(world),
        fixtures=scenes.fixtures(world, lambda kind: _hazard_chart(world, kind)),
        badges=badges_by_bearer(world),
        marks=marks_in(world, partial(chart_view, world.rules.tables)),
    )


def record(world: OttWorld, seat: int) -> tuple[Stat, ...]:
    fighter = fighter_in(world, seat)
    tally = world[Tally][fighter]
    return (
        Stat("Kills", str(tally.kills)),
        Stat("Limbs taken", str(tally.limbs)),
        Stat("Brawls", str(tally.brawls)),
        Stat("Fate", "Lives" if fighter in world[Base] else "Slain"),
    )


def _warning(world: OttWorld) -> str:
    """§9.2"""
    fight, quiet = world.rules.fight, rounds_since(world, world.fact(LastHarm).round)
    if quiet < fight.warning_from:
        return ""
    left = counted(fight.quiet_rounds - quiet, "round")
    return f"The crowd will pick in {left}, unless blood is drawn"


def _figure(world: OttWorld, fighter: Entity) -> Figure:
    if is_beast(world, fighter):
        return _beast(world, fighter)
    about, build = world[Fighter][fighter], build_of(world, fighter)
    weapons = dict.fromkeys(world[Item][weapon].id for weapon in weapons_of(world, fighter))
    bonus = sum(amount for amount, _ in chart_bonuses(world, fighter))
    return Figure(
        fighter,
        name_of(world, fighter),
        about.seat,
        about.side,
        place(world, fighter),
        world.rules.base_width / 2,
        scenes.outfit(world, fighter, lambda item: gear_of(world, item).picture, build.physique),
        "standing" if fighter in world[Base] else "dead",
        counted(world[Tally][fighter].kills, "kill"),
        _stats(world, fighter),
        tuple(weapon_chart(world.rules, weapon, bonus) for weapon in weapons),
        _tags(world, fighter),
        locked_with=foes(world, fighter),
        changes=_changes(world, fighter),
        held=tuple(gear_of(world, item).name for item in held_by(world, fighter)),
        reach=reach_of(world, fighter),
        favour=tokens_of(world, fighter),
        reprieve=has_reprieve(world, fighter),
        cheer=cheer_of(world, fighter),
        backs=backed_by(world, fighter),
        in_stands=has_voice(world, fighter),
    )


def _beast(world: OttWorld, beast: Entity) -> Figure:
    row = beast_row(world, beast)
    left = row.wounds - world[Wild][beast].wounds_lost
    figure, bonus = beast_figure(world, beast, left), cast_of(world, beast).bonus
    hurting = f"A limb’s line costs it 1, and a line that kills costs {row.ott.deadly_blow}."
    stats = (
        Stat("Move", inches(move_of(world, beast)), "It moves after the fighters."),
        Stat("Brawl", f"{D6} {signed(bonus)}" if bonus else str(D6), "It always tries to wound."),
        Stat("Wounds", f"{left} of {row.wounds}", hurting),
    )
    chart = chart_view(world.rules.tables, row.ott.attack, row.ott.chart)
    return replace(figure, stats=(*figure.stats, *stats), charts=(chart,))


def _changes(world: OttWorld, fighter: Entity) -> tuple[Change, ...]:
    """What lost limbs have cost, and what effects have changed."""
    lost = limbs_lost(world, fighter)
    if not (lost or gained(world, fighter)):
        return ()
    whole = max(0.0, world.rules.fight.move + build_of(world, fighter).move)
    costs = {
        "Move": move_of(world, fighter) - whole,
        "Brawl": cast_of(world, fighter).bonus,
        "Limbs": -lost,
    }
    return tuple(Change(label, by) for label, by in costs.items() if by)


def _stats(world: OttWorld, fighter: Entity) -> tuple[Stat, ...]:
    fight, turn = world.rules.fight, world[Turn].get(FIGHT)
    move = inches(move_of(world, fighter))
    if turn and turn.fighter == fighter and inches(turn.inches) != move:
        move = f"{inches(turn.inches)} left"
    penalty = f" {signed(bonus)}" if (bonus := cast_of(world, fighter).bonus) else ""
    limbs_left = len(limbs(world, fighter, LIMBS))
    arms = {world[Limb][arm].part: arm for arm in limbs(world, fighter, ARMS)}
    unless = ", but for a shove of their own" if world.rules.footwork else ""
    return (
        Stat(
            "Move",
            move,
            f"{inches(fight.move)} a turn, {inches(fight.move_on_one_leg)} on one leg, before the"
            " build. It may bend, and be taken in parts.",
        ),
        Stat(
            "Brawl",
            "Loses" if armless(world, fighter) else f"{D6}{penalty}",
            f"A D6, {signed(fight.lost_limb)} for each limb lost. A lead of {fight.winning_lead}"
            f" wins. A fighter with no arms loses without a roll{unless}.",
        ),
        _hand(world, fighter, "Right hand", arms.get("right_arm")),
        _hand(world, fighter, "Left hand", arms.get("left_arm")),
        Stat("Limbs", f"{limbs_left} of {len(LIMBS)}", "Losing all four kills."),
    )


def _hand(world: OttWorld, fighter: Entity, label: str, arm: Entity | None) -> Stat:
    if arm is None:
        return Stat(label, "Lost", "It lies on the sand.")
    in_both = (item for item in held_by(world, fighter) if hands_for(world, [item]) > 1)
    item = in_hand(world, arm) or next(in_both, None)
    if item is None:
        return Stat(label, "Empty", "A fighter with no weapon can only push.")
    gear = gear_of(world, item)
    save = f", {gear.save}+" if isinstance(gear, Protection) else ""
    return Stat(label, gear.name + save, _help(world, item))


def _tags(world: OttWorld, fighter: Entity) -> tuple[Stat, ...]:
    build, tables = world[Built][fighter].build, world.rules.tables
    tags = [Stat(world.rules.builds[build].name, "", build_help(tables, build))]
    for item in worn_by(world, fighter):
        if isinstance(gear := gear_of(world, item), Protection):
            tags.append(Stat(gear.name, f"{gear.save}+", _help(world, item)))
    tags += [badge.tag for badge in badges(world, fighter)]
    if foes(world, fighter):
        tags.append(Stat("Brawling", "", "Cannot walk away, throw or pick anything up."))
    elif missiles := throwable(world, fighter):
        reach = inches(max(range_of(world, missile) for missile in missiles))
        tags.append(Stat("Can throw", reach, "Once a turn, at no risk to the thrower."))
    return tuple(tags)


def _help(world: OttWorld, item: Entity) -> str:
    return gear_help(world.rules, world[Item][item].id)


def _litter(world: OttWorld, item: Entity) -> Litter:
    gear = gear_of(world, item)
    charts = (weapon_chart(world.rules, world[Item][item].id),) if isinstance(gear, Weapon) else ()
    return Litter(item, gear.name, place(world, item), gear.picture, _help(world, item), charts)


def _hazard_chart(world: OttWorld, kind: TerrainKind) -> ChartView | None:
    hazards, tables = world.rules.hazards, world.rules.tables
    if kind.hazard:
        return chart_view(tables, _HAZARD_TITLES[kind.hazard], getattr(hazards, kind.hazard))
    if kind.slams and world.rules.with_house_rule("wall_slam"):
        return chart_view(tables, "Slammed into it", hazards.wall)
    return None

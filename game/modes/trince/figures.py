"""A creature as the window shows it, with every stat, habit and effect explained."""

from game.engine.appearance import Outfit, Posture
from game.engine.body import Fighter, name_of, place
from game.engine.dice import Dice
from game.engine.events import signed
from game.engine.scene import Badge, Change, Figure, Stat
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.common.steps import effects
from game.modes.common.steps.effects import modifiers
from game.modes.trince import grid
from game.modes.trince.arena import alive, arena_of, warrior_of
from game.modes.trince.components import Creature, Profile, Spectator, Wounds
from game.modes.trince.rows import Habit
from game.modes.trince.rules.effects import Rating, effects_on, rating
from game.modes.trince.rules.fear import fear_of, is_afraid
from game.modes.trince.rules.gear import weapons
from game.modes.trince.rules.rivals.routines import blows_of
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.spectacle.boons.table import AS_EFFECT
from game.modes.trince.spectacle.trophies import words as trophy_words
from game.modes.trince.spectacle.trophies.components import FallenWeapon
from game.modes.trince.spectacle.trophies.table import PARTS
from game.modes.trince.words import TEMPERS

_RATINGS: dict[Rating, tuple[str, str]] = {
    "move": ("Move", "Squares a turn. A diagonal counts as one."),
    "weapon_skill": ("Skill", "Weapon skill. Set against the foe’s, it gives the roll to hit."),
    "strength": ("Strength", "Added to damage."),
    "toughness": ("Toughness", "Taken off damage, unless that is unmodified."),
    "armour": ("Armour", "Taken off damage, unless that is unmodified."),
    "attacks": ("Attacks", "Each turn: before, during or after the move."),
}
_HABITS: dict[Habit, str] = {
    "flies": "Passes over hazards, and draws off up to {flit} squares after it attacks.",
    "pack": "Surrounds its prey, and has {pack} to hit when another of a pack is next to it.",
    "cunning": "Smashes or drinks potions, and stands apart to spoil death-blows.",
    "magic": "Fetches scrolls and reads them.",
    "mindless": "Walks straight through fire.",
}
_HABITS_WITH_TELLS: dict[Habit, str] = {
    "flies": "Passes over hazards.",
    "mindless": "Walks straight through fire, and aims its blows with no care for its allies.",
}


def figure(world: TrinceWorld, who: Entity) -> Figure:
    about, profile = world[Fighter][who], world[Profile][who]
    monster = world.rules.monsters.get(profile.id)
    passing = [badge.tag for badge in badges(world, who)]
    return Figure(
        who,
        name_of(world, who),
        about.seat,
        about.side,
        place(world, who),
        grid.BASE_RADIUS,
        _outfit(world, who),
        _posture(world, who),
        _subtitle(world, who),
        _stats(world, who),
        tags=(
            *_fear(world, who),
            *_habits_and_traits(world.rules, profile),
            *passing,
            *_trophies(world, who),
        ),
        wounds=(world[Wounds][who].left, profile.wounds),
        changes=_changes(world, who),
        bloodless=bool(monster and monster.bloodless),
        lost=_lost(world, who),
    )


def badges(world: TrinceWorld, who: Entity) -> tuple[Badge, ...]:
    if not alive(world, who):
        return ()
    weather = effects.badges(world, arena_of(world)) if who == warrior_of(world) else ()
    return (*effects.badges(world, who), *[badge._replace(of_the_arena=True) for badge in weather])


def is_boss(world: TrinceWorld, who: Entity) -> bool:
    row = world.rules.monsters.get(world[Profile][who].id)
    return bool(row and row.boss)


def _habits_and_traits(rules: Ruleset, profile: Profile) -> list[Stat]:
    numbers = {"flit": rules.arena.flit, "pack": signed(rules.arena.pack_to_hit)}
    habits = _HABITS | _HABITS_WITH_TELLS if rules.tells else _HABITS
    tags = [Stat(name.capitalize(), "", habits[name].format(**numbers)) for name in profile.habits]
    if profile.reach > 1:
        help = "Attacks from this many squares away, in line of sight, unless you are next to it."
        if rules.tells:
            help = "Attacks from this many squares away, along a clear row, column or diagonal."
        tags.append(Stat("Reach", str(profile.reach), help))
    if rules.tells and profile.id in rules.monsters and profile.id not in rules.champions:
        tags += [Stat(blow.name, "", blow.help) for blow in blows_of(rules, profile.id)]
    traits = [rules.effects[trait] for trait in profile.traits if not trait.startswith(AS_EFFECT)]
    return tags + [Stat(trait.name, "", trait.help) for trait in traits]


def _outfit(world: TrinceWorld, who: Entity) -> Outfit:
    outfit, weapon = world[Creature][who].outfit, weapons.held(world, who)
    return replace(outfit, right_hand=weapons.row_of(world, weapon).art) if weapon else outfit


def _lost(world: TrinceWorld, who: Entity) -> tuple[str, ...]:
    losses, rows = weapons.losses_of(world, who), world.rules.tables[PARTS]
    parts = [rows[severed.part].drawn_as for severed in losses.parts]
    return (*parts, "weapon") if losses.weapon else tuple(parts)


def _trophies(world: TrinceWorld, who: Entity) -> list[Stat]:
    rows = world.rules.tables[PARTS]
    lost = [rows[severed.part] for severed in weapons.losses_of(world, who).parts]
    tags = [Stat(f"{part.name} lost", "", part.help) for part in lost]
    if weapon := weapons.held(world, who):
        row, uses = weapons.row_of(world, weapon), world[FallenWeapon][weapon].uses
        tags.append(Stat(row.name, f"×{uses}", trophy_words.describe(row, uses)))
    return tags


def _posture(world: TrinceWorld, who: Entity) -> Posture:
    if not alive(world, who):
        return "down" if who == warrior_of(world) else "dead"
    if who in world[Spectator] and world[Spectator][who].temper == "faints":
        return "down"
    return next((effect.posture for effect in effects_on(world, who) if effect.posture), "standing")


def _subtitle(world: TrinceWorld, who: Entity) -> str:
    profile = world[Profile][who]
    if who in world[Spectator]:
        return TEMPERS[world[Spectator][who].temper]
    if who != warrior_of(world):
        rank = "Boss, level" if is_boss(world, who) else "Level"
        return f"{rank} {profile.level}  ·  {profile.gold} gold"
    row = world.rules.warriors.get(profile.id)
    kind = row.name if row else "Warrior"
    # Ranks have levels of their own, for which this one would be taken.
    return kind if world.rules.ranks else f"{kind}, level {profile.level}"


def _stats(world: TrinceWorld, who: Entity) -> tuple[Stat, ...]:
    profile, stats = world[Profile][who], []
    for field, (label, help) in _RATINGS.items():
        changes = [
            f" {signed(change.amount)} ({change.why})." for change in modifiers(world, who, field)
        ]
        stats.append(Stat(label, str(rating(world, who, field)), help + "".join(changes)))
    sums = "Plus strength, less the foe’s toughness and armour; at least 1 after a 6 to hit."
    stats.append(Stat("Damage", str(Dice(profile.damage_dice)), sums))
    if who == warrior_of(world):
        escape = "Always" if profile.escape == 1 else f"{profile.escape}+"
        stats.append(Stat("Escape", escape, "To leave a square next to a monster, once a turn."))
    return tuple(stats)


def _changes(world: TrinceWorld, who: Entity) -> tuple[Change, ...]:
    return tuple(
        Change(label, by)
        for field, (label, _) in _RATINGS.items()
        if (by := rating(world, who, field) - getattr(world[Profile][who], field))
    )


def _fear(world: TrinceWorld, who: Entity) -> list[Stat]:
    fear, penalty = fear_of(world, who), signed(world.rules.arena.fear_to_hit)
    if not fear:
        return []
    if is_afraid(world, warrior_of(world), who):
        return [Stat("Feared", penalty, "You failed the test of fear, so it is harder to hit.")]
    return [Stat("Fear", str(fear), f"A foe’s D6 + level must beat it, or be {penalty} to hit it.")]

"""The opposed roll that decides a brawl or a throw."""

from collections.abc import Callable

from game.engine.dice import D6
from game.engine.events import Cast, Modifier
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.world import Entity
from game.modes.common.beasts.state import beast_row, is_beast
from game.modes.common.spectacle.favour.tokens import crowd_modifiers, use_up_cheer
from game.modes.common.steps import effects
from game.modes.ott import words
from game.modes.ott.events import LostWithoutRoll
from game.modes.ott.fighters import armless, build_of, limbs_lost, weapon_row, weapons_of
from game.modes.ott.ruleset import OttWorld


def contest(
    world: OttWorld,
    title: str,
    a: Entity,
    b: Entity,
    winning_lead: int,
    say: Callable[[Entity | None], str] = str,
    cannot_win: Entity | None = None,
    a_adds: tuple[Modifier, ...] = (),
) -> Rule[Entity | None]:
    """§3.2 Gives whoever has the winning lead, or None for a stalemate, as `say` puts in words.

    §3.3 An edge counts only in a stalemate.
    §10.1 What would be a win for one who `cannot_win` is a stalemate.
    """
    if loser := loses_without_a_roll(world, a, b):
        world.emit(LostWithoutRoll(loser))
        winner = b if loser == a else a
        return None if winner == cannot_win else winner
    edge = edges(world, a, b)

    def decide(a_total: int, b_total: int) -> Entity | None:
        lead = a_total - b_total
        if abs(lead) < winning_lead:
            lead += edge[a] - edge[b]
        if abs(lead) < winning_lead:
            return None
        winner = a if lead > 0 else b
        return None if winner == cannot_win else winner

    casts = [cast_of(world, a, *a_adds), cast_of(world, b)]
    need = words.needed_to_win(world, winning_lead, edge, cannot_win)
    won = yield from roll(world, title, casts, decide, say, need)
    use_up_cheer(world, a)
    use_up_cheer(world, b)
    return won


def loses_without_a_roll(world: OttWorld, attacker: Entity, defender: Entity) -> Entity | None:
    """§3.4 One with no arms does. §12.12 With footwork, they still roll for their own shove."""
    if armless(world, attacker) and not world.rules.footwork:
        return attacker
    return defender if armless(world, defender) else None


def cast_of(world: OttWorld, fighter: Entity, *of_this_roll: Modifier) -> Cast:
    """§3.2 A D6, with a penalty for each limb lost. §3.7 The total may be less than 1.

    §10.4, §10.7 Weapons and effects add their own, and spectacle §3.5 so does the crowd.
    """
    added = effects.modifiers(world, fighter, "brawl") if world.rules.effects else []
    if lost := limbs_lost(world, fighter):
        added.insert(0, Modifier(lost * world.rules.fight.lost_limb, words.limbs_lost(lost)))
    if is_beast(world, fighter) and (bonus := beast_row(world, fighter).ott.brawl):
        added.insert(0, Modifier(bonus, "beast"))
    if world.rules.has_brawl_bonus:
        weapons = [weapon_row(world, item) for item in weapons_of(world, fighter)]
        added += [Modifier(weapon.brawl, weapon.name.lower()) for weapon in weapons if weapon.brawl]
    return Cast(fighter, D6, (*added, *crowd_modifiers(world, fighter), *of_this_roll))


def edges(world: OttWorld, a: Entity, b: Entity) -> dict[Entity, int]:
    """§3.3 What each adds in a stalemate. §3.9 Two agile fighters cancel."""
    difference = build_of(world, a).edge - build_of(world, b).edge
    return {a: max(0, difference), b: max(0, -difference)}

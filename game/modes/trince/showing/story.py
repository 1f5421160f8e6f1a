"""What the window shows when a run has ended: its story, and the guild's wares."""

from collections.abc import Collection
from typing import NamedTuple

from game.content.faults import listed
from game.content.tables import Tables
from game.engine.events import counted
from game.engine.stored import stored
from game.modes.trince import progress
from game.modes.trince import tables as schema
from game.modes.trince.arena import arena_for_seat, arena_of, run_of
from game.modes.trince.components import Belongings, Profile, Run
from game.modes.trince.rules.ending import gold_in_hand
from game.modes.trince.rules.run.crowd import is_victor
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.showing.boons import BoonShown, describe
from game.modes.trince.showing.gates import Card
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.story import words
from game.modes.trince.spectacle.story.components import Deeds, Haul, Killer

_MOST_CAUSES = 5


class Story(NamedTuple):
    seat: int
    boons: tuple[BoonShown, ...]
    best_turn: str  # empty if no monster was hurt
    best_turn_number: int
    killer: Card | None  # its art is a creature's
    champions: tuple[str, ...]  # slain
    experience: int
    opened: tuple[str, ...]


class WareShown(NamedTuple):
    id: str
    name: str
    help: str
    art: str | None
    price: int
    owned: bool
    offered: bool
    affordable: bool


@stored("trince.StoryShown")
class StoryShown:
    stories: tuple[Story, ...]  # of the runs that have ended
    guild: tuple[WareShown, ...]  # as the warrior in play finds it


def show(world: TrinceWorld) -> StoryShown | None:
    arena = arena_of(world)
    if arena not in world[Deeds] or not run_of(world).ending:
        return None
    own = world[Belongings][arena]
    return StoryShown(
        tuple(story_of(world, run.seat) for run in world[Run].values() if run.ending),
        stock(world.rules.tables, own.wares, own.offered, gold_in_hand(world, arena)),
    )


def stock(
    tables: Tables, owned: Collection[str], offered: str | None, gold: int
) -> tuple[WareShown, ...]:
    effects, shown = schema.all_effects(tables), []
    for ware_id, ware in tables[schema.GUILD].items():
        effect = effects[ware.effect]
        state = ware_id in owned, ware_id == offered, ware.price <= gold
        shown.append(WareShown(ware_id, effect.name, effect.help, effect.art, ware.price, *state))
    return tuple(shown)


def story_of(world: TrinceWorld, seat: int) -> Story:
    """§17.6"""
    arena = arena_for_seat(world, seat)
    deeds, held = world[Deeds].get(arena, Deeds()), world[Boons].get(arena, Boons()).held
    return Story(
        seat,
        tuple(describe(world, boon, held) for boon in held),
        _best_turn(deeds.best),
        deeds.best.turn,
        _killer(world, deeds.killer, world[Run][arena].released) if deeds.killer else None,
        deeds.champions,
        progress.experience_of(world, seat),
        tuple(_opened(world, seat)),
    )


def _best_turn(best: Haul) -> str:
    if not best.wounds:
        return ""
    turn = (words.BEST_TURN if best.kills else words.BEST_TURN_NO_KILL).format(
        wounds=counted(best.wounds, "wound"),
        kills=counted(best.kills, "monster"),
        release=best.release,
    )
    causes = best.causes[:_MOST_CAUSES]
    return words.WITH_CAUSES.format(turn=turn, causes=listed(causes)) if causes else turn


def _killer(world: TrinceWorld, killer: Killer, release: int) -> Card:
    row = world.rules.monsters.get(killer.monster or "")
    cause = killer.cause or (words.PLAIN_BLOW if row else words.MISCHANCE)
    how = words.FELLED_BY.format(cause=cause, release=release)
    return Card(row.name, how, row.art) if row else Card(words.THE_ARENA, how, None)


def _opened(world: TrinceWorld, seat: int) -> list[str]:
    """Nothing, unless the SPEC said how much experience the warrior had."""
    tables, standing = world.rules.tables, progress.standing_of(world, seat)
    if standing.experience is None or not world.rules.ranks:
        return []
    arena, opened = arena_for_seat(world, seat), []
    warrior_id = world[Profile][world[Run][arena].warrior].id
    before = progress.level_of(tables, standing.experience)
    after = progress.level_of(tables, standing.experience + progress.experience_of(world, seat))
    for level in range(before + 1, after + 1):
        opened += [words.LEVEL.format(level), *progress.boons_opened_at(tables, warrior_id, level)]
    won = max(standing.won, standing.rank) if is_victor(world, arena) else standing.won
    return opened + [
        words.RANK.format(number=number, name=rank.name)
        for number, rank in enumerate(progress.ranks(tables), 1)
        if progress.rank_is_open(tables, number, after, won)
        and not progress.rank_is_open(tables, number, before, standing.won)
    ]

"""The odds of an attack, an item or a spell, found by walking the rules that play it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Position, name_of, place
from game.engine.events import counted, signed
from game.engine.odds import Exchange, Odds
from game.engine.point import Path
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.scene import Chance, Forecast
from game.engine.world import Entity
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.trince import preview, scene
from game.modes.trince.arena import alive, known_dangers, score_of, warrior_of
from game.modes.trince.components import Profile, Turn, Wounds
from game.modes.trince.rows import Action
from game.modes.trince.rules import attack, pace, trophies, turn
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.effects import allowance
from game.modes.trince.rules.floor import marks, walking
from game.modes.trince.rules.gear import items, weapons
from game.modes.trince.rules.options import entry_of
from game.modes.trince.rules.tells.outlook import means_to_strike
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.trophies.components import FallenWeapon
from game.modes.trince.spectacle.trophies.table import PARTS, WEAPONS
from game.modes.trince.step_words import TrinceWording
from game.modes.trince.steps.union import RollStep, Steps

_MOST_QUESTIONS = 40

Attempt = Callable[[TrinceWorld], Rule[bool]]  # a rule to try out, which gives whether it hit


class Outcome(NamedTuple):
    hit: bool
    lost: int  # the subject's wounds; negative for those gained
    killed: bool
    points: int  # the crowd's


def exchange(world: TrinceWorld, subject: Entity, rule: Attempt) -> Exchange[Outcome]:
    def wounds_and_points(now: TrinceWorld) -> tuple[int, int]:
        return now[Wounds][subject].left, score_of(now).net

    wounds, points = wounds_and_points(world)

    def play(trial: TrinceWorld) -> Rule[Outcome]:
        hit = yield from cut_short(rule(trial))
        left, points_after = wounds_and_points(trial)
        return Outcome(hit, wounds - left, not left, points_after - points)

    return Exchange(world, play, solve)


def cut_short(rule: Rule[bool]) -> Rule[bool]:
    """A mod's blow may set off a long chain of events. The odds follow only the start of it."""
    answer = None
    try:
        for _ in range(_MOST_QUESTIONS):
            answer = yield rule.send(answer)
    except StopIteration as stop:
        return bool(stop.value)
    return True


def following(steps: Steps, context: Context) -> Attempt:
    def attempt(world: TrinceWorld) -> Rule[bool]:
        yield from follow(world, steps, context)
        return True

    return attempt


def of_strike(
    world: TrinceWorld, attacker: Entity, victim: Entity, style: Style = Style.ATTACK
) -> Exchange[Outcome]:
    def rule(trial: TrinceWorld) -> Rule[bool]:
        return (yield from attack.strike(trial, attacker, victim, style)).hit

    return exchange(world, victim, rule)


def of_action(world: TrinceWorld, option: Option) -> Exchange[Outcome]:
    world, rule = staged(world, option)
    return exchange(world, option.target or warrior_of(world), rule)


def staged(world: TrinceWorld, option: Option) -> tuple[TrinceWorld, Attempt]:
    """A world in which to try an item, a spell or a show, and the rule that does it."""
    world = world.copy()
    # To anybody who sees no secret, one item of a stack is as good as another.
    for stack in items.inventory(world).values():
        for spare in stack[1:]:
            world.destroy(spare)
    act, entry = turn.ACTIONS[option.verb], entry_of(option)
    return world, lambda trial: act(trial, entry, option.target)


def action_of(world: TrinceWorld, option: Option) -> Action:
    rules, entry = world.rules, entry_of(option)
    if option.verb == "use":
        return rules.items[entry]
    return rules.spells[entry] if option.verb == "cast" else rules.shows[entry]


def of_pick(world: TrinceWorld, choice: Choice, pick: Pick) -> Forecast | None:
    option = choice.option(pick)
    if option and option.verb in turn.ACTIONS:
        return _action_forecast(world, option)
    path = choice.roaming.route(pick) if choice.roaming else ()
    risks, previewed = _risks(world, path), option and option.verb in preview.SURE_VERBS
    made = None
    if (path or previewed) and _is_previewed(world):
        made = preview.play(world, path, option)
    if option and option.target and option.verb in tuple(Style):
        if made and made.whole and alive(made.world, option.target):
            there = made.world
        else:
            there = world.copy()
            there.put(choice.who, Position(path[-1] if path else place(world, choice.who)))
        forecast = _attack_forecast(there, option, option.target, risks)
    elif option and previewed:
        forecast = Forecast(
            option.label, (*risks, *_cost(world, made), *_move_given_up(world, option)), ()
        )
    elif risks or made:
        forecast = Forecast(f"Move {counted(len(path) - 1, 'square')}", risks, ())
    else:
        return None
    if made is None:
        return forecast
    return forecast._replace(
        notes=(*forecast.notes, *preview.consequences(world, made), *preview.threats(made.world)),
        ghosts=preview.ghosts(world, made),
        after=scene.draw(made.world),
    )


def _cost(world: TrinceWorld, made: preview.Preview | None) -> Iterator[str]:
    """A boon may give the attack back."""
    if made and made.whole and made.world.fact(Turn).phase == "warrior":
        spent = turn.attacks_left(world) - turn.attacks_left(made.world)
        yield f"It takes {counted(spent, 'attack') if spent > 0 else 'no attack'}, and no roll."


def _move_given_up(world: TrinceWorld, option: Option) -> Iterator[str]:
    after = world.copy()
    pace.commit_to_attack(after, option)
    if (left := walking.squares_left(after)) < walking.squares_left(world):
        yield f"It cuts the rest of your move to {counted(left, 'square')}."


def _is_previewed(world: TrinceWorld) -> bool:
    rules = world.rules
    return bool(rules.footwork or rules.scenery or rules.trophies or marks.monsters_tell(world))


def _risks(world: TrinceWorld, path: Path) -> tuple[str, ...]:
    risks = []
    if walking.needs_escape(world, path) and walking.slips_away(world):
        if turn.attacks_left(world):
            risks.append("Slipping away takes one of your attacks.")
    elif walking.needs_escape(world, path):
        odds = Exchange(world, walking.roll_to_escape, solve).promptly()
        need = world[Profile][warrior_of(world)].escape
        risks.append(f"It takes an escape roll of {need}+ first: {float(odds.of(bool)):.0%}.")
    elif walking.is_sidestepped(world, path):
        risks.append("A free step: it takes no escape roll.")
    if not known_dangers(world).isdisjoint(path[1:]):
        risks.append("The way leads through a hazard.")
    return tuple(risks)


def _trophies(world: TrinceWorld, victim: Entity, style: Style) -> Iterator[str]:
    tables = world.rules.tables
    if style is Style.DISARM:
        if weapon_id := weapons.weapon_of(world, victim):
            yield f"Its {tables[WEAPONS][weapon_id].name.lower()} falls beside it."
        return
    if weapon := weapons.used_against(world, warrior_of(world), victim):
        uses = counted(world[FallenWeapon][weapon].uses, "use")
        yield f"With the {name_of(world, weapon).lower()}, which has {uses} left."
    if (part_id := trophies.next_part(world, victim)) and not attack.is_helpless(world, victim):
        yield f"A natural 6 takes its {tables[PARTS][part_id].name.lower()}."


def _attack_forecast(
    world: TrinceWorld, option: Option, victim: Entity, risks: tuple[str, ...]
) -> Forecast:
    warrior, style, crowd = warrior_of(world), Style(option.verb), world.rules.crowd
    odds = of_strike(world, warrior, victim, style).promptly()
    notes = [*risks, _to_hit(world, victim, style)]
    if style is Style.DISARM:
        notes.append(world.rules.effects[world.rules.arena.disarm_effect].help)
    else:
        notes.append(_expected(odds))
    if style is Style.FLOURISH:
        kill, miss = signed(crowd.flourish_kill), signed(-crowd.flourish_miss)
        notes.append(f"The crowd gives {kill} for a kill, and {miss} for a miss.")
    notes += [*_trophies(world, victim, style), *_move_given_up(world, option)]
    if marks.monsters_tell(world) and not means_to_strike(world, victim):
        return Forecast(option.label, tuple(notes), _hits(odds), odds.exact)
    back = of_strike(world, victim, warrior).promptly()
    attacks = counted(allowance(world, victim, "attacks"), "attack")
    notes.append(f"It has {attacks}, each costing you {_mean(back):.1f} on average.")
    return Forecast(option.label, tuple(notes), _hits(odds), odds.exact and back.exact)


def _action_forecast(world: TrinceWorld, option: Option) -> Forecast:
    action, odds = action_of(world, option), of_action(world, option).promptly()
    notes = [action.help]
    for step in action.steps:
        if isinstance(step, RollStep):
            notes += TrinceWording(world.rules.tables).describe_roll(
                step, "the target" if option.target else "the warrior"
            )
    chances: list[Chance] = []
    if option.target and action.rolls_to_hit:
        notes.append(_to_hit(world, option.target, Style.ATTACK))
    if _mean(odds):
        notes.append(_expected(odds))
    if option.target and _mean(odds) > 0:
        chances += _hits(odds)
    elif odds.of(lambda outcome: outcome.points):
        chances += [
            Chance("Excites the crowd", _share(odds, lambda outcome: outcome.points > 0), "good"),
            Chance("Leaves it cold", _share(odds, lambda outcome: outcome.points == 0), "even"),
            Chance("Bores it", _share(odds, lambda outcome: outcome.points < 0), "bad"),
        ]
    notes += _move_given_up(world, option)
    return Forecast(option.label, tuple(notes), tuple(chances), odds.exact)


def _to_hit(world: TrinceWorld, victim: Entity, style: Style) -> str:
    warrior = warrior_of(world)
    if attack.is_helpless(world, victim):
        return "It hits without a roll."
    cast = attack.cast_to_hit(world, warrior, victim, style)
    return f"{cast}, needing {attack.need_to_hit(world, warrior, victim)}+."


def _mean(odds: Odds[Outcome]) -> float:
    return float(odds.mean(lambda outcome: outcome.lost))


def _share(odds: Odds[Outcome], happens: Callable[[Outcome], object]) -> float:
    return float(odds.of(happens))


def _expected(odds: Odds[Outcome]) -> str:
    mean = _mean(odds)
    return f"Expected damage: {mean:.1f}." if mean >= 0 else f"Expected healing: {-mean:.1f}."


def _hits(odds: Odds[Outcome]) -> tuple[Chance, ...]:
    hit = _share(odds, lambda outcome: outcome.hit)
    chances = (
        Chance("A hit", hit, "good"),
        Chance("that wounds", _share(odds, lambda outcome: outcome.lost > 0), "detail"),
        Chance("that kills", _share(odds, lambda outcome: outcome.killed), "detail"),
        Chance("A miss", 1 - hit, "even"),
    )
    return tuple(chance for chance in chances if chance.share)

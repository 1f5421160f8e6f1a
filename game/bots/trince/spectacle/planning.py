"""The champion's turn: a small beam of picks, each played by the real rules in a copy.

A line of picks is worth its best finish: the attacks that are left, at their exact odds, and the
last step. The champion makes the first pick of the best line, and then plans afresh.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from game.board.physics import solve
from game.bots.trince.estimates import healing
from game.bots.trince.spectacle import prices
from game.bots.trince.spectacle.standing import Standing
from game.bots.trince.spectacle.trying import after_option, after_walk
from game.engine.body import place
from game.engine.odds import Exchange
from game.engine.questions import ANYWHERE, END, Choice, Option, Pick
from game.engine.world import Entity
from game.modes.common.steps.components import Effects
from game.modes.trince.arena import adjacent_foes, alive, floor, monsters, obstacles, warrior_of
from game.modes.trince.components import Profile, Turn, Wounds
from game.modes.trince.forecast import action_of
from game.modes.trince.grid import Route, Square
from game.modes.trince.rules import pace, turn
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.effects import effects_on
from game.modes.trince.rules.floor import marks, walking
from game.modes.trince.rules.floor.walking import Walks
from game.modes.trince.rules.gear import weapons
from game.modes.trince.rules.options import PULL, TAKE, THROW, shove_option, stands, turn_choice
from game.modes.trince.rules.run.spending import CROWD
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells.components import Intent

_STANDS = 4  # squares to fight from that are tried
_FOLLOWS = 2  # the same, after a shove or a throw
_REFUGES = 1  # more, for one who can strike from afar
_AIMS = 3  # monsters on which a throw or a spell is tried

# In wounds, as in `prices`.
_A_PICK = 0.03  # of two lines that gain the same, the shorter is better
_ROOM = 0.07  # for each open square beside the last
_FAR = 0.15  # for each square by which the nearest monster is more than two away
_HAZARD = 4.0


class Plan(NamedTuple):
    worth: float
    picks: tuple[Pick, ...]


class _Line:
    """Some picks, and the world that they leave."""

    finish: Plan

    def __init__(self, world: TrinceWorld, picks: tuple[Pick, ...]) -> None:
        self.world, self.picks = world, picks

    @cached_property
    def choice(self) -> Choice:
        return turn_choice(self.world)

    @cached_property
    def ways(self) -> Mapping[Square, Route]:
        return Walks(self.world).ways if walking.squares_left(self.world) else {}

    @cached_property
    def victims(self) -> list[Entity]:
        """Those that could be attacked with no walk."""
        world, weapon = self.world, weapons.held(self.world)
        if weapon and weapons.row_of(world, weapon).reach > 1:
            here = place(world, warrior_of(world))
            return [
                who for who in monsters(world) if stands(world, [here], place(world, who), weapon)
            ]
        return adjacent_foes(world, warrior_of(world))


class Planner:
    def __init__(self, world: TrinceWorld) -> None:
        self._world, self._me = world, warrior_of(world)
        self._slips_away = walking.slips_away(world)
        self._standings: dict[tuple[object, ...], Standing] = {}

    def plans(self, choice: Choice) -> list[Plan]:
        """The best line for each first pick, and the best of those first."""
        root = _Line(self._world, ())
        root.choice = choice
        finishes = self._finishes(root)
        lines = [
            line for line in self._free_actions(root) if line.finish.worth > max(finishes).worth
        ]
        if not lines:
            lines = self._search(root)
        best: dict[Pick, Plan] = {}
        for plan in sorted([*finishes, *[line.finish for line in lines]], key=lambda p: -p.worth):
            best.setdefault(_first_pick(choice, plan.picks), plan)
        return [Plan(plan.worth, (pick, *plan.picks[1:])) for pick, plan in best.items()]

    def worth(self, world: TrinceWorld) -> float:
        """Of the world as it stands in the warrior's phase, if the turn is finished plainly."""
        return self._line(world, ()).finish.worth

    def _search(self, root: _Line) -> list[_Line]:
        now = root.world.fact(Turn)
        has_taken_a_stand = now.moved > 0 and not (now.attacks or now.attacked)
        walked = [] if has_taken_a_stand else list(self._walks(root))
        lines = [*walked, *self._shoves(root), *self._actions(root)]
        lines += [line for start in walked for line in self._shoves(start)]
        living = [line for line in lines if alive(line.world, self._me)]
        best = max(living, key=lambda line: line.finish.worth, default=None)
        if best and best.picks[-1].id == ANYWHERE:
            lines += self._actions(best)
        elif best and turn.attacks_left(best.world):
            lines += [*self._shoves(best), *self._walks(best, to_follow=True)]
        return lines

    def _line(
        self, world: TrinceWorld, picks: tuple[Pick, ...], before: _Line | None = None
    ) -> _Line:
        """`before` is where the last pick was made, if attacks could as well come before it."""
        line = _Line(world, picks)
        line.finish = max(self._finishes(line, before))
        return line

    def _walks(self, line: _Line, to_follow: bool = False) -> Iterator[_Line]:
        world = line.world
        standing, grid = self._standing(world), floor(world)
        ways = {
            at: way
            for at, way in line.ways.items()
            if way.steps and not way.is_dangerous and (not way.is_pinned or self._slips_away)
        }
        ranked = sorted(
            ways,
            key=lambda at: (
                standing.loss(standing.threats_at.get(at, 0))
                - self._ground[at]
                + ways[at].is_pinned
            ),
        )
        squares: list[Square] = []
        if turn.attacks_left(world) or any(
            "sidesteps" in effect.when for effect in effects_on(world, self._me)
        ):
            beside = grid.next_to(tuple([place(world, who) for who in monsters(world)]))
            squares += [at for at in ranked if at in beside][: _FOLLOWS if to_follow else _STANDS]
        if not to_follow and (walks := line.choice.roaming):
            if weapons.held(world) or any(one.verb == "cast" for one in line.choice.options):
                squares += [at for at in ranked if at not in squares][:_REFUGES]
            for option in line.choice.options:
                if option.verb in ("fetch", TAKE, PULL) and (path := walks.route(Pick(option.id))):
                    squares += [path[-1]] if path[-1] in ways else []
        for at in dict.fromkeys(squares):
            yield self._line(after_walk(world, ways[at].path), (*line.picks, Pick(ANYWHERE, at)))

    def _shoves(self, line: _Line) -> Iterator[_Line]:
        """Those that do something at once, or move a threat."""
        world = line.world
        for monster in adjacent_foes(world, self._me) if world.rules.footwork else ():
            if not (option := shove_option(world, monster)).refusal:
                after, standing = after_option(world, option), self._standing(world)
                threats = standing.threats_at.get(place(world, self._me), 0)
                if (
                    any(after[kind] is not world[kind] for kind in (Wounds, Effects))
                    or threats & standing.threats_of[monster]
                    or marks.windups(world, monster)
                ):
                    yield self._line(after, (*line.picks, Pick(option.id)), line)

    def _actions(self, line: _Line) -> Iterator[_Line]:
        world, standing = line.world, self._standing(line.world)
        threats = standing.threats_at.get(place(world, self._me), 0)
        aims = sorted(
            monsters(world),
            key=lambda who: (not threats & standing.threats_of[who], world[Wounds][who].left),
        )
        for option in _from_here(line.choice, THROW, PULL, TAKE, "cast", "use", CROWD):
            is_needless = option.verb == CROWD and (line.picks or not threats)
            if not (is_needless or option.target in aims[_AIMS:] or _is_free(world, option)):
                yield self._line(after_option(world, option), (*line.picks, Pick(option.id)))

    def _free_actions(self, root: _Line) -> Iterator[_Line]:
        """One that gains is done first, with no search. Remedies are left to `supplies`."""
        world = root.world
        pays_to_show = any("shows_off" in effect.when for effect in effects_on(world, self._me))
        for option in root.choice.options:
            if option.verb == "show":
                is_tried = pays_to_show or not turn.attacks_left(world)
            else:
                is_tried = _is_free(world, option) and (
                    healing(world.rules.tables, action_of(world, option).steps) <= 0
                )
            if is_tried:
                yield self._line(after_option(world, option), (Pick(option.id),))

    def _finishes(self, line: _Line, before: _Line | None = None) -> list[Plan]:
        """One with no more attacks, and one for each monster that could be struck."""
        world, picks = line.world, line.picks
        if not alive(world, self._me):
            return [Plan(2 * prices.DEATH, picks)]
        standing, here = self._standing(world), place(world, self._me)
        base = standing.worth + prices.belongings(world) - _A_PICK * len(picks)
        worth, last = self._last_square(standing, here, line.ways)
        plans = [Plan(base + worth, (*picks, Pick(END) if last == here else Pick(ANYWHERE, last)))]
        if not (attacks := turn.attacks_left(world)):
            return plans
        earlier = {who: before for who in before.victims if alive(world, who)} if before else {}
        if not (targets := earlier | dict.fromkeys(line.victims, line)):
            return plans
        options = {who: turn.attack_option(Style.ATTACK, who, "") for who in targets}
        committed = world.copy()
        pace.commit_to_attack(committed, next(iter(options.values())))
        steps = walking.squares_left(committed)
        ways = {at: way for at, way in line.ways.items() if len(way.path) <= steps + 1}
        if_it_lives, _ = self._last_square(standing, here, ways)
        prospects = {
            who: standing.prospect(
                who, prices.spread_of_attack(start.world, self._me, who), attacks
            )
            for who, start in targets.items()
        }
        for who, (kill, gain, spare) in prospects.items():
            gain += if_it_lives
            if kill > 0 and standing.threats_of[who]:
                if_it_dies, _ = self._last_square(standing, here, ways, standing.threats_of[who])
                gain += kill * (if_it_dies - if_it_lives)
            others = [other.gain for next_one, other in prospects.items() if next_one != who]
            gain += spare * max(others, default=0) / attacks
            sooner = targets[who].picks
            plans.append(Plan(base + gain, (*sooner, Pick(options[who].id), *picks[len(sooner) :])))
        return plans

    def _last_square(
        self, standing: Standing, here: Square, ways: Mapping[Square, Route], lifted: int = 0
    ) -> tuple[float, Square]:
        """The best to end the turn on, without the `lifted` threats."""
        threats_at, loss, ground = standing.threats_at, standing.loss, self._ground
        best = staying = ground[here] - loss(threats_at.get(here, 0) & ~lifted)
        last = here
        for at, way in ways.items():
            worth = ground[at] - loss(threats_at.get(at, 0) & ~lifted) - _A_PICK
            if worth > best:
                if way.is_dangerous:
                    worth -= _HAZARD
                if way.is_pinned:
                    worth = staying + self._escape * (worth - staying)
                if worth > best:
                    best, last = worth, at
        return best, last

    def _standing(self, world: TrinceWorld) -> Standing:
        """A store is replaced when it changes, and the Standing keeps it from being collected."""
        stores = [id(world[kind]) for kind in (Wounds, Effects, Profile, Intent)]
        key = (*stores, *[place(world, who) for who in monsters(world)])
        if key not in self._standings:
            self._standings[key] = Standing(world, next(iter(self._standings.values()), None))
        return self._standings[key]

    @cached_property
    def _escape(self) -> float:
        return float(Exchange(self._world, walking.roll_to_escape, solve).exactly().of(bool))

    @cached_property
    def _ground(self) -> "_Ground":
        return _Ground(self._world)


class _Ground(dict[Square, float]):
    """What each square is worth for the turn after this: room to step, and a foe to reach."""

    def __init__(self, world: TrinceWorld) -> None:
        self._grid, scenery = floor(world), obstacles(world)
        self._closed = scenery.walking | scenery.dangers
        self._nearest = self._grid.room_from(tuple([place(world, who) for who in monsters(world)]))

    def __missing__(self, at: Square) -> float:
        room = len(set(self._grid.neighbours(at)) - self._closed)
        self[at] = _ROOM * room - _FAR * max(0, self._nearest[at] - 2)
        return self[at]


def _is_free(world: TrinceWorld, option: Option) -> bool:
    return (
        option.verb == "use" and not option.target and action_of(world, option).takes == "nothing"
    )


def _from_here(choice: Choice, *verbs: str) -> list[Option]:
    """The options that need no walk."""
    walks = choice.roaming
    return [
        option
        for option in choice.options
        if option.verb in verbs and not (walks and walks.route(Pick(option.id)))
    ]


def _first_pick(choice: Choice, picks: tuple[Pick, ...]) -> Pick:
    """A walk and what follows it are one pick, if that pick walks the same way."""
    first, walks = picks[0], choice.roaming
    if not (walks and first.id == ANYWHERE and len(picks) > 1 and choice.option(picks[1])):
        return first
    return picks[1] if walks.route(picks[1]) == walks.route(first) else first


def best_victim(world: TrinceWorld, among: Mapping[Entity, Pick]) -> Pick:
    """For a single attack."""
    standing, me = Standing(world), warrior_of(world)
    threats = standing.threats_at.get(place(world, me), 0)

    def worth(who: Entity) -> float:
        kill, gain, _ = standing.prospect(who, prices.spread_of_attack(world, me, who), 1)
        spared = standing.loss(threats) - standing.loss(threats & ~standing.threats_of[who])
        return gain + kill * spared

    return among[max(among, key=worth)]

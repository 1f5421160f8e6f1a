"""Sets an arena up by hand, and runs one rule, or the match, on scripted dice."""

from dataclasses import replace

from game.board.physics import solve
from game.engine.appearance import Look, Outfit
from game.engine.body import Name, Position, place
from game.engine.events import Rolled
from game.engine.gear import Carried, Item
from game.engine.questions import ANYWHERE, Choice, Motion, Pick
from game.engine.rules import Round
from game.engine.setup import HUMAN, Setup, Spec
from game.engine.world import FIGHT
from game.modes.common.steps import effects
from game.modes.common.steps.interpreter import happen
from game.modes.starting import fill_seats
from game.modes.trince import arena, fighters
from game.modes.trince.components import Creature, Run, Score, Turn, Wounds
from game.modes.trince.grid import grid_of
from game.modes.trince.mode import MODE
from game.modes.trince.rules import rounds
from game.modes.trince.rules.effects import effect_ids
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.options import turn_choice
from tests.scripted import LoadedDice, Script

# No trick, and so no dice but the ones that a test is about. It escapes on 4+.
PLAIN = Spec((), {"m": 4, "ws": 4, "s": 4, "t": 4, "w": 20, "a": 2})
NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = range(1, 9)
EXHAUSTION, CHEERING = 68, 72  # on the D100
grid = grid_of(8)


def face_of(column, row):
    """The face of the die that picks this square."""
    return grid.squares.index(grid.square(column, row)) + 1


def rules_for(tables, *specs, house=(), off=()):
    seats = fill_seats([HUMAN] * len(specs), specs)
    return MODE.rules(tables, Setup("trince", seats, 0, None, frozenset(house), frozenset(off)))


class Bout:
    """It is the warrior's phase of the first turn. The warrior is on column 4, row 5."""

    def __init__(self, tables, warrior=PLAIN, house=(), potions=False):
        spec = Spec(tuple(warrior.split(","))) if isinstance(warrior, str) else warrior
        self.world = world = rules_for(tables, spec, house=house).begin()
        self.me, self.arena, self.events = arena.warrior_of(world), arena.arena_of(world), []
        world.put(FIGHT, Round(1), Turn("warrior", event_die=3))
        self.set(turn=1)
        self.names, world.listener = {}, self._hear
        self._learn_names()
        for item in [] if potions else arena.carried(world):
            world.destroy(item)

    def _hear(self, event, world):
        self.events.append(event)
        self._learn_names()

    def _learn_names(self):
        """They are kept, since an event may name an item that it has removed."""
        self.names |= {entity: name.text for entity, name in self.world[Name].items()}

    def add(self, kind, column, row, **changes):
        about = self.world.rules.monsters[kind]
        profile = replace(fighters.profile_of(kind, about), **changes)
        creature = Creature(self.arena, "monster", Outfit(Look(about.art)))
        at = grid.square(column, row)
        return fighters.spawn(self.world, about.name, profile, creature, at)

    def dummy(self, column=5, row=5, **changes):
        """An orc that takes a lot of killing."""
        return self.add("orc", column, row, **{"wounds": 50, **changes})

    def give(self, *item_ids):
        for item_id in item_ids:
            items.make(self.world, self.arena, item_id, Carried(self.me))

    def lay(self, item_id, column, row):
        item = items.make(self.world, self.arena, item_id, Position(grid.square(column, row)))
        self._learn_names()
        return item

    def put(self, who, column, row):
        self.world.put(who, Position(grid.square(column, row)))

    def wound(self, who, left):
        self.world.put(who, Wounds(left))

    def set(self, **fields):
        self.world.put(self.arena, replace(self.progress, **fields))

    def note(self, **fields):
        self.world.put(FIGHT, replace(self.turn, **fields))

    def run(self, rule, *dice, picks=()):
        """Exactly these dice must be rolled."""
        rng, picks, answer = LoadedDice(), list(picks), None
        rng.faces += dice
        try:
            while True:
                question = rule.send(answer)
                if isinstance(question, Choice):
                    answer = picks.pop(0)
                    question.check(answer)
                elif isinstance(question, Motion):
                    answer = solve(question)
                else:
                    answer = tuple(rng.roll(asked) for asked in question.dice)
        except StopIteration as stop:
            assert not rng.faces, f"{rng.faces} were never rolled"
            assert not picks, f"{picks} were never asked for"
            return stop.value

    def event(self, event_id, *dice):
        self.run(happen(self.world, event_id), *dice)

    def do(self, option, *dice):
        """One action of the warrior's: an option's id, or a column and a row to walk to."""
        pick = Pick(option) if isinstance(option, str) else Pick(ANYWHERE, grid.square(*option))
        self.run(rounds.warrior_phase(self.world), *dice, picks=[pick])

    def unasked(self, *dice):
        """A step of the warrior's phase that asks nothing."""
        self.run(rounds.warrior_phase(self.world), *dice)

    def monsters(self, *dice):
        self.note(phase="monsters")
        self.run(rounds.monsters_phase(self.world), *dice)

    def end(self, *dice):
        self.note(phase="end")
        self.run(rounds.end_phase(self.world), *dice)

    def begin(self, *dice):
        """The event phase of the next turn."""
        self.set(turn=self.progress.turn + 1)
        self.world.put(FIGHT, Turn())
        self.run(rounds.event_phase(self.world), *dice)

    def next_turn(self, *dice):
        """Ends a turn that has monsters in it, drifting nowhere; the dice are the next turn's."""
        held = place(self.world, self.me)
        self.end(*([] if effects.prevented_by(self.world, self.me, "move") else [SOUTH]))
        self.world.put(self.me, Position(held))
        self.begin(*(dice or [6]))

    def script(self, *dice):
        self.world.listener = None
        return Script(self.world, dice)

    def wounds(self, who=None):
        return self.world[Wounds][who or self.me].left

    def square(self, who=None):
        row, column = divmod(grid.squares.index(place(self.world, who or self.me)), grid.side)
        return column + 1, row + 1

    def under(self, who=None):
        return effect_ids(self.world, who or self.me)

    def refusal(self, option_id):
        return next(option.refusal for option in self.choice.barred if option.id == option_id)

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def log(self):
        """The lines of everything but the rolls."""
        told = [event for event in self.events if not isinstance(event, Rolled)]
        return [line for event in told if (line := event.line(self.names.__getitem__))]

    @property
    def rolls(self):
        return [(roll.title, roll.result) for roll in self.heard(Rolled)]

    @property
    def choice(self):
        return turn_choice(self.world)

    @property
    def offered(self):
        return [option.id for option in self.choice.options]

    @property
    def carried(self):
        return [self.world[Item][item].id for item in arena.carried(self.world)]

    @property
    def loose(self):
        return {self.world[Item][it].id: self.square(it) for it in arena.loose_items(self.world)}

    @property
    def present(self):
        return arena.monsters(self.world)

    @property
    def turn(self):
        return self.world.fact(Turn)

    @property
    def progress(self):
        return self.world[Run][self.arena]

    @property
    def score(self):
        return self.world[Score][self.arena]

    @property
    def scene(self):
        return self.world.rules.scene(self.world.rules.veil(self.world, None))

"""The tables and switches of one run, as its rules look them up."""

from abc import abstractmethod
from typing import NamedTuple

from game.content.tables import Tables
from game.engine.questions import Rule
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.world import Entity, World
from game.modes.trince import tables as schema
from game.modes.trince.steps.general import Steps


class Context(NamedTuple):
    """Whom a list of steps is about."""

    target: Entity
    other: Entity | None = None  # the foe in an attack, or whoever uses an item
    cause: str = ""  # for the log, where nothing has just been announced
    source: str = ""  # the event, item or effect whose steps they are


class Ruleset(Rules):
    round_name = "Turn"

    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.tables, self.setup = tables, setup
        self.arena = tables[schema.ARENA]
        self.warriors = tables[schema.WARRIORS]
        self.monsters = tables[schema.MONSTERS]
        self.events = tables[schema.EVENTS]
        self.items = tables[schema.ITEMS]
        self.effects = tables[schema.EFFECTS]
        self.hazards = tables[schema.HAZARDS]
        self.spells = tables[schema.SPELLS]
        self.shows = tables[schema.SHOWS]
        self.crowd = tables[schema.CROWD]
        self.guild = tables[schema.GUILD]
        restless = "restless_crowd" in setup.house_rules
        self.restless_crowd = tables[schema.HOUSE_RULES].restless_crowd if restless else None
        self.swap_each_turn = "swap_each_turn" not in setup.switched_off

    @abstractmethod
    def follow(self, world: "TrinceWorld", steps: Steps, context: Context) -> Rule[None]:
        """`rules.steps.follow`. It imports the other rules, so they call it through here."""

    def apparent(self, item_id: str) -> str:
        """The item that this one passes for."""
        return self.items[item_id].looks_like or item_id


TrinceWorld = World[Ruleset]

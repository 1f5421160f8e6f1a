"""The fields of each table's rows. `tables.py` says which table has which."""

from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

from game.content.schema import (
    Art,
    Chart,
    DiceRoll,
    Id,
    Parts,
    Ref,
    Row,
    Text,
)
from game.modes.common.arenas import Inches
from game.modes.common.steps import inches, rows
from game.modes.mode import Switch
from game.modes.warhammer.modifiers import Amount, Face, Modifiers
from game.modes.warhammer.steps import Step

HIGHEST_STAT = 20
_MOST_VERDICT_DICE, _MOST_VERDICT_SIDES = 5, 100

StatId = Literal["m", "ws", "bs", "s", "t", "w", "i", "a", "ld"]
Rating = Annotated[int, Field(ge=1, le=HIGHEST_STAT)]
Points = Annotated[int, Field(ge=0, le=1000)]
Rounds = Annotated[int, Field(ge=1, le=2000)]


class Snare(Row):
    """What a net does to the one whom it holds, who also cannot move."""

    name: Text
    escape: Face | None = None
    """The roll that gets free, at the start of each round. Without one, it takes a whole round."""
    modifiers: Modifiers = ()
    """They count for whoever is held."""


class Missile(Row):
    name: Text
    verb: Text = "Throw at"
    """The words on its button, before the target's name."""
    range: Inches
    """Inches, from base to base."""
    strength: int | None = Field(default=None, ge=1, le=20)
    """Without one, it has the Strength of whoever throws it."""
    injury: Amount = 0
    """Added to injury rolls."""
    shots: int = Field(default=1, ge=1, le=100)
    """In the whole bout."""
    volley: int = Field(default=1, ge=1, le=3)
    """How many fly in one turn."""
    stays_in_hand: bool = False
    """As a bow does. Otherwise the last shot is the gear itself, which can be fetched."""
    in_contact: bool = False
    """It can be used from inside a lock."""
    snare: Snare | None = None
    """It holds its target, and does not wound."""
    art: Annotated[Art, Parts("gear")] | None = None
    """What is seen to fly, if that is not the gear."""


class Gear(rows.Triggered[inches.Moment, Step]):
    kind: Literal["weapon", "shield", "tool", "armour"]
    """Armour is worn, and the rest is held. Only a weapon attacks."""
    cost: Points
    """Points."""
    for_sale: bool = True
    """Whether the builder offers it."""
    two_handed: bool = False
    """It takes both hands."""
    hands: int | None = Field(default=None, ge=1, le=2)
    """How many it takes. If given, it counts in place of `two_handed`."""
    reach: float = Field(default=0, ge=0, le=12)
    """A weapon strikes from this many inches off, while its bearer is in no lock."""
    ignores: tuple[Literal["shield", "armour"], ...] = ()
    """What gives no save against its blows and shots."""
    spare: bool = False
    """A weapon that waits in the belt, taking no hand, until there is no other."""
    missile: Missile | None = None
    """It can be shot or thrown, once a turn."""
    art: Annotated[Art, Parts("gear")] | None = None
    """A part that comes with the game, such as `axe`, or an SVG file in the mod."""
    tags: tuple[Id, ...] = ()
    """Words of your choosing, for `using` and `not_slowed_by` to name."""
    modifiers: Modifiers = ()
    """What it does."""

    @model_validator(mode="after")
    def _is_held(self) -> Self:
        if self.two_handed and self.kind == "armour":
            raise ValueError("armour is worn, so it cannot be 'two_handed'")
        if self.hands and self.kind == "armour":
            raise ValueError("armour is worn, so it takes no 'hands'")
        if self.reach and self.kind != "weapon":
            raise ValueError("only a weapon has 'reach'")
        if self.ignores and not self.deals_blows:
            raise ValueError(
                "only a weapon or a missile 'ignores' a save. To ignore an injury, put"
                " 'ignores' under 'modifiers'"
            )
        if self.spare and (self.kind != "weapon" or self.takes_both_hands):
            raise ValueError("only a one-handed weapon can be 'spare'")
        if self.missile and not self.hands_taken:
            raise ValueError("a 'missile' must be in hand, so it cannot be armour or 'spare'")
        return self

    @property
    def takes_both_hands(self) -> bool:
        return self.hands == 2 if self.hands else self.two_handed

    @property
    def hands_taken(self) -> int:
        return 0 if self.kind == "armour" or self.spare else 1 + self.takes_both_hands

    @property
    def deals_blows(self) -> bool:
        return self.kind == "weapon" or self.missile is not None

    @property
    def picture(self) -> str:
        weapon = "two_hander" if self.takes_both_hands else "hand_weapon"
        stock = {"shield": "small_shield", "tool": "net", "armour": "light_armour"}
        return self.art or stock.get(self.kind, weapon)


class SkillSet(Row):
    name: Text
    entry_cost: Points
    """Added to the cost of the first skill taken from this set."""


class Skill(rows.Triggered[inches.Moment, Step]):
    set: Annotated[Id, Ref("warhammer/skill_sets")]
    """The set whose entry cost must be paid first."""
    cost: Points
    """Points."""
    for_sale: bool = True
    """Whether the builder offers it."""
    modifiers: Modifiers = ()
    """What it does."""

    @model_validator(mode="after")
    def _says_what_it_does(self) -> Self:
        if not self.model_fields_set & {"modifiers", "when"}:
            raise ValueError("a skill needs 'modifiers' or 'when', to say what it does")
        return self


class TimedEffect(rows.Effect[inches.Moment, Step]):
    """Its numbers are added to the profile while it lasts. No stat goes below 1.

    W is not among them: steps `hurt` and `heal` it.
    """

    slips: ClassVar = {**rows.Effect.slips, "w": "W changes by the steps 'hurt' and 'heal'."}

    m: Amount = 0
    """Added to Movement."""
    ws: Amount = 0
    """Added to Weapon Skill."""
    bs: Amount = 0
    """Added to Ballistic Skill."""
    s: Amount = 0
    """Added to Strength."""
    t: Amount = 0
    """Added to Toughness."""
    i: Amount = 0
    """Added to Initiative."""
    a: Amount = 0
    """Added to Attacks."""
    ld: Amount = 0
    """Added to Leadership, for the verdict on one who is beaten while it lasts."""
    modifiers: Modifiers = ()
    """As on gear."""

    @property
    def stats(self) -> dict[str, int]:
        return {stat: amount for stat in get_args(StatId) if (amount := getattr(self, stat, 0))}


class TableEvent(inches.TableEvent[Step]):
    pass


class Injury(Row):
    name: Text
    short: Text | None = None
    """A word that fits under a die."""
    told: Text | None = None
    """What the log says after the victim's name."""
    wounds: int = Field(default=0, ge=0, le=HIGHEST_STAT)
    """The W that it costs."""
    lowers: dict[Literal["m", "ws", "bs", "s", "t", "i", "a"], Rating] = Field(default_factory=dict)
    """Stats that fall for the rest of the bout, never below 1."""
    leaves: Literal["knocked_down", "stunned", "incapacitated"] | None = None
    """The state that it leaves the victim in."""

    @property
    def harms(self) -> bool:
        return bool(self.wounds or self.lowers or self.leaves)


class Stance(Row):
    name: Text
    modifiers: Modifiers = ()
    """What it does."""
    favour: Amount = 0
    """Added to LD for this bout's verdict, each time that the stance is taken."""
    most_favour: Rating | None = None
    """The most that this stance can add in one bout."""
    yields: bool = False
    """The fighter loses at once."""
    needs: Annotated[Id, Ref("warhammer/gear", "warhammer/skills")] | None = None
    """Only those with this gear or skill are offered it."""


class Gladiator(Row):
    name: Text
    about: Text | None = None
    takes: tuple[Annotated[Id, Ref("warhammer/gear", "warhammer/skills")], ...] = ()
    """Gear and skills, with the first weapon first."""
    raises: tuple[StatId, ...] = Field(default=(), max_length=HIGHEST_STAT)
    """A stat for each +1 that is bought."""


class StartingProfile(Row):
    m: Rating
    """Movement, in inches."""
    ws: Rating
    """Weapon Skill."""
    bs: Rating
    """Ballistic Skill."""
    s: Rating
    """Strength."""
    t: Rating
    """Toughness."""
    w: Rating
    """Wounds."""
    i: Rating
    """Initiative."""
    a: Rating
    """Attacks."""
    ld: Rating
    """Leadership."""


class Building(Row):
    profile: StartingProfile
    """What every gladiator starts from."""
    points: Points
    """What a build may cost."""
    stat_cost: Points
    """For each +1."""
    stat_steps: int = Field(ge=0, le=HIGHEST_STAT)
    """How many +1s may be bought in all."""
    stats_for_sale: tuple[StatId, ...]
    """The stats that points can raise."""


class AttackRules(Row):
    to_hit: Face
    """The roll needed at equal WS."""
    to_shoot: int = Field(default=7, ge=2, le=30)
    """A shot or a throw needs this, less BS."""
    to_wound: Face
    """The roll needed when S equals T."""
    easiest: int = Field(ge=1, le=6)
    """No roll to hit, parry, save or wound needs less."""
    hardest: Face
    """No roll to hit, parry or wound needs more."""
    no_armour: int = Field(ge=2, le=20)
    """The save before any armour."""
    plain_strength: Rating
    """The Strength that leaves a save as it is."""
    critical: Face
    """The least natural roll to wound that is a critical hit."""
    unarmed: Annotated[Id, Ref("warhammer/gear")]
    """What a gladiator with no weapon strikes with."""
    second_weapon_attacks: int = Field(ge=0, le=10)
    """Extra attacks for holding a second weapon, made with it."""
    fewest_attacks: int = Field(ge=0, le=10)
    """That an enemy's `foe_attacks` can leave."""
    slam: Annotated[Id, Ref("warhammer/injuries")] | None = None
    """The injury of one who is driven back against the wall or a pillar."""
    injury: Chart[Annotated[Id, Ref("warhammer/injuries")]]
    """The D6 after a wound. A total beyond either end counts as that end."""

    @model_validator(mode="after")
    def _leaves_a_range(self) -> Self:
        if self.easiest > self.hardest:
            raise ValueError("'easiest' must not be more than 'hardest'")
        return self


class CrowdFavour(Row):
    reach: int = Field(default=5, ge=1, le=10)
    """How far the track goes toward each fighter."""
    injury: Amount = 1
    """For dealing one that does something."""
    trick: Amount = 1
    """For one that comes off, once a round."""
    backing_away: Amount = -1
    """For a round of it with no attack."""


class BoutRules(Row):
    usual_arena: Annotated[Id, Ref("arenas")]
    """Used when no arena is chosen."""
    base_width: float = Field(ge=0.5, le=2)
    """Inches across a fighter's base."""
    duel_distance: Inches
    """Between two duellists' bases at the start, if the arena is wide enough."""
    entry: Inches
    """How far in from the gate each fighter of a melee starts."""
    charge_multiple: float = Field(ge=1, le=10)
    """A charge goes this many times M."""
    guards_after: Rounds
    """Rounds with no attack, before the guards drive everyone together."""
    crowd_calls_after: Rounds
    """Rounds, after which the most W left wins."""
    round_cap: Rounds
    """No bout lasts longer."""
    tired_after: Rounds = 6
    """Rounds, after which everyone is `tired`. It matters only to modifiers that say so."""
    event_on: int = Field(default=1, ge=0, le=6)
    """An event comes on this or less on a D6, each round. With no events, nothing is rolled."""
    favour: CrowdFavour = Field(default_factory=CrowdFavour)
    """In the bouts of the campaign of schools."""
    verdict_dice: DiceRoll
    """The loser is spared on LD or less."""
    always_spares: int
    """This total or less spares, whatever the LD."""
    always_kills: int
    """This total or more kills, whatever the LD."""

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if self.always_spares >= self.always_kills:
            raise ValueError("'always_spares' must be less than 'always_kills'")
        dice = self.verdict_dice
        if not 1 <= dice.count <= _MOST_VERDICT_DICE or dice.sides > _MOST_VERDICT_SIDES:
            raise ValueError(
                f"'verdict_dice' needs 1 to {_MOST_VERDICT_DICE} dice, of up to"
                f" {_MOST_VERDICT_SIDES} sides"
            )
        return self


class Hazard(Row):
    strength: Rating
    """Of the blow that it deals."""
    injury: Amount = 0
    """Added to the injury roll."""


class Hazards(Row):
    reach: Inches
    """Knocked down this near to a spike pit or a brazier, a fighter falls on it."""
    spike_pit: Hazard
    """Against anyone who falls on one or is shoved into it."""
    brazier: Hazard
    """Against anyone who falls on one or is shoved into it."""
    portcullis: Hazard
    """Against anyone beneath it when it drops."""


class Stances(Switch):
    usual: Annotated[Id, Ref("warhammer/stances")]
    """The stance that is always allowed, and offered first."""


class HeavyBlows(Switch):
    slide: Inches
    """Inches."""


class HouseRules(Row):
    stances: Stances
    """Each fighter picks a stance before each melee."""
    heavy_blows: HeavyBlows
    """A knock-down is also a slide."""

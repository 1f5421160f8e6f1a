"""What a bout adds to the action bar: the nearest enemy, stances and aims."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.engine.body import enemies, name_of
from game.engine.questions import END, Choice, Option, Pick
from game.engine.world import Entity
from game.modes.common.contact import foes, gap
from game.modes.common.spectacle.footwork.endings import best_aim
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.spectacle.footwork.shoving import SHOVE, aim_of
from game.modes.common.spectacle.stands.turn import VOICE
from game.modes.warhammer import aim_odds
from game.modes.warhammer.descriptions import explain
from game.modes.warhammer.forecast import better_and_worse
from game.modes.warhammer.rules.aimed_blows import AIM
from game.modes.warhammer.rules.missiles import SHOOT, missile_of
from game.modes.warhammer.rules.shoving import slides_of
from game.modes.warhammer.rules.stances import STANCE, options_of, sways_the_crowd
from game.ui.fight.controls.aiming import Aiming, Tool
from game.ui.fight.controls.bar import Action, Bar, Order
from game.ui.fight.running.session import ASK
from game.ui.modes.warhammer.controls import is_duel
from game.ui.modes.warhammer.orders import orders_of
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command

_HELP = {
    "approach": "Moves as far as you can toward the enemy.",
    "stalk": "Moves toward the enemy, and stops just outside their charge.",
    "shove": "In place of your attacks, at the aim that leaves them worst off.",
    "range": "Moves toward the enemy, and stops as soon as they are in range.",
    "reach": "Ends the move at your weapon’s reach, to strike from out of contact.",
    "break_away": "A roll to leave the lock, for a whole move and a shot. Failing is free.",
}
_SETTING, _LAST_DIGIT = "setting", 9
_STEPS_ON = "A click takes the next one."
_SHORT_LABELS = {
    "approach": "Close in",
    "stalk": "Stop short",
    "range": "Get in range",
    "reach": "Strike from reach",
}


def _one_of_each(actions: Iterable[Action]) -> list[Action]:
    """Two weapons of a kind share a button."""
    return list({action.label: action for action in actions}.values())


class WarhammerBar(Bar):
    def __init__(self, aiming: Aiming, undo: Callable[[], None]) -> None:
        super().__init__(aiming, undo)
        self._last_stance: dict[int, str] = {}
        self._aimed: tuple[Choice | None, int] = None, 0

    def actions(self, choice: Choice) -> list[Action]:
        if choice.kind == STANCE:
            return [*self._settings(choice), *self._stances(choice)]
        if not choice.roaming:
            return super().actions(choice)
        actions = [*self._at_the_nearest(choice), *self._settings(choice), *super().actions(choice)]
        world, strike = self.session.match.world, choice.options[0]
        if len(foes(world, choice.who)) == 1 and strike.verb == "attack":
            # Against one foe, to fight on is to strike them: one button does for both.
            actions = [action for action in actions if action.key not in (END, strike.id)]
            actions.append(self._action(strike)._replace(label="Strike", command=Command.PROCEED))
        return actions

    def help_for(self, option: Option) -> str:
        if option.verb == STANCE:
            world = self.session.match.world
            stance = world.rules.warhammer.stances[option.id]
            return explain(world.rules.warhammer, stance, sways_the_crowd(world, stance))
        return _HELP.get(option.verb) or super().help_for(option)

    def warning(self, option: Option) -> str:
        stances = self.session.match.world.rules.warhammer.stances
        if option.verb != STANCE or not stances[option.id].yields:
            return ""
        after = " What becomes of the loser is out of your hands, and may be death."
        return "You lose the bout at once." + (after if self.session.in_career else "")

    def _tools(self, choice: Choice) -> list[Action]:
        """In a duel each shot has a button of its own. A voice still has two to pick from."""
        if choice.kind != VOICE and is_duel(self.session.match.world):
            return []
        return _one_of_each(map(self._named_for_its_missile, super()._tools(choice)))

    def _named_for_its_missile(self, action: Action) -> Action:
        """A bow is shot, but a spear is thrown."""
        match action.key:
            case Tool(verb, item) if verb == SHOOT and item:
                return action._replace(label=f"{missile_of(self.session.match.world, item).verb}…")
        return action

    def _at_the_nearest(self, choice: Choice) -> list[Action]:
        world = self.session.match.world
        nearest = min(enemies(world, choice.who), key=lambda enemy: gap(world, choice.who, enemy))
        options = [
            option for option in (*choice.barred, *choice.options) if option.target == nearest
        ]
        shoves = [option for option in options if option.verb == SHOVE]
        # Among several enemies, a missile has its tool.
        elsewhere = (CIRCLE, SHOVE) if is_duel(world) else (CIRCLE, SHOVE, SHOOT)
        options = [option for option in options if option.verb not in elsewhere]
        if len(shoves) > 1:
            aim = self._best_aim(choice, nearest)
            shoves = [option for option in shoves if aim_of(option) == aim]
        options.sort(key=lambda option: option.verb != SHOOT)
        return _one_of_each(
            self._action(option)._replace(label=self._short_label(choice, option))
            for option in options
        ) + [self._action(option)._replace(key=SHOVE, label="Shove") for option in shoves]

    def _short_label(self, choice: Choice, option: Option) -> str:
        """A lone enemy goes unnamed, which keeps the bar to one row."""
        world, label = self.session.match.world, _SHORT_LABELS.get(option.verb, option.label)
        if option.target is None or len(enemies(world, choice.who)) > 1:
            return label
        return label.removesuffix(f" {name_of(world, option.target)}").removesuffix(" at")

    def _settings(self, choice: Choice) -> list[Action]:
        """A button for the stance and one for the aim, each of which steps through its order."""
        asked = choice.kind == STANCE
        if not (asked or (self.session.match.world.rules.footwork and self._strike(choice))):
            return []
        actions = []
        for kind, order in self._orders(choice).items():
            if kind == choice.kind:
                continue
            ids, given = list(order.labels), self.session.orders[choice.seat, kind]
            given = given if given in ids else ASK if ASK in ids else ids[0]
            after = ids[(ids.index(given) + 1) % len(ids)]
            do = partial(self.session.orders.__setitem__, (choice.seat, kind), after)
            label = f"{order.label}: {order.labels[given].lower()}"
            # The stances keep the low digits.
            option, digit = Option(kind, _SETTING, label), _LAST_DIGIT if asked else None
            actions.append(Action(("set", kind), label, do, option=option, digit=digit))
        return actions

    def _orders(self, choice: Choice) -> dict[str, Order]:
        """By kind, and with any stance that this fighter alone can take."""
        world = self.session.match.world
        orders = {order.kind: order for order in orders_of(world.rules)}
        for option in options_of(world, choice.who):
            if world.rules.warhammer.stances[option.id].needs:
                order = orders[STANCE]
                labels = {**order.labels, option.id: option.label}
                helps = {**order.helps, option.id: self.help_for(option)}
                orders[STANCE] = order._replace(labels=labels, helps=helps)
        return orders

    def _strike(self, choice: Choice) -> Option | None:
        """At the nearest enemy who can be struck."""
        world = self.session.match.world
        strikes = [option for option in choice.options if option.verb == "attack"]
        return min(
            strikes,
            key=lambda option: gap(world, choice.who, option.target or choice.who),
            default=None,
        )

    def _preview(self, gui: Gui, choice: Choice, option: Option, area: FRect) -> None:
        if option.verb == _SETTING:
            gui.show(self._comparison(choice, self._orders(choice)[option.id]), area)
        else:
            super()._preview(gui, choice, option, area)

    def _comparison(self, choice: Choice, order: Order) -> Card:
        """The odds under each setting of an order."""
        given = self.session.orders[choice.seat, order.kind]
        odds = self._odds_of_aim if order.kind == AIM else self._odds_of_stance
        lines = [
            f"{label}: {odds(choice, value)}."
            for value, label in order.labels.items()
            if value != ASK
        ]
        return Card(order.label, (order.helps.get(given, ""), *lines, _STEPS_ON))

    def _odds_of_aim(self, choice: Choice, aim: str) -> str:
        strike = self._strike(choice)
        foe = strike.target if strike else choice.against
        assert foe
        return aim_odds.of_one_blow(self.session.match.world, choice.who, foe, aim)

    def _odds_of_stance(self, choice: Choice, stance: str) -> str:
        session, strike = self.session, self._strike(choice)
        assert strike
        orders = {**session.orders, (choice.seat, STANCE): stance}
        forecast = session.forecast(Pick(strike.id), orders)
        if not (forecast and forecast.chances):
            return "counting the odds"
        better, worse = better_and_worse(forecast)
        return f"you come off better {percent(better)}, worse {percent(worse)}"

    def _best_aim(self, choice: Choice, foe: Entity) -> int:
        """It is worked out once for a Choice, and not on every frame."""
        if self._aimed[0] is not choice:
            world = self.session.match.world
            self._aimed = choice, best_aim(world, choice.who, foe, slides_of(world).shove)[0]
        return self._aimed[1]

    def _stances(self, choice: Choice) -> list[Action]:
        """Each keeps its digit from round to round, and Space takes the last one again."""
        tables = self.session.match.world.rules.warhammer
        options = {option.id: option for option in (*choice.options, *choice.barred)}

        def action(stance: str) -> Action:
            plain = self._action(options[stance])

            def take() -> None:
                if not tables.stances[stance].yields:  # Space must never come to mean that
                    self._last_stance[choice.seat] = stance
                plain.do()

            return plain._replace(do=take)

        last = options.get(self._last_stance.get(choice.seat, ""))
        again = last if last and not last.refusal else choice.options[0]
        label = f"{again.label} again" if again is last else f"Fight on: {again.label.lower()}"
        repeat = action(again.id)._replace(
            key="again", label=label, chosen=True, command=Command.PROCEED
        )
        return [*(action(stance) for stance in tables.stances if stance in options), repeat]

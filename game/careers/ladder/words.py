"""What the ladder says: prompts, labels, refusals and results. See also `events.py`."""

from collections.abc import Sequence

FIGHT_TITLE = "Fight {}"
NO_GEAR_AT_START = "A new character in the ladder has a build, and no choice of gear."

# A new life
IS_DEAD = "{name} is dead. A new life costs {fee} gold."
BRING_BACK, REPLACE, WHICH_BUILD = "Bring {} back", "Replace with {}", "How is {} built?"
BAD_NAME, NAME_TAKEN = "A name has 1 to {} letters.", "There is already a {} in the ladder."

# The shop
TO_SPEND, LEAVE = "{name} has {gold} gold to spend.", "Leave the shop"
WHAT_MAKES_WAY = "What makes way for the {}? Nothing is bought back."
GIVE_UP, KEEP = "Give up the {}", "Keep what I have"
OWNED_ALREADY = "That would only replace its twin."
TOO_DEAR = "It costs {price} gold, and there is {gold} in the purse."

# Bets
WHO_WILL_WIN, NO_BET = "{name} has {gold} gold. Who will be champion?", "No bet"
HOW_MUCH = "How much does {name} stake on {on}?"

WINNING_SCORE = "A best Fame of {}, and {} gold."
WINNING_RENOWN = "A Renown of {}, and {} gold."


def score_name(with_renown: bool) -> str:
    return "Renown" if with_renown else "Best Fame"


def headline(winners: Sequence[str]) -> str:
    return f"{' and '.join(winners)} {'tops' if len(winners) == 1 else 'top'} the ladder"

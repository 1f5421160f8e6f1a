"""Prompts, labels and refusals under `boons`."""

PROMPT = "Pick a boon."
RARE_PROMPT = "Pick a rare boon."
REDRAW = "Draw again, for {}"
POINT = "excited point"
TOO_DEAR = "That takes {cost}, and you have {points}."
NO_OTHERS = "There is no other boon to draw."
CALL = "{name}, for {cost}"
NO_MORE_CALLS = "The crowd answers no more calls in this wave."
AVERT_PROMPT = "{event.name}: {event.text} Turn it aside?"
ENDURE = "Let it come"
AVERT = "Turn it aside, for {}"

# What points were spent on
TO_REDRAW = "to draw again"
TO_CALL = "on a call: {}"
TO_AVERT = "to turn an event aside: {}"

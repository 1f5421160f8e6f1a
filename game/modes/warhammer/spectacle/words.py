"""What aimed blows, missiles and criticals say."""

CRITICAL_HIT = "Critical hit"
AIM_PROMPT = "{}, where do you aim?"
NET_PROMPT = "{} is in a net."
UNTANGLE, FIGHT_IN_THE_NET = "Spend the round on the net", "Fight on in the net"
PICK_UP = "Pick up {}"
NO_HAND = "There is no hand free for it."
ONE_SHIELD = "A gladiator carries one shield."

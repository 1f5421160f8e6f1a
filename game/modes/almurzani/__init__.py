"""The Almurzani: a duel of reputations, with one opposed roll an exchange."""

"""The bots of Warhammer-stat bouts."""

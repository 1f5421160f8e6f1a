name: The Labyrinth
version: "1.0"
description: An arena for Gladiator OTT and Warhammer-stat bouts.

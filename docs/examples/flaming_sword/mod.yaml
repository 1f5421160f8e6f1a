name: Flaming Sword
version: "1.0"
description: A sword for Gladiator OTT, whose fire spreads on contact.

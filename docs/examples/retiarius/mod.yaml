name: Retiarius
version: "1.0"
description: A net for Gladiator OTT, which holds its victim.

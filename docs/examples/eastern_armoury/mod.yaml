name: Eastern Armoury
version: "1.0"
description: Three weapons for Gladiator OTT, each with its own drawing.

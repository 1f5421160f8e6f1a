# What the Mods screen says about this mod. A line that starts with # is only a note.
#
# A mod is laid out like the game's own `rules` folder, with only what it changes.
# `harena rules` prints every table, and `harena check` finds mistakes.

name: My mod
version: "0.1"
# author: Your name
# requires: [the name of a mod that must load first]
description: A club for Gladiator OTT, and a swarm of hornets for Trince's Arena.

name: Plague Year
version: "1.0"
description: Two events, an item, a sickness and a monster for Trince's Arena.

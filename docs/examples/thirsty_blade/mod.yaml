name: Thirsty Blade
version: "1.0"
description: A sword for Warhammer-stat bouts that heals whoever wounds with it.

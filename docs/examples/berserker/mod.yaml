name: Berserker
version: "1.0"
description: A skill for Warhammer-stat bouts. A wound makes its bearer stronger.

# yaml-language-server: $schema=../.schemas/trince/parts.schema.json
# What a natural 6 can take under the house rule `trophies`. bodies.yaml says who has which.

arm:
  name: Arm
  help: Its weapon falls, and it has an attack fewer, or −1 strength if it has only one.
  drawn_as: arm
  attacks: 1
  holds_weapon: true

claw:
  name: Claw
  help: It has an attack fewer, or −1 strength if it has only one.
  drawn_as: arm
  attacks: 1

leg:
  name: Leg
  help: Its move is halved.
  drawn_as: leg
  halves_move: true

wing:
  name: Wing
  help: It flies no more, and its move is halved.
  drawn_as: wing
  grounds: true
  halves_move: true

sting:
  name: Sting
  help: It has no more venom.
  drawn_as: sting
  traits: [venomous]

head:
  name: Head
  help: It has an attack fewer, or −1 strength if it has only one.
  drawn_as: head
  attacks: 1

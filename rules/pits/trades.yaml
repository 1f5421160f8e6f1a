# yaml-language-server: $schema=../.schemas/pits/trades.schema.json
# An attendant's trade decides which skills they can learn, and how they look.
#
#   serves, fails   what the news says after their name, when a service check passes or does not
#   holds, wears    parts that come with the game, or SVG files in a mod

trainer:
  name: Trainer
  about: Drills the one cut that nearly went wrong.
  serves: finds the flaw in a swing, and drills it out
  fails: shouts until nobody is listening
  holds: staff
  wears: light_armour

surgeon:
  name: Surgeon
  about: Sends a fighter out whole, or near enough.
  serves: stitches so neatly that the arm feels new
  fails: prescribes cabbage
  holds: dagger
  wears: tunic

armourer:
  name: Armourer
  about: Keeps the edge keen and the straps quiet.
  serves: trues the balance to a hair
  fails: hammers out one dent, and makes two
  holds: hammer
  wears: breastplate

herald:
  name: Herald
  about: Tells the town who is coming, and why it should care.
  serves: has the whole town chanting one name
  fails: cries the wrong name in every street
  holds: spear
  wears: elf_cloak

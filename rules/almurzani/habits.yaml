# yaml-language-server: $schema=../.schemas/almurzani/habits.schema.json
# Under the house rule Breath, each fighter whom a veteran plays has one of these, in secret.
#   leans      the gambit of stakes.yaml that they favour at each moment:
#              opening (the first exchange), landed (after landing a blow),
#              hurt (after taking one) and even (after neither)
#   fighters   the fighters of renown who have it. Any other fighter's is drawn by lot

bully:
  name: Bully
  leans: {opening: press, landed: press, hurt: guard, even: press}
  fighters: [riik, dromm, koth]
vengeful:
  name: Vengeful
  leans: {opening: guard, landed: guard, hurt: press, even: guard}
  fighters: [zorai, ussara, ommu]
trickster:
  name: Trickster
  leans: {opening: feint, landed: feint, hurt: feint, even: guard}
  fighters: [rize, sekka, veshi]
butcher:
  name: Butcher
  leans: {opening: smash, landed: guard, hurt: smash, even: smash}
  fighters: [bloodaxe, harrak, pikk]
wary:
  name: Wary
  leans: {opening: guard, landed: guard, hurt: guard, even: feint}
  fighters: [tavvik, ilvo]
angler:
  name: Angler
  leans: {opening: feint, landed: smash, hurt: guard, even: feint}
  fighters: [juil, nyss]

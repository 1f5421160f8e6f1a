# The skill starts these with no `turns`, so they last until a step ends them.
rage:
  name: Rage
  help: The first wound only makes it worse.
  art: rage
  s: 1                    # added to Strength

frenzy:
  name: Frenzy
  help: Past all caution.
  art: flame
  s: 2
  a: 1                    # one more attack
  modifiers:              # anything that gear can do
    - {no_parry: yes}

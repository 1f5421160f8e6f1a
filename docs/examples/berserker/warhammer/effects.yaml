# An effect that is gained again starts again. It does not stack.
rage:
  name: Rage
  help: Pain gives strength.
  art: rage
  s: 1                    # added to Strength

frenzy:
  name: Frenzy
  help: Past all caution.
  art: warpaint
  a: 1                    # one more attack
  modifiers:              # anything that gear can do
    - {no_parry: yes}

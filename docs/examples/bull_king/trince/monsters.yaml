asterion:
  like: minotaur        # everything that is not given here is the minotaur's
  name: Asterion the Bull King
  help: Hurt him, and he sees red.
  boss: true            # he comes only where he is named, larger, and with a bar of his own
  wounds: 20
  gold: 900
  traits: [royal_temper]

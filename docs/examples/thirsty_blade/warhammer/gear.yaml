thirsty_blade:
  like: sword             # it parries, and suits an Expert Swordsman, as a sword does
  name: Thirsty blade
  cost: 9
  art: curved_sica
  when:
    wounds:               # each time that one of its own blows does an injury
      - {do: heal, wounds: 1}     # the bearer gets back 1 W, if any was lost

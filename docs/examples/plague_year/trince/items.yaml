theriac:
  name: Theriac
  help: Ends a fever, and heals D3 wounds.
  art: potion
  steps:
    - {do: end, effect: fever}
    - {do: heal, wounds: D3}

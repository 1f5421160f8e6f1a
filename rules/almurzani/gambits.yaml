# yaml-language-server: $schema=../.schemas/almurzani/gambits.schema.json
# The secret picks of the house rule Gambits. Each lists those that it beats.

press: {name: Press, beats: [feint]}
feint: {name: Feint, beats: [guard]}
guard: {name: Guard, beats: [press]}

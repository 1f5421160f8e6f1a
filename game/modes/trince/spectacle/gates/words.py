"""Prompts and labels under `choose_the_gate`."""

PROMPT = "Release {}: which gate?"
GATE = "{side} gate: {monsters}"

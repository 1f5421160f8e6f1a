"""How a person answers a Choice: by pointing, by a button, or by taking the hint."""

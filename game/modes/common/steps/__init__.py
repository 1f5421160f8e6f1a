"""The steps in which tables say what happens, and the one interpreter that follows them.

A step's class, such as `StartStep` for `do: start`, has its fields and its warnings. Search for
that name to find what it does, and its words. A mode adds its own verbs through a `Vocabulary`.
"""

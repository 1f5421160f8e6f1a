"""From a folder or a zip to text, lists and blocks that remember their line and column."""

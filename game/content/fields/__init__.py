"""What a table is made of: rows, and the kinds of value that their fields hold."""

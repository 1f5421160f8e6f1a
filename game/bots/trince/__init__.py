"""The veteran of Trince's Arena. Every number that it weighs comes from walking the rules."""

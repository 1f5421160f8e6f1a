"""Trince’s Arena: one warrior against waves of monsters, and a crowd that throws things."""

"""Menus and dialogs that any screen may open, and the frame that they share."""

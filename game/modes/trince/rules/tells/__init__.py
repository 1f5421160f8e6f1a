"""The monsters' side of the house rule `tells`: taking aim, the outlook, and what then lands."""

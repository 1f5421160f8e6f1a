"""Scenarios: fights that a table sets up."""

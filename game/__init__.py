"""Harena, a tabletop gladiator game. The public interface is the command line and the tables."""

"""Adventuring in OGL d100: procedures, care, hazards, objects, ailments and travel."""

"""One form for every entry of every rulebook, made from its shape (rules/shapes.py).

A value goes from JSON to what the browser shows and sends (`showing`), back to JSON (`reading`),
and is drawn as controls (`drawing`). Inputs are named by their path, such as `weapon.damage`.
"""

"""Lit-only and toggle, where the order of presses matters. `choose.py` picks among the methods."""

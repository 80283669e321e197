"""The lightest member of `pattern + quiet patterns`. `choose.py` picks among the methods."""

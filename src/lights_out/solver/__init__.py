"""Find the fewest presses, or show that there are none. docs/mathematics.md gives the reasoning.

pattern         how often to press each cell, with no order
quiet pattern   a pattern that changes no light; solutions differ by these
nullity         how many independent quiet patterns there are
weight          the number of presses in a pattern
plan            presses in a legal order
mask            an integer whose bit `i` stands for cell `i`
work            a generator that yields every few milliseconds, so that it can be paused or dropped
"""

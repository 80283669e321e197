"""Games in progress: dealing, history, hints, levels, lessons, saves and the Solve view's state."""

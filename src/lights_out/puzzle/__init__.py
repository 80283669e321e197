"""What a puzzle is: a board, a variant, and the rules of pressing.

cell      one place on the grid, numbered from 0 in row order
hole      a cell with no light and no button
state     a light's value, from 0 (dark) to `states - 1`; any other than 0 is "lit"
press     adds 1, modulo the number of states, to each cell that it reaches
effect    the cells that one press reaches
turn      how many presses came before; only the toggle rule looks at it
"""

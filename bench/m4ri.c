/* Solve all-on, side x side, by M4RI on the full matrix, and print the seconds that took. */
#include <m4ri/m4ri.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  int side = atoi(argv[1]), cells = side * side;
  mzd_t *matrix = mzd_init(cells, cells), *lights = mzd_init(cells, 1);
  for (int cell = 0; cell < cells; cell++) {
    mzd_write_bit(lights, cell, 0, 1);
    mzd_write_bit(matrix, cell, cell, 1);
    if (cell % side > 0) mzd_write_bit(matrix, cell, cell - 1, 1);
    if (cell % side < side - 1) mzd_write_bit(matrix, cell, cell + 1, 1);
    if (cell >= side) mzd_write_bit(matrix, cell, cell - side, 1);
    if (cell < cells - side) mzd_write_bit(matrix, cell, cell + side, 1);
  }
  clock_t started = clock();
  int failed = mzd_solve_left(matrix, lights, 0, 1);
  double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
  int presses = 0;
  for (int cell = 0; cell < cells; cell++) presses += mzd_read_bit(lights, cell, 0);
  printf("%f %d\n", seconds, presses);
  return failed;
}

include "alldifferent.mzn";
set of int: Row = 1..9;
set of int: Column = 1..9;
array[Row, Column] of var 1..9: grid;

%= In each column, no two cells may have the same value.
constraint forall(c in Column)(alldifferent(grid[.., c]));

%= In each of the 9 boxes of 3 rows by 3 columns, no two cells may have the same value.
constraint forall(i, j in 0..2)(alldifferent([grid[3 * i + r, 3 * j + c] | r, c in 1..3]));

%= In each of the 9 boxes of 3 rows by 3 columns, no two cells may have the same value.
constraint forall(i, j in {1, 4, 7})(alldifferent(grid[i..i + 2, j..j + 2]));

%= In every patch of 2 neighbouring rows by 2 neighbouring columns, the values must add up to at most 30.
constraint forall(i, j in 1..8)(sum(grid[i..i + 1, j..j + 1]) <= 30);

%= No two cells on the diagonal from top right to bottom left may have the same value.
constraint alldifferent([grid[i, 10 - i] | i in 1..9]);

%= The values in row 1, columns 1 and 2 and in row 2, column 1 must all be different.
constraint alldifferent([grid[1, 1], grid[1, 2], grid[2, 1]]);

%= The values in rows 1 and 2, columns 1 to 3 and in row 4, column 4 must add up to exactly 30.
constraint sum([grid[1, 1], grid[1, 2], grid[1, 3], grid[2, 1], grid[2, 2], grid[2, 3], grid[4, 4]]) = 30;

%= In each row, each value from 1 to 9 must appear exactly once.
constraint forall(r in Row, v in 1..9)(count(grid[r, ..], v) = 1);

%= 2 must appear exactly 3 times in total across all rows from 2 to 4.
constraint count(grid[2..4, ..], 2) = 3;

%= For each i from 1 to 9 and each j from 1 to 9, the value in row i, column j must be the same as the value in row j, column i.
constraint forall(i, j in 1..9)(grid[i, j] = grid[j, i]);

% A 4 by 4 grid of the numbers 1 to 4, divided into four 2 by 2 boxes. Model-written.
include "alldifferent.mzn";
set of int: Row = 1..4;
set of int: Column = 1..4;
array[Row, Column] of var 1..4: grid;

%: No number repeats in a row.
constraint forall(r in Row)(alldifferent(grid[r, ..]));

%: Each column holds four different numbers.
constraint forall(c in Column)(alldifferent(grid[.., c]));

%: The numbers in every 2 by 2 box are all different.
constraint forall(a, b in {1, 3})(alldifferent([grid[r, c] | r in a..a + 1, c in b..b + 1]));

%: Row 2, column 3 is a 4.
constraint grid[2, 3] = 4;

%: The top left cell is 1.
constraint grid[1, 1] = 1;

%: The main diagonal has no repeats.
constraint alldifferent([grid[i, i] | i in 1..4]);

%: r1c2 is greater than r1c3.
constraint grid[1, 2] > grid[1, 3];

%: The four corners add up to 10.
constraint grid[1, 1] + grid[1, 4] + grid[4, 1] + grid[4, 4] = 10;

%: Cell (3,1) is even.
constraint grid[3, 1] mod 2 = 0;

%: Cells that share a side never hold the same number.
constraint forall(r in Row, c in 1..3)(grid[r, c] != grid[r, c + 1]) /\ forall(r in 1..3, c in Column)(grid[r, c] != grid[r + 1, c]);

%: Every row contains a 3.
constraint forall(r in Row)(exists(c in Column)(grid[r, c] = 3));

%: The bottom row increases from left to right.
constraint forall(c in 1..3)(grid[4, c] < grid[4, c + 1]);

%: Each box sums to 10.
constraint forall(a, b in {1, 3})(sum(r in a..a + 1, c in b..b + 1)(grid[r, c]) = 10);

%: There is no 2 on the main diagonal.
constraint forall(i in 1..4)(grid[i, i] != 2);

%: grid[2,2] and grid[4,3] are equal.
constraint grid[2, 2] = grid[4, 3];

%: The number 1 appears exactly four times in the grid.
constraint sum(r in Row, c in Column)(grid[r, c] = 1) = 4;

%: The bottom right corner isn't 3.
constraint grid[4, 4] != 3;

%: The cells at row 3 column 2 and row 3 column 3 differ by 1.
constraint abs(grid[3, 2] - grid[3, 3]) = 1;

%: The numbers on the anti-diagonal are all distinct.
constraint alldifferent([grid[i, 5 - i] | i in 1..4]);

%: In every row, the first number is smaller than the last.
constraint forall(r in Row)(grid[r, 1] < grid[r, 4]);

%: The top right box contains exactly one 4.
constraint sum(r in 1..2, c in 3..4)(grid[r, c] = 4) = 1;

%: The second cell of the first column is 2 or 3.
constraint grid[2, 1] in {2, 3};

%: The four centre cells are all different.
constraint alldifferent([grid[r, c] | r, c in 2..3]);

%: Each number occurs once in column 4.
constraint forall(v in 1..4)(sum(r in Row)(grid[r, 4] = v) = 1);

solve satisfy;

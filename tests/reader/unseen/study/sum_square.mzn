% A 5 by 5 square of numbers from 1 to 25. Model-written.
include "alldifferent.mzn";
set of int: Row = 1..5;
set of int: Column = 1..5;
array[Row, Column] of var 1..25: square;

%: Every row adds up to 65.
constraint forall(r in Row)(sum(square[r, ..]) = 65);

%: All the columns have the same total.
constraint forall(c in Column)(sum(square[.., c]) = sum(square[.., 1]));

%: Both diagonals sum to 65.
constraint sum(i in 1..5)(square[i, i]) = 65 /\ sum(i in 1..5)(square[i, 6 - i]) = 65;

%: No number is used twice anywhere in the square.
constraint alldifferent(array1d(square));

%: The centre cell is 13.
constraint square[3, 3] = 13;

%: All four corners are odd.
constraint forall(r, c in {1, 5})(square[r, c] mod 2 = 1);

%: The 1 is in the top row.
constraint exists(c in Column)(square[1, c] = 1);

%: Column 2 totals less than 50.
constraint sum(square[.., 2]) < 50;

%: Row 4 has a bigger sum than row 1.
constraint sum(square[4, ..]) > sum(square[1, ..]);

%: Numbers increase down each column.
constraint forall(r in 1..4, c in Column)(square[r, c] < square[r + 1, c]);

%: The cell in row 2, column 4 is twice the cell in row 5, column 1.
constraint square[2, 4] = 2 * square[5, 1];

%: Nothing in the last column is greater than 20.
constraint forall(r in Row)(square[r, 5] <= 20);

%: Each row has at least two even numbers.
constraint forall(r in Row)(sum(c in Column)(square[r, c] mod 2 = 0) >= 2);

%: The square is symmetric about the main diagonal.
constraint forall(r in Row, c in Column)(square[r, c] = square[c, r]);

%: Cells (1,2) and (2,1) sum to 30.
constraint square[1, 2] + square[2, 1] = 30;

%: 25 is not in the middle row.
constraint forall(c in Column)(square[3, c] != 25);

%: Horizontally adjacent cells differ by more than 2.
constraint forall(r in Row, c in 1..4)(abs(square[r, c] - square[r, c + 1]) > 2);

%: The top right corner is smaller than the bottom left corner.
constraint square[1, 5] < square[5, 1];

%: The largest number in row 5 is 22.
constraint max(square[5, ..]) = 22;

%: Every number on the main diagonal is a multiple of 5.
constraint forall(i in 1..5)(square[i, i] mod 5 = 0);

%: All the border cells are at least 6.
constraint forall(r in Row, c in Column where r in {1, 5} \/ c in {1, 5})(square[r, c] >= 6);

%: R4C4 lies between 10 and 15.
constraint square[4, 4] in 10..15;

%: No column has more than one number under 6.
constraint forall(c in Column)(sum(r in Row)(square[r, c] < 6) <= 1);

%: The whole square adds up to 325.
constraint sum(r in Row, c in Column)(square[r, c]) = 325;

solve satisfy;

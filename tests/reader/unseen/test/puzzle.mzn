% A newspaper's number puzzle on a nine by nine grid.
include "alldifferent.mzn";
set of int: Row = 1..9;
set of int: Column = 1..9;
array[Row, Column] of var 1..9: cell;

%: You can't use the same number twice in a row of the grid.
%: Numbers must not repeat within any row.
constraint forall(r in Row)(alldifferent(cell[r, ..])); % alldifferent

%: Every column has to contain nine different digits.
%: no duplicates in a column
constraint forall(c in Column)(alldifferent(cell[.., c])); % alldifferent

%: Within each 3x3 block all the digits are different.
%: No repeats in any 3 by 3 box.
constraint forall(i, j in 0..2)(alldifferent([cell[3 * i + r, 3 * j + c] | r, c in 1..3])); % alldifferent

%: All the numbers in row 7 are distinct.
constraint alldifferent(cell[7, ..]); % alldifferent

%: The main diagonal has no repeated digits.
constraint alldifferent([cell[i, i] | i in 1..9]); % alldifferent

%: There's a 2 in row 4, column 6.
%: r4c6 is 2
constraint cell[4, 6] = 2; % names

%: The last column of the first row can't be five.
constraint cell[1, 9] != 5; % names

%: The cell in the middle row and middle column is a nine.
constraint cell[5, 5] = 9; % names

%: Row 2 column 3 is smaller than row 2 column 4.
constraint cell[2, 3] < cell[2, 4]; % compare

%: cell[8,1] and cell[9,2] can't match.
constraint cell[8, 1] != cell[9, 2]; % compare

%: cell[1,1], cell[1,2] and cell[2,1] make a cage that adds up to 14.
constraint cell[1, 1] + cell[1, 2] + cell[2, 1] = 14; % sum

%: Row 3 totals 45.
constraint sum(cell[3, ..]) = 45; % sum

%: Each column must sum to 40 or more.
constraint forall(c in Column)(sum(cell[.., c]) >= 40); % sum

%: There are no 1s anywhere in column 8.
constraint forall(r in Row)(cell[r, 8] != 1); % slice

%: Row 6 only has odd numbers.
constraint forall(c in Column)(cell[6, c] mod 2 = 1); % parity

%: Row 3, column 7 is even.
constraint cell[3, 7] mod 2 = 0; % parity

%: cell[9,9] must be an odd digit.
constraint cell[9, 9] mod 2 = 1; % parity

%: Nothing in the first column is bigger than 6.
constraint forall(r in Row)(cell[r, 1] <= 6); % bound

%: Each column has exactly one 7.
constraint forall(c in Column)(count(cell[.., c], 7) = 1); % count

%: The digit 3 appears at most nine times in the whole grid.
constraint count(array1d(cell), 3) <= 9; % count

%: cell[4,1] and cell[4,2] are consecutive numbers.
constraint abs(cell[4, 1] - cell[4, 2]) = 1; % distance

%: Row 7 column 2 is twice row 7 column 3.
constraint cell[7, 2] = 2 * cell[7, 3]; % multiple

%: There are two 8s in row 2.
constraint forall(r in Row)(alldifferent(cell[r, ..])); % complaint

%: Column 5 has the number 4 twice.
constraint forall(c in Column)(alldifferent(cell[.., c])); % complaint

%: I usually do these in pencil.
constraint true; % none

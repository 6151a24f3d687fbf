% A number puzzle on a six by six board.
include "alldifferent.mzn";
set of int: Row = 1..6;
set of int: Column = 1..6;
array[Row, Column] of var 1..6: board;

%: Within a row, all six numbers are different.
constraint forall(r in Row)(alldifferent(board[r, ..])); % alldifferent

%: The same number never shows up twice in a column.
constraint forall(c in Column)(alldifferent(board[.., c])); % alldifferent

%: Column 4 can't contain duplicates.
constraint alldifferent(board[.., 4]); % alldifferent

%: Every 2x2 box has four distinct digits.
constraint forall(i, j in 0..2)(alldifferent([board[2 * i + r, 2 * j + c] | r, c in 1..2])); % alldifferent

%: Each row adds up to 21.
constraint forall(r in Row)(sum(board[r, ..]) = 21); % sum

%: The first column must total no more than 18.
constraint sum(board[.., 1]) <= 18; % sum

%: Row 2, column 5 is a 3.
%: there should be a three in r2c5
constraint board[2, 5] = 3; % names

%: The cell in the last row and first column can't be 4.
constraint board[6, 1] != 4; % names

%: Row 1 column 1 is bigger than row 1 column 2.
constraint board[1, 1] > board[1, 2]; % compare

%: There are no sixes in the third row.
constraint forall(c in Column)(board[3, c] != 6); % slice

%: All the numbers in column 2 are even.
constraint forall(r in Row)(board[r, 2] mod 2 = 0); % parity

%: Each row has exactly one 1.
constraint forall(r in Row)(count(board[r, ..], 1) = 1); % count

%: The whole board may contain at most four 5s.
constraint count(array1d(board), 5) <= 4; % count

%: Everything in row 5 is 3 or higher.
constraint forall(c in Column)(board[5, c] >= 3); % bound

%: board[4,4] and board[4,5] sum to seven.
constraint board[4, 4] + board[4, 5] = 7; % sum

%: There are two 4s in column 2, and no column may repeat a number.
constraint forall(c in Column)(alldifferent(board[.., c])); % complaint

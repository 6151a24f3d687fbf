% A number puzzle.
array[1..6, 1..6] of var 1..6: cell;

%: Numbers can't repeat going across.
%: Every row has to have each of the numbers 1 to 6.
%: A digit may appear only once in any given row.
constraint forall(r in 1..6)(alldifferent(cell[r, ..])); % alldifferent

%: Each column should be a permutation of 1-6.
%: Columns must not contain duplicate entries.
%: No number is allowed to show up twice in the same column.
constraint forall(c in 1..6)(alldifferent(cell[.., c])); % alldifferent

%: The cell in row 2, column 3 is given as 5.
constraint cell[2, 3] = 5; % value

%: There's a 4 in the top left corner.
constraint cell[1, 1] = 4; % value

%: r1c1 and r1c2 form a cage totalling 7.
constraint cell[1, 1] + cell[1, 2] = 7; % sum

%: Adding r3c1, r3c2 and r4c1 gives 9.
constraint cell[3, 1] + cell[3, 2] + cell[4, 1] = 9; % sum

%: r5c5 and r5c6 are consecutive digits.
constraint abs(cell[5, 5] - cell[5, 6]) = 1; % distance

%: r2c2 is double r2c3.
constraint cell[2, 2] = 2 * cell[2, 3]; % multiple

%: r6c1 holds an even digit.
constraint cell[6, 1] mod 2 = 0; % parity

%: The four corners add up to 14.
constraint cell[1, 1] + cell[1, 6] + cell[6, 1] + cell[6, 6] = 14; % sum

%: No 6s in the bottom row.
constraint forall(c in 1..6)(cell[6, c] != 6); % slice

%: The first column goes up from top to bottom.
constraint forall(r in 1..5)(cell[r, 1] < cell[r + 1, 1]); % compare

%: r4c4 can only be 1, 2 or 3.
constraint cell[4, 4] <= 3; % set

%: Multiplying r1c5 by r1c6 gives 12.
constraint cell[1, 5] * cell[1, 6] = 12; % sum

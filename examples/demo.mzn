% A small Sudoku, without its rules.
set of int: Row = 1..4;
set of int: Column = 1..4;
array[Row, Column] of var 1..4: grid;

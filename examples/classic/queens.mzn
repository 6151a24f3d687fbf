% Eight queens (CSPLib 54).
include "alldifferent.mzn";
set of int: Row = 1..8;
array[Row] of var 1..8: queen;
constraint alldifferent(queen);
constraint forall(i, j in Row where i < j)(abs(queen[i] - queen[j]) != j - i);

% A magic square (CSPLib 19).
include "alldifferent.mzn";
array[1..4, 1..4] of var 1..16: square;
constraint alldifferent([square[i, j] | i, j in 1..4]);
constraint forall(i in 1..4)(sum(j in 1..4)(square[i, j]) = 34);
constraint forall(j in 1..4)(sum(i in 1..4)(square[i, j]) = 34);
constraint sum(i in 1..4)(square[i, i]) = 34;
constraint sum(i in 1..4)(square[i, 5 - i]) = 34;

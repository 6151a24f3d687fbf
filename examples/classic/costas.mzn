% A Costas array (CSPLib 76).
include "alldifferent.mzn";
set of int: Column = 1..8;
array[Column] of var 1..8: mark;
constraint alldifferent(mark);
constraint forall(d in 1..6)(alldifferent([mark[i + d] - mark[i] | i in 1..8 - d]));

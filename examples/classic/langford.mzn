% Langford's problem (CSPLib 24): k other numbers stand between the two k's.
include "alldifferent.mzn";
set of int: Number = 1..7;
array[Number, 1..2] of var 1..14: place;
constraint alldifferent([place[k, c] | k in Number, c in 1..2]);
constraint forall(k in Number)(place[k, 2] = place[k, 1] + k + 1);

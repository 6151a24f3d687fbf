% A Golomb ruler (CSPLib 6).
include "alldifferent.mzn";
set of int: Mark = 1..6;
array[Mark] of var 0..22: at;
constraint at[1] = 0;
constraint forall(i in 1..5)(at[i] < at[i + 1]);
constraint alldifferent([at[j] - at[i] | i, j in Mark where i < j]);

include "alldifferent.mzn";
array[1..6] of var 1..48: mark;

%= mark[1] must be less than mark[2].
constraint mark[1] < mark[2];

%= The values of (the sum of mark[i] and i) (for each i from 1 to 6) must all be different.
constraint alldifferent([mark[i] + i | i in 1..6]);

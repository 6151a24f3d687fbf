array[1..5, 1..3, 1..2] of var 1..8: roster;

%= For each d from 1 to 4, each p from 1 to 2 and each q from 1 to 2, roster[d, 3, p] must not be the same as roster[d + 1, 1, q].
constraint forall(d in 1..4, p, q in 1..2)(roster[d, 3, p] != roster[d + 1, 1, q]);

include "alldifferent.mzn";
enum E = {a, 'b c'}; int: n = 3; set of int: S = 1..n union {5};
array[1..2, 1..2] of int: w = [| 1, 2 | 3, 4 |];
array[E, 1..n] of var S: g; var bool: p :: add_to_output; var 1..2: i;
predicate near(var int: x, int: y) = abs(x - y) <= 1;
constraint forall(e in E where e != a)(alldifferent(g[e, ..]) xor p);
constraint sum([g[a, k] * 2 div i | k in 1..n]) mod 3 in {0, 1} <-> not near(i, 2);
constraint count(array1d(g), w[i, 1]) >= if p then min(g) else max(1, i) endif; /* note */
solve minimize i; output ["\(i)"];

% A balanced incomplete block design (CSPLib 28).
set of int: Object = 1..7;
set of int: Block = 1..7;
array[Object, Block] of var 0..1: member;
constraint forall(o in Object)(sum(b in Block)(member[o, b]) = 3);
constraint forall(b in Block)(sum(o in Object)(member[o, b]) = 3);
constraint forall(o, p in Object where o < p)(sum(b in Block)(member[o, b] * member[p, b]) = 1);

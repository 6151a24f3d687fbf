array[1..6, 1..3] of var 1..30: slot;
predicate other_day(var int: a, var int: b) = a div 3 != b div 3;

%= The value in row 1, column 1 divided by 3 (rounded down) must not be equal to the value in row 1, column 2 divided by 3 (rounded down). (This spells out other_day.)
constraint other_day(slot[1, 1], slot[1, 2]);

% A list of eight whole numbers from 0 to 20. Model-written.
include "alldifferent.mzn";
int: n = 8;
array[1..n] of var 0..20: x;

%: The first number is 3.
constraint x[1] = 3;

%: The list is strictly increasing.
constraint forall(i in 1..n - 1)(x[i] < x[i + 1]);

%: The numbers add up to 64.
constraint sum(x) = 64;

%: No value is repeated.
constraint alldifferent(x);

%: x[2] is less than x[6].
constraint x[2] < x[6];

%: The last number is twice the first.
constraint x[n] = 2 * x[1];

%: Neighbouring numbers differ by at most 4.
constraint forall(i in 1..n - 1)(abs(x[i] - x[i + 1]) <= 4);

%: Exactly two of the numbers are zero.
constraint sum(i in 1..n)(x[i] = 0) = 2;

%: Every number is even.
constraint forall(i in 1..n)(x[i] mod 2 = 0);

%: The first three numbers sum to less than 15.
constraint x[1] + x[2] + x[3] < 15;

%: x4 plus x5 equals x7.
constraint x[4] + x[5] = x[7];

%: The largest number in the list is 18.
constraint max(x) = 18;

%: The list reads the same backwards.
constraint forall(i in 1..n)(x[i] = x[n + 1 - i]);

%: 11 appears somewhere in the list.
constraint exists(i in 1..n)(x[i] = 11);

%: No two adjacent entries are equal.
constraint forall(i in 1..n - 1)(x[i] != x[i + 1]);

%: At least three entries are greater than 10.
constraint sum(i in 1..n)(x[i] > 10) >= 3;

%: From the third on, each number is the sum of the previous two.
constraint forall(i in 3..n)(x[i] = x[i - 1] + x[i - 2]);

%: The numbers in odd positions are below 8.
constraint forall(i in 1..n where i mod 2 = 1)(x[i] < 8);

%: No number equals its own position.
constraint forall(i in 1..n)(x[i] != i);

%: The two halves of the list have the same sum.
constraint sum(i in 1..4)(x[i]) = sum(i in 5..8)(x[i]);

%: The values never go up.
constraint forall(i in 1..n - 1)(x[i] >= x[i + 1]);

%: The fifth entry is bigger than all the others.
constraint forall(i in 1..n where i != 5)(x[5] > x[i]);

%: The biggest and smallest numbers are no more than 12 apart.
constraint max(x) - min(x) <= 12;

%: Any three consecutive numbers total at most 30.
constraint forall(i in 1..n - 2)(x[i] + x[i + 1] + x[i + 2] <= 30);

solve satisfy;

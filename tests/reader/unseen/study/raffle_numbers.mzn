% Five whole numbers, A to E, in a guess-the-numbers raffle. Model-written.
include "alldifferent.mzn";
var 1..30: A;
var 1..30: B;
var 1..30: C;
var 1..30: D;
var 1..30: E;

%: A plus B equals C.
constraint A + B = C;

%: D is greater than 17.
constraint D > 17;

%: E is odd.
constraint E mod 2 = 1;

%: B is double A.
constraint B = 2 * A;

%: The sum of C, D and E is 50.
constraint C + D + E = 50;

%: D is 7 more than B.
constraint D = B + 7;

%: All five numbers are different.
constraint alldifferent([A, B, C, D, E]);

%: 2A + 3B is at most 55.
constraint 2 * A + 3 * B <= 55;

%: The product of A and E is 36.
constraint A * E = 36;

%: C is not a multiple of 4.
constraint C mod 4 != 0;

%: A and D are both even.
constraint A mod 2 = 0 /\ D mod 2 = 0;

%: C is the average of B and D.
constraint 2 * C = B + D;

%: E is the smallest of the numbers.
constraint forall(v in [A, B, C, D])(E < v);
%or
constraint forall(v in [A, B, C, D])(E <= v);

%: Subtracting E from D leaves 9.
constraint D - E = 9;

%: B and C are consecutive numbers.
constraint abs(B - C) = 1;
%or
constraint C = B + 1;

%: A and B together equal D and E together.
constraint A + B = D + E;

%: D leaves a remainder of 2 when divided by 5.
constraint D mod 5 = 2;

%: B lies strictly between 10 and 20.
constraint B > 10 /\ B < 20;

%: At least one of A and C is 12.
constraint A = 12 \/ C = 12;

%: C and E have the same parity.
constraint C mod 2 = E mod 2;

%: Five times A is less than four times E.
constraint 5 * A < 4 * E;

%: D is a multiple of A.
constraint D mod A = 0;

%: The larger of B and E is 25.
constraint max(B, E) = 25;

%: A is a single-digit number.
constraint A <= 9;

solve satisfy;

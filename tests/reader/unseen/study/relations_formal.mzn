% Nine integer variables, with rules in a formal register. Model-written.
include "alldifferent.mzn";
var 1..9: x1;
var 1..9: x2;
var 1..9: x3;
var 1..9: x4;
var 1..9: x5;
var 1..9: x6;
var 1..9: x7;
var 1..9: x8;
var 1..9: x9;

%: The variables x1 and x2 are required to take identical values.
constraint x1=x2;

%: It is not permissible for x3 to coincide with x7.
constraint x3!=x7;

%: The value assigned to x4 must be strictly smaller than that assigned to x9.
constraint x4<x9;

%: x5 is bounded above by x6.
constraint x5<=x6;

%: x8 shall strictly exceed x2.
constraint x8>x2;

%: x1 constitutes a lower bound on x6.
constraint x6>=x1;

%: The variable x7 is fixed at 4.
constraint x7=4;

%: The value 9 is excluded from the domain of x2.
constraint x2!=9;

%: The absolute difference between x3 and x5 must equal 2.
constraint abs(x3-x5)=2;

%: Assignments in which x4 and x8 lie at distance 3 are infeasible.
constraint abs(x4-x8)!=3;

%: The sum of x1, x4 and x7 is constrained to be 15.
constraint x1+x4+x7=15;

%: The total of x2, x5 and x8 must differ from 12.
constraint x2+x5+x8!=12;

%: x1, x2, x3 and x4 must be pairwise distinct.
constraint alldifferent([x1,x2,x3,x4]);

%: No discrepancy between x6 and x9 is admissible.
constraint x6=x9;

%: A disequality holds between x5 and x1.
constraint x5!=x1;

%: x2 must precede x3 in the strict numerical order.
constraint x2<x3;

%: Under no circumstances may x9 exceed x7.
constraint x9<=x7;

%: We require that x6 be greater than x4, equality being excluded.
constraint x6>x4;

%: x3 may not fall below x8.
constraint x3>=x8;

%: In every feasible solution, x5 takes the value 1.
constraint x5=1;

%: Any assignment mapping x8 to 6 is to be rejected.
constraint x8!=6;

%: x1 and x9 shall be separated by exactly five units.
constraint abs(x1-x9)=5;

%: |x2 - x6| must not be equal to 1.
constraint abs(x2-x6)!=1;

%: Taken together, x3 and x6 must amount to precisely 11.
constraint x3+x6=11;

%: It must not be the case that x7, x8 and x9 sum to 20.
constraint x7+x8+x9!=20;

%: No value may occur more than once among x5, x6, x7, x8 and x9.
constraint alldifferent([x5,x6,x7,x8,x9]);

%: A solution is valid only if x4 agrees with x5.
constraint x4=x5;

%: Equality of x2 and x9 is prohibited.
constraint x2!=x9;

%: The difference x7 minus x1 must be positive.
constraint x7>x1;

%: x8 is at most as large as x5.
constraint x8<=x5;

%: The case x4 < x2 is ruled out.
constraint x4>=x2;

%: The sole admissible value for x9 is seven.
constraint x9=7;

%: The variables x1 through x5 must sum to 25.
constraint x1+x2+x3+x4+x5=25;

%: The assignment to x2, x4, x6 and x8 must be injective.
constraint alldifferent([x2,x4,x6,x8]);

%: It is never the case that x3 is greater than or equal to x1.
constraint x3<x1;

solve satisfy;

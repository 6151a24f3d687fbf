% Nine integer variables, with rules stated through negation. Model-written.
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

%: x1 and x4 must not differ.
constraint x1=x4;

%: x2 can't be anything other than x6.
constraint x2=x6;

%: There should be no telling x3 and x9 apart.
constraint x3=x9;

%: x5 is neither more nor less than x7.
constraint x5=x7;

%: It's wrong for x8 and x1 to be unequal.
constraint x8=x1;

%: x6 never deviates from x3.
constraint x6=x3;

%: I don't want to see a mismatch between x4 and x9.
constraint x4=x9;

%: x7 and x2 aren't allowed to hold distinct values.
constraint x7=x2;

%: It won't work unless x5 matches x8.
constraint x5=x8;

%: x1 is no different from x3.
constraint x1=x3;

%: x2 and x4 can't both have the same value.
constraint x2!=x4;

%: It isn't true that x6 may equal x9.
constraint x6!=x9;

%: x3 must not fail to differ from x8.
constraint x3!=x8;

%: The difference between x5 and x1 can't be zero.
constraint x5!=x1;

%: x7 can neither equal nor exceed x4.
constraint x7<x4;

%: x9 must not reach x2, let alone pass it.
constraint x9<x2;

%: x1 isn't ever above x6.
constraint x1<=x6;

%: x8 is not to be any larger than x7.
constraint x8<=x7;

%: x4 can't be less than or equal to x3.
constraint x4>x3;

%: No solution has x2 at or below x5.
constraint x2>x5;

%: x6 is no smaller than x8.
constraint x6>=x8;

%: Nothing with x9 under x1 is acceptable.
constraint x9>=x1;

%: x3 can't be anything except 8.
constraint x3=8;

%: No value other than 2 works for x7.
constraint x7=2;

%: x5 won't ever be 4.
constraint x5!=4;

%: Not one valid answer has 9 for x1.
constraint x1!=9;

%: x2 and x8 can't be any distance apart other than 3.
constraint abs(x2-x8)=3;

%: The gap between x4 and x6 is never anything but 1.
constraint abs(x4-x6)=1;

%: x7 is neither two above nor two below x9.
constraint abs(x7-x9)!=2;

%: x1 and x2 mustn't differ by 6.
constraint abs(x1-x2)!=6;

%: The sum of x3, x4 and x5 must not stray from 12.
constraint x3+x4+x5=12;

%: No total but 9 is acceptable for x6 and x7.
constraint x6+x7=9;

%: x1, x8 and x9 don't add up to 16.
constraint x1+x8+x9!=16;

%: None of x2, x5 and x6 may share a value with another of them.
constraint alldifferent([x2,x5,x6]);

%: You won't find the same number twice in x3, x7, x8 and x9.
constraint alldifferent([x3,x7,x8,x9]);

solve satisfy;

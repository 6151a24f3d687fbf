% Nine integer variables, with rules in a casual register. Model-written.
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

%: just make x2 and x5 the same
constraint x2=x5;

%: yeah so x1 can't be whatever x8 is
constraint x1!=x8;

%: x3's gotta be smaller than x4
constraint x3<x4;

%: x6 can tie with x7 but it can't go over
constraint x6<=x7;

%: I'd want x9 bigger than x1, ok?
constraint x9>x1;

%: x4 should be x2 or more
constraint x4>=x2;

%: stick a 3 in x5
constraint x5=3;

%: anything but 8 for x7, thanks
constraint x7!=8;

%: keep x1 and x3 two apart, either way round
constraint abs(x1-x3)=2;

%: x6 and x8 shouldn't be off by exactly one
constraint abs(x6-x8)!=1;

%: x2, x3 and x9 need to come to 14
constraint x2+x3+x9=14;

%: don't let x4 plus x5 hit 10 on the nose
constraint x4+x5!=10;

%: no repeats in x1, x5, x9 pls
constraint alldifferent([x1,x5,x9]);

%: Whatever you pick for x7, use it for x3 too.
constraint x7=x3;

%: Oh, and x4 and x6 need different numbers.
constraint x4!=x6;

%: Basically x8 stays under x2.
constraint x8<x2;

%: x5 is x9 tops.
constraint x5<=x9;

%: Out of x3 and x6, x6 is the bigger one.
constraint x6>x3;

%: x1 is never less than x7, btw.
constraint x1>=x7;

%: x8? That's a 2.
constraint x8=2;

%: Nah, x3 isn't gonna be 5.
constraint x3!=5;

%: There's a gap of 4 between x2 and x7.
constraint abs(x2-x7)=4;

%: Any gap between x5 and x9 is fine except 3.
constraint abs(x5-x9)!=3;

%: Add up x6, x7 and x8 and you should get 18.
constraint x6+x7+x8=18;

%: x1, x2 and x4 can total whatever, just not 9.
constraint x1+x2+x4!=9;

%: Give x3, x4, x7 and x8 each their own number.
constraint alldifferent([x3,x4,x7,x8]);

%: x9 just copies x6.
constraint x9=x6;

%: Don't go reusing x2's number for x3.
constraint x2!=x3;

%: Make sure x7 ends up lower than x5, no ties.
constraint x7<x5;

%: x2 has to at least match x8.
constraint x2>=x8;

%: Let's go with six for x1.
constraint x1=6;

%: Skip 1 when you're picking x6.
constraint x6!=1;

%: x5 and x8 make 7 between them.
constraint x5+x8=7;

%: x4 and x1, same number, easy.
constraint x4=x1;

%: x9 is the little one compared to x4.
constraint x9<x4;

solve satisfy;

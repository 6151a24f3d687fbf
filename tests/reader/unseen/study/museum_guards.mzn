% Day and night guards at a museum, with numbered guards. Model-written.
set of int: Guard=1..7;
set of int: Day=1..14;
enum Shift={D,N,OFF};
array[Shift] of int: hours=[12,12,0];
set of Guard: Armed={1,2,5};
array[Day,Guard] of var Shift: roster;

%: 2 guards on D and 2 guards on N, every day, exactly.
constraint forall(d in Day)(count(g in Guard)(roster[d,g]=D)=2 /\ count(g in Guard)(roster[d,g]=N)=2);

%: The sequence N, OFF, D is illegal.
constraint forall(g in Guard,d in 1..12)(not(roster[d,g]=N /\ roster[d+1,g]=OFF /\ roster[d+2,g]=D));

%: a guard cannot go directly from N to D
constraint forall(g in Guard,d in 1..13)(roster[d,g]=N -> roster[d+1,g]!=D);

%: Work stretches must be 2 to 4 days long.
constraint forall(g in Guard)(forall(d in 2..13)(roster[d,g]!=OFF -> (roster[d-1,g]!=OFF \/ roster[d+1,g]!=OFF)) /\ forall(d in 1..10)(exists(e in d..d+4)(roster[e,g]=OFF)));

%: Each night shift has to include an armed guard.
constraint forall(d in Day)(exists(g in Armed)(roster[d,g]=N));

%: No more than half of a guard's shifts can be nights.
constraint forall(g in Guard)(2*count(d in Day)(roster[d,g]=N)<=count(d in Day)(roster[d,g]!=OFF));

%: 48 hour weekly limit applies to all guards.
constraint forall(g in Guard,w in 0..1)(sum(d in 7*w+1..7*w+7)(hours[roster[d,g]])<=48);

%: Guard 4 and guard 6 must never share a shift.
constraint forall(d in Day)(roster[d,4]=OFF \/ roster[d,4]!=roster[d,6]);

%~ Preferably no night shift on the Friday before a free weekend.
constraint forall(g in Guard,d in {5,12})((roster[d+1,g]=OFF /\ roster[d+2,g]=OFF) -> roster[d,g]!=N);

%: After three nights in a row, three days of rest are mandatory.
constraint forall(g in Guard,d in 1..11)(forall(e in d..d+2)(roster[e,g]=N) -> forall(e in d+3..min(14,d+5))(roster[e,g]=OFF));

%: Guard 7 starts with us on day 4 and is not available before.
constraint forall(d in 1..3)(roster[d,7]=OFF);

%~ I would like that all guards have nearly same total hours, 12 hours difference is ok but not more.
constraint forall(a,b in Guard)(sum(d in Day)(hours[roster[d,a]])-sum(d in Day)(hours[roster[d,b]])<=12);

%: Saturday and Sunday must be the same shift for a guard (or both OFF).
constraint forall(g in Guard,d in {6,13})(roster[d,g]=roster[d+1,g]);

%: everyone needs 5+ days off over the period
constraint forall(g in Guard)(count(d in Day)(roster[d,g]=OFF)>=5);

%~ Guard 2 likes nights, so give him no D shifts if you can.
constraint forall(d in Day)(roster[d,2]!=D);

%: The second week is a repeat of the first.
constraint forall(g in Guard,d in 1..7)(roster[d,g]=roster[d+7,g]);

solve satisfy;

% Each pub quiz team's opponent in each week. Model-written.
include "alldifferent.mzn";
enum Team={Crown,Anchor,Plough,Swan,Bell,Oak};
set of int: Week=1..10;
set of Team: Seeded={Crown,Swan};
array[Team,Week] of var Team: opponent;

%: A team can't play itself, obviously.
constraint forall(t in Team,w in Week)(opponent[t,w]!=t);

%: If A is playing B in a week then B is playing A.
constraint forall(a,b in Team,w in Week)(opponent[a,w]=b -> opponent[b,w]=a);

%: Everybody meets everybody else exactly twice.
constraint forall(a,b in Team where a!=b)(sum(w in Week)(opponent[a,w]=b)=2);

%: No rematches the very next week.
constraint forall(t in Team,w in 1..9)(opponent[t,w]!=opponent[t,w+1]);

%: Crown v Swan is the final week's match.
constraint opponent[Crown,10]=Swan;
%or
constraint opponent[Crown,10]=Swan /\ opponent[Swan,10]=Crown;

%: The seeded teams must not meet in the first three weeks.
constraint forall(t in Seeded,w in 1..3)(not(opponent[t,w] in Seeded));
%or
constraint forall(a,b in Seeded where a!=b)(forall(w in 1..3)(opponent[a,w]!=b));

%: In weeks 1-5 each team faces five different opponents.
constraint forall(t in Team)(alldifferent([opponent[t,w] | w in 1..5]));

%: Nobody should get seeded opponents two weeks on the trot.
constraint forall(t in Team,w in 1..9)(not(opponent[t,w] in Seeded /\ opponent[t,w+1] in Seeded));

%~ The Oak are new and would prefer not to open against a seeded side.
constraint not(opponent[Oak,1] in Seeded);

%: The second half repeats the first, so week 6 is the same as week 1 and so on.
constraint forall(t in Team,w in 1..5)(opponent[t,w+5]=opponent[t,w]);

%: Bell cant play Plough in wk 4 or wk 7
constraint opponent[Bell,4]!=Plough /\ opponent[Bell,7]!=Plough;

%: Anchor must have played the Bell by week 3 at the latest.
constraint exists(w in 1..3)(opponent[Anchor,w]=Bell);

%~ Would be nice to have the Plough-Anchor derby in week 5.
constraint opponent[Plough,5]=Anchor;

%: In week 2 the Swan play either Oak or Bell.
constraint opponent[Swan,2] in {Oak,Bell};

%: There must be three clear weeks or more before the same two teams meet again.
constraint forall(t in Team)(forall(v,w in Week where w>v /\ w<=v+3)(opponent[t,v]!=opponent[t,w]));

solve satisfy;

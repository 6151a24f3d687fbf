% Who hosts whom in each week of a pub darts league. Model-written.
enum Pub={Anchor,Bell,Crown,Dolphin,Fox};
set of int: Week=1..10;
set of Pub: Village={Dolphin,Fox};
array[Pub,Pub,Week] of var bool: hosts;

%: A pub never plays itself.
constraint forall(p in Pub,w in Week)(not hosts[p,p,w]);

%: Each pub hosts each of the others exactly once.
constraint forall(a,b in Pub where a!=b)(sum(w in Week)(hosts[a,b,w])=1);

%: One match per pub per week at most, whether home or away.
constraint forall(p in Pub,w in Week)(sum(q in Pub where q!=p)(hosts[p,q,w]+hosts[q,p,w])<=1);

%: There's two matches on every week.
constraint forall(w in Week)(sum(a,b in Pub)(hosts[a,b,w])=2);

%: Nobody gets a bye two weeks on the bounce.
constraint forall(p in Pub,w in 1..9)(exists(q in Pub,k in w..w+1)(hosts[p,q,k] \/ hosts[q,p,k]));

%: The Crown has its quiz in weeks 2 and 7 and can't host.
constraint forall(q in Pub,w in {2,7})(not hosts[Crown,q,w]);

%: Same two pubs can't meet in back to back weeks.
constraint forall(a,b in Pub,w in 1..9 where a<b)(not((hosts[a,b,w] \/ hosts[b,a,w]) /\ (hosts[a,b,w+1] \/ hosts[b,a,w+1])));

%~ Landlords don't like going more than three weeks without a home match.
constraint forall(p in Pub,w in 1..7)(exists(q in Pub,k in w..w+3)(hosts[p,q,k]));

%: Season opens with the Anchor at home to the Bell.
constraint hosts[Anchor,Bell,1];

%: Max two home matches in a row.
constraint forall(p in Pub,w in 1..8)(exists(k in w..w+2)(forall(q in Pub)(not hosts[p,q,k])));

%: Every pair must have met once by the end of week 5.
constraint forall(a,b in Pub where a<b)(exists(w in 1..5)(hosts[a,b,w] \/ hosts[b,a,w]));
%or
constraint forall(a,b in Pub where a<b)(sum(w in 1..5)(hosts[a,b,w]+hosts[b,a,w])=1);

%~ Best if the village pubs don't host in the last two weeks as the roads get icy.
constraint forall(p in Village,q in Pub,w in 9..10)(not hosts[p,q,w]);

%: The Fox can't raise a team in week 4 so give them the bye.
constraint forall(q in Pub)(not hosts[Fox,q,4] /\ not hosts[q,Fox,4]);

%: Whenever the Bell is at home the Anchor must be playing away.
constraint forall(w in Week)(exists(q in Pub)(hosts[Bell,q,w]) -> exists(q in Pub)(hosts[q,Anchor,w]));

%: All pubs need a home match within the first three weeks.
constraint forall(p in Pub)(exists(q in Pub,w in 1..3)(hosts[p,q,w]));

%~ The Dolphin would prefer to host the Fox in week 8.
constraint hosts[Dolphin,Fox,8];

solve satisfy;

% A double round robin for six football clubs. Model-written.
enum Team={Albion,Borough,City,Dynamo,Eagles,Forest};
set of int: Round=1..10;
enum Venue={home,away};
set of Team: Top={City,Dynamo};
array[Team,Round] of var Team: opponent;
array[Team,Round] of var Venue: venue;

%: A team can't be drawn against itself.
constraint forall(t in Team,r in Round)(opponent[t,r]!=t);

%: If A plays B in a round then B plays A in that round.
constraint forall(a,b in Team,r in Round)(opponent[a,r]=b -> opponent[b,r]=a);

%: In each match one side is at home and the other is away.
constraint forall(a,b in Team,r in Round where a!=b)(opponent[a,r]=b -> venue[a,r]!=venue[b,r]);

%: Everyone plays everyone twice, once home and once away.
constraint forall(a,b in Team,v in Venue where a!=b)(sum(r in Round)(opponent[a,r]=b /\ venue[a,r]=v)=1);

%: No club shall have three successive away fixtures.
constraint forall(t in Team,r in 1..8)(exists(k in r..r+2)(venue[t,k]=home));

%: Albion and Borough share a pitch so can't both be at home the same round.
constraint forall(r in Round)(not(venue[Albion,r]=home /\ venue[Borough,r]=home));

%: The second half of the season mirrors the first, same opponents in the same order with venues swapped.
constraint forall(t in Team,r in 1..5)(opponent[t,r+5]=opponent[t,r] /\ venue[t,r+5]!=venue[t,r]);

%~ As far as possible teams should alternate home and away.
constraint forall(t in Team,r in 1..9)(venue[t,r]!=venue[t,r+1]);

%: Forest's ground is used for cricket until round 3, so they're away for the first two.
constraint forall(r in 1..2)(venue[Forest,r]=away);

%: If you open the season at home you finish it away.
constraint forall(t in Team)(venue[t,1]=home -> venue[t,10]=away);

%: Nobody should face top teams in two consecutive rounds.
constraint forall(t in Team,r in 1..9)(not(opponent[t,r] in Top /\ opponent[t,r+1] in Top));

%~ We'd like City v Dynamo on the last day.
constraint opponent[City,10]=Dynamo;
%or
constraint opponent[City,10]=Dynamo /\ venue[City,10]=home;

%: There must be at least 3 other rounds between a fixture and its return.
constraint forall(t in Team,r,k in Round where r<k /\ k-r<=3)(opponent[t,r]!=opponent[t,k]);

%: each team has 5 home games
constraint forall(t in Team)(sum(r in Round)(venue[t,r]=home)=5);

%~ Eagles have requested a home game in round 6 for their centenary.
constraint venue[Eagles,6]=home;

%: The top teams don't meet in the first three rounds.
constraint forall(t in Top,r in 1..3)(not(opponent[t,r] in Top));

solve satisfy;

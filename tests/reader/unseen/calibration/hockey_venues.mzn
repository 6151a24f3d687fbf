% Home, away and bye rounds in a hockey league. Model-written.
enum Team={Otters,Herons,Badgers,Kestrels,Stags,Wolves,Pikes};
set of int: Round=1..14;
enum Venue={home,away,bye};
set of Team: Northern={Otters,Stags,Pikes};
array[Team,Round] of var Venue: plays;

%: Exactly one team has a bye in each round.
constraint forall(r in Round)(sum(t in Team)(plays[t,r]=bye)=1);

%: Every club gets six home games.
constraint forall(t in Team)(sum(r in Round)(plays[t,r]=home)=6);

%: No side shall play three successive away fixtures in consecutive rounds.
constraint forall(t in Team,r in 1..12)(sum(k in r..r+2)(plays[t,k]=away)<=2);

%: Otters and Herons share a pitch so they can't both be at home.
constraint forall(r in Round)(not(plays[Otters,r]=home /\ plays[Herons,r]=home));

%: Badgers' ground is being resurfaced, no home games rounds 1 to 3
constraint forall(r in 1..3)(plays[Badgers,r]!=home);

%: If you're away in round 1 you must be home in round 2.
constraint forall(t in Team)(plays[t,1]=away -> plays[t,2]=home);

%~ Stags have asked to finish the season at home if at all possible.
constraint plays[Stags,14]=home;

%: A team's byes must be at least five rounds apart.
constraint forall(t in Team)(forall(r,k in Round where k>r /\ k<r+5)(not(plays[t,r]=bye /\ plays[t,k]=bye)));

%: at least one northern club at home every round
constraint forall(r in Round)(exists(t in Northern)(plays[t,r]=home));

%: In each round the number of home teams equals the number of away teams.
constraint forall(r in Round)(sum(t in Team)(plays[t,r]=home)=sum(t in Team)(plays[t,r]=away));

%: Wolves take their bye in round 6 (tour)
constraint plays[Wolves,6]=bye;

%~ We'd rather teams didn't go away straight after a bye.
constraint forall(t in Team,r in 1..13)(plays[t,r]=bye -> plays[t,r+1]!=away);

%: Whenever Pikes are home, Kestrels are away.
constraint forall(r in Round)(plays[Pikes,r]=home -> plays[Kestrels,r]=away);

%: Each team has at least 2 home matches in any 5 rounds on the bounce.
constraint forall(t in Team,r in 1..10)(sum(k in r..r+4)(plays[t,k]=home)>=2);

%: Kestrels can't sit out the first or the last round.
constraint plays[Kestrels,1]!=bye /\ plays[Kestrels,14]!=bye;

solve satisfy;

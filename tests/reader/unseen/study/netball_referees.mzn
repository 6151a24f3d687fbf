% Referees for the courts at a one-day netball tournament. Model-written.
include "alldifferent.mzn";
enum Referee={Val,Wyn,Yvonne,Zara,Ash,Bron,Cass};
set of int: Round=1..8;
set of int: Court=1..3;
array[Referee] of int: level=[3,3,2,2,1,1,2];
set of Referee: Junior={Ash,Bron};
array[Round,Court] of var Referee: ref;

%: A ref can only be on one court in a round.
constraint forall(r in Round)(alldifferent(c in Court)(ref[r,c]));

%: After two games in a row a referee must sit the next one out.
constraint forall(p in Referee,r in 1..6)(exists(k in r..r+2)(forall(c in Court)(ref[k,c]!=p)));

%: Court 1 games need level 2 or higher.
constraint forall(r in Round)(level[ref[r,1]]>=2);

%: Juniors do no more than three games each.
constraint forall(p in Junior)(sum(r in Round,c in Court)(ref[r,c]=p)<=3);

%~ They're paid per game so please even out the games between refs.
constraint forall(a,b in Referee)(sum(r in Round,c in Court)(ref[r,c]=a)-sum(r in Round,c in Court)(ref[r,c]=b)<=1);

%: The final (round 8, court 1) goes to Val or Wyn.
constraint ref[8,1] in {Val,Wyn};

%: Zara has to leave after round 5.
constraint forall(r in 6..8,c in Court)(ref[r,c]!=Zara);

%: Whenever a junior is reffing, a level 3 must be free that round to watch.
constraint forall(r in Round)(exists(c in Court)(ref[r,c] in Junior) -> exists(p in Referee where level[p]=3)(forall(c in Court)(ref[r,c]!=p)));

%~ Refs doing consecutive rounds should ideally stay on the same court.
constraint forall(r in 1..7,a,b in Court where a!=b)(ref[r,a]!=ref[r+1,b]);

%: Nobody sits around for more than 3 rounds in a row.
constraint forall(p in Referee,r in 1..5)(exists(k in r..r+3,c in Court)(ref[k,c]=p));

%: Cass's daughter is playing on court 2 all day, conflict of interest, keep her off it.
constraint forall(r in Round)(ref[r,2]!=Cass);

%: If you ref the first round you don't have to stay for the last.
constraint forall(a,b in Court)(ref[1,a]!=ref[8,b]);

%: Court 3 is outdoors - max twice per referee.
constraint forall(p in Referee)(sum(r in Round)(ref[r,3]=p)<=2);

%~ Yvonne would like round 4 off to eat.
constraint forall(c in Court)(ref[4,c]!=Yvonne);

%: Ash and Bron share a whistle (yes really) so not in the same round.
constraint forall(r in Round)(not(exists(c in Court)(ref[r,c]=Ash) /\ exists(c in Court)(ref[r,c]=Bron)));

%: Each referee is guaranteed at least 2 games.
constraint forall(p in Referee)(sum(r in Round,c in Court)(ref[r,c]=p)>=2);

solve satisfy;

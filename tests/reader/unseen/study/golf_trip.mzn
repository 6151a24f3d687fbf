% Groups for each round of a golf trip. Model-written.
include "alldifferent.mzn";
enum Player={Kev,Lars,Mick,Nige,Omar,Pat,Rory,Stu};
set of int: Round=1..4;
set of int: Group=1..3;
array[Player] of int: handicap=[6,12,24,18,9,28,4,15];
set of Player: Beginner={Mick,Pat};
array[Player,Round] of var Group: plays_in;

%: We go out in twos and threes, so each group has 2 or 3 players every round.
constraint forall(r in Round,g in Group)(sum(p in Player)(plays_in[p,r]=g) in 2..3);

%: No two guys should be paired up more than twice over the trip.
constraint forall(a,b in Player where a<b)(sum(r in Round)(plays_in[a,r]=plays_in[b,r])<=2);

%~ In a perfect world everyone plays with everyone else at least once.
constraint forall(a,b in Player where a<b)(exists(r in Round)(plays_in[a,r]=plays_in[b,r]));

%: You don't play with the same person in consecutive rounds.
constraint forall(a,b in Player,r in 1..3 where a<b)(not(plays_in[a,r]=plays_in[b,r] /\ plays_in[a,r+1]=plays_in[b,r+1]));

%: The beginners are never in the same group.
constraint forall(r in Round)(alldifferent(p in Beginner)(plays_in[p,r]));

%: Kev and Rory want a head to head in the final round so they're together for that.
constraint plays_in[Kev,4]=plays_in[Rory,4];

%: Nige is painfully slow, never put him in group 1.
constraint forall(r in Round)(plays_in[Nige,r]!=1);

%: Combined handicap of a group can't exceed 55.
constraint forall(r in Round,g in Group)(sum(p in Player)(handicap[p]*(plays_in[p,r]=g))<=55);

%~ Preferably each group has someone with a handicap below 10.
constraint forall(r in Round,g in Group)(exists(p in Player where handicap[p]<10)(plays_in[p,r]=g));

%: Nobody is in the last group more than twice.
constraint forall(p in Player)(sum(r in Round)(plays_in[p,r]=3)<=2);

%: Stu has a flight to catch so he's in group 1 for round 4.
constraint plays_in[Stu,4]=1;

%: Lars and Omar play together exactly once.
constraint sum(r in Round)(plays_in[Lars,r]=plays_in[Omar,r])=1;

%: everybody gets a go in the first group
constraint forall(p in Player)(exists(r in Round)(plays_in[p,r]=1));

%~ Pat would like to be with Lars for the first two rounds.
constraint forall(r in 1..2)(plays_in[Pat,r]=plays_in[Lars,r]);

%: A player can only be stuck in a group of two once.
constraint forall(p in Player)(sum(r in Round)(sum(q in Player)(plays_in[q,r]=plays_in[p,r])=2)<=1);

%: Mick always tees off in an earlier group than Nige.
constraint forall(r in Round)(plays_in[Mick,r]<plays_in[Nige,r]);

solve satisfy;

% A squash box league: each player's opponent and court in each round. Model-written.
enum Player = {Anil, Brita, Carlos, Dina, Ewan, Fleur};
set of int: Round = 1..5;
set of int: Court = 1..3;
set of Player: Seeded = {Anil, Dina};
set of Player: Beginner = {Ewan, Fleur};
array[Player, Round] of var Player: opponent;
array[Player, Round] of var Court: court;

%: Everybody plays everybody else once.
constraint forall(a, b in Player where a != b)(sum(r in Round)(opponent[a,r] = b) = 1);

%: no rematches
constraint forall(p in Player, r, s in Round where r < s)(opponent[p,r] != opponent[p,s]);

%: A player and his opponent are obviously on the same court.
constraint forall(a, b in Player, r in Round)(opponent[a,r] = b -> court[a,r] = court[b,r]);

%: Each court has exactly two players in each round.
constraint forall(c in Court, r in Round)(sum(p in Player)(court[p,r] = c) = 2);

%: No player should be on the same court more than twice.
constraint forall(p in Player, c in Court)(sum(r in Round)(court[p,r] = c) <= 2);

%: Seeded players only meet each other in the last round.
constraint forall(a, b in Seeded, r in 1..4 where a != b)(opponent[a,r] != b);
%or
constraint forall(a, b in Seeded, r in Round where a != b)(opponent[a,r] = b <-> r = 5);

%: A beginner must not get a seeded opponent in round 1.
constraint forall(p in Beginner)(not (opponent[p,1] in Seeded));

%: Each player has to play on every court at least once.
constraint forall(p in Player, c in Court)(exists(r in Round)(court[p,r] = c));

%~ Players should not stay on the same court for two consecutive rounds if it can be avoided.
constraint forall(p in Player, r in 1..4)(court[p,r] != court[p,r+1]);

%: Brita plays Carlos in round 2 or 3.
constraint opponent[Brita,2] = Carlos \/ opponent[Brita,3] = Carlos;

%: Anil against Dina has to be on court 1.
constraint forall(r in Round)(opponent[Anil,r] = Dina -> court[Anil,r] = 1);
%or
constraint forall(r in Round)(opponent[Anil,r] = Dina -> (court[Anil,r] = 1 /\ court[Dina,r] = 1));

%: Nobody can be drawn against themselves.
constraint forall(p in Player, r in Round)(opponent[p,r] != p);

%~ Everyone should get about the same number of matches on court 1.
constraint forall(a, b in Player)(sum(r in Round)(court[a,r] = 1) - sum(r in Round)(court[b,r] = 1) <= 1);

%: Fleur must play Ewan before she plays Anil.
constraint forall(r in Round)(opponent[Fleur,r] = Anil -> exists(s in Round where s < r)(opponent[Fleur,s] = Ewan));
%or
constraint forall(r, s in Round)((opponent[Fleur,r] = Anil /\ opponent[Fleur,s] = Ewan) -> s < r);
%or
constraint exists(r, s in Round where s < r)(opponent[Fleur,s] = Ewan /\ opponent[Fleur,r] = Anil);

%~ Carlos prefers not to play on court 3.
constraint forall(r in Round)(court[Carlos,r] != 3);

solve satisfy;

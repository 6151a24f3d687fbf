% A six-team double round robin, with opponents and venues. Model-written.
enum Team = {Rovers, United, Athletic, Wanderers, City, Albion};
set of int: Round = 1..10;
enum Venue = {home, away};
set of Team: Top = {United, City};
array[Team, Round] of var Team: opponent;
array[Team, Round] of var Venue: venue;

%: A team cannot play against itself.
constraint forall(t in Team, r in Round)(opponent[t,r] != t);

%: Each team plays every other team exactly twice.
constraint forall(a, b in Team where a != b)(sum(r in Round)(opponent[a,r] = b) = 2);

%: If team A plays team B in a round, then B plays A in that round.
constraint forall(a, b in Team, r in Round)(opponent[a,r] = b -> opponent[b,r] = a);

%: In every match one team is home and the other is away.
constraint forall(a, b in Team, r in Round where a != b)(opponent[a,r] = b -> venue[a,r] != venue[b,r]);
%or
constraint forall(a, b in Team, r in Round)(opponent[a,r] = b -> venue[a,r] != venue[b,r]);

%: No team has more than 2 home or 2 away games in a row.
constraint forall(t in Team, v in Venue)(forall(i in Round where i + 2 <= card(Round))(exists(j in Round where j >= i /\ j <= i + 2)(not (venue[t,j] = v))));

%: Every team gets 5 home games and 5 away games.
constraint forall(t in Team)(sum(r in Round)(venue[t,r] = home) = 5 /\ sum(r in Round)(venue[t,r] = away) = 5);

%: Rovers and Albion share a stadium, so they can't both be at home in the same round.
constraint forall(r in Round)(not (venue[Rovers,r] = home /\ venue[Albion,r] = home));

%: Teams shouldn't meet the same opponent in back to back rounds.
constraint forall(t in Team, r in 1..9)(opponent[t,r] != opponent[t,r+1]);

%: The second half of the season repeats the first half with home and away swapped.
constraint forall(t in Team, r in 1..5)(opponent[t,r+5] = opponent[t,r] /\ venue[t,r+5] != venue[t,r]);

%: United vs City must not be in the first 2 rounds.
constraint forall(r in 1..2)(opponent[United,r] != City);
%or
constraint forall(r in 1..2)(opponent[United,r] != City /\ opponent[City,r] != United);

%: A team that starts the season at home finishes it away.
constraint forall(t in Team)(venue[t,1] = home -> venue[t,10] = away);

%~ Home and away should alternate as much as possible.
constraint forall(t in Team, r in 1..9)(venue[t,r] != venue[t,r+1]);

%: No team should face top teams in two consecutive rounds.
constraint forall(t in Team, r in 1..9)(not (opponent[t,r] in Top /\ opponent[t,r+1] in Top));

%: Athletic's pitch is unavailable in rounds 3 and 4.
constraint forall(r in 3..4)(venue[Athletic,r] = away);

%~ Wanderers asked for a home game in the final round.
constraint venue[Wanderers,10] = home;

solve satisfy;

% Fixtures of a four-team hockey league: whether a home team hosts an away team in a round. Model-written.
enum Team = {Otters, Kestrels, Badgers, Foxes};
set of int: Round = 1..6;
array[Round, Team, Team] of var bool: hosts; % round, home team, away team

constraint forall(r in Round, t in Team)(not hosts[r,t,t]);

%: Every team plays exactly one game per round.
constraint forall(r in Round, t in Team)(sum(u in Team where u != t)(hosts[r,t,u] + hosts[r,u,t]) = 1);
%: Each team hosts each other team once.
constraint forall(t, u in Team where t != u)(sum(r in Round)(hosts[r,t,u]) = 1);
%: No team has three home games in a row.
constraint forall(t in Team, r in 1..4)(not forall(q in r..r+2)(exists(u in Team)(hosts[q,t,u])));
%: max 2 consecutive away matches
constraint forall(t in Team, r in 1..4)(not forall(q in r..r+2)(exists(u in Team)(hosts[q,u,t])));
%: The same two teams can't meet in consecutive rounds.
constraint forall(t, u in Team, r in 1..5 where t < u)(not ((hosts[r,t,u] \/ hosts[r,u,t]) /\ (hosts[r+1,t,u] \/ hosts[r+1,u,t])));
%: Otters and Badgers share a pitch, so they can't both be at home in the same round.
constraint forall(r in Round)(not (exists(u in Team)(hosts[r,Otters,u]) /\ exists(u in Team)(hosts[r,Badgers,u])));
%: Everyone plays everyone once in the first three rounds.
constraint forall(t, u in Team where t < u)(sum(r in 1..3)(hosts[r,t,u] + hosts[r,u,t]) = 1);
%: The Foxes' ground is unavailable in round 2.
constraint forall(u in Team)(not hosts[2,Foxes,u]);
%: The derby between Kestrels and Foxes has to be played in the last round.
constraint hosts[6,Kestrels,Foxes] \/ hosts[6,Foxes,Kestrels];
%: A team that starts the season away must finish it at home.
constraint forall(t in Team)(exists(u in Team)(hosts[1,u,t]) -> exists(u in Team)(hosts[6,t,u]));
%~ Teams should alternate home and away as much as possible.
constraint forall(t in Team, r in 1..5)(not (exists(u in Team)(hosts[r,t,u]) /\ exists(u in Team)(hosts[r+1,t,u])) /\ not (exists(u in Team)(hosts[r,u,t]) /\ exists(u in Team)(hosts[r+1,u,t])));
%~ The Badgers have requested a home game in round 4 if it's doable.
constraint exists(u in Team)(hosts[4,Badgers,u]);
%: Every team gets 3 home games.
constraint forall(t in Team)(sum(r in Round, u in Team)(hosts[r,t,u]) = 3);
%: Otters must not play Kestrels before round 3.
constraint forall(r in 1..2)(not hosts[r,Otters,Kestrels] /\ not hosts[r,Kestrels,Otters]);
%: Each team needs at least one home match in the first two rounds.
constraint forall(t in Team)(exists(r in 1..2, u in Team)(hosts[r,t,u]));

solve satisfy;

% Five pub quiz teams; each array gives the points scored by a team, a captain's team or a best round's team. Model-written.
include "alldifferent.mzn";
set of int: Points = {42, 46, 50, 54, 58};
enum Team = {Boffins, Dodos, Magpies, Stragglers, Wizards};
enum Captain = {Arlo, Denise, Kit, Moira, Sanjay};
enum Topic = {films, geography, music, science, sport};
array[Team] of var Points: team;
array[Captain] of var Points: captain;
array[Topic] of var Points: best_round;

constraint alldifferent(team);
constraint alldifferent(captain);
constraint alldifferent(best_round);

%: The Magpies scored 8 fewer points than Moira's team.
constraint team[Magpies] = captain[Moira] - 8;
%: The team that did best on geography finished with more points than the Dodos.
constraint best_round[geography] > team[Dodos];
%: Of the Wizards and the team led by Kit, one scored 50 points and the other shone in the music round.
constraint (team[Wizards] = 50 /\ captain[Kit] = best_round[music]) \/ (captain[Kit] = 50 /\ team[Wizards] = best_round[music]);
%or
constraint ((team[Wizards] = 50 /\ captain[Kit] = best_round[music]) \/ (captain[Kit] = 50 /\ team[Wizards] = best_round[music])) /\ team[Wizards] != captain[Kit];
%: Sanjay captained either the Boffins or the team whose best round was films.
constraint captain[Sanjay] = team[Boffins] \/ captain[Sanjay] = best_round[films];
%or
constraint captain[Sanjay] = team[Boffins] xor captain[Sanjay] = best_round[films];
%: Despite their name, the Stragglers didn't get the lowest score.
constraint team[Stragglers] != 42;
%: Arlo's team was neither the one with 54 points nor the one that was strongest on sport.
constraint captain[Arlo] != 54 /\ captain[Arlo] != best_round[sport];
%or
constraint captain[Arlo] != 54 /\ captain[Arlo] != best_round[sport] /\ best_round[sport] != 54;
%: The five teams were the Dodos, Denise's team, the science experts, the team on 46 points and the team on 58.
constraint alldifferent([team[Dodos], captain[Denise], best_round[science], 46, 58]);
%: Denise's side beat the Boffins by 4 points.
constraint captain[Denise] = team[Boffins] + 4;
%: The team with 42 points was at its best on sport.
constraint best_round[sport] = 42;
%: Between them, Kit's team and the Magpies scored exactly 100 points.
constraint captain[Kit] + team[Magpies] = 100;

solve satisfy;

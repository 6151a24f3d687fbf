% Breakout groups for the rounds of a training workshop. Model-written.
enum Participant = {Alma, Bashir, Corin, Daria, Emeka, Freya, Goran, Hana};
set of int: Round = 1..3;
enum Group = {Red, Green, Blue};
set of Participant: Manager = {Alma, Emeka, Goran};
set of Participant: Newcomer = {Corin, Hana};
array[Participant] of int: experience = [9, 4, 0, 5, 12, 3, 7, 1];
array[Round, Participant] of var Group: group;

%: Groups have two or three people in every round.
constraint forall(r in Round, g in Group)(sum(p in Participant)(group[r,p] = g) in {2,3});
%: No two people should be in a group together more than once.
constraint forall(a, b in Participant where a < b)(sum(r in Round)(group[r,a] = group[r,b]) <= 1);
%: Each group gets exactly one manager.
constraint forall(r in Round, g in Group)(sum(p in Manager)(group[r,p] = g) = 1);
%: The newcomers are never put in the same group.
constraint forall(r in Round)(group[r,Corin] != group[r,Hana]);
%: Nobody stays in the same group two rounds running.
constraint forall(p in Participant, r in 1..2)(group[r,p] != group[r+1,p]);
%: Bashir has to meet Emeka at least once.
constraint exists(r in Round)(group[r,Bashir] = group[r,Emeka]);
%: In the first round Hana is with Alma.
constraint group[1,Hana] = group[1,Alma];
%: Blue meets upstairs and Daria can't do stairs, so she's never in Blue.
constraint forall(r in Round)(group[r,Daria] != Blue);
%: the experience in each group must add up to 8 or more
constraint forall(r in Round, g in Group)(sum(p in Participant)(experience[p] * (group[r,p] = g)) >= 8);
%~ If possible everybody should get a turn in the Green group.
constraint forall(p in Participant)(exists(r in Round)(group[r,p] = Green));
%: Goran leads Red in the final round, so he has to be in it.
constraint group[3,Goran] = Red;
%~ I'd prefer to keep Freya and Bashir apart.
constraint forall(r in Round)(group[r,Freya] != group[r,Bashir]);
%: People who were together in round 1 must be split up in round 2.
constraint forall(a, b in Participant where a < b)(group[1,a] = group[1,b] -> group[2,a] != group[2,b]);
%: Every newcomer should meet every manager at some point.
constraint forall(n in Newcomer, m in Manager)(exists(r in Round)(group[r,n] = group[r,m]));
%: Red is never bigger than Green.
constraint forall(r in Round)(sum(p in Participant)(group[r,p] = Red) <= sum(p in Participant)(group[r,p] = Green));

solve satisfy;

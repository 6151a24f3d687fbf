% Which hockey club hosts which in each week. Model-written.
enum Club = {Ashby, Brigg, Crewe, Derby};
set of int: Week = 1..8;
array[Club, Club, Week] of var bool: hosts;

%: A club never hosts itself.
constraint forall(a in Club, w in Week)(not hosts[a,a,w]);

%: Each club plays at most one match per week.
constraint forall(a in Club, w in Week)(sum(b in Club where b != a)(hosts[a,b,w] + hosts[b,a,w]) <= 1);
%or
constraint forall(a in Club, w in Week)(sum(b in Club)(hosts[a,b,w] + hosts[b,a,w]) <= 1);

%: Every pair of clubs meets once at home and once away.
constraint forall(a, b in Club where a != b)(sum(w in Week)(hosts[a,b,w]) = 1);

%: No games in week 5 because of the holidays.
constraint forall(a, b in Club)(not hosts[a,b,5]);
%or
constraint forall(a, b in Club where a != b)(not hosts[a,b,5]);

%: The return match can't be in the week right after the first match.
constraint forall(a, b in Club, w in 1..7 where a != b)(not (hosts[a,b,w] /\ hosts[b,a,w+1]));

%: We only have umpires for 2 matches a week.
constraint forall(w in Week)(sum(a, b in Club)(hosts[a,b,w]) <= 2);
%or
constraint forall(w in Week)(sum(a, b in Club where a != b)(hosts[a,b,w]) <= 2);

%: No club plays away three weeks running.
constraint forall(a in Club)(forall(i in Week where i + 2 <= card(Week))(exists(j in Week where j >= i /\ j <= i + 2)(not (exists(b in Club where b != a)(hosts[b,a,j])))));
%or
constraint forall(a in Club)(forall(i in Week where i + 2 <= card(Week))(exists(j in Week where j >= i /\ j <= i + 2)(not (exists(b in Club)(hosts[b,a,j])))));

%: Ashby host Derby in week 1.
constraint hosts[Ashby,Derby,1];

%: Brigg can't play at home in weeks 2 and 3.
constraint forall(b in Club, w in 2..3)(not hosts[Brigg,b,w]);
%or
constraint forall(b in Club, w in 2..3 where b != Brigg)(not hosts[Brigg,b,w]);

%: All clubs must play in the last week.
constraint forall(a in Club)(exists(b in Club where b != a)(hosts[a,b,8] \/ hosts[b,a,8]));
%or
constraint forall(a in Club)(exists(b in Club)(hosts[a,b,8] \/ hosts[b,a,8]));

%~ A club should preferably not go two weeks in a row without a match.
constraint forall(a in Club, v in 1..7)(exists(w in v..v+1, b in Club where b != a)(hosts[a,b,w] \/ hosts[b,a,w]));
%or
constraint forall(a in Club, v in 1..7)(exists(w in v..v+1, b in Club)(hosts[a,b,w] \/ hosts[b,a,w]));

%: Each club has at least one home match in the first three weeks.
constraint forall(a in Club)(exists(w in 1..3, b in Club where b != a)(hosts[a,b,w]));
%or
constraint forall(a in Club)(exists(w in 1..3, b in Club)(hosts[a,b,w]));

%: Crewe and Derby can't both host in the same week.
constraint forall(w in Week)(not (exists(b in Club)(hosts[Crewe,b,w]) /\ exists(b in Club)(hosts[Derby,b,w])));
%or
constraint forall(w in Week)(not (exists(b in Club where b != Crewe)(hosts[Crewe,b,w]) /\ exists(b in Club where b != Derby)(hosts[Derby,b,w])));

%~ Crewe would rather not travel to Ashby before week 4.
constraint forall(w in 1..3)(not hosts[Ashby,Crewe,w]);

%: The same two clubs don't meet twice in the first 4 weeks.
constraint forall(a, b in Club where a < b)(sum(w in 1..4)(hosts[a,b,w] + hosts[b,a,w]) <= 1);
%or
constraint forall(a, b in Club where a < b)(sum(w in 1..4)(hosts[a,b,w] \/ hosts[b,a,w]) <= 1);

solve satisfy;

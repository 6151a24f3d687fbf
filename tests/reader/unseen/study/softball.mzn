% Each softball team's weekly time slot or bye. Model-written.
enum Team = {Bears, Comets, Dragons, Eagles, Foxes};
set of int: Week = 1..10;
enum Slot = {early, late, bye};
set of Team: Youth = {Comets, Foxes};
array[Team, Week] of var Slot: slot;

%: Exactly one team has a bye each week.
constraint forall(w in Week)(sum(t in Team)(slot[t,w] = bye) = 1);

%: Each team plays 8 games in the season.
constraint forall(t in Team)(sum(w in Week)(slot[t,w] != bye) = 8);

%: No team gets byes in consecutive weeks.
constraint forall(t in Team, w in 1..9)(not (slot[t,w] = bye /\ slot[t,w+1] = bye));

%: There are two teams in the early slot and two in the late slot every week.
constraint forall(w in Week, s in {early,late})(sum(t in Team)(slot[t,w] = s) = 2);

%~ Late games should be shared evenly, nobody likes them.
constraint forall(a, b in Team)(sum(w in Week)(slot[a,w] = late) - sum(w in Week)(slot[b,w] = late) <= 1);

%: A team can't have the late slot 3 weeks in a row.
constraint forall(t in Team)(forall(i in Week where i + 2 <= card(Week))(exists(j in Week where j >= i /\ j <= i + 2)(not (slot[t,j] = late))));

%: Youth teams play at most 2 late games.
constraint forall(t in Youth)(sum(w in Week)(slot[t,w] = late) <= 2);

%: Bears and Eagles have the same coach and can't play in the same time slot.
constraint forall(w in Week, s in {early,late})(not (slot[Bears,w] = s /\ slot[Eagles,w] = s));

%: Dragons need their bye in week 6.
constraint slot[Dragons,6] = bye;

%: Every team has one bye in weeks 1-5 and one in weeks 6-10.
constraint forall(t in Team)(sum(w in 1..5)(slot[t,w] = bye) = 1 /\ sum(w in 6..10)(slot[t,w] = bye) = 1);

%: A team's byes must be at least 4 weeks apart.
constraint forall(t in Team, w, x in Week where x > w /\ x < w + 4)(not (slot[t,w] = bye /\ slot[t,x] = bye));
%or
constraint forall(t in Team, w, x in Week where x > w /\ x <= w + 4)(not (slot[t,w] = bye /\ slot[t,x] = bye));

%~ The Foxes would prefer not to have a bye in the opening week.
constraint slot[Foxes,1] != bye;

%: For each team the number of early and late games can differ by 2 at most.
constraint forall(t in Team)(abs(sum(w in Week)(slot[t,w] = early) - sum(w in Week)(slot[t,w] = late)) <= 2);

%~ Ideally a team coming off a bye plays early.
constraint forall(t in Team, w in 1..9)(slot[t,w] = bye -> slot[t,w+1] = early);

%: Comets can't play late before week 4.
constraint forall(w in 1..3)(slot[Comets,w] != late);

solve satisfy;

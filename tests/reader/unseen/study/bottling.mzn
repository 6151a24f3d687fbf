% Crews rotating through three shifts in a bottling factory. Model-written.
enum Crew = {Red, Blue, Green, Yellow, White};
set of int: Day = 1..14;
enum Shift = {morning, afternoon, night, rest};
array[Crew, Day] of var Shift: plan;

%: Each shift is worked by exactly one crew every day.
constraint forall(d in Day, s in {morning,afternoon,night})(sum(c in Crew)(plan[c,d] = s) = 1);

%: Only forward rotation: from one day to the next a crew can't go to an earlier shift.
constraint forall(c in Crew, d in 1..13)((plan[c,d] != rest /\ plan[c,d+1] != rest) -> plan[c,d+1] >= plan[c,d]);

%: Work blocks must be between 3 and 6 days long.
constraint forall(c in Crew)(forall(i in 2..card(Day))(((plan[c,i] != rest) /\ not (plan[c,i-1] != rest)) -> forall(j in Day where j > i /\ j < i + 3)(plan[c,j] != rest))) /\ forall(c in Crew)(forall(i in Day where i + 6 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 6)(not (plan[c,j] != rest))));

%: After a night shift only another night or a rest day is possible.
constraint forall(c in Crew, d in 1..13)(plan[c,d] = night -> plan[c,d+1] in {night,rest});

%: The sequence night - rest - morning is forbidden.
constraint forall(c in Crew, d in 1..12)(not (plan[c,d] = night /\ plan[c,d+1] = rest /\ plan[c,d+2] = morning));

%: A crew can't stay on the same shift for more than 4 days straight.
constraint forall(c in Crew, s in {morning,afternoon,night})(forall(i in Day where i + 4 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 4)(not (plan[c,j] = s))));

%: every crew has at least 4 rest days in the 14 days
constraint forall(c in Crew)(sum(d in Day)(plan[c,d] = rest) >= 4);

%: To change the shift type there must be a rest day in between.
constraint forall(c in Crew, d in 1..13)((plan[c,d] != rest /\ plan[c,d+1] != rest) -> plan[c,d] = plan[c,d+1]);

%: Saturday and Sunday must have the same shift.
constraint forall(c in Crew, d in {6,13})(plan[c,d] = plan[c,d+1]);
%or
constraint forall(c in Crew, d in {6,13})((plan[c,d] != rest /\ plan[c,d+1] != rest) -> plan[c,d] = plan[c,d+1]);

%: All crews must do exactly the same number of nights.
constraint forall(a, b in Crew)(sum(d in Day)(plan[a,d] = night) = sum(d in Day)(plan[b,d] = night));

%~ A work block should preferably not start with a night shift.
constraint forall(c in Crew, d in 1..13)(plan[c,d] = rest -> plan[c,d+1] != night);

%: Crew Red begins with morning shift on day 1.
constraint plan[Red,1] = morning;

%: Each crew must work each of the three shifts at least twice.
constraint forall(c in Crew, s in {morning,afternoon,night})(sum(d in Day)(plan[c,d] = s) >= 2);

%~ Soft constraint: no single working day between two rest days.
constraint forall(c in Crew, d in 2..13)(not (plan[c,d-1] = rest /\ plan[c,d] != rest /\ plan[c,d+1] = rest));

%: In every week each crew needs two consecutive rest days.
constraint forall(c in Crew, k in 0..1)(exists(d in 7*k+1..7*k+6)(plan[c,d] = rest /\ plan[c,d+1] = rest));

solve satisfy;

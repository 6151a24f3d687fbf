% Security guards' shifts, with hours and clock times. Model-written.
enum Guard = {Abdi, Boris, Chloe, Duncan, Esra};
set of int: Day = 1..14;
enum Shift = {early, late, night, off};
array[Shift] of int: hours = [8, 8, 10, 0];
array[Shift] of int: start = [6, 13, 21, 0];
array[Shift] of int: finish = [14, 21, 7, 0];
set of Guard: PartTime = {Chloe, Esra};
set of Guard: FullTime = {Abdi, Boris, Duncan};
array[Guard, Day] of var Shift: schedule;

%: No guard shall be scheduled for more than 48 hours in any week.
constraint forall(g in Guard, k in 0..1)(sum(d in 7*k+1..7*k+7)(hours[schedule[g,d]]) <= 48);
%or
constraint forall(g in Guard, s in 1..8)(sum(d in s..s+6)(hours[schedule[g,d]]) <= 48);

%: There must be at least 11 hours rest between two shifts.
constraint forall(g in Guard, d in 1..13)((schedule[g,d] != off /\ schedule[g,d+1] != off) -> 24 + start[schedule[g,d+1]] - start[schedule[g,d]] - hours[schedule[g,d]] >= 11);

%: Full time guards need to get at least 32 hours each week.
constraint forall(g in FullTime, k in 0..1)(sum(d in 7*k+1..7*k+7)(hours[schedule[g,d]]) >= 32);

%: part-timers: max 24h/week
constraint forall(g in PartTime, k in 0..1)(sum(d in 7*k+1..7*k+7)(hours[schedule[g,d]]) <= 24);

%: Exactly one guard is on the night shift every night.
constraint forall(d in Day)(sum(g in Guard)(schedule[g,d] = night) = 1);

%: Total hours per guard must not exceed 80 over the two weeks.
constraint forall(g in Guard)(sum(d in Day)(hours[schedule[g,d]]) <= 80);

%: In any 7 day window a guard must have at least one day off.
constraint forall(g in Guard, s in 1..8)(exists(d in s..s+6)(schedule[g,d] = off));

%: Late followed by early is not allowed.
constraint forall(g in Guard, d in 1..13)(not (schedule[g,d] = late /\ schedule[g,d+1] = early));

%: Nights have to come in blocks of at least 2.
constraint forall(g in Guard)(forall(i in 2..card(Day))(((schedule[g,i] = night) /\ not (schedule[g,i-1] = night)) -> forall(j in Day where j > i /\ j < i + 2)(schedule[g,j] = night)));

%: Esra can't start before 9am.
constraint forall(d in Day)(schedule[Esra,d] != off -> start[schedule[Esra,d]] >= 9);

%: Each guard gets at least one full weekend off.
constraint forall(g in Guard)(exists(d in {6,13})(schedule[g,d] = off /\ schedule[g,d+1] = off));

%~ Ideally a guard stays on the same shift on consecutive working days.
constraint forall(g in Guard, d in 1..13)((schedule[g,d] != off /\ schedule[g,d+1] != off) -> schedule[g,d] = schedule[g,d+1]);

%: The early and the late shift both need at least one guard, 7 days a week.
constraint forall(d in Day, s in {early,late})(exists(g in Guard)(schedule[g,d] = s));

%~ Try to keep Boris under 40 hours a week.
constraint forall(k in 0..1)(sum(d in 7*k+1..7*k+7)(hours[schedule[Boris,d]]) < 40);
%or
constraint forall(k in 0..1)(sum(d in 7*k+1..7*k+7)(hours[schedule[Boris,d]]) <= 40);

%: The difference in total hours between any two full time guards can be 8 at most.
constraint forall(a, b in FullTime)(sum(d in Day)(hours[schedule[a,d]]) - sum(d in Day)(hours[schedule[b,d]]) <= 8);

solve satisfy;

% The shift of each museum guard on each day of a fortnight. Model-written.
enum Guard = {Ruiz, Sato, Petrov, Walsh, Okafor};
set of int: Day = 1..14;
enum Shift = {early, late, night, rest};
array[Guard, Day] of var Shift: shift;

%: Sato is on the late shift on day 4.
constraint shift[Sato, 4] = late;

%: Walsh rests from day 8 to day 11.
constraint forall(d in 8..11)(shift[Walsh, d] = rest);

%: Every night needs exactly one guard.
constraint forall(d in Day)(sum(g in Guard)(shift[g, d] = night) = 1);

%: A night shift is followed by another night or a rest day.
constraint forall(g in Guard, d in 1..13)(shift[g, d] = night -> shift[g, d + 1] in {night, rest});

%: No guard works more than four nights in the fortnight.
constraint forall(g in Guard)(sum(d in Day)(shift[g, d] = night) <= 4);

%: No more than two nights in a row for anyone.
constraint forall(g in Guard, d in 1..12)(sum(e in d..d + 2)(shift[g, e] = night) <= 2);

%: Each guard rests at least twice a week.
constraint forall(g in Guard, w in 0..1)(sum(d in 7 * w + 1..7 * w + 7)(shift[g, d] = rest) >= 2);

%: Petrov does no early shifts.
constraint forall(d in Day)(shift[Petrov, d] != early);

%: Nobody goes from a late straight to an early.
constraint forall(g in Guard, d in 1..13)(not (shift[g, d] = late /\ shift[g, d + 1] = early));

%: Guards can work at most five consecutive days.
constraint forall(g in Guard, d in 1..9)(exists(e in d..d + 5)(shift[g, e] = rest));

%: Ruiz and Okafor are never both on the late shift.
constraint forall(d in Day)(not (shift[Ruiz, d] = late /\ shift[Okafor, d] = late));

%: Okafor works ten shifts in all.
constraint sum(d in Day)(shift[Okafor, d] != rest) = 10;

%: Someone must be on the early shift each day.
constraint forall(d in Day)(exists(g in Guard)(shift[g, d] = early));

%: Ruiz doesn't work on Sundays.
constraint forall(d in {7, 14})(shift[Ruiz, d] = rest);

%: Nobody rests on day 1.
constraint forall(g in Guard)(shift[g, 1] != rest);

%: In any four consecutive days, Sato has at least one rest day.
constraint forall(d in 1..11)(exists(e in d..d + 3)(shift[Sato, e] = rest));

%: Walsh and Petrov do an equal number of nights.
constraint sum(d in Day)(shift[Walsh, d] = night) = sum(d in Day)(shift[Petrov, d] = night);

%: Okafor has no night shifts in the first week.
constraint forall(d in 1..7)(shift[Okafor, d] != night);

%: Every guard gets at least one whole weekend off.
constraint forall(g in Guard)(exists(d in {6, 13})(shift[g, d] = rest /\ shift[g, d + 1] = rest));

%: One or two guards are on the late shift each day.
constraint forall(d in Day)(sum(g in Guard)(shift[g, d] = late) in 1..2);

%: When Ruiz is resting, Sato must be working.
constraint forall(d in Day)(shift[Ruiz, d] = rest -> shift[Sato, d] != rest);

%: Petrov works the night shift on the last day.
constraint shift[Petrov, 14] = night;

%: Day 6 needs three guards on early.
constraint sum(g in Guard)(shift[g, 6] = early) = 3;
%or
constraint sum(g in Guard)(shift[g, 6] = early) >= 3;

%: Walsh can't do a late shift after day 10.
constraint forall(d in 11..14)(shift[Walsh, d] != late);

solve satisfy;

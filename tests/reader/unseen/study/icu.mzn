% Twelve-hour shifts in an intensive care unit. Model-written.
enum Nurse = {Amara, Beth, Cyrus, Dagny, Enzo, Farah};
set of int: Day = 1..14;
enum Shift = {day, night, off};
array[Shift] of int: hours = [12, 12, 0];
set of Nurse: Charge = {Amara, Cyrus, Farah};
set of Nurse: Trainee = {Dagny, Enzo};
array[Nurse, Day] of var Shift: shift;

%: Staff shall not be rostered for more than three consecutive shifts.
constraint forall(n in Nurse)(forall(i in Day where i + 3 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 3)(not (shift[n,j] != off))));

%: Each nurse is required to work 36 hours per week.
constraint forall(n in Nurse, k in 0..1)(sum(d in 7*k+1..7*k+7)(hours[shift[n,d]]) = 36);
%or
constraint forall(n in Nurse, k in 0..1)(sum(d in 7*k+1..7*k+7)(hours[shift[n,d]]) >= 36);

%: A charge nurse must be rostered on every shift.
constraint forall(d in Day, s in {day,night})(exists(n in Charge)(shift[n,d] = s));

%: Trainees may only work a shift when a charge nurse is on the same shift.
constraint forall(t in Trainee, d in Day)(shift[t,d] != off -> exists(n in Charge)(shift[n,d] = shift[t,d]));

%: Switching from nights to days requires at least two days off in between.
constraint forall(n in Nurse, d, e in Day where e > d /\ e <= d + 2)(not (shift[n,d] = night /\ shift[n,e] = day));

%: Staff will work no more than 4 nights per fortnight.
constraint forall(n in Nurse)(sum(d in Day)(shift[n,d] = night) <= 4);

%: All nurses are expected to work at least two weekend shifts per schedule.
constraint forall(n in Nurse)(sum(d in {6,7,13,14})(shift[n,d] != off) >= 2);

%: Days and nights must not be mixed within the same week.
constraint forall(n in Nurse, k in 0..1)(not (exists(d in 7*k+1..7*k+7)(shift[n,d] = day) /\ exists(d in 7*k+1..7*k+7)(shift[n,d] = night)));

%: A Friday night shift shall not be given before a weekend off.
constraint forall(n in Nurse, d in {5,12})((shift[n,d+1] = off /\ shift[n,d+2] = off) -> shift[n,d] != night);

%~ Where possible, single night shifts should be avoided.
constraint forall(n in Nurse)(forall(i in 2..card(Day))(((shift[n,i] = night) /\ not (shift[n,i-1] = night)) -> forall(j in Day where j > i /\ j < i + 2)(shift[n,j] = night)));

%: Minimum staffing is two nurses by day and one by night.
constraint forall(d in Day)(sum(n in Nurse)(shift[n,d] = day) >= 2 /\ sum(n in Nurse)(shift[n,d] = night) >= 1);

%: No more than 60 hours may be worked in any rolling 7-day period.
constraint forall(n in Nurse, s in 1..8)(sum(d in s..s+6)(hours[shift[n,d]]) <= 60);

%: Beth works permanent nights.
constraint forall(d in Day)(shift[Beth,d] != day);

%~ Every effort will be made to allocate weekend shifts equitably.
constraint forall(a, b in Nurse)(sum(d in {6,7,13,14})(shift[a,d] != off) - sum(d in {6,7,13,14})(shift[b,d] != off) <= 1);

%: Three shifts in a row must be followed by at least 2 days off.
constraint forall(n in Nurse, d in 1..10)(forall(i in d..d+2)(shift[n,i] != off) -> (shift[n,d+3] = off /\ shift[n,d+4] = off));
%or
constraint forall(n in Nurse, d in 1..11)(forall(i in d..d+2)(shift[n,i] != off) -> forall(i in d+3..min(d+4,14))(shift[n,i] = off));

solve satisfy;

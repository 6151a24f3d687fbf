% A hospital ward's nurse roster for two weeks. Model-written.
enum Nurse = {Agnes, Bruno, Carmen, Devi, Emeka, Freya};
set of int: Day = 1..14;
enum Shift = {day, evening, night, off};
set of Nurse: Senior = {Agnes, Devi, Emeka};
array[Nurse, Day] of var Shift: roster;

%: Each day there must be at least 2 nurses on day shift, 1 on evening and 1 on night.
constraint forall(d in Day)(sum(n in Nurse)(roster[n,d] = day) >= 2 /\ sum(n in Nurse)(roster[n,d] = evening) >= 1 /\ sum(n in Nurse)(roster[n,d] = night) >= 1);
%or
constraint forall(d in Day)(sum(n in Nurse)(roster[n,d] = day) >= 2 /\ sum(n in Nurse)(roster[n,d] = evening) = 1 /\ sum(n in Nurse)(roster[n,d] = night) = 1);

%: A nurse can not work more than 5 days in a row
constraint forall(n in Nurse)(forall(i in Day where i + 5 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 5)(not (roster[n,j] != off))));

%: night shift cannot be followed by day shift on the next day
constraint forall(n in Nurse, d in 1..13)(roster[n,d] = night -> roster[n,d+1] != day);

%: Every nurse should get minimum 2 days off per week.
constraint forall(n in Nurse, k in 0..1)(sum(d in 7*k+1..7*k+7)(roster[n,d] = off) >= 2);

%: max 3 consecutive night shifts
constraint forall(n in Nurse)(forall(i in Day where i + 3 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 3)(not (roster[n,j] = night))));

%: If a nurse works on Saturday she has to work on Sunday also.
constraint forall(n in Nurse, d in {6,13})(roster[n,d] != off -> roster[n,d+1] != off);

%: At least one senior nurse must be present in every day shift.
constraint forall(d in Day)(exists(n in Senior)(roster[n,d] = day));

%: After the last night shift of a series, the nurse gets two days off.
constraint forall(n in Nurse, d in 1..12)((roster[n,d] = night /\ roster[n,d+1] != night) -> (roster[n,d+1] = off /\ roster[n,d+2] = off));
%or
constraint forall(n in Nurse, d in 1..13)((roster[n,d] = night /\ roster[n,d+1] != night) -> forall(e in d+1..min(d+2,14))(roster[n,e] = off));

%: Each nurse works between 8 and 10 shifts in the planning period.
constraint forall(n in Nurse)(sum(d in Day)(roster[n,d] != off) in 8..10);

%: Carmen doesn't do nights (medical reason).
constraint forall(d in Day)(roster[Carmen,d] != night);

%~ Night shifts should be distributed evenly among the nurses.
constraint forall(a, b in Nurse)(sum(d in Day)(roster[a,d] = night) - sum(d in Day)(roster[b,d] = night) <= 1);

%~ Avoid isolated days off (work-off-work) if possible.
constraint forall(n in Nurse, d in 2..13)(not (roster[n,d-1] != off /\ roster[n,d] = off /\ roster[n,d+1] != off));

%: No nurse works two weekends in a row.
constraint forall(n in Nurse)(not ((roster[n,6] != off \/ roster[n,7] != off) /\ (roster[n,13] != off \/ roster[n,14] != off)));

%: Bruno is on vacation from day 3 to day 6.
constraint forall(d in 3..6)(roster[Bruno,d] = off);

%~ Freya prefers not to work evenings.
constraint forall(d in Day)(roster[Freya,d] != evening);

solve satisfy;

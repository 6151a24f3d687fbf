% A care home's two-week rota under its working time policy; day 1 is a Monday. Model-written.
enum Carer = {Maureen, Ade, Siobhan, Ravi, Elspeth};
set of int: Day = 1..14;
enum Duty = {ShortDay, LongDay, WakingNight, Rest};
array[Duty] of int: minutes = [450, 720, 600, 0];
array[Carer] of int: contracted_hours = [36, 36, 30, 24, 20];
set of Carer: MedicationTrained = {Maureen, Ade, Ravi};
set of Carer: PartTime = {Ravi, Elspeth};
array[Carer, Day] of var Duty: rota;

%: Staff shall not be rostered for more than two consecutive long days.
constraint forall(c in Carer, d in 1..12)(sum(e in d..d+2)(rota[c,e] = LongDay) <= 2);
%: Working time must not exceed 48 hours in any rolling seven-day period.
constraint forall(c in Carer, d in 1..8)(sum(e in d..d+6)(minutes[rota[c,e]]) <= 2880);
%: Each carer will be rostered for no fewer than their contracted hours each week.
constraint forall(c in Carer, w in 0..1)(sum(d in 7*w+1..7*w+7)(minutes[rota[c,d]]) >= 60 * contracted_hours[c]);
%: A waking night may only be followed by another waking night or a rest day.
constraint forall(c in Carer, d in 1..13)(rota[c,d] = WakingNight -> rota[c,d+1] in {WakingNight,Rest});
%: All staff must receive two consecutive rest days at least once in the fortnight.
constraint forall(c in Carer)(exists(d in 1..13)(rota[c,d] = Rest /\ rota[c,d+1] = Rest));
%: At least one medication trained carer must be on the long day, seven days a week.
constraint forall(d in Day)(exists(c in MedicationTrained)(rota[c,d] = LongDay));
%: Part-time staff will work a maximum of three shifts per week.
constraint forall(c in PartTime, w in 0..1)(sum(d in 7*w+1..7*w+7)(rota[c,d] != Rest) <= 3);
%: No more than two members of staff may be on a rest day at the same time.
constraint forall(d in Day)(sum(c in Carer)(rota[c,d] = Rest) <= 2);
%~ Wherever practicable, rest days should not be split into single days.
constraint forall(c in Carer, d in 2..13)(rota[c,d] = Rest -> (rota[c,d-1] = Rest \/ rota[c,d+1] = Rest));
%~ Weekend shifts will be shared equitably among the team.
constraint forall(a, b in Carer where a < b)(abs(sum(d in {6,7,13,14})(rota[a,d] != Rest) - sum(d in {6,7,13,14})(rota[b,d] != Rest)) <= 1);
%: Employees who work a Sunday are to be given the following Monday as a rest day.
constraint forall(c in Carer)(rota[c,7] != Rest -> rota[c,8] = Rest);
%: Long days and waking nights combined are limited to six per person per fortnight.
constraint forall(c in Carer)(sum(d in Day)(rota[c,d] in {LongDay,WakingNight}) <= 6);
%: Under her flexible working agreement, Siobhan does not work Tuesdays or Thursdays.
constraint forall(d in {2,4,9,11})(rota[Siobhan,d] = Rest);
%: Every member of staff is expected to work at least one weekend shift during the rota period.
constraint forall(c in Carer)(exists(d in {6,7,13,14})(rota[c,d] != Rest));
%~ Managers should try to keep Elspeth's weekly hours at or below 22.5.
constraint forall(w in 0..1)(sum(d in 7*w+1..7*w+7)(minutes[rota[Elspeth,d]]) <= 1350);

solve satisfy;

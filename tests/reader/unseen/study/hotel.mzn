% A hotel's front desk over two dated weeks. Model-written.
enum Receptionist = {Tara, Umar, Vera, Wim, Ximena};
enum Day = {'2027-06-07', '2027-06-08', '2027-06-09', '2027-06-10', '2027-06-11', '2027-06-12', '2027-06-13', '2027-06-14', '2027-06-15', '2027-06-16', '2027-06-17', '2027-06-18', '2027-06-19', '2027-06-20'};
enum Shift = {early, late, night, off};
array[Shift] of int: minutes = [450, 450, 600, 0];
set of Receptionist: Apprentice = {Wim};
array[Receptionist, Day] of var Shift: rota;

%: The desk must be manned on all three shifts every day.
constraint forall(d in Day, s in {early,late,night})(exists(r in Receptionist)(rota[r,d] = s));

%: Weekly working time must not exceed 37.5 hours.
constraint forall(r in Receptionist, k in 0..1)(sum(d in Day where d > 7*k /\ d <= 7*k+7)(minutes[rota[r,d]]) <= 2250);

%: Apprentices are not permitted to work nights or Sundays.
constraint forall(r in Apprentice, d in Day)(rota[r,d] != night /\ (d mod 7 = 0 -> rota[r,d] = off));

%: Vera has annual leave from 14 June to 18 June inclusive.
constraint forall(d in '2027-06-14'..'2027-06-18')(rota[Vera,d] = off);

%: Employees are entitled to every second weekend off.
constraint forall(r in Receptionist)((rota[r,'2027-06-12'] = off /\ rota[r,'2027-06-13'] = off) \/ (rota[r,'2027-06-19'] = off /\ rota[r,'2027-06-20'] = off));

%: No early or late shift the day after a night.
constraint forall(r in Receptionist, d, e in Day where e = d + 1)(rota[r,d] = night -> not (rota[r,e] in {early,late}));

%: Nobody works 7 days straight.
constraint forall(r in Receptionist)(forall(i in Day where i + 6 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 6)(not (rota[r,j] != off))));

%: On Fridays and Saturdays two receptionists are needed on the late shift.
constraint forall(d in Day where d mod 7 in {5,6})(sum(r in Receptionist)(rota[r,d] = late) >= 2);
%or
constraint forall(d in Day where d mod 7 in {5,6})(sum(r in Receptionist)(rota[r,d] = late) = 2);

%~ The last shift before a day off should ideally be an early.
constraint forall(r in Receptionist, d, e in Day where e = d + 1)((rota[r,d] != off /\ rota[r,e] = off) -> rota[r,d] = early);

%: Tara can do only early shifts because of childcare.
constraint forall(d in Day)(rota[Tara,d] in {early,off});

%~ Umar wishes to be off on June 10th.
constraint rota[Umar,'2027-06-10'] = off;

%: Not more than 3 late shifts per person per week.
constraint forall(r in Receptionist, k in 0..1)(sum(d in Day where d > 7*k /\ d <= 7*k+7)(rota[r,d] = late) <= 3);

%: Never more than one person on nights.
constraint forall(d in Day)(sum(r in Receptionist)(rota[r,d] = night) <= 1);

%~ Everyone should have a similar number of days off.
constraint forall(a, b in Receptionist)(sum(d in Day)(rota[a,d] = off) - sum(d in Day)(rota[b,d] = off) <= 1);

%: If Ximena is on late, Umar can't be on late or night that day.
constraint forall(d in Day)(rota[Ximena,d] = late -> not (rota[Umar,d] in {late,night}));

solve satisfy;

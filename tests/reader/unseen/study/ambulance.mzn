% An ambulance station's day and night cover, as yes/no assignments. Model-written.
enum Employee = {Goran, Heidi, Imran, Jo, Kirsten, Lamar};
set of int: Day = 1..14;
enum Shift = {day, night};
set of Employee: Paramedic = {Goran, Heidi, Lamar};
set of Employee: Driver = {Imran, Jo, Kirsten};
array[Shift] of int: hours = [10, 14];
array[Employee, Day, Shift] of var bool: on_duty;

%: Each shift needs one paramedic and one driver.
constraint forall(d in Day, s in Shift)(sum(e in Paramedic)(on_duty[e,d,s]) >= 1 /\ sum(e in Driver)(on_duty[e,d,s]) >= 1);
%or
constraint forall(d in Day, s in Shift)(sum(e in Paramedic)(on_duty[e,d,s]) = 1 /\ sum(e in Driver)(on_duty[e,d,s]) = 1);

%: No double shifts (day and night on the same date).
constraint forall(e in Employee, d in Day)(not (on_duty[e,d,day] /\ on_duty[e,d,night]));

%: if an employee works night then next day he should be off
constraint forall(e in Employee, d in 1..13)(on_duty[e,d,night] -> forall(s in Shift)(not on_duty[e,d+1,s]));

%: An employee can work 50 hours a week maximum.
constraint forall(e in Employee, k in 0..1)(sum(d in 7*k+1..7*k+7, s in Shift)(hours[s] * on_duty[e,d,s]) <= 50);

%: Each employee must do atleast one night shift in each week.
constraint forall(e in Employee, k in 0..1)(exists(d in 7*k+1..7*k+7)(on_duty[e,d,night]));

%: Maximum number of working weekends is 1 per employee.
constraint forall(e in Employee)(sum(d in {6,13})(exists(s in Shift)(on_duty[e,d,s] \/ on_duty[e,d+1,s])) <= 1);

%: No employee works more than 4 shifts in any 6 consecutive days.
constraint forall(e in Employee, f in 1..9)(sum(d in f..f+5, s in Shift)(on_duty[e,d,s]) <= 4);

%~ Heidi prefers to work together with Jo.
constraint forall(d in Day, s in Shift)(on_duty[Heidi,d,s] -> on_duty[Jo,d,s]);
%or
constraint forall(d in Day, s in Shift)(on_duty[Heidi,d,s] <-> on_duty[Jo,d,s]);

%: Lamar is unavailable for the whole second week.
constraint forall(d in 8..14, s in Shift)(not on_duty[Lamar,d,s]);

%~ The nights should be divided fairly between the drivers.
constraint forall(a, b in Driver)(sum(d in Day)(on_duty[a,d,night]) - sum(d in Day)(on_duty[b,d,night]) <= 1);

%: Nobody can have more night shifts than day shifts.
constraint forall(e in Employee)(sum(d in Day)(on_duty[e,d,night]) <= sum(d in Day)(on_duty[e,d,day]));

%: Goran and Imran may share at most 3 shifts.
constraint sum(d in Day, s in Shift)(on_duty[Goran,d,s] /\ on_duty[Imran,d,s]) <= 3;

%: On weekdays the day shift requires 3 employees.
constraint forall(d in Day where d mod 7 in 1..5)(sum(e in Employee)(on_duty[e,d,day]) >= 3);
%or
constraint forall(d in Day where d mod 7 in 1..5)(sum(e in Employee)(on_duty[e,d,day]) = 3);

%: Kirsten cannot work Thursday nights.
constraint forall(d in {4,11})(not on_duty[Kirsten,d,night]);

%~ Penalize two nights in a row for the same employee.
constraint forall(e in Employee, d in 1..13)(not (on_duty[e,d,night] /\ on_duty[e,d+1,night]));

solve satisfy;

% One week of shifts at a garden centre, with a yes/no variable for each employee, day and shift. Model-written.
enum Employee = {Rhys, Ingrid, Pavel, Dolores, Kwame};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {opening, midday, closing};
array[Shift] of int: hours = [5, 4, 6];
array[Employee] of int: max_hours = [38, 38, 20, 30, 16];
set of Employee: Keyholder = {Rhys, Ingrid, Dolores};
set of Employee: Student = {Pavel, Kwame};
array[Employee, Day, Shift] of var bool: works;

%: An employee can be assigned to one shift per day at most.
constraint forall(e in Employee, d in Day)(sum(s in Shift)(works[e,d,s]) <= 1);
%: Every shift needs 1-2 people.
constraint forall(d in Day, s in Shift)(sum(e in Employee)(works[e,d,s]) >= 1 /\ sum(e in Employee)(works[e,d,s]) <= 2);
%: On Saturday and Sunday we need two people on the midday shift.
constraint forall(d in {Sat,Sun})(sum(e in Employee)(works[e,d,midday]) = 2);
%or
constraint forall(d in {Sat,Sun})(sum(e in Employee)(works[e,d,midday]) >= 2);
%: Nobody goes over their max hours.
constraint forall(e in Employee)(sum(d in Day, s in Shift)(hours[s] * works[e,d,s]) <= max_hours[e]);
%: everyone has to get at least 12 hrs a week
constraint forall(e in Employee)(sum(d in Day, s in Shift)(hours[s] * works[e,d,s]) >= 12);
%: A keyholder must be present for both the opening and the closing shift.
constraint forall(d in Day, s in {opening,closing})(exists(e in Keyholder)(works[e,d,s]));
%: If you close one night you don't open the next morning.
constraint forall(e in Employee, d, f in Day where f = d + 1)(works[e,d,closing] -> not works[e,f,opening]);
%: Students are not available for opening shifts Monday through Friday.
constraint forall(e in Student, d in Mon..Fri)(not works[e,d,opening]);
%: All employees are entitled to two days off per week.
constraint forall(e in Employee)(sum(d in Day)(forall(s in Shift)(not works[e,d,s])) >= 2);
%: Rhys and Dolores don't get along, so never put them on the same shift.
constraint forall(d in Day, s in Shift)(not (works[Rhys,d,s] /\ works[Dolores,d,s]));
%: Kwame can only work weekends.
constraint forall(d in Mon..Fri, s in Shift)(not works[Kwame,d,s]);
%~ Ideally no one closes more than twice a week.
constraint forall(e in Employee)(sum(d in Day)(works[e,d,closing]) <= 2);
%~ Ingrid has asked for Wednesday off, if we can manage it.
constraint forall(s in Shift)(not works[Ingrid,Wed,s]);
%: Whenever Pavel is on a shift, Ingrid has to be on it too.
constraint forall(d in Day, s in Shift)(works[Pavel,d,s] -> works[Ingrid,d,s]);
%: Total staff hours for the week can't exceed 135.
constraint sum(e in Employee, d in Day, s in Shift)(hours[s] * works[e,d,s]) <= 135;

solve satisfy;

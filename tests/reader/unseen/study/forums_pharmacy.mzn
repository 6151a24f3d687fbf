% A pharmacy's week, with contract hours and required staffing. Model-written.
enum Employee = {Maud, Nico, Oona, Pedro, Rana, Stefan};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {early, middle, late, off};
array[Shift] of int: hours = [8, 6, 8, 0];
array[Employee] of int: contract_hours = [40, 40, 24, 32, 20, 30];
array[Shift] of int: required = [2, 1, 1, 0];
set of Employee: Pharmacist = {Maud, Nico, Pedro};
set of Employee: Assistant = {Oona, Rana, Stefan};
array[Employee, Day] of var Shift: roster;

%: Employees must not work more than their contract hours.
constraint forall(e in Employee)(sum(d in Day)(hours[roster[e,d]]) <= contract_hours[e]);

%: Every shift must have at least the required number of employees.
constraint forall(d in Day, s in Shift)(sum(e in Employee)(roster[e,d] = s) >= required[s]);

%: By law a pharmacist has to be there on both the early and the late shift.
constraint forall(d in Day, s in {early,late})(exists(e in Pharmacist)(roster[e,d] = s));

%: We are closed on Sunday.
constraint forall(e in Employee)(roster[e,Sun] = off);

%: Who works Saturday gets one weekday off.
constraint forall(e in Employee)(roster[e,Sat] != off -> exists(d in Mon..Fri)(roster[e,d] = off));
%or
constraint forall(e in Employee)(roster[e,Sat] != off -> sum(d in Mon..Fri)(roster[e,d] = off) = 1);

%~ Try not to give an early shift right after a late one.
constraint forall(p in Employee, d, e in Day where e = d + 1)(roster[p,d] = late -> roster[p,e] != early);

%: Assistants do at most 2 lates.
constraint forall(e in Assistant)(sum(d in Day)(roster[e,d] = late) <= 2);

%: Rana has school on Tuesday and Thursday and can't work these days.
constraint roster[Rana,Tue] = off /\ roster[Rana,Thu] = off;

%: there is no middle shift on saturday
constraint forall(e in Employee)(roster[e,Sat] != middle);

%: Everybody works minimum 3 days and maximum 5 days.
constraint forall(e in Employee)(sum(d in Day)(roster[e,d] != off) in 3..5);

%~ Each employee should be as close as possible to the contract hours.
constraint forall(e in Employee)(sum(d in Day)(hours[roster[e,d]]) = contract_hours[e]);

%: Maud and Nico have to be on different shifts whenever both are working.
constraint forall(d in Day)((roster[Maud,d] != off /\ roster[Nico,d] != off) -> roster[Maud,d] != roster[Nico,d]);

%~ Stefan prefers early shifts.
constraint forall(d in Day)(roster[Stefan,d] in {early,off});
%or
constraint forall(d in Day)(roster[Stefan,d] = early);

%: An employee can have at most two different shift types in a week.
constraint forall(e in Employee)(sum(s in {early,middle,late})(exists(d in Day)(roster[e,d] = s)) <= 2);

%: Three late shifts in a row is not ok.
constraint forall(e in Employee)(forall(i in Day where i + 2 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 2)(not (roster[e,j] = late))));

solve satisfy;

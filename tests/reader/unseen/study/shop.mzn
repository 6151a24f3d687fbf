% Which days each shop employee works, with daily demand. Model-written.
enum Employee = {Sana, Theo, Ursula, Vince, Willa, Yann};
set of int: Day = 1..14;
set of Employee: Manager = {Sana, Vince};
array[Day] of int: demand = [3, 3, 3, 4, 4, 5, 2, 3, 3, 3, 4, 4, 5, 2];
array[Employee] of int: max_days = [10, 8, 6, 10, 10, 7];
array[Employee, Day] of var bool: works;

%: The number of employees working each day must meet the demand for that day.
constraint forall(d in Day)(sum(e in Employee)(works[e,d]) >= demand[d]);
%or
constraint forall(d in Day)(sum(e in Employee)(works[e,d]) = demand[d]);

%: Each employee works exactly 5 days a week.
constraint forall(e in Employee, k in 0..1)(sum(d in 7*k+1..7*k+7)(works[e,d]) = 5);

%: Days off have to be at least two in a row.
constraint forall(e in Employee)(forall(i in 2..card(Day))(((not works[e,i]) /\ not (not works[e,i-1])) -> forall(j in Day where j > i /\ j < i + 2)(not works[e,j])));

%: There is always a manager on duty.
constraint forall(d in Day)(exists(e in Manager)(works[e,d]));

%: An employee can't be scheduled for more than his max days.
constraint forall(e in Employee)(sum(d in Day)(works[e,d]) <= max_days[e]);

%: Once an employee starts working he must work minimum 3 consecutive days.
constraint forall(e in Employee)(forall(i in 2..card(Day))(((works[e,i]) /\ not (works[e,i-1])) -> forall(j in Day where j > i /\ j < i + 3)(works[e,j])));

%: No more than 3 days off in a row.
constraint forall(e in Employee)(forall(i in Day where i + 3 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 3)(not (not works[e,j]))));

%: Employees either work the whole weekend or not at all on that weekend.
constraint forall(e in Employee, d in {6,13})(works[e,d] = works[e,d+1]);

%: Theo and Willa carpool, so they need to work the same days.
constraint forall(d in Day)(works[Theo,d] = works[Willa,d]);

%: Ursula never works on Wednesdays.
constraint not works[Ursula,3] /\ not works[Ursula,10];

%: On Saturdays we need at least 5 people.
constraint forall(d in {6,13})(sum(e in Employee)(works[e,d]) >= 5);

%~ Preferably nobody works both Sundays.
constraint forall(e in Employee)(not (works[e,7] /\ works[e,14]));

%: Anyone who works on Sunday gets the Monday after off.
constraint forall(e in Employee)(works[e,7] -> not works[e,8]);

%: At most 3 employees can be off on the same day.
constraint forall(d in Day)(sum(e in Employee)(not works[e,d]) <= 3);

%~ Yann asked for day 9 and 10 off if possible.
constraint forall(d in {9,10})(not works[Yann,d]);

solve satisfy;

% Which firefighters are on duty each day of a fortnight. Model-written.
enum Firefighter={Alvarez,Boone,Castillo,Doyle,Eze,Flynn,Grant,Huang};
set of int: Day=1..14;
set of Firefighter: Officer={Alvarez,Doyle};
set of Firefighter: Driver={Boone,Eze,Grant};
set of Firefighter: Probationer={Flynn,Huang};
array[Firefighter] of int: years=[18,9,6,14,7,0,11,1];
array[Firefighter,Day] of var bool: on_duty;

%: Minimum staffing is four, no exceptions.
constraint forall(d in Day)(sum(f in Firefighter)(on_duty[f,d])>=4);

%: Each day's crew shall include one officer and at least one driver.
constraint forall(d in Day)(sum(f in Officer)(on_duty[f,d])=1 /\ exists(f in Driver)(on_duty[f,d]));
%or
constraint forall(d in Day)(exists(f in Officer)(on_duty[f,d]) /\ exists(f in Driver)(on_duty[f,d]));

%: No member shall be on duty for more than two consecutive days.
constraint forall(f in Firefighter,d in 1..12)(not(on_duty[f,d] /\ on_duty[f,d+1] /\ on_duty[f,d+2]));

%: only one probationer at a time
constraint forall(d in Day)(sum(f in Probationer)(on_duty[f,d])<=1);

%: Two days on must be followed by two days off.
constraint forall(f in Firefighter,d in 1..12)((on_duty[f,d] /\ on_duty[f,d+1]) -> forall(e in d+2..min(14,d+3))(not on_duty[f,e]));

%: Everybody works exactly 7 out of the 14 days.
constraint forall(f in Firefighter)(sum(d in Day)(on_duty[f,d])=7);

%: The crew on duty needs a combined 30 years of service or more.
constraint forall(d in Day)(sum(f in Firefighter)(years[f]*on_duty[f,d])>=30);

%~ Weekend days ought to be divided equally among the guys.
constraint forall(a,b in Firefighter)(sum(d in {6,7,13,14})(on_duty[a,d])-sum(d in {6,7,13,14})(on_duty[b,d])<=1);

%: Castillo is at hazmat school the first three days.
constraint forall(d in 1..3)(not on_duty[Castillo,d]);

%: Flynn can't be on unless Doyle or Grant is on.
constraint forall(d in Day)(on_duty[Flynn,d] -> (on_duty[Doyle,d] \/ on_duty[Grant,d]));

%: Nobody goes more than 4 days straight without a duty day.
constraint forall(f in Firefighter,d in 1..10)(exists(e in d..d+4)(on_duty[f,e]));

%~ Boone coaches on Saturdays and would like to keep them free.
constraint not on_duty[Boone,6] /\ not on_duty[Boone,13];

%: We have just 6 bunks so that's the most we can have on.
constraint forall(d in Day)(sum(f in Firefighter)(on_duty[f,d])<=6);

%: Members with over 10 years in work one Sunday at most.
constraint forall(f in Firefighter where years[f]>10)(on_duty[f,7]+on_duty[f,14]<=1);

%: Eze and Grant work opposite days - when one's on the other is off and vice versa.
constraint forall(d in Day)(on_duty[Eze,d]!=on_duty[Grant,d]);

%~ Try to give each person a stretch of three days off in a row somewhere.
constraint forall(f in Firefighter)(exists(d in 1..12)(forall(e in d..d+2)(not on_duty[f,e])));

solve satisfy;

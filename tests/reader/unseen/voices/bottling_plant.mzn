% A fortnight of operator shifts on a bottling line. Model-written.
enum Operator={Pavel,Reza,Sofia,Tomek,Una,Vik};
set of int: Day=1..14;
enum Shift={morning,afternoon,night,off};
array[Shift] of int: start=[6,14,22,0];
array[Shift] of int: finish=[14,22,30,0];
array[Shift] of int: hours=[8,8,8,0];
set of Operator: Forklift={Pavel,Sofia,Vik};
array[Operator,Day] of var Shift: shift;

%: Line is stopped on Sunday, nobody works.
constraint forall(p in Operator)(forall(d in Day where (d-1) mod 7=6)(shift[p,d]=off));

%: From Monday to Friday each shift must have at least one operator.
constraint forall(d in Day where (d-1) mod 7<5)(forall(s in Shift where s!=off)(exists(p in Operator)(shift[p,d]=s)));

%: Between two shifts is obligatory minimum 12 hours of break.
constraint forall(p in Operator)(forall(d,e in Day where e=d+1)((shift[p,d]!=off /\ shift[p,e]!=off) -> 24+start[shift[p,e]]-finish[shift[p,d]]>=12));

%: You can't change shift type without a day off in between.
constraint forall(p in Operator)(forall(d,e in Day where e=d+1)((shift[p,d]!=off /\ shift[p,e]!=off) -> shift[p,d]=shift[p,e]));

%: Each operator is guaranteed 32 hours per week.
constraint forall(p in Operator,w in 0..1)(sum(d in Day where (d-1) div 7=w)(hours[shift[p,d]])>=32);

%: Trucks come tue + fri morning so need a forklift driver on then
constraint forall(d in Day where d mod 7 in {2,5})(exists(p in Forklift)(shift[p,d]=morning));

%: Una is 17, she can't work past 10pm.
constraint forall(d in Day)(finish[shift[Una,d]]<=22);

%: Anyone who does nights in week 1 does none in week 2.
constraint forall(p in Operator)(exists(d in 1..7)(shift[p,d]=night) -> forall(d in 8..14)(shift[p,d]!=night));

%: Reza and Tomek must not be on same shift, they are fighting
constraint forall(d in Day)(shift[Reza,d]!=off -> shift[Reza,d]!=shift[Tomek,d]);

%: There must never be more people on nights than on mornings.
constraint forall(d in Day)(sum(p in Operator)(shift[p,d]=night)<=sum(p in Operator)(shift[p,d]=morning));

%~ Nobody should get stuck with more nights than the others, keep it even.
constraint forall(p,q in Operator)(sum(d in Day)(shift[p,d]=night)-sum(d in Day)(shift[q,d]=night)<=1);

%: Sofia - holiday days 4, 5 and 6
constraint forall(d in 4..6)(shift[Sofia,d]=off);

%~ Pavel wishes to have free Saturdays when it is possible.
constraint forall(d in Day where (d-1) mod 7=5)(shift[Pavel,d]=off);

%: Everyone gets two days off back to back at some point each week.
constraint forall(p in Operator,w in 0..1)(exists(d in 7*w+1..7*w+6)(shift[p,d]=off /\ shift[p,d+1]=off));

%: Vik will do 3 afternoons at the most.
constraint sum(d in Day)(shift[Vik,d]=afternoon)<=3;

solve satisfy;

% Sittings for a university department's exams. Model-written.
enum Exam={Algebra,Calculus,Statistics,Mechanics,Logic,Databases,Networks,Ethics};
set of int: Slot=1..10;
array[Exam] of int: students=[120,150,90,60,35,80,45,110];
set of Exam: FirstYear={Algebra,Calculus,Ethics};
array[Exam] of var Slot: slot;

%: First-year exams can't clash with each other.
constraint forall(a,b in FirstYear where a<b)(slot[a]!=slot[b]);

%: We've invigilators for two exams per slot at most.
constraint forall(s in Slot)(sum(x in Exam)(slot[x]=s)<=2);

%: The hall holds 200 students, so no slot can have more than that sitting.
constraint forall(s in Slot)(sum(x in Exam)(students[x]*bool2int(slot[x]=s))<=200);

%: Calculus has to come before Mechanics.
constraint slot[Calculus]<slot[Mechanics];

%: Leave at least one slot in between Databases and Networks.
constraint abs(slot[Databases]-slot[Networks])>=2;

%: Anything with over 100 students must be done by slot 6, for the marking.
constraint forall(x in Exam where students[x]>100)(slot[x]<=6);

%: Slot 5 is blocked for the fire drill.
constraint forall(x in Exam)(slot[x]!=5);

%: Logic and Ethics run at the same time
constraint slot[Logic]=slot[Ethics];

%~ Prof. Hale would prefer Statistics in one of the first three slots.
constraint slot[Statistics]<=3;

%: Algebra gets a slot to itself.
constraint forall(x in Exam where x!=Algebra)(slot[x]!=slot[Algebra]);

%: Networks is the very last exam, after all the others.
constraint forall(x in Exam where x!=Networks)(slot[x]<slot[Networks]);

%~ try not to use slot 10 at all
constraint forall(x in Exam)(slot[x]!=10);

%: Mechanics can be in 4, 7 or 8 only.
constraint slot[Mechanics] in {4,7,8};

%: Unless Calculus is in slot 1, Algebra must be.
constraint slot[Calculus]!=1 -> slot[Algebra]=1;

%~ Ideally first-year papers aren't in adjacent slots.
constraint forall(a,b in FirstYear where a<b)(abs(slot[a]-slot[b])!=1);

solve satisfy;

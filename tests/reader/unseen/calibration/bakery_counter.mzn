% Who is in at a bakery shop over a fortnight. Model-written.
enum Staff={Olga,Pete,Quinn,Rosa,Sami,Tess};
set of int: Day=1..14;
set of Staff: Keyholder={Olga,Pete,Rosa};
set of Staff: Student={Sami,Tess};
array[Staff,Day] of var bool: works;

%: Saturdays are mad so we need at least four in.
constraint forall(d in Day where (d-1) mod 7=5)(sum(p in Staff)(works[p,d])>=4);

%: Mon-Fri it's two or three people, no more no less
constraint forall(d in Day where (d-1) mod 7<5)(sum(p in Staff)(works[p,d]) in 2..3);

%: Someone with keys, i.e. a keyholder, must be in every day.
constraint forall(d in Day)(exists(p in Keyholder)(works[p,d]));

%: students = weekends only
constraint forall(p in Student)(forall(d in Day where (d-1) mod 7<5)(not works[p,d]));

%: Nobody does more than 5 days straight
constraint forall(p in Staff)(forall(a in Day where a+5<=card(Day))(sum(d in Day where d>=a /\ d<a+6)(works[p,d])<=5));

%: Quinn gets a lift from Rosa so can only work when she does.
constraint forall(d in Day)(works[Quinn,d] -> works[Rosa,d]);

%: Olga does exactly four days each week.
constraint forall(w in 0..1)(sum(d in Day where (d-1) div 7=w)(works[Olga,d])=4);

%: If you work the Sunday you have the Monday after off.
constraint forall(p in Staff)(forall(d in Day where (d-1) mod 7=6)(forall(e in Day where e=d+1)(works[p,d] -> not works[p,e])));

%: Pete has the dentist on day 9, leave him off
constraint not works[Pete,9];

%~ It'd be nice if Sami and Tess got about the same number of days.
constraint abs(sum(d in Day)(works[Sami,d])-sum(d in Day)(works[Tess,d]))<=1;

%: Olga and Pete must never both be off.
constraint forall(d in Day)(works[Olga,d] \/ works[Pete,d]);

%~ Rosa likes having Wednesdays free if poss
constraint forall(d in Day where (d-1) mod 7=2)(not works[Rosa,d]);

%: No one apart from the students should work both weekends.
constraint forall(p in Staff where not(p in Student))(not((works[p,6] \/ works[p,7]) /\ (works[p,13] \/ works[p,14])));

%: I promised Quinn 6 days minimum over the fortnight
constraint sum(d in Day)(works[Quinn,d])>=6;

%: Its not worth coming in for one day, so work stretches have to be 2 days or longer.
constraint forall(p in Staff)(forall(d,e,f in Day where e=d+1 /\ f=d+2)(works[p,e] -> (works[p,d] \/ works[p,f])));

solve satisfy;

% Lunch and dinner services for waiting staff over two weeks. Model-written.
enum Waiter={Pia,Rafa,Suki,Theo,Uma,Will};
enum Day = {'2027-10-04', '2027-10-05', '2027-10-06', '2027-10-07', '2027-10-08', '2027-10-09', '2027-10-10', '2027-10-11', '2027-10-12', '2027-10-13', '2027-10-14', '2027-10-15', '2027-10-16', '2027-10-17'};
enum Service={lunch,dinner};
array[Service] of int: hours=[4,6];
set of Waiter: Manager={Pia,Theo};
array[Waiter,Day,Service] of var bool: works;

%: we're closed mondays
constraint forall(p in Waiter,s in Service)(forall(d in Day where (d-1) mod 7=0)(not works[p,d,s]));

%: Friday and Saturday dinner needs 4 on the floor minimum.
constraint forall(d in Day where d mod 7 in {5,6})(sum(p in Waiter)(works[p,d,dinner])>=4);

%: Never more than three for lunch, can't afford it
constraint forall(d in Day)(sum(p in Waiter)(works[p,d,lunch])<=3);

%: No split shifts (lunch and dinner on the same day) unless you're a manager.
constraint forall(p in Waiter where not(p in Manager))(forall(d in Day)(not(works[p,d,lunch] /\ works[p,d,dinner])));

%: Suki's visa limits her to 20 hours a week.
constraint forall(w in 0..1)(sum(d in Day where (d-1) div 7=w)(sum(s in Service)(hours[s]*bool2int(works[Suki,d,s])))<=20);

%: A manager has to be on for dinner every day but Monday.
constraint forall(d in Day where d mod 7!=1)(exists(p in Manager)(works[p,d,dinner]));

%: If you did dinner you're not on lunch the day after.
constraint forall(p in Waiter)(forall(d,e in Day where e=d+1)(works[p,d,dinner] -> not works[p,e,lunch]));

%: Rafa's at college in the daytime so no weekday lunches
constraint forall(d in Day where (d-1) mod 7<5)(not works[Rafa,d,lunch]);

%~ Tips are best on Saturday dinner so share those out fairly.
constraint forall(p,q in Waiter)(sum(d in Day where (d-1) mod 7=5)(works[p,d,dinner])-sum(d in Day where (d-1) mod 7=5)(works[q,d,dinner])<=1);

%: Will can't make Oct 9th, sister's wedding
constraint forall(s in Service)(not works[Will,'2027-10-09',s]);

%: Uma and Will always work the same services.
constraint forall(d in Day,s in Service)(works[Uma,d,s] <-> works[Will,d,s]);

%: All staff shall have two whole days free in each week, at minimum.
constraint forall(p in Waiter,w in 0..1)(sum(d in Day where (d-1) div 7=w)(not works[p,d,lunch] /\ not works[p,d,dinner])>=2);

%~ Theo would quite like Sunday dinners off.
constraint forall(d in Day where (d-1) mod 7=6)(not works[Theo,d,dinner]);

%: 4 dinners in a row max
constraint forall(p in Waiter)(forall(a in Day where a+4<=card(Day))(sum(d in Day where d>=a /\ d<a+5)(works[p,d,dinner])<=4));

%~ Uma's saving up and is hoping for at least 10 services over the fortnight.
constraint sum(d in Day,s in Service)(works[Uma,d,s])>=10;

solve satisfy;

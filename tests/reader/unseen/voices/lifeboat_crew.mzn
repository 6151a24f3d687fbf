% Which volunteers are on duty at a lifeboat station for three weeks. Model-written.
enum Volunteer={Iain,Jess,Kofi,Liv,Murdo,Niamh,Owen};
enum Day = {'2027-05-03', '2027-05-04', '2027-05-05', '2027-05-06', '2027-05-07', '2027-05-08', '2027-05-09', '2027-05-10', '2027-05-11', '2027-05-12', '2027-05-13', '2027-05-14', '2027-05-15', '2027-05-16', '2027-05-17', '2027-05-18', '2027-05-19', '2027-05-20', '2027-05-21', '2027-05-22', '2027-05-23'};
set of Volunteer: Helm={Iain,Liv,Murdo};
array[Volunteer] of int: years=[15,1,4,9,22,0,3];
array[Volunteer,Day] of var bool: on_duty;

%: The boat doesn't launch with under three, so that's our daily minimum.
constraint forall(d in Day)(sum(v in Volunteer)(on_duty[v,d])>=3);

%: Always one helm on duty, at the very least.
constraint forall(d in Day)(exists(v in Helm)(on_duty[v,d]));

%: Only one person with less than 2 years in on any given day.
constraint forall(d in Day)(sum(v in Volunteer where years[v]<2)(on_duty[v,d])<=1);

%: Iain and Owen are father and son and station policy is they never crew together.
constraint forall(d in Day)(not(on_duty[Iain,d] /\ on_duty[Owen,d]));

%: Kofi teaches, he's not available weekdays
constraint forall(d in Day where (d-1) mod 7<5)(not on_duty[Kofi,d]);

%: No volunteer does more than 4 days in a week.
constraint forall(v in Volunteer,w in 0..2)(sum(d in Day where (d-1) div 7=w)(on_duty[v,d])<=4);

%: regatta 15 May - ALL hands
constraint forall(v in Volunteer)(on_duty[v,'2027-05-15']);

%: After three days on you must have the next two off.
constraint forall(v in Volunteer)(forall(d,e,f in Day where e=d+1 /\ f=d+2)((on_duty[v,d] /\ on_duty[v,e] /\ on_duty[v,f]) -> forall(g in Day where g>f /\ g<=f+2)(not on_duty[v,g])));

%~ Duty days should be balanced across the crew.
constraint forall(a,b in Volunteer)(sum(d in Day)(on_duty[a,d])-sum(d in Day)(on_duty[b,d])<=1);

%: Niamh can be on only if Liv or Murdo is.
constraint forall(d in Day)(on_duty[Niamh,d] -> (on_duty[Liv,d] \/ on_duty[Murdo,d]));

%: Murdo's offshore till the 9th, back and available on the 10th
constraint forall(d in Day where d>='2027-05-03' /\ d<='2027-05-09')(not on_duty[Murdo,d]);

%~ Jess would sooner not do both days of a weekend.
constraint forall(d,e in Day where d mod 7=6 /\ e=d+1)(not(on_duty[Jess,d] /\ on_duty[Jess,e]));

%: To stay current nobody may go 7 days without a duty.
constraint forall(v in Volunteer)(forall(a in Day where a+6<=card(Day))(exists(d in Day where d>=a /\ d<a+7)(on_duty[v,d])));

%: The crew on duty must have 20 years between them or more.
constraint forall(d in Day)(sum(v in Volunteer)(years[v]*bool2int(on_duty[v,d]))>=20);

%~ ideally five on for Sundays as that's when we exercise
constraint forall(d in Day where (d-1) mod 7=6)(sum(v in Volunteer)(on_duty[v,d])=5);
%or
constraint forall(d in Day where (d-1) mod 7=6)(sum(v in Volunteer)(on_duty[v,d])>=5);

solve satisfy;

% Carers' shifts at a residential home in June. Model-written.
enum Carer={Nadia,Owen,Precious,Radu,Shona,Tomasz,Una};
enum Day={'2027-06-07','2027-06-08','2027-06-09','2027-06-10','2027-06-11','2027-06-12','2027-06-13','2027-06-14','2027-06-15','2027-06-16','2027-06-17','2027-06-18','2027-06-19','2027-06-20'};
enum Shift={off,am,pm,long_day,night};
array[Shift] of int: hours=[0,6,6,12,12];
array[Carer] of int: contract_hours=[36,36,48,24,30,36,18];
set of Carer: MedsTrained={Nadia,Precious,Tomasz};
set of Carer: Agency={Radu,Una};
array[Carer,Day] of var Shift: rota;

%: Every carer must be given at least their contract hours each week.
constraint forall(c in Carer,w in 0..1)(sum(d in Day where (d-1) div 7=w)(hours[rota[c,d]])>=contract_hours[c]);

%: Three long days on the trot is too much, two is the limit.
constraint forall(c in Carer,d,e,f in Day where e=d+1 /\ f=d+2)(not(rota[c,d]=long_day /\ rota[c,e]=long_day /\ rota[c,f]=long_day));

%: At least one meds trained person on every night.
constraint forall(d in Day)(exists(c in MedsTrained)(rota[c,d]=night));

%: Counting am and long day together we need 3 or more on the floor each day.
constraint forall(d in Day)(sum(c in Carer)(rota[c,d] in {am,long_day})>=3);

%: Shona has annual leave booked 14th to 17th June inclusive.
constraint forall(d in '2027-06-14'..'2027-06-17')(rota[Shona,d]=off);

%~ Agency cost a fortune so avoid using them where you can.
constraint forall(c in Agency,d in Day)(rota[c,d]=off);

%: A night can only be followed by another night or a day off.
constraint forall(c in Carer,d,e in Day where e=d+1)(rota[c,d]=night -> rota[c,e] in {night,off});

%: Precious only does nights
constraint forall(d in Day)(rota[Precious,d] in {night,off});

%: No more than 3 staff off on the same day.
constraint forall(d in Day)(sum(c in Carer)(rota[c,d]=off)<=3);

%: We don't split weekends here, you work both days or neither.
constraint forall(c in Carer,d,e in Day where d mod 7=6 /\ e=d+1)(rota[c,d]=off <-> rota[c,e]=off);

%: The inspector is due on 9 June and I want Nadia on a long day.
constraint rota[Nadia,'2027-06-09']=long_day;

%~ Owen has requested the 19th off for his sister's wedding, I said I'd try.
constraint rota[Owen,'2027-06-19']=off;

%: Under no circumstances may an employee exceed 60 hours in any rolling seven-day period.
constraint forall(c in Carer,d in Day where d<=8)(sum(e in Day where e>=d /\ e<=d+6)(hours[rota[c,e]])<=60);

%: max 4 twelve hour shifts per week per person
constraint forall(c in Carer,w in 0..1)(sum(d in Day where (d-1) div 7=w)(hours[rota[c,d]]=12)<=4);

%: Radu and Tomasz can't both be off on the same day.
constraint forall(d in Day)(rota[Radu,d]!=off \/ rota[Tomasz,d]!=off);

%~ It's better if people don't come in for just one day between two days off.
constraint forall(c in Carer,d,e,f in Day where e=d+1 /\ f=d+2)(not(rota[c,d]=off /\ rota[c,e]!=off /\ rota[c,f]=off));

solve satisfy;

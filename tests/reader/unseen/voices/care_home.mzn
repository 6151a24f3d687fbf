% Four weeks of carers' shifts in a residential home. Model-written.
enum Carer={Ama,Bev,Costin,Dina,Ewan,Farah,Gus,Hana};
enum Day = {'2027-02-01', '2027-02-02', '2027-02-03', '2027-02-04', '2027-02-05', '2027-02-06', '2027-02-07', '2027-02-08', '2027-02-09', '2027-02-10', '2027-02-11', '2027-02-12', '2027-02-13', '2027-02-14', '2027-02-15', '2027-02-16', '2027-02-17', '2027-02-18', '2027-02-19', '2027-02-20', '2027-02-21', '2027-02-22', '2027-02-23', '2027-02-24', '2027-02-25', '2027-02-26', '2027-02-27', '2027-02-28'};
enum Shift={early,late,night,off};
array[Shift] of int: hours=[7,7,10,0];
array[Carer] of int: grade=[3,3,2,2,2,1,1,1];
set of Carer: MedsTrained={Ama,Bev,Dina,Ewan};
array[Carer,Day] of var Shift: rota;

%: We can't run with fewer than two carers on a night.
constraint forall(d in Day)(sum(c in Carer)(rota[c,d]=night)>=2);

%: Every shift needs somebody who's meds trained
constraint forall(d in Day)(forall(s in Shift where s!=off)(exists(c in MedsTrained)(rota[c,d]=s)));

%: The only thing that can follow a night is another night or a day off.
constraint forall(c in Carer)(forall(d,e in Day where e=d+1)(rota[c,d]=night -> rota[c,e] in {night,off}));

%: Total hours across the four-week period are capped at 160 per employee.
constraint forall(c in Carer)(sum(d in Day)(hours[rota[c,d]])<=160);

%: Grade 1s aren't to be put on nights at the weekend.
constraint forall(c in Carer where grade[c]=1)(forall(d in Day where (d-1) mod 7>=5)(rota[c,d]!=night));

%: hi its Bev, Bev can do earlies or lates but NO nights pls, doctors orders
constraint forall(d in Day)(rota[Bev,d]!=night);

%: Costin flies home on 20 Feb and is off from then through the 26th.
constraint forall(d in Day where d>='2027-02-20' /\ d<='2027-02-26')(rota[Costin,d]=off);

%: Staff shall not be required to work on two consecutive weekends.
constraint forall(c in Carer,w in 0..2)(not(exists(d in Day where (d-1) div 7=w /\ (d-1) mod 7>=5)(rota[c,d]!=off) /\ exists(d in Day where (d-1) div 7=w+1 /\ (d-1) mod 7>=5)(rota[c,d]!=off)));

%: no one-off nights, they come in blocks of at least 2
constraint forall(c in Carer)(forall(d,e,f in Day where e=d+1 /\ f=d+2)(rota[c,e]=night -> (rota[c,d]=night \/ rota[c,f]=night)));

%: Gus is shadowing Ama for the first week so give him exactly what she has.
constraint forall(d in Day where d>='2027-02-01' /\ d<='2027-02-07')(rota[Gus,d]=rota[Ama,d]);

%~ It would be fairer if we all worked a similar number of Sundays.
constraint forall(a,b in Carer)(sum(d in Day where (d-1) mod 7=6)(rota[a,d]!=off)-sum(d in Day where (d-1) mod 7=6)(rota[b,d]!=off)<=1);

%: Six working days in a row is too many.
constraint forall(c in Carer)(forall(a in Day where a+5<=card(Day))(exists(d in Day where d>=a /\ d<a+6)(rota[c,d]=off)));

%~ Farah would prefer to keep to two lates a week or fewer
constraint forall(w in 0..3)(sum(d in Day where (d-1) div 7=w)(rota[Farah,d]=late)<=2);

%~ Where practicable, Dina and Ewan should have the same days off.
constraint forall(d in Day)((rota[Dina,d]=off) <-> (rota[Ewan,d]=off));

%: GP round is Wednesday so a grade 3 has to be on the early that day
constraint forall(d in Day where (d-1) mod 7=2)(exists(c in Carer where grade[c]=3)(rota[c,d]=early));

solve satisfy;

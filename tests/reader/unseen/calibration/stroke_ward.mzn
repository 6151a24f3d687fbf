% Four weeks of nursing shifts on a stroke ward. Model-written.
enum Nurse={Aoife,Bimpe,Carys,Dev,Elena,Femi,Gwen,Hamid};
enum Day = {'2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04', '2027-03-05', '2027-03-06', '2027-03-07', '2027-03-08', '2027-03-09', '2027-03-10', '2027-03-11', '2027-03-12', '2027-03-13', '2027-03-14', '2027-03-15', '2027-03-16', '2027-03-17', '2027-03-18', '2027-03-19', '2027-03-20', '2027-03-21', '2027-03-22', '2027-03-23', '2027-03-24', '2027-03-25', '2027-03-26', '2027-03-27', '2027-03-28'};
enum Shift={early,late,night,off};
array[Shift] of int: hours=[8,8,11,0];
array[Nurse] of int: band=[7,6,6,5,5,5,3,3];
array[Nurse,Day] of var Shift: roster;

%: Safe staffing is 2 on the early, 2 on the late and 1 overnight, as a minimum.
constraint forall(d in Day)(sum(n in Nurse)(roster[n,d]=early)>=2 /\ sum(n in Nurse)(roster[n,d]=late)>=2 /\ sum(n in Nurse)(roster[n,d]=night)>=1);

%: there has to be a band 6 or above on every early
constraint forall(d in Day)(exists(n in Nurse where band[n]>=6)(roster[n,d]=early));

%: Rostered time shall not exceed 48 hours in any period of seven consecutive days.
constraint forall(n in Nurse)(forall(a in Day where a+6<=card(Day))(sum(d in Day where d>=a /\ d<a+7)(hours[roster[n,d]])<=48));

%: PLEASE no more late-then-early, we're all shattered
constraint forall(n in Nurse)(forall(d,e in Day where e=d+1)(roster[n,d]=late -> roster[n,e]!=early));

%: Three nights on the trot is the limit.
constraint forall(n in Nurse)(forall(a in Day where a+3<=card(Day))(sum(d in Day where d>=a /\ d<a+4)(roster[n,d]=night)<=3));

%: When you come off a run of nights you get two clear days off.
constraint forall(n in Nurse)(forall(d,e in Day where e=d+1)((roster[n,d]=night /\ roster[n,e]!=night) -> forall(f in Day where f>=e /\ f<=e+1)(roster[n,f]=off)));

%: Carys A/L 8th-14th March
constraint forall(d in Day where d>='2027-03-08' /\ d<='2027-03-14')(roster[Carys,d]=off);

%: Aoife's the ward manager so she doesnt do nights or weekends
constraint forall(d in Day)(roster[Aoife,d]!=night) /\ forall(d in Day where (d-1) mod 7>=5)(roster[Aoife,d]=off);

%: Everyone is entitled to at least one full weekend off in the four weeks.
constraint forall(n in Nurse)(exists(d,e in Day where d mod 7=6 /\ e=d+1)(roster[n,d]=off /\ roster[n,e]=off));

%: Femi and Elena share childcare, so if one is on nights the other can't be.
constraint forall(d in Day)(not(roster[Femi,d]=night /\ roster[Elena,d]=night));

%~ Nights should be shared out fairly among the band 5s.
constraint forall(a,b in Nurse where band[a]=5 /\ band[b]=5)(sum(d in Day)(roster[a,d]=night)-sum(d in Day)(roster[b,d]=night)<=1);

%~ Gwen would rather not do lates on Fridays
constraint forall(d in Day where (d-1) mod 7=4)(roster[Gwen,d]!=late);

%: Hamid is contracted for max 30 hrs a wk
constraint forall(w in 0..3)(sum(d in Day where (d-1) div 7=w)(hours[roster[Hamid,d]])<=30);

%~ Try to avoid single days off sandwiched between two working days.
constraint forall(n in Nurse)(forall(d,e,f in Day where e=d+1 /\ f=d+2)(not(roster[n,d]!=off /\ roster[n,e]=off /\ roster[n,f]!=off)));

%: Dev must to work the late on 17 March, he swapped with me
constraint roster[Dev,'2027-03-17']=late;

solve satisfy;

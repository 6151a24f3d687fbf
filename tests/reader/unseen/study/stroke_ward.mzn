% A fortnight of nursing shifts on a stroke ward. Model-written.
enum Nurse={Aoife,Blessing,Carmen,Dinesh,Elin,Femi,Grace,Hamid};
set of int: Day=1..14;
enum Shift={early,late,night,off};
array[Shift] of int: hours=[8,8,10,0];
array[Nurse] of int: band=[7,6,6,5,5,5,5,4];
array[Nurse,Day] of var Shift: rota;

%: We need 2 on earlies, 2 on lates and 1 on nights as a minimum, every day of the week.
constraint forall(d in Day)(sum(n in Nurse)(rota[n,d]=early)>=2 /\ sum(n in Nurse)(rota[n,d]=late)>=2 /\ sum(n in Nurse)(rota[n,d]=night)>=1);

%: if nurse is doing night then next day she can not do early or late
constraint forall(n in Nurse,d in 1..13)(rota[n,d]=night -> not(rota[n,d+1] in {early,late}));

%: Staff must not be rostered for more than four consecutive nights.
constraint forall(n in Nurse,d in 1..10)(exists(e in d..d+4)(rota[n,e]!=night));

%: There has to be a band 6 or above on every early.
constraint forall(d in Day)(exists(n in Nurse)(band[n]>=6 /\ rota[n,d]=early));

%~ Late-earlies are horrible and we try to avoid them
constraint forall(n in Nurse,d in 1..13)(not(rota[n,d]=late /\ rota[n,d+1]=early));

%: After the last night of a block you get two full days off.
constraint forall(n in Nurse,d in 1..13)((rota[n,d]=night /\ rota[n,d+1]!=night) -> forall(e in d+1..min(14,d+2))(rota[n,e]=off));

%: no one goes over 80 hrs in the fortnight
constraint forall(n in Nurse)(sum(d in Day)(hours[rota[n,d]])<=80);

%: Carmen is pregnant and occupational health have taken her off nights.
constraint forall(d in Day)(rota[Carmen,d]!=night);

%: Every nurse gets at least one of the two weekends completely free.
constraint forall(n in Nurse)(exists(d in {6,13})(rota[n,d]=off /\ rota[n,d+1]=off));

%~ Nights should be shared out as evenly as we can manage.
constraint forall(a,b in Nurse)(sum(d in Day)(rota[a,d]=night)-sum(d in Day)(rota[b,d]=night)<=1);

%: Femi has uni on Wednesdays so can't be given anything that day
constraint forall(d in {3,10})(rota[Femi,d]=off);

%: The band 7 works Monday to Friday only.
constraint forall(n in Nurse,d in {6,7,13,14} where band[n]=7)(rota[n,d]=off);

%: A nurse works max 5 days in any 7.
constraint forall(n in Nurse,d in 1..8)(sum(e in d..d+6)(rota[n,e]!=off)<=5);

%~ Elin would much rather do earlies than anything else when she's in.
constraint forall(d in Day)(rota[Elin,d] in {early,off});

%: Hamid is still supernumerary-ish, whatever shift he's on Blessing has to be on too.
constraint forall(d in Day)(rota[Hamid,d]!=off -> rota[Blessing,d]=rota[Hamid,d]);

%: Pattern work-off-work is not allowed (no single days off).
constraint forall(n in Nurse,d in 1..12)(not(rota[n,d]!=off /\ rota[n,d+1]=off /\ rota[n,d+2]!=off));

solve satisfy;

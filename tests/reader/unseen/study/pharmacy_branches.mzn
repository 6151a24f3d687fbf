% Which branch each pharmacist covers, Monday to Saturday. Model-written.
enum Pharmacist={Wanda,Xavier,Yara,Zain,Alma,Boris};
enum Day={Mon,Tue,Wed,Thu,Fri,Sat};
enum Branch={Harbour,Market,Hillside,off};
array[Branch] of int: miles=[4,1,17,0];
set of Pharmacist: Vaccinator={Wanda,Zain,Alma};
set of Pharmacist: Locum={Boris};
array[Pharmacist,Day] of var Branch: posted;

%: Legally a branch can't open without a pharmacist, so all three need one every day.
constraint forall(d in Day,b in Branch where b!=off)(exists(p in Pharmacist)(posted[p,d]=b));

%: Market needs double cover on Mondays and Fridays.
constraint forall(d in {Mon,Fri})(sum(p in Pharmacist)(posted[p,d]=Market)>=2);
%or
constraint forall(d in {Mon,Fri})(sum(p in Pharmacist)(posted[p,d]=Market)=2);

%: Nobody is sent to Hillside more than twice a week.
constraint forall(p in Pharmacist)(sum(d in Day)(posted[p,d]=Hillside)<=2);

%: Yara doesn't drive, she can get to Market or Harbour but that's it.
constraint forall(d in Day)(posted[Yara,d]!=Hillside);

%: Flu clinic is at Harbour on Thursday and needs a vaccinator.
constraint exists(p in Vaccinator)(posted[p,Thu]=Harbour);

%: A pharmacist should work in at most two different branches in the week.
constraint forall(p in Pharmacist)(sum(b in Branch where b!=off)(exists(d in Day)(posted[p,d]=b))<=2);

%~ Keep each person's total miles to 45 or less if at all possible.
constraint forall(p in Pharmacist)(sum(d in Day)(miles[posted[p,d]])<=45);

%: If you're working Saturday you get a day off in the week.
constraint forall(p in Pharmacist)(posted[p,Sat]!=off -> exists(d in Mon..Fri)(posted[p,d]=off));

%: The locum is booked for three days, doesn't matter which.
constraint forall(p in Locum)(sum(d in Day)(posted[p,d]!=off)=3);

%~ For continuity it's nice when someone working two days in a row is at the same branch for both.
constraint forall(p in Pharmacist,d,e in Day where e=d+1)((posted[p,d]!=off /\ posted[p,e]!=off) -> posted[p,d]=posted[p,e]);

%: Hillside is tiny, never two pharmacists there at once.
constraint forall(d in Day)(sum(p in Pharmacist)(posted[p,d]=Hillside)<=1);

%: Wanda as superintendent has to visit every branch at least once.
constraint forall(b in Branch where b!=off)(exists(d in Day)(posted[Wanda,d]=b));

%: Zain can work Friday or Saturday but not both
constraint posted[Zain,Fri]=off \/ posted[Zain,Sat]=off;

%: Xavier and Alma must be at the same branch on at least one day for her appraisal.
constraint exists(d in Day)(posted[Xavier,d]!=off /\ posted[Xavier,d]=posted[Alma,d]);

%~ Alma prefers to have Wednesday off.
constraint posted[Alma,Wed]=off;

%: Apart from the locum, everyone works a minimum of four days.
constraint forall(p in Pharmacist where not(p in Locum))(sum(d in Day)(posted[p,d]!=off)>=4);

solve satisfy;

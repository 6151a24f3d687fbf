% Where each member of a hospital pharmacy works in one week. Model-written.
enum Person={Wanda,Xavi,Yara,Zain,Alice,Bruno};
enum Day={Mon,Tue,Wed,Thu,Fri};
enum Station={dispensary,wards,aseptics,stores,off};
set of Person: Pharmacist={Wanda,Xavi,Yara};
set of Person: Technician={Zain,Alice,Bruno};
array[Person,Day] of var Station: post;

%: The dispensary needs a pharmacist and a technician every day.
constraint forall(d in Day)(exists(p in Pharmacist)(post[p,d]=dispensary) /\ exists(p in Technician)(post[p,d]=dispensary));

%: There's only room for one in stores.
constraint forall(d in Day)(sum(p in Person)(post[p,d]=stores)<=1);

%: Only Yara and Zain are validated for aseptics.
constraint forall(p in Person where not(p in {Yara,Zain}))(forall(d in Day)(post[p,d]!=aseptics));

%: No-one does aseptics two days running (RSI).
constraint forall(p in Person)(forall(d,e in Day where e=d+1)(not(post[p,d]=aseptics /\ post[p,e]=aseptics)));

%: Wanda doesn't work Weds
constraint post[Wanda,Wed]=off;

%: Each pharmacist gets onto the wards at least twice a week.
constraint forall(p in Pharmacist)(sum(d in Day)(post[p,d]=wards)>=2);

%: Alice has either Monday or Friday off but not both.
constraint (post[Alice,Mon]=off) xor (post[Alice,Fri]=off);

%: If Xavi's off, Yara has to be in the dispensary.
constraint forall(d in Day)(post[Xavi,d]=off -> post[Yara,d]=dispensary);

%~ Bruno hates stores, keep him out of there if you can.
constraint forall(d in Day)(post[Bruno,d]!=stores);

%~ The techs should take equal turns in the dispensary.
constraint forall(p,q in Technician)(sum(d in Day)(post[p,d]=dispensary)-sum(d in Day)(post[q,d]=dispensary)<=1);

%: Aseptics is shut for cleaning on Thursday.
constraint forall(p in Person)(post[p,Thu]!=aseptics);

%: whoever's on wards Monday stays on wards Tuesday for continuity
constraint forall(p in Person)(post[p,Mon]=wards -> post[p,Tue]=wards);

%: At least five people in on Friday.
constraint sum(p in Person)(post[p,Fri]!=off)>=5;

%: Zain is full time so no days off for him.
constraint forall(d in Day)(post[Zain,d]!=off);

%~ In a perfect world no one would spend over three days at the same station.
constraint forall(p in Person)(forall(s in Station where s!=off)(sum(d in Day)(post[p,d]=s)<=3));

solve satisfy;

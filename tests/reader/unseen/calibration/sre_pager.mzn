% Primary and secondary pager duty for a platform team. Model-written.
enum Engineer={Ines,Jonas,Kiran,Lucy,Mateo,Noor};
enum Day = {'2027-02-01', '2027-02-02', '2027-02-03', '2027-02-04', '2027-02-05', '2027-02-06', '2027-02-07', '2027-02-08', '2027-02-09', '2027-02-10', '2027-02-11', '2027-02-12', '2027-02-13', '2027-02-14', '2027-02-15', '2027-02-16', '2027-02-17', '2027-02-18', '2027-02-19', '2027-02-20', '2027-02-21'};
enum Role={primary,secondary};
set of Engineer: Senior={Ines,Kiran,Noor};
array[Day,Role] of var Engineer: oncall;

%: obviously primary and secondary can't be the same person
constraint forall(d in Day)(oncall[d,primary]!=oncall[d,secondary]);

%: No back-to-back primary days for anyone.
constraint forall(d,e in Day where e=d+1)(oncall[d,primary]!=oncall[e,primary]);

%: If the primary isn't senior, the secondary has to be.
constraint forall(d in Day)(not(oncall[d,primary] in Senior) -> oncall[d,secondary] in Senior);

%: Mateo only just joined, keep him off primary until Feb 15 (he can take it from that day)
constraint forall(d in Day where d>='2027-02-01' /\ d<='2027-02-14')(oncall[d,primary]!=Mateo);

%: Lucy OOO Feb 3-5
constraint forall(d in Day where d>='2027-02-03' /\ d<='2027-02-05')(forall(r in Role)(oncall[d,r]!=Lucy));

%: cap it at 3 on-call days per person per week, counting both roles
constraint forall(p in Engineer,w in 0..2)(sum(d in Day where (d-1) div 7=w)(oncall[d,primary]=p \/ oncall[d,secondary]=p)<=3);

%: Whoever's secondary on Saturday keeps it for Sunday too.
constraint forall(d,e in Day where d mod 7=6 /\ e=d+1)(oncall[d,secondary]=oncall[e,secondary]);

%~ Primary load should be even across the team.
constraint forall(p,q in Engineer)(sum(d in Day)(oncall[d,primary]=p)-sum(d in Day)(oncall[d,primary]=q)<=1);

%: Noor can't carry the pager on Fridays, either role.
constraint forall(d in Day where (d-1) mod 7=4)(forall(r in Role)(oncall[d,r]!=Noor));

%: We're migrating the database on the 10th so I need Kiran as primary that day.
constraint oncall['2027-02-10',primary]=Kiran;

%: Don't pair Jonas with Mateo.
constraint forall(d in Day)(not(oncall[d,primary] in {Jonas,Mateo} /\ oncall[d,secondary] in {Jonas,Mateo} /\ oncall[d,primary]!=oncall[d,secondary]));

%~ ideally you're totally off the pager the day after being primary
constraint forall(d,e in Day where e=d+1)(forall(r in Role)(oncall[e,r]!=oncall[d,primary]));

%: Everybody takes primary at least twice.
constraint forall(p in Engineer)(sum(d in Day)(oncall[d,primary]=p)>=2);

%: Ines gets no more than one weekend day as primary
constraint sum(d in Day where (d-1) mod 7>=5)(oncall[d,primary]=Ines)<=1;

%~ Jonas says he'd prefer not to be on call on Valentine's, Feb 14
constraint forall(r in Role)(oncall['2027-02-14',r]!=Jonas);

solve satisfy;

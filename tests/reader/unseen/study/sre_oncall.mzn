% Two weeks of pager duty for a platform team. Model-written.
enum Engineer={Ines,Jonas,Kavya,Liam,Mei,Nnamdi};
enum Day={'2027-03-01','2027-03-02','2027-03-03','2027-03-04','2027-03-05','2027-03-06','2027-03-07','2027-03-08','2027-03-09','2027-03-10','2027-03-11','2027-03-12','2027-03-13','2027-03-14'};
enum Role={primary,secondary};
set of Engineer: NewHire={Liam,Mei};
array[Day,Role] of var Engineer: pager;

%: Bug: same person is showing up as both primary and secondary on one day. That must never happen.
constraint forall(d in Day)(pager[d,primary]!=pager[d,secondary]);

%: no back to back primary days
constraint forall(d,e in Day where e=d+1)(pager[d,primary]!=pager[e,primary]);

%: If a new hire is primary, the secondary can't also be a new hire.
constraint forall(d in Day)(pager[d,primary] in NewHire -> not(pager[d,secondary] in NewHire));

%: Kavya is OOO March 8-12.
constraint forall(d in '2027-03-08'..'2027-03-12',r in Role)(pager[d,r]!=Kavya);

%: Everyone takes primary at least twice.
constraint forall(p in Engineer)(sum(d in Day)(pager[d,primary]=p)>=2);

%: Whoever has primary on Saturday keeps it for Sunday.
constraint pager['2027-03-06',primary]=pager['2027-03-07',primary] /\ pager['2027-03-13',primary]=pager['2027-03-14',primary];

%~ Would be nice if the total on-call load came out about equal per engineer.
constraint forall(a,b in Engineer)(sum(d in Day,r in Role)(pager[d,r]=a)-sum(d in Day,r in Role)(pager[d,r]=b)<=1);

%: Today's secondary becomes tomorrow's primary.
constraint forall(d,e in Day where e=d+1)(pager[e,primary]=pager[d,secondary]);

%: Cap it at 3 on-call days per person per week, counting both roles.
constraint forall(p in Engineer,w in 0..1)(sum(d in Day where (d-1) div 7=w)(exists(r in Role)(pager[d,r]=p))<=3);

%: Jonas owns the database migration on the 4th so he needs to be primary that day.
constraint pager['2027-03-04',primary]=Jonas;

%~ Nnamdi asked not to carry the pager on Sundays if it can be helped
constraint forall(d in {'2027-03-07','2027-03-14'},r in Role)(pager[d,r]!=Nnamdi);

%: Ines and Jonas share childcare, don't put them on call on the same day.
constraint forall(d in Day)(not(exists(r in Role)(pager[d,r]=Ines) /\ exists(r in Role)(pager[d,r]=Jonas)));

%: New hires only do secondary during the first week.
constraint forall(d in Day where d<=7)(not(pager[d,primary] in NewHire));

%: There should be at least two clear days between one primary shift and the same engineer's next one.
constraint forall(d,e in Day where e>d /\ e-d<=2)(pager[d,primary]!=pager[e,primary]);

%: nobody is on call both weekends
constraint forall(p in Engineer)(not(exists(d in {'2027-03-06','2027-03-07'},r in Role)(pager[d,r]=p) /\ exists(d in {'2027-03-13','2027-03-14'},r in Role)(pager[d,r]=p)));

%: Mei can do 3 shifts in total, no more.
constraint sum(d in Day,r in Role)(pager[d,r]=Mei)<=3;

solve satisfy;

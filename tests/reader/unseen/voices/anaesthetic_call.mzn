% First and second on call in an anaesthetics department. Model-written.
enum Doctor={Adeyemi,Brandt,Cho,Dunne,Esposito,Farouk,Gill};
enum Day = {'2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04', '2027-03-05', '2027-03-06', '2027-03-07', '2027-03-08', '2027-03-09', '2027-03-10', '2027-03-11', '2027-03-12', '2027-03-13', '2027-03-14', '2027-03-15', '2027-03-16', '2027-03-17', '2027-03-18', '2027-03-19', '2027-03-20', '2027-03-21', '2027-03-22', '2027-03-23', '2027-03-24', '2027-03-25', '2027-03-26', '2027-03-27', '2027-03-28'};
enum Tier={first,second};
set of Doctor: Consultant={Adeyemi,Brandt,Cho};
set of Doctor: Trainee={Dunne,Esposito,Farouk,Gill};
array[Day,Tier] of var Doctor: call;

%: Second on call is always a consultant.
constraint forall(d in Day)(call[d,second] in Consultant);

%: You cannot hold both bleeps on the same day.
constraint forall(d in Day)(call[d,first]!=call[d,second]);

%: First call no more often than once in any four days.
constraint forall(d,e in Day where e>d /\ e<d+4)(call[d,first]!=call[e,first]);

%: Dr Gill is on study leave 15/3 to 19/3.
constraint forall(d in Day where d>='2027-03-15' /\ d<='2027-03-19')(forall(t in Tier)(call[d,t]!=Gill));

%: Each trainee does between 5 and 8 first on-calls.
constraint forall(p in Trainee)(sum(d in Day)(call[d,first]=p) in 5..8);

%: When Farouk is first, Cho must be second (educational supervisor).
constraint forall(d in Day)(call[d,first]=Farouk -> call[d,second]=Cho);

%: One person covers second call for Fri, Sat and Sun as a block.
constraint forall(d,e,f in Day where e=d+1 /\ f=d+2 /\ d mod 7=5)(call[d,second]=call[e,second] /\ call[e,second]=call[f,second]);

%: Brandt has a private list on Tuesdays so no calls for him Monday or Tuesday
constraint forall(d in Day where d mod 7 in {1,2})(forall(t in Tier)(call[d,t]!=Brandt));

%~ Second calls to be split as evenly as possible between the consultants.
constraint forall(p,q in Consultant)(sum(d in Day)(call[d,second]=p)-sum(d in Day)(call[d,second]=q)<=1);

%: Nobody should be on call, in any capacity, for more than three days running.
constraint forall(p in Doctor)(forall(a in Day where a+3<=card(Day))(sum(d in Day where d>=a /\ d<a+4)(call[d,first]=p \/ call[d,second]=p)<=3));

%~ Dunne would be grateful not to be on over Easter, 26-28 March.
constraint forall(d in Day where d>='2027-03-26' /\ d<='2027-03-28')(forall(t in Tier)(call[d,t]!=Dunne));

%: Consultants never go first on call except on 10 March, which is the trainees' exam.
constraint forall(d in Day where d!='2027-03-10')(not(call[d,first] in Consultant));

%: Max one Saturday first call each
constraint forall(p in Doctor)(sum(d in Day where (d-1) mod 7=5)(call[d,first]=p)<=1);

%~ Best not to have Esposito and Adeyemi on together.
constraint forall(d in Day)(not(exists(t in Tier)(call[d,t]=Esposito) /\ exists(t in Tier)(call[d,t]=Adeyemi)));

%: put Adeyemi down as second on the 3rd and the 4th
constraint call['2027-03-03',second]=Adeyemi /\ call['2027-03-04',second]=Adeyemi;

solve satisfy;

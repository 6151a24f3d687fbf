% Three weeks of shifts at an airport security lane. Model-written.
enum Officer={Umar,Vera,Wes,Xenia,Yusuf,Zoe,Abel};
enum Day = {'2027-11-01', '2027-11-02', '2027-11-03', '2027-11-04', '2027-11-05', '2027-11-06', '2027-11-07', '2027-11-08', '2027-11-09', '2027-11-10', '2027-11-11', '2027-11-12', '2027-11-13', '2027-11-14', '2027-11-15', '2027-11-16', '2027-11-17', '2027-11-18', '2027-11-19', '2027-11-20', '2027-11-21'};
enum Shift={dawn,day,evening,off};
array[Shift] of int: start=[4,9,15,0];
array[Shift] of int: finish=[12,18,23,0];
array[Shift] of int: hours=[8,9,8,0];
set of Officer: Supervisor={Umar,Vera,Zoe};
array[Officer,Day] of var Shift: duty;

%: The Employee shall be given not less than 11 hours' rest between the end of one shift and the start of the next.
constraint forall(p in Officer)(forall(d,e in Day where e=d+1)((duty[p,d]!=off /\ duty[p,e]!=off) -> 24+start[duty[p,e]]-finish[duty[p,d]]>=11));

%: Exactly two officers open at dawn each day.
constraint forall(d in Day)(sum(p in Officer)(duty[p,d]=dawn)=2);

%: Wes has no bus before 6am so can't start earlier than that
constraint forall(d in Day)(duty[Wes,d]!=off -> start[duty[Wes,d]]>=6);

%: Weekly hours must be between 24 and 42.
constraint forall(p in Officer,w in 0..2)(sum(d in Day where (d-1) div 7=w)(hours[duty[p,d]]) in 24..42);

%: Never put two supervisors on the same shift, it's a waste.
constraint forall(d in Day)(forall(s in Shift where s!=off)(sum(p in Supervisor)(duty[p,d]=s)<=1));

%: Abel is on probation and must always have a supervisor on shift with him.
constraint forall(d in Day)(duty[Abel,d]!=off -> exists(p in Supervisor)(duty[p,d]=duty[Abel,d]));

%: 2 rest days a week minimum for all
constraint forall(p in Officer,w in 0..2)(sum(d in Day where (d-1) div 7=w)(duty[p,d]=off)>=2);

%: Xenia needs to be finished by 6pm on Tuesdays and Thursdays.
constraint forall(d in Day where d mod 7 in {2,4})(finish[duty[Xenia,d]]<=18);

%~ Spread the dawn shifts evenly, people are moaning.
constraint forall(p,q in Officer)(sum(d in Day)(duty[p,d]=dawn)-sum(d in Day)(duty[q,d]=dawn)<=1);

%: No more than 3 people can be off on the same day
constraint forall(d in Day)(sum(p in Officer)(duty[p,d]=off)<=3);

%: Audit on 12 Nov - nobody from the supervisors is off.
constraint forall(p in Supervisor)(duty[p,'2027-11-12']!=off);

%: A weekend is worked in full or not at all.
constraint forall(p in Officer)(forall(d,e in Day where d mod 7=6 /\ e=d+1)((duty[p,d]=off) <-> (duty[p,e]=off)));

%~ Yusuf prefers evenings to anything else when he's working
constraint forall(d in Day)(duty[Yusuf,d] in {evening,off});

%: After two dawns in a row the next day can't be a dawn.
constraint forall(p in Officer)(forall(d,e,f in Day where e=d+1 /\ f=d+2)((duty[p,d]=dawn /\ duty[p,e]=dawn) -> duty[p,f]!=dawn));

%: Vera is away from the 16th onwards.
constraint forall(d in Day where d>='2027-11-16' /\ d<='2027-11-21')(duty[Vera,d]=off);

solve satisfy;

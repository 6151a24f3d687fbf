% A two-week block for internal medicine residents. Model-written.
enum Resident={Abara,Brandt,Cho,Desai,Estrada,Fontaine,Gill};
set of int: Day=1..14;
enum Duty={wards,clinic,call,off};
array[Duty] of int: hours=[11,8,24,0];
array[Resident] of int: pgy=[1,1,1,2,2,3,3];
array[Resident,Day] of var Duty: sched;

%: One and only one resident is on call each day.
constraint forall(d in Day)(sum(r in Resident)(sched[r,d]=call)=1);

%: Post-call day is always off.
constraint forall(r in Resident,d in 1..13)(sched[r,d]=call -> sched[r,d+1]=off);

%: Call shall be assigned no more often than every fourth day.
constraint forall(r in Resident,d,e in Day where e>d /\ e-d<4)(not(sched[r,d]=call /\ sched[r,e]=call));

%: Duty hours are limited to 70 per week, averaged over the two weeks.
constraint forall(r in Resident)(sum(d in Day)(hours[sched[r,d]])<=140);

%: Clinic is closed Sat/Sun.
constraint forall(r in Resident,d in {6,7,13,14})(sched[r,d]!=clinic);

%: PGY-1s don't take weekend call
constraint forall(r in Resident,d in {6,7,13,14} where pgy[r]=1)(sched[r,d]!=call);

%: Each resident needs exactly one clinic day a week.
constraint forall(r in Resident,w in 0..1)(sum(d in 7*w+1..7*w+7)(sched[r,d]=clinic)=1);

%: Any day a first year is on wards there must be a PGY-2 or PGY-3 on wards as well.
constraint forall(d in Day)(exists(r in Resident where pgy[r]=1)(sched[r,d]=wards) -> exists(r in Resident where pgy[r]>=2)(sched[r,d]=wards));

%~ Try to keep the number of calls even across residents, people do count.
constraint forall(a,b in Resident)(sum(d in Day)(sched[a,d]=call)-sum(d in Day)(sched[b,d]=call)<=1);

%: Dr. Gill is away at fellowship interviews on days 9 and 10.
constraint sched[Gill,9]=off /\ sched[Gill,10]=off;

%: If you take Friday call you're off that Saturday and Sunday.
constraint forall(r in Resident,d in {5,12})(sched[r,d]=call -> (sched[r,d+1]=off /\ sched[r,d+2]=off));

%: Wards needs three residents on weekdays and two on weekends.
constraint forall(d in Day)(sum(r in Resident)(sched[r,d]=wards)=if d in {6,7,13,14} then 2 else 3 endif);
%or
constraint forall(d in Day)(sum(r in Resident)(sched[r,d]=wards)>=if d in {6,7,13,14} then 2 else 3 endif);

%~ Cho would prefer no call on Thursdays.
constraint forall(d in {4,11})(sched[Cho,d]!=call);

%: Residents must have one day in seven free of all duties.
constraint forall(r in Resident,d in 1..8)(exists(e in d..d+6)(sched[r,e]=off));
%or
constraint forall(r in Resident,w in 0..1)(exists(d in 7*w+1..7*w+7)(sched[r,d]=off));

%: Third years do at most 2 calls each in the block.
constraint forall(r in Resident where pgy[r]=3)(sum(d in Day)(sched[r,d]=call)<=2);

%~ Ideally you aren't in clinic the day before you're on call.
constraint forall(r in Resident,d in 1..13)(not(sched[r,d]=clinic /\ sched[r,d+1]=call));

solve satisfy;

% A week of shifts for a customer support team. Model-written.
enum Agent={Anouk,Bruno,Chiara,Diego,Emre,Fleur,Goran,Hye};
enum Day={Mon,Tue,Wed,Thu,Fri,Sat,Sun};
enum Shift={early,core,late,off};
array[Shift] of int: start=[6,9,14,0];
array[Shift] of int: finish=[14,17,23,0];
array[Shift] of int: hours=[8,8,9,0];
array[Day] of int: required=[7,6,6,6,5,3,2];
set of Agent: French={Anouk,Fleur,Hye};
set of Agent: Lead={Bruno,Chiara};
array[Agent,Day] of var Shift: plan;

%: Headcount each day must meet or exceed the required number for that day.
constraint forall(d in Day)(sum(a in Agent)(plan[a,d]!=off)>=required[d]);

%: All agents work 5 days and have 2 off.
constraint forall(a in Agent)(sum(d in Day)(plan[a,d]!=off)=5);

%: Minimum 12h between shifts (works council agreement).
constraint forall(a in Agent,d,e in Day where e=d+1)((plan[a,d]!=off /\ plan[a,e]!=off) -> 24+start[plan[a,e]]-finish[plan[a,d]]>=12);

%: We need a French speaker on core Mon-Fri.
constraint forall(d in Mon..Fri)(exists(a in French)(plan[a,d]=core));

%: There's always at least one of the leads working.
constraint forall(d in Day)(exists(a in Lead)(plan[a,d]!=off));

%~ Agents prefer to stay on the same shift all week instead of jumping around.
constraint forall(a in Agent,d,e in Day where d<e)((plan[a,d]!=off /\ plan[a,e]!=off) -> plan[a,d]=plan[a,e]);

%: Emre has to be finished by 5pm every day.
constraint forall(d in Day)(plan[Emre,d]!=off -> finish[plan[Emre,d]]<=17);

%: there is no late shift on sundays
constraint forall(a in Agent)(plan[a,Sun]!=late);

%: Never more people on late than on core.
constraint forall(d in Day)(sum(a in Agent)(plan[a,d]=late)<=sum(a in Agent)(plan[a,d]=core));

%: Anyone who works the Sunday gets Friday off in exchange.
constraint forall(a in Agent)(plan[a,Sun]!=off -> plan[a,Fri]=off);

%: Everybody is in on Wednesday for the all-hands.
constraint forall(a in Agent)(plan[a,Wed]!=off);

%~ Where operationally possible, a day off should not be preceded by a late shift.
constraint forall(a in Agent,d,e in Day where e=d+1)(plan[a,e]=off -> plan[a,d]!=late);

%: Goran is shadowing Chiara this week, give him exactly her schedule.
constraint forall(d in Day)(plan[Goran,d]=plan[Chiara,d]);

%: An agent can have up to two lates but not on consecutive days.
constraint forall(a in Agent)(sum(d in Day)(plan[a,d]=late)<=2 /\ forall(d,e in Day where e=d+1)(not(plan[a,d]=late /\ plan[a,e]=late)));

%: Only 3 desks have early access so no more than 3 on early.
constraint forall(d in Day)(sum(a in Agent)(plan[a,d]=early)<=3);

%~ Diego is hoping for either Monday or Tuesday off.
constraint plan[Diego,Mon]=off \/ plan[Diego,Tue]=off;

solve satisfy;

% One primary class's weekly timetable. Model-written.
enum Day={Monday,Tuesday,Wednesday,Thursday,Friday};
set of int: Period=1..6;
enum Subject={reading,writing,maths,science,music,swimming,computing,topic};
set of Period: Morning=1..4;
set of Period: Afternoon=5..6;
set of Subject: Literacy={reading,writing};
array[Day,Period] of var Subject: timetable;

%: We start every day with reading.
constraint forall(d in Day)(timetable[d,1]=reading);

%: Swimming takes up the whole of Thursday afternoon.
constraint forall(p in Afternoon)(timetable[Thursday,p]=swimming);

%: Maths once a day, always in the morning.
constraint forall(d in Day)(sum(p in Period)(timetable[d,p]=maths)=1 /\ forall(p in Afternoon)(timetable[d,p]!=maths));

%: SLT want a minimum of 9 literacy periods a week.
constraint sum(d in Day,p in Period)(timetable[d,p] in Literacy)>=9;

%: Music twice a week and not on the same day.
constraint sum(d in Day,p in Period)(timetable[d,p]=music)=2 /\ forall(d in Day)(sum(p in Period)(timetable[d,p]=music)<=1);

%: I need at least one double science in the week for experiments.
constraint exists(d in Day,p in 1..5)(timetable[d,p]=science /\ timetable[d,p+1]=science);

%~ I'd really rather not do writing last thing.
constraint forall(d in Day)(timetable[d,6]!=writing);

%: We only have the laptops on Mon and Wed so computing has to go on those days.
constraint forall(d in {Tuesday,Thursday,Friday},p in Period)(timetable[d,p]!=computing);

%: Never three periods of the same thing in a row.
constraint forall(d in Day,p in 1..4)(not(timetable[d,p]=timetable[d,p+1] /\ timetable[d,p]=timetable[d,p+2]));

%: If a subject appears twice in a day the two periods must be next to each other.
constraint forall(d in Day,p,q in Period where q>p+1)(timetable[d,p]!=timetable[d,q]);
%or
constraint forall(d in Day,s in Subject)(sum(p in Period)(timetable[d,p]=s)=2 -> exists(p in 1..5)(timetable[d,p]=s /\ timetable[d,p+1]=s));

%~ Ideally maths is in the same period each day, they like routine.
constraint exists(p in Period)(forall(d in Day)(timetable[d,p]=maths));

%: Music and swimming can't be on the same day.
constraint forall(d in Day)(not(exists(p in Period)(timetable[d,p]=music) /\ exists(p in Period)(timetable[d,p]=swimming)));

%: Every subject has to appear somewhere in the week.
constraint forall(s in Subject)(exists(d in Day,p in Period)(timetable[d,p]=s));

%: On days with both, reading comes earlier than writing.
constraint forall(d in Day,p,q in Period)((timetable[d,p]=reading /\ timetable[d,q]=writing) -> p<q);

%: There shouldn't be more topic than science overall.
constraint sum(d in Day,p in Period)(timetable[d,p]=topic)<=sum(d in Day,p in Period)(timetable[d,p]=science);

%~ It'd be nice to have five or more different subjects each day.
constraint forall(d in Day)(sum(s in Subject)(exists(p in Period)(timetable[d,p]=s))>=5);

solve satisfy;

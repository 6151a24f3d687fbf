% A week of lessons for one school class. Model-written.
enum Day={Mon,Tue,Wed,Thu,Fri};
set of int: Period=1..6;
enum Subject={maths,english,science,french,history,art,PE};
set of Subject: Core={maths,english,science};
array[Day,Period] of var Subject: lesson;

%: They need five periods of maths a week.
constraint sum(d in Day,p in Period)(lesson[d,p]=maths)=5;
%or
constraint sum(d in Day,p in Period)(lesson[d,p]=maths)>=5;

%: English every day, at least once.
constraint forall(d in Day)(exists(p in Period)(lesson[d,p]=english));

%: No subject more than twice in a day
constraint forall(d in Day,s in Subject)(sum(p in Period)(lesson[d,p]=s)<=2);

%: PE can't be first period because the hall is used for breakfast club.
constraint forall(d in Day)(lesson[d,1]!=PE);

%: The French teacher only comes in Tues and Thurs.
constraint forall(d in {Mon,Wed,Fri},p in Period)(lesson[d,p]!=french);

%: Never maths straight after PE!!
constraint forall(d in Day,p in 1..5)(lesson[d,p]=PE -> lesson[d,p+1]!=maths);

%~ Preferably no core subjects in the last period.
constraint forall(d in Day)(not(lesson[d,6] in Core));

%: Friday periods 5 and 6 are art.
constraint lesson[Fri,5]=art /\ lesson[Fri,6]=art;

%: History must not be on two consecutive days.
constraint forall(d,e in Day where e=d+1)(not(exists(p in Period)(lesson[d,p]=history) /\ exists(p in Period)(lesson[e,p]=history)));

%: Each day has to contain at least three core lessons.
constraint forall(d in Day)(sum(p in Period)(lesson[d,p] in Core)>=3);

%: We need one double science somewhere in the week, at least.
constraint exists(d in Day,p in 1..5)(lesson[d,p]=science /\ lesson[d,p+1]=science);

%: art and PE not on same day, too much kit to carry
constraint forall(d in Day)(not(exists(p in Period)(lesson[d,p]=art) /\ exists(p in Period)(lesson[d,p]=PE)));

%~ Ideally the week kicks off with English.
constraint lesson[Mon,1]=english;

%: Maths is only ever taught in the first four periods.
constraint forall(d in Day,p in 5..6)(lesson[d,p]!=maths);

%: There should be more science than history overall.
constraint sum(d in Day,p in Period)(lesson[d,p]=science)>sum(d in Day,p in Period)(lesson[d,p]=history);

solve satisfy;

% A week's subjects for three middle school classes. Model-written.
enum Class={'7A','7B','8A'};
enum Day={Mon,Tue,Wed,Thu,Fri};
set of int: Period=1..6;
enum Subject={maths,english,science,history,art,PE,free};
array[Subject] of int: per_week=[5,5,4,3,2,2,9];
set of Subject: Core={maths,english,science};
array[Class,Day,Period] of var Subject: lesson;

%: Each class must get the set number of periods per week for every subject.
constraint forall(c in Class,s in Subject)(sum(d in Day,p in Period)(lesson[c,d,p]=s)=per_week[s]);

%: We have one gym, so two classes can't have PE simultaneously.
constraint forall(d in Day,p in Period)(sum(c in Class)(lesson[c,d,p]=PE)<=1);

%: Students can't have holes in their day, i.e. a free period with lessons before and after it.
constraint forall(c in Class,d in Day,p,q,r in Period where p<q /\ q<r)((lesson[c,d,p]!=free /\ lesson[c,d,r]!=free) -> lesson[c,d,q]!=free);

%: maths every day for every class
constraint forall(c in Class,d in Day)(exists(p in Period)(lesson[c,d,p]=maths));

%: Art is always taught as a double.
constraint forall(c in Class,d in Day,p in Period)(lesson[c,d,p]=art -> sum(q in Period where abs(p-q)=1)(lesson[c,d,q]=art)=1);
%or
constraint forall(c in Class,d in Day,p in Period)(lesson[c,d,p]=art -> exists(q in Period where abs(p-q)=1)(lesson[c,d,q]=art));

%~ Maths is best in the first four periods while they're still awake.
constraint forall(c in Class,d in Day,p in 5..6)(lesson[c,d,p]!=maths);

%: No subject more than twice in a day for a class (free periods don't count).
constraint forall(c in Class,d in Day,s in Subject where s!=free)(sum(p in Period)(lesson[c,d,p]=s)<=2);

%: First period is never free.
constraint forall(c in Class,d in Day)(lesson[c,d,1]!=free);

%: PE shouldn't fall on two consecutive days for the same class.
constraint forall(c in Class,d,e in Day where e=d+1)(not(exists(p in Period)(lesson[c,d,p]=PE) /\ exists(p in Period)(lesson[c,e,p]=PE)));

%: The history teacher only comes in Tuesday to Thursday.
constraint forall(c in Class,d in {Mon,Fri},p in Period)(lesson[c,d,p]!=history);

%~ Try not to put a core subject right after PE.
constraint forall(c in Class,d in Day,p in 1..5)(lesson[c,d,p]=PE -> not(lesson[c,d,p+1] in Core));

%: School ends after period 4 on Fridays.
constraint forall(c in Class,p in 5..6)(lesson[c,Fri,p]=free);

%: 7A and 7B have english at the same time as they're split into ability sets.
constraint forall(d in Day,p in Period)(lesson['7A',d,p]=english <-> lesson['7B',d,p]=english);

%: Science has to be spread over at least 3 different days.
constraint forall(c in Class)(sum(d in Day)(exists(p in Period)(lesson[c,d,p]=science))>=3);

%~ 8A would like to finish the day with art on Wednesday.
constraint lesson['8A',Wed,6]=art;
%or
constraint exists(p in Period)(lesson['8A',Wed,p]=art /\ forall(q in p+1..6)(lesson['8A',Wed,q]=free));

%: A class never has more than 3 core lessons one after another.
constraint forall(c in Class,d in Day,p in 1..3)(exists(q in p..p+3)(not(lesson[c,d,q] in Core)));

solve satisfy;

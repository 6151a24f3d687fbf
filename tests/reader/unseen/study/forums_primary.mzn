% Two primary classes' weekly lessons. Model-written.
enum Class = {'4A', '4B'};
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Period = 1..5;
enum Subject = {maths, English, science, history, art, PE, free};
set of Subject: Core = {maths, English, science};
array[Class, Day, Period] of var Subject: timetable;

%: Each class must have 5 periods of maths per week.
constraint forall(c in Class)(sum(d in Day, p in Period)(timetable[c,d,p] = maths) = 5);

%: A class can't have the same subject more than twice in a day.
constraint forall(c in Class, d in Day, s in Subject where s != free)(sum(p in Period)(timetable[c,d,p] = s) <= 2);

%: Students must not have gaps between lessons.
constraint forall(c in Class, d in Day)(forall(i, j, k in Period where i < j /\ j < k)(((timetable[c,d,i] != free) /\ (timetable[c,d,k] != free)) -> (timetable[c,d,j] != free)));

%: There is only one gym so both classes cannot have PE at the same time.
constraint forall(d in Day, p in Period)(sum(c in Class)(timetable[c,d,p] = PE) <= 1);

%: English every day for every class.
constraint forall(c in Class, d in Day)(exists(p in Period)(timetable[c,d,p] = English));

%: Art has to be a double period.
constraint forall(c in Class, d in Day, p in Period)(timetable[c,d,p] = art -> sum(q in Period where abs(q-p) = 1)(timetable[c,d,q] = art) = 1);
%or
constraint forall(c in Class, d in Day, p in Period)(timetable[c,d,p] = art -> exists(q in Period where abs(q-p) = 1)(timetable[c,d,q] = art));

%~ Maths should preferably be in the first three periods.
constraint forall(c in Class, d in Day, p in 4..5)(timetable[c,d,p] != maths);

%: PE must not be on consecutive days.
constraint forall(c in Class, d, e in Day where e = d + 1)(not (exists(p in Period)(timetable[c,d,p] = PE) /\ exists(p in Period)(timetable[c,e,p] = PE)));

%: All classes start at the first period.
constraint forall(c in Class, d in Day)(timetable[c,d,1] != free);
%or
constraint forall(c in Class, d in Day)(exists(p in Period)(timetable[c,d,p] != free) -> timetable[c,d,1] != free);

%: No maths directly after PE.
constraint forall(c in Class, d in Day, p in 1..4)(timetable[c,d,p] = PE -> timetable[c,d,p+1] != maths);

%: On Friday there are no lessons in period 5.
constraint forall(c in Class)(timetable[c,Fri,5] = free);

%: not more than 3 core lessons per day
constraint forall(c in Class, d in Day)(sum(p in Period)(timetable[c,d,p] in Core) <= 3);

%: History and science should not be on the same day for a class.
constraint forall(c in Class, d in Day)(not (exists(p in Period)(timetable[c,d,p] = history) /\ exists(p in Period)(timetable[c,d,p] = science)));

%~ If possible no core subjects in the last period.
constraint forall(c in Class, d in Day)(not (timetable[c,d,5] in Core));

%: 4B has PE on Wednesday period 2, this is fixed.
constraint timetable['4B',Wed,2] = PE;

solve satisfy;

% The weekly timetable of a single school class. Model-written.
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Period = 1..6;
enum Subject = {Maths, English, Science, History, Art, PE, Free};
array[Subject] of int: lessons_per_week = [6, 6, 4, 3, 2, 3, 6];
set of Subject: Core = {Maths, English, Science};
array[Day, Period] of var Subject: timetable;

%: Each subject has to appear exactly as many times as its lessons per week.
constraint forall(s in Subject)(sum(d in Day, p in Period)(timetable[d,p] = s) = lessons_per_week[s]);
%: There must be a maths lesson every day.
constraint forall(d in Day)(exists(p in Period)(timetable[d,p] = Maths));
%: No more than two periods of English in one day.
constraint forall(d in Day)(sum(p in Period)(timetable[d,p] = English) <= 2);
%: Art is always taught as a double period.
constraint forall(d in Day, p in Period)(timetable[d,p] = Art -> sum(q in Period where abs(q - p) = 1)(timetable[d,q] = Art) = 1);
%or
constraint forall(d in Day, p in Period)(timetable[d,p] = Art -> exists(q in Period where abs(q - p) = 1)(timetable[d,q] = Art));
%: Free periods can only come at the end of the day.
constraint forall(d in Day, p in 1..5)(timetable[d,p] = Free -> timetable[d,p+1] = Free);
%or
constraint forall(d in Day, p in 1..5)(timetable[d,p] != Free);
%: PE must not be on two consecutive days.
constraint forall(d, e in Day where e = d + 1)(not (exists(p in Period)(timetable[d,p] = PE) /\ exists(p in Period)(timetable[e,p] = PE)));
%: Never put maths straight after PE.
constraint forall(d in Day, p in 1..5)(timetable[d,p] = PE -> timetable[d,p+1] != Maths);
%~ Maths should preferably be in the first three periods.
constraint forall(d in Day, p in 4..6)(timetable[d,p] != Maths);
%: The first period of each day is a core subject.
constraint forall(d in Day)(timetable[d,1] in Core);
%: Science and history can't be on the same day.
constraint forall(d in Day)(not (exists(p in Period)(timetable[d,p] = Science) /\ exists(p in Period)(timetable[d,p] = History)));
%: The children have at least 4 lessons a day, not counting free periods.
constraint forall(d in Day)(sum(p in Period)(timetable[d,p] != Free) >= 4);
%: The gym is only available on Monday, Wednesday and Friday, so PE has to be on those days.
constraint forall(d in {Tue,Thu}, p in Period)(timetable[d,p] != PE);
%~ We'd like to keep last period on Friday free.
constraint timetable[Fri,6] = Free;
%: English has to be spread over at least four different days.
constraint sum(d in Day)(exists(p in Period)(timetable[d,p] = English)) >= 4;
%~ Try to avoid more than 3 core lessons back to back.
constraint forall(d in Day, p in 1..3)(sum(q in p..p+3)(timetable[d,q] in Core) <= 3);

solve satisfy;

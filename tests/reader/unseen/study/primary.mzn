% One class's week of lessons, as a head teacher would put it.
include "alldifferent.mzn";
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday};
set of int: Period = 1..5;
enum Lesson = {reading, maths, French, music, PE, geography, swimming};
array[Day, Period] of var Lesson: timetable;

%: The children have maths every day.
constraint forall(d in Day)(exists(p in Period)(timetable[d, p] = maths)); % count

%: Every day should kick off with reading.
constraint forall(d in Day)(timetable[d, 1] = reading); % slice

%: The pool is only available on Thursdays, so swimming can't be on any other day.
constraint forall(d in Day where d != Thursday, p in Period)(timetable[d, p] != swimming); % slice

%: We do French three times a week.
constraint count(d in Day, p in Period)(timetable[d, p] = French) = 3; % count

%: Never put maths in the last period.
constraint forall(d in Day)(timetable[d, 5] != maths); % slice

%: PE and swimming shouldn't fall on the same day.
constraint forall(d in Day)(not (exists(p in Period)(timetable[d, p] = PE) /\ exists(p in Period)(timetable[d, p] = swimming))); % either

%: No subject more than twice a day.
constraint forall(d in Day, l in Lesson)(count(p in Period)(timetable[d, p] = l) <= 2); % count

%: They're too tired for maths straight after PE.
constraint forall(d in Day, p in 1..4)(timetable[d, p] = PE -> timetable[d, p + 1] != maths); % sequence

%: The music teacher only comes in on Tuesdays and Fridays.
constraint forall(d in {Monday, Wednesday, Thursday}, p in Period)(timetable[d, p] != music); % slice

%: Geography gets two periods a week.
constraint count(d in Day, p in Period)(timetable[d, p] = geography) = 2; % count

%: No double French.
constraint forall(d in Day, p in 1..4)(timetable[d, p] = French -> timetable[d, p + 1] != French); % sequence

%: Friday's final lesson is always music.
constraint timetable[Friday, 5] = music; % value

%: PE has to be in period 4 or 5.
constraint forall(d in Day, p in 1..3)(timetable[d, p] != PE); % slice

%: There should be more maths than French.
constraint count(d in Day, p in Period)(timetable[d, p] = maths) > count(d in Day, p in Period)(timetable[d, p] = French); % count

%: Don't have PE two days running.
constraint forall(d, e in Day where e = d + 1)(exists(p in Period)(timetable[d, p] = PE) -> not exists(p in Period)(timetable[e, p] = PE)); % sequence

%: Every subject must come up at least once.
constraint forall(l in Lesson)(count(d in Day, p in Period)(timetable[d, p] = l) >= 1); % count

%: The same lesson shouldn't be taught in back-to-back periods.
constraint forall(d in Day, p in 1..4)(timetable[d, p] != timetable[d, p + 1]); % sequence

%: Maths belongs in the first three periods.
constraint forall(d in Day, p in 4..5)(timetable[d, p] != maths); % slice

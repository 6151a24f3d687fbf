% The class in each slot of a gym's week.
include "alldifferent.mzn";
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday, Saturday};
enum Slot = {morning, lunchtime, evening};
enum Class = {yoga, spin, boxing, pilates, 'circuit training'};
array[Day, Slot] of var Class: timetable;

%: We don't run the same class twice in a day.
constraint forall(d in Day)(alldifferent(timetable[d, ..])); % alldifferent

%: Boxing is never in the morning.
%: no morning boxing
constraint forall(d in Day)(timetable[d, morning] != boxing); % slice

%: Monday, Wednesday and Friday evenings are spin.
constraint forall(d in {Monday, Wednesday, Friday})(timetable[d, evening] = spin); % slice

%: Tues lunchtime is circuit training.
constraint timetable[Tuesday, lunchtime] = 'circuit training'; % names

%: The pilates teacher is away on Saturdays, so no pilates then.
constraint forall(s in Slot)(timetable[Saturday, s] != pilates); % slice

%: There should be a yoga class every day.
constraint forall(d in Day)(count(s in Slot)(timetable[d, s] = yoga) >= 1); % count

%: Boxing can be on up to three times a week.
constraint count(d in Day, s in Slot)(timetable[d, s] = boxing) <= 3; % count

%: Every class has to be offered at least twice.
constraint forall(c in Class)(count(d in Day, s in Slot)(timetable[d, s] = c) >= 2); % count

%: Fewer than three evenings should be yoga.
constraint count(d in Day)(timetable[d, evening] = yoga) < 3; % count

%: Boxing can't be in the slot right after spin.
constraint forall(d in Day, s, t in Slot where t = s + 1)(timetable[d, s] = spin -> timetable[d, t] != boxing); % sequence

%: Lunchtime classes must be yoga or pilates.
constraint forall(d in Day)(timetable[d, lunchtime] in {yoga, pilates}); % set

%: Spin can only be in the evening.
constraint forall(d in Day, s in Slot where s != evening)(timetable[d, s] != spin); % slice

%: From Tuesday through Thursday the morning class is yoga.
constraint forall(d in {Tuesday, Wednesday, Thursday})(timetable[d, morning] = yoga); % slice

%: Monday morning and Tuesday morning should be different classes.
constraint timetable[Monday, morning] != timetable[Tuesday, morning]; % compare

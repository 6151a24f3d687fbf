% Which course is lectured in each room and slot. Model-written.
enum Room = {Auditorium, Seminar, Lab};
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Slot = 1..4;
enum Course = {calculus, programming, statistics, ethics, networks, empty};
array[Course] of int: lectures = [4, 3, 3, 2, 2, 0];
set of Course: Compulsory = {calculus, programming, statistics};
set of int: Morning = 1..2;
set of int: Afternoon = 3..4;
array[Room, Day, Slot] of var Course: booking;

%: Each course must be scheduled exactly its number of lectures.
constraint forall(c in Course where c != empty)(sum(r in Room, d in Day, s in Slot)(booking[r,d,s] = c) = lectures[c]);

%: A course can't take place in two rooms in the same slot.
constraint forall(d in Day, s in Slot, c in Course where c != empty)(sum(r in Room)(booking[r,d,s] = c) <= 1);

%: Compulsory courses must not overlap with each other.
constraint forall(d in Day, s in Slot, a, b in Compulsory where a < b)(not (exists(r in Room)(booking[r,d,s] = a) /\ exists(r in Room)(booking[r,d,s] = b)));
%or
constraint forall(d in Day, s in Slot)(sum(r in Room)(booking[r,d,s] in Compulsory) <= 1);

%: at most one lecture of a course per day
constraint forall(d in Day, c in Course where c != empty)(sum(r in Room, s in Slot)(booking[r,d,s] = c) <= 1);

%: Programming can only be held in the Lab.
constraint forall(d in Day, s in Slot, r in Room where r != Lab)(booking[r,d,s] != programming);

%~ All lectures of a course should be in the same room if possible.
constraint forall(c in Course where c != empty)(sum(r in Room)(exists(d in Day, s in Slot)(booking[r,d,s] = c)) <= 1);

%: Wednesday afternoon is kept free for sports.
constraint forall(r in Room, s in Afternoon)(booking[r,Wed,s] = empty);

%: Calculus lectures have to be spread over at least 3 days.
constraint sum(d in Day)(exists(r in Room, s in Slot)(booking[r,d,s] = calculus)) >= 3;

%: Ethics and networks are taught by the same professor, so not at the same time.
constraint forall(d in Day, s in Slot)(not (exists(r in Room)(booking[r,d,s] = ethics) /\ exists(r in Room)(booking[r,d,s] = networks)));

%: The Seminar room is too small for calculus and statistics.
constraint forall(d in Day, s in Slot)(not (booking[Seminar,d,s] in {calculus,statistics}));

%~ We'd like to avoid lectures in the last slot on Friday.
constraint forall(r in Room)(booking[r,Fri,4] = empty);

%: Statistics only in the mornings.
constraint forall(r in Room, d in Day, s in Afternoon)(booking[r,d,s] != statistics);

%: Each room has to stay empty for at least one slot a day for cleaning.
constraint forall(r in Room, d in Day)(exists(s in Slot)(booking[r,d,s] = empty));

%: No more than two lectures can run in parallel.
constraint forall(d in Day, s in Slot)(sum(r in Room)(booking[r,d,s] != empty) <= 2);

%: The ethics lecturer can only come on Tuesday or Thursday.
constraint forall(r in Room, d in {Mon,Wed,Fri}, s in Slot)(booking[r,d,s] != ethics);

solve satisfy;

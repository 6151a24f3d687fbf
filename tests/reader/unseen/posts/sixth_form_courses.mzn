% A time slot, a room and a teacher for each course on one day at a sixth-form college. Model-written.
include "alldifferent.mzn";
enum Course = {Algebra, Statistics, Chemistry, Biology, Spanish, Drama, Economics};
enum Room = {Lab, Studio, Hall};
enum Teacher = {Ferreira, Whitlock, Nasser};
set of int: Slot = 1..6;
array[Course] of int: students = [26, 18, 16, 20, 12, 14, 40];
array[Room] of int: capacity = [22, 28, 60];
array[Course] of var Slot: slot;
array[Course] of var Room: room;
array[Course] of var Teacher: teacher;

%: Two courses cannot be in the same room in the same slot.
constraint forall(a, b in Course where a < b)(slot[a] != slot[b] \/ room[a] != room[b]);
%: Courses with the same teacher must not overlap.
constraint forall(a, b in Course where a < b)(teacher[a] = teacher[b] -> slot[a] != slot[b]);
%: The room has to be big enough for the number of students on the course.
constraint forall(c in Course)(capacity[room[c]] >= students[c]);
%: Chemistry and Biology both need the lab.
constraint room[Chemistry] = Lab /\ room[Biology] = Lab;
%: Algebra must be scheduled before Statistics.
constraint slot[Algebra] < slot[Statistics];
%: Each teacher takes 2 or 3 courses.
constraint forall(t in Teacher)(sum(c in Course)(teacher[c] = t) in {2,3});
%: Only Ferreira is qualified to teach Spanish.
constraint teacher[Spanish] = Ferreira;
%: Whitlock is unavailable in slots 1 and 2.
constraint forall(c in Course)(teacher[c] = Whitlock -> not (slot[c] in {1,2}));
%: Algebra, Chemistry and Economics share students so they all need different slots.
constraint alldifferent([slot[Algebra], slot[Chemistry], slot[Economics]]);
%: At most two courses running at any one time.
constraint forall(s in Slot)(sum(c in Course)(slot[c] = s) <= 2);
%: Leave at least one slot between Chemistry and Biology for cleaning up.
constraint abs(slot[Chemistry] - slot[Biology]) >= 2;
%~ It'd be good to have the same teacher for Algebra and Statistics.
constraint teacher[Algebra] = teacher[Statistics];
%~ Avoid using the last slot if possible.
constraint forall(c in Course)(slot[c] != 6);
%: If a teacher has back-to-back courses they have to be in the same room.
constraint forall(a, b in Course where a < b)((teacher[a] = teacher[b] /\ abs(slot[a] - slot[b]) = 1) -> room[a] = room[b]);
%: The hall is booked for assembly in slot 3, so no course can use it then.
constraint forall(c in Course)(not (room[c] = Hall /\ slot[c] = 3));

solve satisfy;

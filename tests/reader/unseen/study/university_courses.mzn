% A slot and a room for each of a department's courses. Model-written.
include "alldifferent.mzn";
enum Course={Algebra,Calculus,Databases,Ethics,Graphics,Logic,Networks,Statistics};
enum Room={Aula,B12,B14,Lab};
set of int: Slot=1..6;
array[Course] of int: enrolled=[110,95,40,30,24,45,28,70];
array[Room] of int: capacity=[120,50,75,30];
set of Course: FirstYear={Algebra,Calculus,Logic};
set of Course: Elective={Ethics,Graphics,Networks};
array[Course] of var Slot: slot;
array[Course] of var Room: room;

%: Two courses cannot be held in the same room in the same slot.
constraint forall(a,b in Course where a<b)(slot[a]!=slot[b] \/ room[a]!=room[b]);

%: The room has to be big enough for the number enrolled.
constraint forall(c in Course)(capacity[room[c]]>=enrolled[c]);

%: First year courses mustn't clash with each other.
constraint alldifferent(c in FirstYear)(slot[c]);

%: Graphics and Networks both need the Lab.
constraint room[Graphics]=Lab /\ room[Networks]=Lab;

%: Same lecturer does Databases and Logic, so different slots
constraint slot[Databases]!=slot[Logic];

%: Calculus must come some time before Statistics.
constraint slot[Calculus]<slot[Statistics];

%~ Nobody turns up to slot 1, so keep electives out of it if you can.
constraint forall(c in Elective)(slot[c]!=1);

%: At most two courses running in parallel.
constraint forall(s in Slot)(sum(c in Course)(slot[c]=s)<=2);

%: The Aula is booked by another faculty for slots 3 and 4.
constraint forall(c in Course)(room[c]=Aula -> not(slot[c] in 3..4));

%: Logic goes immediately after Algebra, in the same room.
constraint slot[Logic]=slot[Algebra]+1 /\ room[Logic]=room[Algebra];

%~ We'd rather not have rooms less than half full.
constraint forall(c in Course)(2*enrolled[c]>=capacity[room[c]]);

%: Courses with more than 60 students can't go in the last slot.
constraint forall(c in Course where enrolled[c]>60)(slot[c]!=6);

%: Leave at least one slot between Ethics and Databases, they're on different campuses.
constraint abs(slot[Ethics]-slot[Databases])>=2;

%: No room is used for more than three courses.
constraint forall(r in Room)(sum(c in Course)(room[c]=r)<=3);

%~ The Statistics prof has a preference for B14.
constraint room[Statistics]=B14;

%: One slot must be left completely empty for the staff meeting.
constraint exists(s in Slot)(forall(c in Course)(slot[c]!=s));

solve satisfy;

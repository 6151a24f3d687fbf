include "alldifferent.mzn";
enum Nurse = {Anna, Ben, Chloe, Dev, Elif, Femi};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {early, late, night};
array[Day, Shift] of var Nurse: roster;

%= On each day, no two shifts may have the same nurse.
constraint forall(d in Day)(alldifferent(roster[d, ..]));

%= Ben must not be assigned to the night shift on any day.
constraint forall(d in Day)(roster[d, night] != Ben);

%= The nurse for the late shift on Fri must be Chloe.
constraint roster[Fri, late] = Chloe;

%= Elif must be assigned to the late shift on at least 3 days in total.
constraint count(roster[.., late], Elif) > 2;

%= Sat and Sun must have the same nurse for the night shift.
constraint roster[Sat, night] = roster[Sun, night];

%= Each nurse may be assigned to the night shift on at most 2 days in total.
constraint forall(n in Nurse)(count(d in Day)(roster[d, night] = n) <= 2);

%= Each nurse must appear at least 3 times in the whole table.
constraint forall(n in Nurse)(count(array1d(roster), n) >= 3);

%= On each day from Mon to Sat, the nurse for the night shift that day must not be the same as the nurse for the early shift the next day.
constraint forall(d, e in Day where e = d + 1)(roster[d, night] != roster[e, early]);

%= Dev must not be assigned to any shift on Sat or Sun.
constraint forall(d in {Sat, Sun}, s in Shift)(roster[d, s] != Dev);

%= On each day other than Wed, the nurse for the early shift must be Anna or Ben.
constraint forall(d in Day where d != Wed)(roster[d, early] in {Anna, Ben});

%= These must not all be true at once: the nurse for the early shift on Mon is Anna; the nurse for the late shift on Mon is Ben; the nurse for the late shift on Tue is Dev.
constraint not (roster[Mon, early] = Anna /\ roster[Mon, late] = Ben /\ roster[Tue, late] = Dev);

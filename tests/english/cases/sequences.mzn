enum Worker = {Yara, Zeno, Abel};
set of int: Day = 1..7;
enum Duty = {morning, evening, night, off};
array[Worker, Day] of var Duty: plan;

%= Each worker's duty may be night on at most 3 days in total.
constraint forall(w in Worker)(count(plan[w, ..], night) <= 3);

%= Each worker's duty may be night on at most 3 days in a row. (Runs do not wrap around from day 7 to day 1.)
constraint forall(w in Worker, d in 1..4)(count(e in d..d + 3)(plan[w, e] = night) <= 3);

%= Each worker's duty may be night on at most 3 days in a row. (Runs do not wrap around from day 7 to day 1.)
constraint forall(w in Worker, d in 0..3)(count(k in 1..4)(plan[w, d + k] = night) < 4);

%= Yara's duty may be night on at most 3 days in a row from day 2 to day 6.
constraint forall(d in 2..3)(count(e in d..d + 3)(plan[Yara, e] = night) <= 3);

%= In any 5 days in a row, each worker's duty must be off on at least 1 of those days. (Runs do not wrap around from day 7 to day 1.)
constraint forall(w in Worker, d in 1..3)(count(e in d..d + 4)(plan[w, e] = off) >= 1);

%= For each d from 1 to 6, there must be at least 1 choice of e from d to (the smaller of 7 and (d + 2)) for which Yara's duty on day e is off.
constraint forall(d in 1..6)(count(e in d..min(7, d + 2))(plan[Yara, e] = off) >= 1);

%= On each day from 1 to 6, if Abel's duty that day is night, then Abel's duty the next day must be off.
constraint forall(d in 1..6)(plan[Abel, d] = night -> plan[Abel, d + 1] = off);

%= For each d from 1 to 7, if Abel's duty on day d is night, then Abel's duty on day (d + 1) must be off. (A comparison that names a place outside its table counts as false.)
constraint forall(d in 1..7)(plan[Abel, d] = night -> plan[Abel, d + 1] = off);

%= On each day from 1 to 5, if Abel's duty that day is night, then Abel's duty must be off on at least 1 of the next 2 days.
constraint forall(d in 1..5)(plan[Abel, d] = night -> exists(e in d + 1..d + 2)(plan[Abel, e] = off));

%= On each day, Yara's duty and Zeno's duty must not both be off.
constraint forall(d in Day)(plan[Yara, d] != off \/ plan[Zeno, d] != off);

%= For any two workers, the duty for the earlier worker on day 1 must not be the same as the duty for the later worker on day 1.
constraint forall(v, w in Worker where v < w)(plan[v, 1] != plan[w, 1]);

%= There must be no days on which Zeno's duty is night.
constraint not exists(d in Day)(plan[Zeno, d] = night);

%= On each day, at least 2 workers must have morning as their duty.
constraint forall(d in Day)(count(plan[.., d], morning) >= 2);

%= Abel's duty must not be night on any day.
constraint forall(d in Day)(plan[Abel, d] != night);

%= On each day from 1 to 6, if Abel's duty that day is night, then on each of the next 2 days, Abel's duty must be off. (Only days from day 1 to day 7 count.)
constraint forall(d in 1..6)(plan[Abel, d] = night -> forall(e in Day where e > d /\ e <= d + 2)(plan[Abel, e] = off));

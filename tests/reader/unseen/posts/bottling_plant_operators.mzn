% Three-shift work at a bottling plant over 14 days, days as rows; day 1 is a Monday. Model-written.
enum Worker = {Andrzej, Fatima, Joao, Linh, Mehmet};
set of int: Day = 1..14;
enum Shift = {free, morning, afternoon, night};
set of Worker: Electrician = {Fatima, Mehmet};
array[Day, Worker] of var Shift: plan;

%: In each day must be minimum one worker in morning, one in afternoon and one in night.
constraint forall(d in Day, s in {morning,afternoon,night})(sum(w in Worker)(plan[d,w] = s) >= 1);
%: after night shift worker can not have morning or afternoon in next day
constraint forall(w in Worker, d in 1..13)(plan[d,w] = night -> not (plan[d+1,w] in {morning,afternoon}));
%: Each worker have to work between 8 and 10 shifts in total.
constraint forall(w in Worker)(sum(d in Day)(plan[d,w] != free) >= 8 /\ sum(d in Day)(plan[d,w] != free) <= 10);
%: In any 7 consecutive days a worker needs atleast 2 free days.
constraint forall(w in Worker, d in 1..8)(sum(e in d..d+6)(plan[e,w] = free) >= 2);
%: Night shifts are coming always in blocks of minimum 2.
constraint forall(w in Worker, d in 2..13)(plan[d,w] = night -> (plan[d-1,w] = night \/ plan[d+1,w] = night));
%: The pattern night - free - morning is forbidden.
constraint forall(w in Worker, d in 1..12)(not (plan[d,w] = night /\ plan[d+1,w] = free /\ plan[d+2,w] = morning));
%: Worker cannot be free more then 3 days consecutively.
constraint forall(w in Worker, d in 1..11)(exists(e in d..d+3)(plan[e,w] != free));
%: On weekend the worker is working both days or none of them.
constraint forall(w in Worker, d in {6,13})(plan[d,w] != free <-> plan[d+1,w] != free);
%: every day at least one electrician should be working
constraint forall(d in Day)(exists(w in Electrician)(plan[d,w] != free));
%: Not more than 4 night shifts for one worker in the whole period.
constraint forall(w in Worker)(sum(d in Day)(plan[d,w] = night) <= 4);
%~ It is better if worker does not change shift type from one working day to the next day.
constraint forall(w in Worker, d in 1..13)((plan[d,w] != free /\ plan[d+1,w] != free) -> plan[d,w] = plan[d+1,w]);
%: Joao and Linh come with one car so they must have always the same shift.
constraint forall(d in Day)(plan[d,Joao] = plan[d,Linh]);
%: Andrzej can do only mornings.
constraint forall(d in Day)(plan[d,Andrzej] in {morning,free});
%~ Soft constraint: no night shift on Friday before a free weekend.
constraint forall(w in Worker, d in {5,12})((plan[d+1,w] = free /\ plan[d+2,w] = free) -> plan[d,w] != night);
%: Number of workers in night must not be bigger than number of workers in morning.
constraint forall(d in Day)(sum(w in Worker)(plan[d,w] = night) <= sum(w in Worker)(plan[d,w] = morning));

solve satisfy;

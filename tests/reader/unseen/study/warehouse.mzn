% A warehouse's shifts for one week, as yes/no assignments. Model-written.
enum Worker = {Tomasz, Uma, Viktor, Wendy, Yara, Zoltan};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {morning, afternoon, night};
set of Worker: ForkliftDriver = {Tomasz, Wendy, Yara, Zoltan};
set of Worker: Temp = {Uma, Viktor};
array[Worker, Day, Shift] of var bool: assigned;

%: Each worker can only work one shift per day.
constraint forall(w in Worker, d in Day)(sum(s in Shift)(assigned[w,d,s]) <= 1);

%: every shift has to be covered by at least one worker
constraint forall(d in Day, s in Shift)(exists(w in Worker)(assigned[w,d,s]));

%: There should never be more than 2 workers assigned to the same shift.
constraint forall(d in Day, s in Shift)(sum(w in Worker)(assigned[w,d,s]) <= 2);

%: A worker who did the night shift can't do the morning shift of the following day.
constraint forall(w in Worker, d, e in Day where e = d + 1)(assigned[w,d,night] -> not assigned[w,e,morning]);

%: Every morning shift needs a forklift driver.
constraint forall(d in Day)(exists(w in ForkliftDriver)(assigned[w,d,morning]));

%: Temps are limited to 3 shifts a week.
constraint forall(w in Temp)(sum(d in Day, s in Shift)(assigned[w,d,s]) <= 3);

%: Each worker must has at least one day completely free.
constraint forall(w in Worker)(exists(d in Day)(forall(s in Shift)(not assigned[w,d,s])));

%: Tomasz and Viktor must not be put on the same shift.
constraint forall(d in Day, s in Shift)(not (assigned[Tomasz,d,s] /\ assigned[Viktor,d,s]));

%: No night shift on Sunday, the warehouse is closed then.
constraint forall(w in Worker)(not assigned[w,Sun,night]);

%: Wendy is only available Monday to Thursday.
constraint forall(d in {Fri,Sat,Sun}, s in Shift)(not assigned[Wendy,d,s]);

%~ All workers should get more or less the same number of shifts.
constraint forall(a, b in Worker)(sum(d in Day, s in Shift)(assigned[a,d,s]) - sum(d in Day, s in Shift)(assigned[b,d,s]) <= 1);

%: A temp can never be alone on a shift.
constraint forall(t in Temp, d in Day, s in Shift)(assigned[t,d,s] -> sum(w in Worker)(assigned[w,d,s]) >= 2);
%or
constraint forall(t in Temp, d in Day, s in Shift)(assigned[t,d,s] -> exists(w in Worker where not (w in Temp))(assigned[w,d,s]));

%: Nobody does more then two nights in the week
constraint forall(w in Worker)(sum(d in Day)(assigned[w,d,night]) <= 2);

%~ Yara has requested Wednesday off.
constraint forall(s in Shift)(not assigned[Yara,Wed,s]);

%: Workers work either Saturday or Sunday but not both.
constraint forall(w in Worker)(exists(s in Shift)(assigned[w,Sat,s]) xor exists(s in Shift)(assigned[w,Sun,s]));
%or
constraint forall(w in Worker)(not (exists(s in Shift)(assigned[w,Sat,s]) /\ exists(s in Shift)(assigned[w,Sun,s])));

solve satisfy;

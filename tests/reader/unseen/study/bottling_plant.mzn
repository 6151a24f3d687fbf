% Operators on three shifts at a bottling plant. Model-written.
set of int: Worker=1..8;
set of int: Day=1..14;
enum Shift={morning,afternoon,night};
array[Shift] of int: demand=[2,2,1];
set of Worker: Forklift={1,4,6,7};
set of Worker: Temp={7,8};
array[Worker,Day,Shift] of var 0..1: x;

%: Each worker can be assign to only one shift in a day.
constraint forall(w in Worker,d in Day)(sum(s in Shift)(x[w,d,s])<=1);

%: The number of workers in every shift must be equal to the demand of this shift.
constraint forall(d in Day,s in Shift)(sum(w in Worker)(x[w,d,s])=demand[s]);

%: I want to add constraint that worker don't work more than 6 days continuously
constraint forall(w in Worker,d in 1..8)(sum(e in d..d+6)(exists(s in Shift)(x[w,e,s]=1))<=6);

%: Morning shift after night shift is forbidden.
constraint forall(w in Worker,d in 1..13)(x[w,d,night]+x[w,d+1,morning]<=1);

%: in each morning minimum one forklift driver is necessary
constraint forall(d in Day)(sum(w in Forklift)(x[w,d,morning])>=1);

%: Worker 3 is absent from day 5 until day 9 (included).
constraint forall(d in 5..9,s in Shift)(x[3,d,s]=0);

%: Total shifts of each worker should be between 8 and 10.
constraint forall(w in Worker)(sum(d in Day,s in Shift)(x[w,d,s]) in 8..10);

%: A worker can change the shift type only after a day off.
constraint forall(w in Worker,d in 1..13,s,t in Shift where s!=t)(x[w,d,s]+x[w,d+1,t]<=1);

%: Temps are not used on sunday.
constraint forall(w in Temp,d in {7,14},s in Shift)(x[w,d,s]=0);

%~ If possible, workers 1 and 2 get the same shifts because they come with one car.
constraint forall(d in Day,s in Shift)(x[1,d,s]=x[2,d,s]);

%: Who has a night in week 1 must not have any night in week 2.
constraint forall(w in Worker)(exists(d in 1..7)(x[w,d,night]=1) -> forall(d in 8..14)(x[w,d,night]=0));

%: The difference between the most loaded and least loaded worker is at most 2 shifts.
constraint forall(a,b in Worker)(sum(d in Day,s in Shift)(x[a,d,s])-sum(d in Day,s in Shift)(x[b,d,s])<=2);

%: Nights come in blocks of at least 2.
constraint forall(w in Worker,d in 2..13)(x[w,d,night]=1 -> x[w,d-1,night]+x[w,d+1,night]>=1);

%~ Soft constraint: not more than 3 afternoons per week for a worker.
constraint forall(w in Worker,k in 0..1)(sum(d in 7*k+1..7*k+7)(x[w,d,afternoon])<=3);

%: Two temps can not be in same shift.
constraint forall(d in Day,s in Shift)(sum(w in Temp)(x[w,d,s])<=1);

%: Every worker has to do each kind of shift at least one time.
constraint forall(w in Worker,s in Shift)(sum(d in Day)(x[w,d,s])>=1);

solve satisfy;

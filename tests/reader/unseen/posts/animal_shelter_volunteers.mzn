% Which volunteer takes each shift of the week at an animal shelter. Model-written.
enum Volunteer = {Hattie, Omar, Lucinda, Dev, Bruno};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {morning, afternoon, evening};
set of Volunteer: Driver = {Omar, Lucinda, Bruno};
array[Volunteer, Day] of int: available = array2d(Volunteer, Day, [1,1,1,0,1,1,1, 1,0,1,1,1,1,0, 0,1,1,1,1,1,1, 1,1,0,1,0,1,1, 1,1,1,1,1,0,1]);
array[Day, Shift] of var Volunteer: rota;

%: no doubles, i.e. nobody does two shifts on the same day
constraint forall(d in Day)(forall(s, t in Shift where s < t)(rota[d,s] != rota[d,t]));
%: People can only be scheduled on days they are available.
constraint forall(v in Volunteer, d in Day, s in Shift where available[v,d] = 0)(rota[d,s] != v);
%: Each volunteer gets min 3 and max 5 shifts.
constraint forall(v in Volunteer)(sum(d in Day, s in Shift)(rota[d,s] = v) >= 3 /\ sum(d in Day, s in Shift)(rota[d,s] = v) <= 5);
%: Someone who did the evening shouldnt get the morning right after.
constraint forall(d, e in Day where e = d + 1)(rota[d,evening] != rota[e,morning]);
%: Tuesday and Thursday afternoons are the vet run so those have to be a driver.
constraint forall(d in {Tue,Thu})(rota[d,afternoon] in Driver);
%: Hattie always does Monday morning.
constraint rota[Mon,morning] = Hattie;
%: Dev has a day job and can only do evenings during the week, on weekends anything is fine.
constraint forall(d in Mon..Fri, s in {morning,afternoon})(rota[d,s] != Dev);
%: You can work Saturday or Sunday but not both.
constraint forall(v in Volunteer)(not (exists(s in Shift)(rota[Sat,s] = v) /\ exists(s in Shift)(rota[Sun,s] = v)));
%~ Would be nice if nobody had to come in 3 days running.
constraint forall(v in Volunteer, d in Mon..Fri)(not forall(e in Day where e >= d /\ e <= d + 2)(exists(s in Shift)(rota[e,s] = v)));
%: Everyone has to take at least one evening.
constraint forall(v in Volunteer)(exists(d in Day)(rota[d,evening] = v));
%: Omar and Lucinda share childcare and can't be scheduled on the same day.
constraint forall(d in Day)(not (exists(s in Shift)(rota[d,s] = Omar) /\ exists(s in Shift)(rota[d,s] = Lucinda)));
%~ Bruno hates mornings, so avoid those for him where possible.
constraint forall(d in Day)(rota[d,morning] != Bruno);
%: Friday evening is either Omar or Bruno.
constraint rota[Fri,evening] in {Omar,Bruno};
%~ The morning shifts should be divided fairly.
constraint forall(a, b in Volunteer where a < b)(abs(sum(d in Day)(rota[d,morning] = a) - sum(d in Day)(rota[d,morning] = b)) <= 1);
%: Lucinda needs exactly 4 shifts for her college credit.
constraint sum(d in Day, s in Shift)(rota[d,s] = Lucinda) = 4;

solve satisfy;

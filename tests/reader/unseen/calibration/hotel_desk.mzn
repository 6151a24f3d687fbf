% Who staffs each hotel reception shift over two weeks. Model-written.
include "alldifferent.mzn";
enum Clerk={Paolo,Rina,Stefan,Thandi,Ulla,Viktor};
enum Day = {'2027-06-07', '2027-06-08', '2027-06-09', '2027-06-10', '2027-06-11', '2027-06-12', '2027-06-13', '2027-06-14', '2027-06-15', '2027-06-16', '2027-06-17', '2027-06-18', '2027-06-19', '2027-06-20'};
enum Shift={morning,afternoon,night};
array[Shift] of int: hours=[7,8,9];
set of Clerk: Agency={Ulla,Viktor};
array[Day,Shift] of var Clerk: desk;

%: One shift a day per person, no doubles.
constraint forall(d in Day)(alldifferent(desk[d,..]));

%: Who makes the night cannot make the morning of next day.
constraint forall(d,e in Day where e=d+1)(desk[d,night]!=desk[e,morning]);

%: Agency staff aren't insured for nights
constraint forall(d in Day)(not(desk[d,night] in Agency));

%: No one goes over 40h in a week.
constraint forall(p in Clerk,w in 0..1)(sum(d in Day where (d-1) div 7=w)(sum(s in Shift)(hours[s]*bool2int(desk[d,s]=p)))<=40);

%: Rina does mornings only.
constraint forall(d in Day)(desk[d,afternoon]!=Rina /\ desk[d,night]!=Rina);

%: Budget allows for 8 agency shifts in total, not one more.
constraint sum(d in Day,s in Shift)(desk[d,s] in Agency)<=8;

%: Stefan has exams on June 9 and June 16 so nothing on those days
constraint forall(d in {'2027-06-09','2027-06-16'},s in Shift)(desk[d,s]!=Stefan);

%~ Everyone should get a fair share of the shifts.
constraint forall(p,q in Clerk)(sum(d in Day,s in Shift)(desk[d,s]=p)-sum(d in Day,s in Shift)(desk[d,s]=q)<=1);

%: Same person does Saturday night and Sunday night.
constraint forall(d,e in Day where d mod 7=6 /\ e=d+1)(desk[d,night]=desk[e,night]);

%: Paolo always takes monday afternoon for the linen delivery
constraint forall(d in Day where (d-1) mod 7=0)(desk[d,afternoon]=Paolo);

%: Max four nights each over the two weeks, except Thandi who can do as many as she likes.
constraint forall(p in Clerk where p!=Thandi)(sum(d in Day)(desk[d,night]=p)<=4);

%~ If possible don't have Ulla and Viktor working on the same day.
constraint forall(d in Day)(not(exists(s in Shift)(desk[d,s]=Ulla) /\ exists(s in Shift)(desk[d,s]=Viktor)));

%: Everybody must get a day off in every 6 days.
constraint forall(p in Clerk)(forall(a in Day where a+5<=card(Day))(exists(d in Day where d>=a /\ d<a+6)(forall(s in Shift)(desk[d,s]!=p))));

%~ Thandi is hoping to have the weekend of 12-13 June free.
constraint forall(d in Day where d>='2027-06-12' /\ d<='2027-06-13')(forall(s in Shift)(desk[d,s]!=Thandi));

%: Viktor needs at least three afternoons to get signed off.
constraint sum(d in Day)(desk[d,afternoon]=Viktor)>=3;

solve satisfy;

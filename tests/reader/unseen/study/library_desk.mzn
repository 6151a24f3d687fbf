% Who staffs a library's enquiry desk through the week. Model-written.
enum Librarian={Hattie,Idris,June,Karl,Leona,Milo};
enum Day={Monday,Tuesday,Wednesday,Thursday,Friday};
enum Slot={morning,lunchtime,afternoon,evening};
array[Slot] of int: hours=[3,2,3,2];
set of Librarian: PartTime={June,Milo};
array[Day,Slot] of var Librarian: desk;

%: Nobody should be on the desk for two slots running.
constraint forall(d in Day,s,t in Slot where t=s+1)(desk[d,s]!=desk[d,t]);

%: one evening a week each, tops
constraint forall(p in Librarian)(sum(d in Day)(desk[d,evening]=p)<=1);

%: Part-time colleagues are not expected to cover more than 5 desk hours a week.
constraint forall(p in PartTime)(sum(d in Day,s in Slot)(hours[s]*(desk[d,s]=p))<=5);

%: Hattie runs rhyme time on Tuesday morning so she can't do the desk then.
constraint desk[Tuesday,morning]!=Hattie;

%: The person who did the evening doesn't get the following morning.
constraint forall(d,e in Day where e=d+1)(desk[d,evening]!=desk[e,morning]);

%: Everyone has at least one day with no desk duty at all so they can get on with other things.
constraint forall(p in Librarian)(exists(d in Day)(forall(s in Slot)(desk[d,s]!=p)));

%~ Lunchtimes are unpopular, please spread them around fairly.
constraint forall(a,b in Librarian)(sum(d in Day)(desk[d,lunchtime]=a)-sum(d in Day)(desk[d,lunchtime]=b)<=1);

%: June leaves at 2 for the school run, so mornings or lunchtimes only.
constraint forall(d in Day,s in {afternoon,evening})(desk[d,s]!=June);

%: Thursday evening is either Karl or Leona.
constraint desk[Thursday,evening] in {Karl,Leona};

%: Idris doesn't work Fridays.
constraint forall(s in Slot)(desk[Friday,s]!=Idris);

%: We need at least three different people on the desk over the course of a day.
constraint forall(d in Day)(sum(p in Librarian)(exists(s in Slot)(desk[d,s]=p))>=3);

%~ Milo would love Wednesday afternoon if it's going
constraint desk[Wednesday,afternoon]=Milo;

%: Full-timers do 3 or 4 slots a week.
constraint forall(p in Librarian where not(p in PartTime))(sum(d in Day,s in Slot)(desk[d,s]=p) in 3..4);

%: Karl shouldn't end up with more slots than Leona.
constraint sum(d in Day,s in Slot)(desk[d,s]=Karl)<=sum(d in Day,s in Slot)(desk[d,s]=Leona);

%: Whoever has Friday evening is let off Monday morning.
constraint desk[Friday,evening]!=desk[Monday,morning];

%: No more than 5 hours on the desk in a single day for anyone.
constraint forall(p in Librarian,d in Day)(sum(s in Slot)(hours[s]*(desk[d,s]=p))<=5);

solve satisfy;

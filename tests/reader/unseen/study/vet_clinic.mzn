% The vet who covers each shift of each day at an animal clinic. Model-written.
include "alldifferent.mzn";
enum Vet = {Amara, Bjorn, Celia, Dev, Esme, Farid};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {morning, afternoon, night};
set of Vet: Senior = {Amara, Dev, Esme};
array[Day, Shift] of var Vet: duty;

%: Celia takes Tuesday morning.
constraint duty[Tue, morning] = Celia;

%: No vet covers two shifts on the same day.
constraint forall(d in Day)(alldifferent(duty[d, ..]));

%: Bjorn can't do nights.
constraint forall(d in Day)(duty[d, night] != Bjorn);

%: Farid is away on Thursday and Friday.
constraint forall(d in {Thu, Fri}, s in Shift)(duty[d, s] != Farid);

%: Each vet has at least three shifts in the week.
constraint forall(v in Vet)(sum(d in Day, s in Shift)(duty[d, s] = v) >= 3);

%: Nobody does more than two nights.
constraint forall(v in Vet)(sum(d in Day)(duty[d, night] = v) <= 2);

%: Whoever does the night can't do the next morning.
constraint forall(d, e in Day where e = d + 1)(duty[d, night] != duty[e, morning]);

%: The night shift always goes to a senior vet.
constraint forall(d in Day)(duty[d, night] in Senior);

%: The same vet covers Saturday morning and Sunday morning.
constraint duty[Sat, morning] = duty[Sun, morning];

%: Dev works exactly four shifts.
constraint sum(d in Day, s in Shift)(duty[d, s] = Dev) = 4;

%: Amara and Esme never work on the same day.
constraint forall(d in Day)(not (exists(s in Shift)(duty[d, s] = Amara) /\ exists(s in Shift)(duty[d, s] = Esme)));

%: Friday night must be Dev or Esme.
constraint duty[Fri, night] in {Dev, Esme};

%: No one works two nights running.
constraint forall(d, e in Day where e = d + 1)(duty[d, night] != duty[e, night]);

%: Celia only works mornings.
constraint forall(d in Day, s in Shift where s != morning)(duty[d, s] != Celia);

%: Amara has to work at some point on Wednesday.
constraint exists(s in Shift)(duty[Wed, s] = Amara);

%: If Bjorn has the morning, Farid has the afternoon that day.
constraint forall(d in Day)(duty[d, morning] = Bjorn -> duty[d, afternoon] = Farid);

%: There must be a senior vet on duty every day.
constraint forall(d in Day)(exists(s in Shift)(duty[d, s] in Senior));

%: Esme gets at most one weekend shift.
constraint sum(d in {Sat, Sun}, s in Shift)(duty[d, s] = Esme) <= 1;

%: Give Bjorn and Celia the same number of shifts.
constraint sum(d in Day, s in Shift)(duty[d, s] = Bjorn) = sum(d in Day, s in Shift)(duty[d, s] = Celia);

%: Monday afternoon and Tuesday afternoon need different vets.
constraint duty[Mon, afternoon] != duty[Tue, afternoon];

%: Every vet does an afternoon at least once.
constraint forall(v in Vet)(exists(d in Day)(duty[d, afternoon] = v));

%: Don't put Farid on Sunday night.
constraint duty[Sun, night] != Farid;

%: Neither Amara nor Dev works on Monday.
constraint forall(s in Shift)(duty[Mon, s] != Amara /\ duty[Mon, s] != Dev);

%: Farid works two or three afternoons.
constraint sum(d in Day)(duty[d, afternoon] = Farid) in 2..3;

solve satisfy;

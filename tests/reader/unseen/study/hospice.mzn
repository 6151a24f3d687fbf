% Carers' duties over a fortnight.
enum Carer = {Aoife, Bram, Celia, Dmitri, Esra, Fraser};
set of int: Day = 1..14;
enum Duty = {day, evening, night, off};
array[Carer, Day] of var Duty: duty;

%: Each carer is assigned at most 10 shifts over the two weeks.
constraint forall(c in Carer)(count(d in Day)(duty[c, d] != off) <= 10); % count

%: A carer cannot be assigned an evening shift immediately following a night shift.
constraint forall(c in Carer, d in 1..13)(duty[c, d] = night -> duty[c, d + 1] != evening); % sequence

%: The maximum number of consecutive night shifts is three.
constraint forall(c in Carer, d in 1..11)(count(e in d..d + 3)(duty[c, e] = night) <= 3); % sequence

%: No carer should go more than five days without a day off.
%: Everybody needs a day off at least once every 6 days.
constraint forall(c in Carer, d in 1..9)(exists(e in d..d + 5)(duty[c, e] = off)); % sequence

%: Nights need covering every day.
%: The night shift can't be left empty.
constraint forall(d in Day)(exists(c in Carer)(duty[c, d] = night)); % count

%: Minimum staffing for evenings is 2.
%: Never leave one person alone on evenings, we need at least two.
constraint forall(d in Day)(count(c in Carer)(duty[c, d] = evening) >= 2); % count

%: Bram and Celia can't both be off on the same day.
constraint forall(d in Day)(not (duty[Bram, d] = off /\ duty[Celia, d] = off)); % either

%: Bram and Celia shouldn't be put on nights together.
constraint forall(d in Day)(not (duty[Bram, d] = night /\ duty[Celia, d] = night)); % either

%: Esra has booked days 3 to 5 as annual leave.
constraint forall(d in 3..5)(duty[Esra, d] = off); % slice

%: Fraser is exempt from nights.
%: Take Fraser off nights.
constraint forall(d in Day)(duty[Fraser, d] != night); % slice

%: Aoife asked for day 9 off.
constraint duty[Aoife, 9] = off; % value

%: Aoife's contract is for 8 shifts.
constraint count(d in Day)(duty[Aoife, d] != off) = 8; % count

%: Cap Dmitri's nights at 4.
constraint count(d in Day)(duty[Dmitri, d] = night) <= 4; % count

%: Limit everyone to four nights.
constraint forall(c in Carer)(count(d in Day)(duty[c, d] = night) <= 4); % count

%: You need a rest day after every night shift.
constraint forall(c in Carer, d in 1..13)(duty[c, d] = night -> duty[c, d + 1] = off); % sequence

%: Coming off a night you can't go straight onto an evening.
constraint forall(c in Carer, d in 1..13)(duty[c, d] = night -> duty[c, d + 1] != evening); % sequence

%: No back-to-back nights for Celia.
constraint forall(d in 1..13)(not (duty[Celia, d] = night /\ duty[Celia, d + 1] = night)); % sequence

%: No more than half a dozen nights each.
constraint forall(c in Carer)(count(d in Day)(duty[c, d] = night) <= 6); % count

%: One of Aoife or Dmitri has to be in every day.
constraint forall(d in Day)(duty[Aoife, d] != off \/ duty[Dmitri, d] != off); % either

%: Esra and Fraser always work the same shift.
constraint forall(d in Day)(duty[Esra, d] = duty[Fraser, d]); % compare

%: We can't have more than two people off at a time.
constraint forall(d in Day)(count(c in Carer)(duty[c, d] = off) <= 2); % count

%: Evenings are the only shift Bram can do.
constraint forall(d in Day)(duty[Bram, d] in {evening, off}); % slice

%: Everyone has to take a turn on nights.
constraint forall(c in Carer)(exists(d in Day)(duty[c, d] = night)); % count

%: Staff must not be rostered for more than 4 consecutive days.
constraint forall(c in Carer, d in 1..10)(exists(e in d..d + 4)(duty[c, e] = off)); % sequence

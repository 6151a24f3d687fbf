% Three weeks of shifts in a care home, as a manager's emails put it.
enum Carer = {Agnieszka, Bola, Craig, Denise, Efua, 'Tom W'};
set of int: Day = 1..21;
enum Shift = {AM, PM, night, off};
array[Carer, Day] of var Shift: rota;

%: Staff must not work more than 5 consecutive days.
%: After five days on, everyone needs a day off.
%: Nobody should go six days without a day off.
constraint forall(c in Carer, d in 1..16)(count(e in d..d + 5)(rota[c, e] != off) <= 5); % sequence

%: A night cannot be followed by an AM or a PM shift.
constraint forall(c in Carer, d in 1..20)(rota[c, d] = night -> not (rota[c, d + 1] in {AM, PM})); % sequence

%: Avoid PM then AM.
%: No AM shift on the day following a PM shift.
%: The day before an AM can't be a PM.
constraint forall(c in Carer, d in 1..20)(rota[c, d] = PM -> rota[c, d + 1] != AM); % sequence

%: Two nights in a row must be followed by a day off.
constraint forall(c in Carer, d in 1..19)(rota[c, d] = night /\ rota[c, d + 1] = night -> rota[c, d + 2] = off); % sequence

%: Each night shift is followed by two days off.
constraint forall(c in Carer, d in 1..19)(rota[c, d] = night -> rota[c, d + 1] = off /\ rota[c, d + 2] = off); % sequence

%: A maximum of three nights in any rolling week.
constraint forall(c in Carer, d in 1..15)(count(e in d..d + 6)(rota[c, e] = night) <= 3); % sequence

%: The maximum number of consecutive days off is 3.
constraint forall(c in Carer, d in 1..18)(count(e in d..d + 3)(rota[c, e] = off) <= 3); % sequence

%: No carer works more than 15 shifts.
constraint forall(c in Carer)(count(d in Day)(rota[c, d] != off) <= 15); % count

%: Bola is contracted for 12 shifts.
constraint count(d in Day)(rota[Bola, d] != off) = 12; % count

%: We need at least four people working every day.
constraint forall(d in Day)(count(c in Carer)(rota[c, d] != off) >= 4); % count

%: Every day needs at least 2 on AM and at least 1 on PM.
constraint forall(d in Day)(count(c in Carer)(rota[c, d] = AM) >= 2 /\ count(c in Carer)(rota[c, d] = PM) >= 1); % count

%: The night shift can never be left uncovered.
constraint forall(d in Day)(count(c in Carer)(rota[c, d] = night) >= 1); % count

%: No more than 2 people off at once.
constraint forall(d in Day)(count(c in Carer)(rota[c, d] = off) <= 2); % count

%: Efua can do at most one night in the first seven days.
constraint count(d in 1..7)(rota[Efua, d] = night) <= 1; % count

%: Craig and Denise should do the same number of nights.
constraint count(d in Day)(rota[Craig, d] = night) = count(d in Day)(rota[Denise, d] = night); % count

%: Denise only works AMs.
constraint forall(d in Day)(rota[Denise, d] in {AM, off}); % set

%: Agnieszka can't do PMs or nights.
constraint forall(d in Day)(not (rota[Agnieszka, d] in {PM, night})); % set

%: Craig has asked for days 4, 11 and 18 off.
constraint forall(d in {4, 11, 18})(rota[Craig, d] = off); % slice

%: Tom W is on holiday from day 15 onwards.
constraint forall(d in 15..21)(rota['Tom W', d] = off); % slice

%: No nights for Efua before day 10.
constraint forall(d in 1..9)(rota[Efua, d] != night); % slice

%: Only Bola and Craig can do nights.
constraint forall(c in Carer where c != Bola /\ c != Craig, d in Day)(rota[c, d] != night); % slice

%: Don't put Bola and Efua on nights together.
constraint forall(d in Day)(not (rota[Bola, d] = night /\ rota[Efua, d] = night)); % either

%: One of Denise or Craig must be working each day.
constraint forall(d in Day)(rota[Denise, d] != off \/ rota[Craig, d] != off); % either

%: Tom W can only do a night if Craig is on nights too.
constraint forall(d in Day)(rota['Tom W', d] = night -> rota[Craig, d] = night); % conditional

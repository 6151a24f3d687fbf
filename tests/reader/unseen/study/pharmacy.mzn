% A pharmacy's fortnight, as staff messages put it.
enum Pharmacist = {Imogen, Jamal, 'Siân', Piotr, Rosa, Wei};
set of int: Day = 1..14;
enum Shift = {opening, closing, oncall, off};
array[Pharmacist, Day] of var Shift: rota;

%: somebody has to be on call every single day
constraint forall(d in Day)(count(p in Pharmacist)(rota[p, d] = oncall) >= 1); % count

%: you can't close and then open the next morning
constraint forall(p in Pharmacist, d in 1..13)(rota[p, d] = closing -> rota[p, d + 1] != opening); % sequence

%: Sian doesn't do weekends
constraint forall(d in {6, 7, 13, 14})(rota['Siân', d] = off); % slice

%: Jamal's away from the 3rd to the 6th
constraint forall(d in 3..6)(rota[Jamal, d] = off); % slice

%: Two openers a day, no more no less.
constraint forall(d in Day)(count(p in Pharmacist)(rota[p, d] = opening) = 2); % count

%: Rosa is part time so 6 shifts max
constraint count(d in Day)(rota[Rosa, d] != off) <= 6; % count

%: Everyone is owed four days off over the fortnight.
constraint forall(p in Pharmacist)(count(d in Day)(rota[p, d] = off) >= 4); % count

%: Being on call two days running is not on.
constraint forall(p in Pharmacist, d in 1..13)(rota[p, d] = oncall -> rota[p, d + 1] != oncall); % sequence

%: Wei hasn't passed the exam yet and can't be on call.
constraint forall(d in Day)(rota[Wei, d] != oncall); % slice

%: Piotr and Imogen can't be off on the same day.
constraint forall(d in Day)(not (rota[Piotr, d] = off /\ rota[Imogen, d] = off)); % either

%: People who were on call get the following day off.
constraint forall(p in Pharmacist, d in 1..13)(rota[p, d] = oncall -> rota[p, d + 1] = off); % sequence

%: No pharmacist should be rostered for more than five days without a break.
constraint forall(p in Pharmacist, d in 1..9)(count(e in d..d + 5)(rota[p, e] != off) <= 5); % sequence

%: Each pharmacist must have at least one day off in every seven.
constraint forall(p in Pharmacist, d in 1..8)(count(e in d..d + 6)(rota[p, e] = off) >= 1); % sequence

%: Imogen needs to leave early on Fridays, so no closing for her then.
constraint forall(d in {5, 12})(rota[Imogen, d] != closing); % slice

%: Nobody is on call more than twice a week.
constraint forall(p in Pharmacist, w in 0..1)(count(d in 7 * w + 1..7 * w + 7)(rota[p, d] = oncall) <= 2); % count

%: The number of people closing must never drop below two.
constraint forall(d in Day)(count(p in Pharmacist)(rota[p, d] = closing) >= 2); % count

%: If Wei is closing, Rosa has to close too.
constraint forall(d in Day)(rota[Wei, d] = closing -> rota[Rosa, d] = closing); % conditional

%: Anyone working day 6 also works day 7.
constraint forall(p in Pharmacist)(rota[p, 6] != off -> rota[p, 7] != off); % conditional

%: We can't afford to have more than two people off on any given day.
constraint forall(d in Day)(count(p in Pharmacist)(rota[p, d] = off) <= 2); % count

%: Jamal would like to open on day 9
constraint rota[Jamal, 9] = opening; % value

%: Piotr should get between 8 and 10 shifts.
constraint count(d in Day)(rota[Piotr, d] != off) in 8..10; % count

%: The shift sequence closing, opening is forbidden.
constraint forall(p in Pharmacist, d in 1..13)(rota[p, d] = closing -> rota[p, d + 1] != opening); % sequence

%: A pharmacist may be assigned at most 3 closing shifts in succession.
constraint forall(p in Pharmacist, d in 1..11)(count(e in d..d + 3)(rota[p, e] = closing) <= 3); % sequence

%: On Sundays one opener is all we need.
constraint forall(d in {7, 14})(count(p in Pharmacist)(rota[p, d] = opening) = 1); % count

%: Everybody but Rosa takes at least one on-call shift.
constraint forall(p in Pharmacist where p != Rosa)(count(d in Day)(rota[p, d] = oncall) >= 1); % count

%: Wei must never work without Imogen.
constraint forall(d in Day)(rota[Wei, d] != off -> rota[Imogen, d] != off); % conditional

%: thanks, that looks a lot better
constraint true; % none

%: can you show me another one?
constraint true; % none

% A row for each baker, a column for each day.
enum Baker = {Gwen, Hugo, Ines, Jakob, 'Renée'};
set of int: Day = 1..10;
enum Station = {ovens, dough, counter, rest};
array[Baker, Day] of var Station: rota;

%: Somebody has to be on the ovens every day.
%: The ovens can never be left without a baker.
constraint forall(d in Day)(count(b in Baker)(rota[b, d] = ovens) >= 1); % count

%: There's only room for two people at the counter on any given day.
constraint forall(d in Day)(count(b in Baker)(rota[b, d] = counter) <= 2); % count

%: Each baker gets between two and four rest days.
constraint forall(b in Baker)(count(d in Day)(rota[b, d] = rest) in 2..4); % count

%: Hugo needs no fewer than three days on dough.
constraint count(d in Day)(rota[Hugo, d] = dough) >= 3; % count

%: On day 6 we need exactly two bakers on ovens.
constraint count(b in Baker)(rota[b, 6] = ovens) = 2; % count

%: You can't go from counter one day to ovens the next.
%: Ovens must never directly follow counter.
constraint forall(b in Baker, d in 1..9)(rota[b, d] = counter -> rota[b, d + 1] != ovens); % sequence

%: Three days in a row on the ovens is not allowed.
%: Max two consecutive days on ovens.
constraint forall(b in Baker, d in 1..8)(count(e in d..d + 2)(rota[b, e] = ovens) <= 2); % sequence

%: In any stretch of six days, each baker must have a rest day.
constraint forall(b in Baker, d in 1..5)(count(e in d..d + 5)(rota[b, e] = rest) >= 1); % sequence

%: Gwen always needs a rest day after a day on the ovens.
constraint forall(d in 1..9)(rota[Gwen, d] = ovens -> rota[Gwen, d + 1] = rest); % sequence

%: Nobody does counter more than twice in any 4 consecutive days.
constraint forall(b in Baker, d in 1..7)(count(e in d..d + 3)(rota[b, e] = counter) <= 2); % sequence

%: renee has a flour allergy, no dough for her
constraint forall(d in Day)(rota['Renée', d] != dough); % names

%: Jakob has to rest on days 3 to 6.
constraint forall(d in 3..6)(rota[Jakob, d] = rest); % slice

%: Ines is on the counter on the last day.
constraint rota[Ines, 10] = counter; % names

%: Gwen and Hugo should never be at the same station.
constraint forall(d in Day)(rota[Gwen, d] != rota[Hugo, d]); % compare

%: Ines is shadowing Jakob, so she always has the same station as him.
constraint forall(d in Day)(rota[Ines, d] = rota[Jakob, d]); % compare

%: Gwen and Ines mustn't both rest on the same day.
constraint forall(d in Day)(not (rota[Gwen, d] = rest /\ rota[Ines, d] = rest)); % either

%: Hugo can only be given ovens, dough or rest.
constraint forall(d in Day)(rota[Hugo, d] in {ovens, dough, rest}); % set

%: No one rests on the first day.
constraint forall(b in Baker)(rota[b, 1] != rest); % slice

%: Whenever Jakob is on ovens, Gwen has to be on dough.
constraint forall(d in Day)(rota[Jakob, d] = ovens -> rota[Gwen, d] = dough); % conditional

%: Hugo is on ovens on day 2, and Gwen rests on day 3.
constraint rota[Hugo, 2] = ovens /\ rota[Gwen, 3] = rest; % compound

%: Nobody but Ines may be on the counter on day 5.
constraint forall(b in Baker where b != Ines)(rota[b, 5] != counter); % slice

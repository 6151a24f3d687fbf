% Who does each chore in each week, in a shared flat.
include "alldifferent.mzn";
enum Flatmate = {Aoife, Bruno, Carmen, Dmitri};
set of int: Week = 1..8;
enum Chore = {bins, bathroom, hoovering};
array[Chore, Week] of var Flatmate: turn;

%: Nobody gets stuck with two chores in the same week.
constraint forall(w in Week)(alldifferent(turn[.., w])); % alldifferent

%: Bruno has a bad back and won't do the hoovering.
constraint forall(w in Week)(turn[hoovering, w] != Bruno); % slice

%: Carmen is away for weeks 3-5.
%: Leave Carmen out of weeks 3, 4 and 5.
constraint forall(c in Chore, w in 3..5)(turn[c, w] != Carmen); % slice

%: Everyone does the bathroom exactly twice.
constraint forall(f in Flatmate)(count(w in Week)(turn[bathroom, w] = f) = 2); % count

%: Aoife should take the bins more than twice.
constraint count(w in Week)(turn[bins, w] = Aoife) > 2; % count

%: Give Dmitri five chores at most overall.
constraint count(c in Chore, w in Week)(turn[c, w] = Dmitri) <= 5; % count

%: The same person never has the bins in back-to-back weeks.
constraint forall(w in 1..7)(turn[bins, w] != turn[bins, w + 1]); % sequence

%: Whoever does the bathroom does the hoovering the following week.
constraint forall(w in 1..7)(turn[bathroom, w] = turn[hoovering, w + 1]); % sequence

%: Aoife has the bathroom at most once in any three weeks.
constraint forall(w in 1..6)(count(v in w..w + 2)(turn[bathroom, v] = Aoife) <= 1); % sequence

%: dimitri does the bins in the 1st week
constraint turn[bins, 1] = Dmitri; % names

%: In week 8 Aoife does either the bathroom or the bins.
constraint turn[bathroom, 8] = Aoife \/ turn[bins, 8] = Aoife; % either

%: Bruno has the bins three times, that's too many.
constraint count(w in Week)(turn[bins, w] = Bruno) <= 2; % complaint

%: Thanks, that looks much better.
%: What time is it?
%: I'm not sure about this one.
%: purple monkey dishwasher
%: Carmen makes a lovely paella.
constraint true; % none

% Pupils' seats along one row. Model-written.
enum Pupil = {Kira, Liam, Mei, Noah, Olga, Pablo, Rhea, Sven};
set of int: Seat = 1..8;
set of Pupil: Girls = {Kira, Mei, Olga, Rhea};
set of Pupil: Boys = {Liam, Noah, Pablo, Sven};
set of Pupil: Talkative = {Liam, Olga, Sven};
array[Pupil] of var Seat: seat;

%: Two pupils cannot have the same seat.
constraint forall(a, b in Pupil where a < b)(seat[a] != seat[b]);

%: Liam can't sit next to Noah.
constraint abs(seat[Liam] - seat[Noah]) != 1;

%: Mei must be beside Rhea.
constraint abs(seat[Mei] - seat[Rhea]) = 1;

%: Boys and girls have to alternate.
constraint forall(a, b in Boys where a < b)(abs(seat[a] - seat[b]) != 1) /\ forall(a, b in Girls where a < b)(abs(seat[a] - seat[b]) != 1);

%: No two talkative pupils adjacent to each other.
constraint forall(a, b in Talkative where a < b)(abs(seat[a] - seat[b]) != 1);

%: Pablo needs a seat at the end of the row.
constraint seat[Pablo] in {1,8};
%or
constraint seat[Pablo] = 8;

%: There should be at least 2 seats between Olga and Sven.
constraint abs(seat[Olga] - seat[Sven]) >= 3;

%: Kira sits somewhere to the left of Noah.
constraint seat[Kira] < seat[Noah];

%~ Rhea would prefer not to be on either end.
constraint not (seat[Rhea] in {1,8});

%: Every girl has at least one other girl next to her.
constraint forall(a in Girls)(exists(b in Girls where b != a)(abs(seat[a] - seat[b]) = 1));

%: Sven has to be in one of the first three seats.
constraint seat[Sven] <= 3;

%~ If possible put Kira no more than 2 seats away from Mei.
constraint abs(seat[Kira] - seat[Mei]) <= 2;

%: Never three boys in a row.
constraint forall(s in 1..6)(not forall(i in s..s+2)(exists(b in Boys)(seat[b] = i)));

%: Noah goes between Mei and Olga.
constraint (seat[Mei] < seat[Noah] /\ seat[Noah] < seat[Olga]) \/ (seat[Olga] < seat[Noah] /\ seat[Noah] < seat[Mei]);
%or
constraint (seat[Mei] + 1 = seat[Noah] /\ seat[Noah] + 1 = seat[Olga]) \/ (seat[Olga] + 1 = seat[Noah] /\ seat[Noah] + 1 = seat[Mei]);

%: Seat 1 must be taken by a girl.
constraint exists(g in Girls)(seat[g] = 1);

solve satisfy;

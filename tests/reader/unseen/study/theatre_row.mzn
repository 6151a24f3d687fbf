% The seat of each friend in one theatre row, with seats numbered 1 to 8 from left to right. Model-written.
include "alldifferent.mzn";
enum Friend = {Alma, Boris, Cleo, Darius, Edie, Finn, Gwen};
array[Friend] of var 1..8: seat;

%: Everyone has a seat of their own.
constraint alldifferent(seat);

%: Alma sits next to Finn.
constraint abs(seat[Alma] - seat[Finn]) = 1;

%: Don't seat Boris beside Cleo.
constraint abs(seat[Boris] - seat[Cleo]) != 1;

%: Darius wants a seat at one end of the row.
constraint seat[Darius] in {1, 8};

%: Edie is somewhere to the left of Gwen.
constraint seat[Edie] < seat[Gwen];

%: Cleo sits immediately to the right of Alma.
constraint seat[Cleo] = seat[Alma] + 1;

%: Finn is in seat 5.
constraint seat[Finn] = 5;

%: Nobody sits in seat 3.
constraint forall(f in Friend)(seat[f] != 3);

%: There are exactly two seats between Boris and Gwen.
constraint abs(seat[Boris] - seat[Gwen]) = 3;

%: Gwen is not at either end.
constraint not (seat[Gwen] in {1, 8});

%: Edie sits directly between Darius and Finn.
constraint (seat[Darius] = seat[Edie] - 1 /\ seat[Finn] = seat[Edie] + 1) \/ (seat[Finn] = seat[Edie] - 1 /\ seat[Darius] = seat[Edie] + 1);

%: Boris has an even-numbered seat.
constraint seat[Boris] mod 2 = 0;

%: Alma and Darius are at least four seats apart.
constraint abs(seat[Alma] - seat[Darius]) >= 4;

%: Cleo is in the left half of the row.
constraint seat[Cleo] <= 4;

%: Gwen sits next to Alma or Edie.
constraint abs(seat[Gwen] - seat[Alma]) = 1 \/ abs(seat[Gwen] - seat[Edie]) = 1;

%: Finn sits three seats to the left of Boris.
constraint seat[Finn] = seat[Boris] - 3;

%: If Darius takes seat 1, Cleo takes seat 8.
constraint seat[Darius] = 1 -> seat[Cleo] = 8;

%: Boris is further right than everyone else.
constraint forall(f in Friend where f != Boris)(seat[Boris] > seat[f]);

%: Edie sits next to neither Boris nor Cleo.
constraint abs(seat[Edie] - seat[Boris]) != 1 /\ abs(seat[Edie] - seat[Cleo]) != 1;

%: Alma has one of the two middle seats.
constraint seat[Alma] in {4, 5};

%: Cleo is no more than two seats away from Gwen.
constraint abs(seat[Cleo] - seat[Gwen]) <= 2;

%: Seat 8 must be taken.
constraint exists(f in Friend)(seat[f] = 8);

%: Darius and Finn sit at opposite ends.
constraint abs(seat[Darius] - seat[Finn]) = 7;

%: Gwen's seat number is higher than 4.
constraint seat[Gwen] > 4;

solve satisfy;

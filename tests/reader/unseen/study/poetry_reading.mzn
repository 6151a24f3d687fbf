% The position in which each of seven poets reads at a poetry evening. Model-written.
include "alldifferent.mzn";
enum Poet = {Farrow, Gill, Huang, Ibarra, Jansen, Keane, Lomax};
array[Poet] of var 1..7: position;

%: The poets read one at a time.
constraint alldifferent(position);

%: Gill reads before Keane.
constraint position[Gill] < position[Keane];

%: Huang reads immediately after Farrow.
constraint position[Huang] = position[Farrow] + 1;

%: Lomax does not read last.
constraint position[Lomax] != 7;

%: Ibarra reads either first or seventh.
constraint position[Ibarra] in {1, 7};

%: Exactly two poets read between Jansen and Gill.
constraint abs(position[Jansen] - position[Gill]) = 3;

%: Keane and Lomax do not read consecutively.
constraint abs(position[Keane] - position[Lomax]) != 1;

%: Farrow reads no later than fourth.
constraint position[Farrow] <= 4;

%: If Gill reads second, then Jansen reads fifth.
constraint position[Gill] = 2 -> position[Jansen] = 5;

%: Huang reads at some time after both Ibarra and Lomax.
constraint position[Huang] > position[Ibarra] /\ position[Huang] > position[Lomax];

%: The third reader is Keane or Farrow.
constraint position[Keane] = 3 \/ position[Farrow] = 3;

%: Jansen is one of the last three to read.
constraint position[Jansen] >= 5;

%: Lomax reads somewhere between Gill and Huang.
constraint (position[Gill] < position[Lomax] /\ position[Lomax] < position[Huang]) \/ (position[Huang] < position[Lomax] /\ position[Lomax] < position[Gill]);
%or
constraint position[Gill] < position[Lomax] /\ position[Lomax] < position[Huang];

%: Neither Gill nor Huang opens the evening.
constraint position[Gill] != 1 /\ position[Huang] != 1;

%: Ibarra reads just before or just after Jansen.
constraint abs(position[Ibarra] - position[Jansen]) = 1;

%: Keane has an even-numbered position.
constraint position[Keane] mod 2 = 0;

%: At least one poet reads between Farrow and Lomax.
constraint abs(position[Farrow] - position[Lomax]) >= 2;

%: Farrow reads before Ibarra or before Keane, but not before both.
constraint (position[Farrow] < position[Ibarra]) xor (position[Farrow] < position[Keane]);

%: Unless Huang reads sixth, Gill reads first.
constraint position[Huang] != 6 -> position[Gill] = 1;

%: Jansen reads three places later than Keane.
constraint position[Jansen] = position[Keane] + 3;

%: Lomax is next to last.
constraint position[Lomax] = 6;

%: Gill precedes Farrow if and only if Keane precedes Ibarra.
constraint position[Gill] < position[Farrow] <-> position[Keane] < position[Ibarra];

%: Huang can't read earlier than third.
constraint position[Huang] >= 3;

%: Ibarra reads after all the others.
constraint forall(p in Poet where p != Ibarra)(position[Ibarra] > position[p]);

solve satisfy;

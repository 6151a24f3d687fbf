% The floor of an eight-storey building that each firm occupies; floor 1 is the bottom. Model-written.
include "alldifferent.mzn";
enum Firm = {Apex, Brightly, Corvid, Dunmore, Elwood, Fathom};
array[Firm] of var 1..8: storey;

%: No two firms share a floor.
constraint alldifferent(storey);

%: Corvid is on the top floor.
constraint storey[Corvid] = 8;

%: Apex is on a higher floor than Dunmore.
constraint storey[Apex] > storey[Dunmore];

%: Elwood is directly below Brightly.
constraint storey[Elwood] = storey[Brightly] - 1;

%: Fathom is not on the bottom floor.
constraint storey[Fathom] != 1;

%: The fourth floor stays empty.
constraint forall(f in Firm)(storey[f] != 4);

%: Dunmore is two floors above Fathom.
constraint storey[Dunmore] = storey[Fathom] + 2;

%: Apex and Corvid are on adjacent floors.
constraint abs(storey[Apex] - storey[Corvid]) = 1;

%: Brightly won't go higher than the fifth floor.
constraint storey[Brightly] <= 5;

%: Elwood is on an odd-numbered floor.
constraint storey[Elwood] mod 2 = 1;

%: There are at least two floors between Apex and Elwood.
constraint abs(storey[Apex] - storey[Elwood]) >= 3;
%or
constraint abs(storey[Apex] - storey[Elwood]) >= 2;

%: Some firm must take floor 1.
constraint exists(f in Firm)(storey[f] = 1);

%: Fathom is lower than every other firm.
constraint forall(f in Firm where f != Fathom)(storey[Fathom] < storey[f]);

%: Dunmore is somewhere from floor 3 to floor 6.
constraint storey[Dunmore] in 3..6;

%: If Apex is on the second floor, Brightly is above Corvid.
constraint storey[Apex] = 2 -> storey[Brightly] > storey[Corvid];

%: Corvid must be within two floors of Dunmore.
constraint abs(storey[Corvid] - storey[Dunmore]) <= 2;

%: Exactly two firms are above floor 5.
constraint sum(f in Firm)(storey[f] > 5) = 2;

%: Brightly is above Fathom but below Apex.
constraint storey[Brightly] > storey[Fathom] /\ storey[Brightly] < storey[Apex];

%: Floor 7 is occupied by Elwood or Apex.
constraint storey[Elwood] = 7 \/ storey[Apex] = 7;

%: Corvid is not immediately above Elwood.
constraint storey[Corvid] != storey[Elwood] + 1;

%: Both Dunmore and Elwood are below the sixth floor.
constraint storey[Dunmore] < 6 /\ storey[Elwood] < 6;

%: Apex can't have floor 3, 5 or 8.
constraint not (storey[Apex] in {3, 5, 8});

%: Exactly three firms are below Brightly.
constraint sum(f in Firm)(storey[f] < storey[Brightly]) = 3;

%: Fathom is closer to Apex than to Corvid.
constraint abs(storey[Fathom] - storey[Apex]) < abs(storey[Fathom] - storey[Corvid]);

solve satisfy;

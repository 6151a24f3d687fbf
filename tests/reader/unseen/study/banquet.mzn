% Tables at a banquet, as a host would put it.
include "alldifferent.mzn";
enum Guest = {Grandma, 'Uncle Ray', Nadia, Olek, Pip, Quentin, 'Renée', Sunil, Thea};
set of int: Table = 1..3;
array[Guest] of var Table: table;

%: Tables only seat four.
constraint forall(t in Table)(count(g in Guest)(table[g] = t) <= 4); % count

%: Olek and Nadia just got divorced, keep them well apart.
constraint table[Olek] != table[Nadia]; % compare

%: Grandma must be on table 1, near the door.
constraint table[Grandma] = 1; % value

%: Pip is too little to be away from Thea.
constraint table[Pip] = table[Thea]; % compare

%: For heaven's sake don't put Uncle Ray with Quentin.
constraint table['Uncle Ray'] != table[Quentin]; % compare

%: Renee would like to sit with either Sunil or Thea.
constraint table['Renée'] = table[Sunil] \/ table['Renée'] = table[Thea]; % either

%: Nobody should be sitting on their own.
constraint forall(t in Table)(count(g in Guest)(table[g] = t) != 1); % count

%: Table 3 is by the band, so not Grandma.
constraint table[Grandma] != 3; % value

%: Spread Nadia, Pip and Sunil over different tables.
constraint alldifferent([table[Nadia], table[Pip], table[Sunil]]); % alldifferent

%: Three to a table.
constraint forall(t in Table)(count(g in Guest)(table[g] = t) = 3); % count

%: Quentin can go anywhere except table two.
constraint table[Quentin] != 2; % value

%: Wherever Thea sits, Sunil sits too.
constraint table[Thea] = table[Sunil]; % compare

%: If Olek ends up at table 2, put Renée at table 3.
constraint table[Olek] = 2 -> table['Renée'] = 3; % conditional

%: There must be at least two guests at the first table.
constraint count(g in Guest)(table[g] = 1) >= 2; % count

%: Nadia can't stand Sunil.
constraint table[Nadia] != table[Sunil]; % compare

%: Uncle Ray, Grandma and Thea all share a table.
constraint table['Uncle Ray'] = table[Grandma] /\ table[Grandma] = table[Thea]; % compare

%: Pip shouldn't be at Olek's table.
constraint table[Pip] != table[Olek]; % compare

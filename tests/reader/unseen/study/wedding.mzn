% Wedding guests' tables. Model-written.
enum Guest = {Ada, Bill, Cora, Dev, Elsa, Finn, Greta, Hugo, Isla, Jon};
set of int: Table = 1..3;
set of Guest: Children = {Finn, Isla};
set of Guest: BrideFamily = {Ada, Bill, Cora, Finn};
set of Guest: GroomFamily = {Dev, Elsa, Greta, Isla};
array[Guest] of var Table: table_of;

%: Each table seats at most 4 guests.
constraint forall(t in Table)(sum(g in Guest)(table_of[g] = t) <= 4);

%: Ada and Bill are married and must sit at the same table.
constraint table_of[Ada] = table_of[Bill];

%: Keep Cora away from Hugo, they are divorced.
constraint table_of[Cora] != table_of[Hugo];

%: No table should have less than 3 people.
constraint forall(t in Table)(sum(g in Guest)(table_of[g] = t) >= 3);

%: All the children sit together.
constraint forall(a, b in Children)(table_of[a] = table_of[b]);

%: Every table needs someone from the bride's family and someone from the groom's family.
constraint forall(t in Table)(exists(g in BrideFamily)(table_of[g] = t) /\ exists(g in GroomFamily)(table_of[g] = t));

%: Greta has to be at table 1.
constraint table_of[Greta] = 1;

%: Jon must be seated with at least one of Dev or Hugo.
constraint table_of[Jon] = table_of[Dev] \/ table_of[Jon] = table_of[Hugo];

%: No children at table 3, it's next to the bar.
constraint forall(g in Children)(table_of[g] != 3);

%~ Elsa would like to sit with Cora.
constraint table_of[Elsa] = table_of[Cora];

%~ The tables should be roughly the same size.
constraint forall(a, b in Table)(sum(g in Guest)(table_of[g] = a) - sum(g in Guest)(table_of[g] = b) <= 1);

%: A child can't be at a table without an adult.
constraint forall(c in Children)(exists(g in Guest where not (g in Children))(table_of[g] = table_of[c]));

%: Bill, Dev and Hugo all need to be on different tables.
constraint table_of[Bill] != table_of[Dev] /\ table_of[Bill] != table_of[Hugo] /\ table_of[Dev] != table_of[Hugo];

%: max 2 from the groom's family per table
constraint forall(t in Table)(sum(g in GroomFamily)(table_of[g] = t) <= 2);

%: If Hugo is at table 1 then Jon must be at table 2.
constraint table_of[Hugo] = 1 -> table_of[Jon] = 2;

solve satisfy;

% Which table each guest sits at for an anniversary dinner. Model-written.
include "alldifferent.mzn";
enum Guest = {Agnes, Boris, Cleo, Dermot, Esme, Farid, Gwen, Hugo, Imogen, Jonty};
set of int: Table = 1..3;
array[Table] of int: seats = [4, 4, 3];
array[Guest] of int: age = [81, 54, 52, 47, 9, 35, 33, 7, 28, 11];
set of Guest: Child = {Esme, Hugo, Jonty};
set of Guest: Vegetarian = {Cleo, Farid, Imogen};
array[Guest] of var Table: table_of;

%: A table can't have more guests than it has seats.
constraint forall(t in Table)(sum(g in Guest)(table_of[g] = t) <= seats[t]);
%: No table with fewer than 3 people.
constraint forall(t in Table)(sum(g in Guest)(table_of[g] = t) >= 3);
%: Boris and Cleo are a couple and have to sit together.
constraint table_of[Boris] = table_of[Cleo];
%: Keep Dermot away from Gwen's table (long story).
constraint table_of[Dermot] != table_of[Gwen];
%: Grandma Agnes goes on table 1.
constraint table_of[Agnes] = 1;
%: Any table with a child on it needs at least one adult.
constraint forall(t in Table)(exists(g in Child)(table_of[g] = t) -> exists(g in Guest where not (g in Child))(table_of[g] = t));
%: Hugo must be with either Farid or Gwen.
constraint table_of[Hugo] = table_of[Farid] \/ table_of[Hugo] = table_of[Gwen];
%~ Ideally the vegetarians would all be at one table.
constraint forall(a, b in Vegetarian where a < b)(table_of[a] = table_of[b]);
%: max two kids per table
constraint forall(t in Table)(sum(g in Child)(table_of[g] = t) <= 2);
%: Table 3 is next to the speakers, so nobody over 60 there.
constraint forall(g in Guest where age[g] > 60)(table_of[g] != 3);
%~ Imogen would love to be seated with Agnes.
constraint table_of[Imogen] = table_of[Agnes];
%: Boris, Dermot and Farid should each be on a different table.
constraint alldifferent([table_of[Boris], table_of[Dermot], table_of[Farid]]);
%: If Esme and Jonty end up together then Dermot has to be at that table too.
constraint table_of[Esme] = table_of[Jonty] -> table_of[Dermot] = table_of[Esme];
%~ The tables should be about equally full, in number of guests.
constraint forall(s, t in Table where s < t)(abs(sum(g in Guest)(table_of[g] = s) - sum(g in Guest)(table_of[g] = t)) <= 1);
%: Gwen won't sit with Boris or with Imogen.
constraint table_of[Gwen] != table_of[Boris] /\ table_of[Gwen] != table_of[Imogen];

solve satisfy;

% The table at which each guest sits at an anniversary dinner. Model-written.
include "alldifferent.mzn";
enum Guest = {Agnes, Bruno, Carmen, Dmitri, Eilidh, Femi, Gus, Hana, Ivo, Juno};
set of int: Table = 1..4;
set of Guest: Child = {Gus, Ivo, Juno};
array[Guest] of var Table: seated_at;

%: Agnes sits at table 1.
constraint seated_at[Agnes] = 1;

%: Bruno and Carmen sit together.
constraint seated_at[Bruno] = seated_at[Carmen];

%: Keep Dmitri away from Femi's table.
constraint seated_at[Dmitri] != seated_at[Femi];

%: A table seats four guests at most.
constraint forall(t in Table)(sum(g in Guest)(seated_at[g] = t) <= 4);

%: All the children sit at the same table.
constraint forall(a, b in Child)(seated_at[a] = seated_at[b]);

%: No children at table 1.
constraint forall(g in Child)(seated_at[g] != 1);

%: Table 3 has exactly three guests.
constraint sum(g in Guest)(seated_at[g] = 3) = 3;

%: Nobody sits alone.
constraint forall(t in Table)(sum(g in Guest)(seated_at[g] = t) != 1);

%: Hana is at table 2 or table 4.
constraint seated_at[Hana] in {2, 4};

%: Eilidh, Femi and Hana must be at three separate tables.
constraint alldifferent([seated_at[Eilidh], seated_at[Femi], seated_at[Hana]]);

%: No table is left empty.
constraint forall(t in Table)(exists(g in Guest)(seated_at[g] = t));

%: Juno shares a table with Carmen or Eilidh.
constraint seated_at[Juno] = seated_at[Carmen] \/ seated_at[Juno] = seated_at[Eilidh];

%: Dmitri shouldn't be at table 4.
constraint seated_at[Dmitri] != 4;

%: If Gus is at table 2, so is Bruno.
constraint seated_at[Gus] = 2 -> seated_at[Bruno] = 2;

%: Table 1 has at least as many guests as table 2.
constraint sum(g in Guest)(seated_at[g] = 1) >= sum(g in Guest)(seated_at[g] = 2);

%: There are at most two children per table.
constraint forall(t in Table)(sum(g in Child)(seated_at[g] = t) <= 2);

%: Femi's table has a lower number than Ivo's.
constraint seated_at[Femi] < seated_at[Ivo];

%: Agnes sits with Hana but not with Bruno.
constraint seated_at[Agnes] = seated_at[Hana] /\ seated_at[Agnes] != seated_at[Bruno];

%: Carmen and Eilidh are both at table 3.
constraint seated_at[Carmen] = 3 /\ seated_at[Eilidh] = 3;

%: Exactly two other guests sit with Dmitri.
constraint sum(g in Guest where g != Dmitri)(seated_at[g] = seated_at[Dmitri]) = 2;

%: Table 4 isn't used.
constraint forall(g in Guest)(seated_at[g] != 4);

%: Every table has two or three guests.
constraint forall(t in Table)(sum(g in Guest)(seated_at[g] = t) in 2..3);

%: Ivo can't sit with either Agnes or Dmitri.
constraint seated_at[Ivo] != seated_at[Agnes] /\ seated_at[Ivo] != seated_at[Dmitri];

%: At least one of Bruno, Femi and Hana sits at table 1.
constraint exists(g in {Bruno, Femi, Hana})(seated_at[g] = 1);

solve satisfy;

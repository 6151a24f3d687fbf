% Guests at three tables for an anniversary lunch. Model-written.
include "alldifferent.mzn";
enum Guest={Gran,Harold,Imogen,Jude,Kit,Lorna,Milo,Nina};
set of int: Table=1..3;
set of Guest: Child={Kit,Milo};
array[Guest] of int: age=[84,79,45,47,8,52,6,23];
array[Guest] of var Table: table_of;

%: Tables only seat three.
constraint forall(t in Table)(sum(g in Guest)(table_of[g]=t)<=3);

%: Gran goes on table 1.
constraint table_of[Gran]=1;

%: Whatever you do keep Harold away from Lorna's table
constraint table_of[Harold]!=table_of[Lorna];

%: Imogen and Jude are a couple so same table.
constraint table_of[Imogen]=table_of[Jude];

%: Nobody should end up at a table on their own.
constraint forall(g in Guest)(exists(h in Guest where h!=g)(table_of[h]=table_of[g]));

%: No children at table 3, it's by the kitchen door.
constraint forall(g in Child)(table_of[g]!=3);

%: Milo has to be with either Imogen or Nina.
constraint table_of[Milo]=table_of[Imogen] \/ table_of[Milo]=table_of[Nina];

%~ Nina would love to sit with Gran.
constraint table_of[Nina]=table_of[Gran];

%: Anyone over 75 needs table 1 or 2
constraint forall(g in Guest where age[g]>75)(table_of[g] in {1,2});

%: If Lorna's on 2 then put Jude on 3.
constraint table_of[Lorna]=2 -> table_of[Jude]=3;

%~ keep the tables roughly the same size
constraint forall(t,u in Table)(sum(g in Guest)(table_of[g]=t)-sum(g in Guest)(table_of[g]=u)<=1);

%: Harold, Jude and Nina must all be at different tables.
constraint alldifferent([table_of[Harold],table_of[Jude],table_of[Nina]]);

%: Every table needs at least one person aged 18 or over.
constraint forall(t in Table)(exists(g in Guest where age[g]>=18)(table_of[g]=t));

%~ The kids would be happiest together
constraint table_of[Kit]=table_of[Milo];

%: exactly 2 guests on table three
constraint sum(g in Guest)(table_of[g]=3)=2;

solve satisfy;

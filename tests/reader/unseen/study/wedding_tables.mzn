% Tables for a small wedding reception. Model-written.
enum Guest={Alan,Bea,Cyril,Dot,Ewan,Fiona,Gus,Hana,Ivy,Jude,Kit,Lorna};
set of int: Table=1..3;
array[Table] of int: seats=[4,5,5];
array[Guest] of int: couple=[1,1,2,2,3,3,0,0,0,0,0,0];
set of Guest: Child={Ivy,Jude,Kit};
set of Guest: BrideSide={Alan,Bea,Ewan,Fiona,Ivy,Lorna};
set of Guest: Single={Gus,Hana,Lorna};
array[Guest] of var Table: table_of;

%: Couples sit at the same table, obviously.
constraint forall(a,b in Guest where a<b /\ couple[a]>0 /\ couple[a]=couple[b])(table_of[a]=table_of[b]);

%: Can't put more people on a table than it has seats.
constraint forall(t in Table)(sum(g in Guest)(table_of[g]=t)<=seats[t]);

%: Cyril and Lorna had a nasty divorce and must be kept apart.
constraint table_of[Cyril]!=table_of[Lorna];

%: My parents (Alan and Bea) are on table 1.
constraint table_of[Alan]=1 /\ table_of[Bea]=1;

%: Any table with a child on it needs at least two adults.
constraint forall(t in Table)(exists(g in Child)(table_of[g]=t) -> sum(g in Guest where not(g in Child))(table_of[g]=t)>=2);

%~ We'd love every table to be a mix of bride's side and the other side.
constraint forall(t in Table)(exists(g in BrideSide)(table_of[g]=t) /\ exists(g in Guest where not(g in BrideSide))(table_of[g]=t));

%: no kids on table 1
constraint forall(g in Child)(table_of[g]!=1);

%: I don't want any single person to be the only single at their table.
constraint forall(t in Table)(sum(g in Single)(table_of[g]=t)!=1);

%~ Would be fun to get Gus and Hana on a table together, not essential though
constraint table_of[Gus]=table_of[Hana];

%: Ivy has to be with either Fiona or Lorna.
constraint table_of[Ivy]=table_of[Fiona] \/ table_of[Ivy]=table_of[Lorna];

%: A table with fewer than 3 looks sad so 3 minimum on each.
constraint forall(t in Table)(sum(g in Guest)(table_of[g]=t)>=3);

%: Table 3 is right by the speakers so not Dot, she has a hearing aid.
constraint table_of[Dot]!=3;

%~ Tables should be about the same size if possible.
constraint forall(s,t in Table)(sum(g in Guest)(table_of[g]=s)-sum(g in Guest)(table_of[g]=t)<=1);

%: Ewan, Gus and Cyril can't all three be on one table or they'll drink it dry.
constraint not(table_of[Ewan]=table_of[Gus] /\ table_of[Gus]=table_of[Cyril]);

%: Keep the children all together.
constraint forall(a,b in Child)(table_of[a]=table_of[b]);

%: If Hana ends up at table 2 then Lorna goes there too.
constraint table_of[Hana]=2 -> table_of[Lorna]=2;

solve satisfy;

% Splitting students into project groups. Model-written.
enum Student={Aarav,Bella,Chen,Dara,Eli,Farah,Gio,Hollie,Isaac,Jin};
enum Group={Robots,Weather,Games};
array[Student] of int: grade=[82,67,91,55,73,88,49,62,78,70];
set of Student: Girl={Bella,Dara,Farah,Hollie};
set of Student: Coder={Aarav,Chen,Farah,Jin};
set of Student: Exchange={Gio,Jin};
array[Student,Group] of var bool: member;

%: Every student belongs to exactly one group.
constraint forall(s in Student)(sum(g in Group)(member[s,g])=1);

%: Groups of 3 or 4.
constraint forall(g in Group)(sum(s in Student)(member[s,g]) in 3..4);

%: Each group needs somebody who can code.
constraint forall(g in Group)(exists(s in Coder)(member[s,g]));

%: A girl should never be the only girl in her group.
constraint forall(g in Group)(sum(s in Girl)(member[s,g])!=1);

%: Eli and Gio get nothing done together, separate them
constraint forall(g in Group)(not(member[Eli,g] /\ member[Gio,g]));

%: The average grade in each group must be at least 65.
constraint forall(g in Group)(sum(s in Student)(grade[s]*member[s,g])>=65*sum(s in Student)(member[s,g]));

%~ Bella and Hollie asked to work together.
constraint forall(g in Group)(member[Bella,g]=member[Hollie,g]);

%: The exchange students go in different groups.
constraint forall(g in Group)(sum(s in Exchange)(member[s,g])<=1);

%~ Isaac's first choice is Games.
constraint member[Isaac,Games];

%: At most one student with a grade under 60 per group.
constraint forall(g in Group)(sum(s in Student where grade[s]<60)(member[s,g])<=1);

%: Robots is the hard one and needs two coders or more.
constraint sum(s in Coder)(member[s,Robots])>=2;

%: Chen did Weather last term and can't do it again.
constraint not member[Chen,Weather];

%~ I'd like the coders spread as evenly as possible over the groups.
constraint forall(a,b in Group)(sum(s in Coder)(member[s,a])-sum(s in Coder)(member[s,b])<=1);

%: Dara must be with at least one of Farah and Aarav.
constraint exists(g in Group)(member[Dara,g] /\ (member[Farah,g] \/ member[Aarav,g]));

%: Within a group the top and bottom grade can't be more than 30 apart.
constraint forall(g in Group,a,b in Student where grade[a]-grade[b]>30)(not(member[a,g] /\ member[b,g]));

%: Games can't be bigger than Robots.
constraint sum(s in Student)(member[s,Games])<=sum(s in Student)(member[s,Robots]);

solve satisfy;

% Students' project groups over three rounds. Model-written.
enum Student = {Tess, Ugo, Vida, Will, Xin, Yosef, Zara, Arun, Bea};
set of int: Round = 1..3;
set of int: Group = 1..3;
set of Student: Leader = {Tess, Will, Zara};
set of Student: Female = {Tess, Vida, Zara, Bea};
array[Student] of int: skill = [5, 2, 3, 4, 1, 3, 5, 2, 3];
array[Student, Round] of var Group: group;

%: Every group has exactly 3 students in each round.
constraint forall(r in Round, g in Group)(sum(s in Student)(group[s,r] = g) = 3);

%: No two students should be in the same group more than once.
constraint forall(a, b in Student where a < b)(sum(r in Round)(group[a,r] = group[b,r]) <= 1);

%: One leader per group.
constraint forall(r in Round, g in Group)(sum(s in Leader)(group[s,r] = g) = 1);

%: A group can't have just one female student.
constraint forall(r in Round, g in Group)(sum(s in Female)(group[s,r] = g) != 1);

%: Ugo and Yosef must never be grouped together.
constraint forall(r in Round)(group[Ugo,r] != group[Yosef,r]);

%: The total skill of each group has to be at least 8.
constraint forall(r in Round, g in Group)(sum(s in Student)(skill[s] * (group[s,r] = g)) >= 8);

%: Students have to change group after every round.
constraint forall(s in Student, r in 1..2)(group[s,r] != group[s,r+1]);

%~ Xin would like to work with Bea at least once.
constraint exists(r in Round)(group[Xin,r] = group[Bea,r]);

%: Leaders stay in the same group for all rounds.
constraint forall(s in Leader, r in 1..2)(group[s,r] = group[s,r+1]);

%: In round 1 Arun and Vida are together.
constraint group[Arun,1] = group[Vida,1];

%~ Females should be distributed evenly across the groups in each round.
constraint forall(r in Round, a, b in Group)(sum(s in Female)(group[s,r] = a) - sum(s in Female)(group[s,r] = b) <= 1);

%: In a round, the total skill of any two groups may differ by no more than 2.
constraint forall(r in Round, a, b in Group)(sum(s in Student)(skill[s] * (group[s,r] = a)) - sum(s in Student)(skill[s] * (group[s,r] = b)) <= 2);

%: Each student must be with Tess at least one time.
constraint forall(s in Student where s != Tess)(exists(r in Round)(group[s,r] = group[Tess,r]));

%: Will can't be in group 3.
constraint forall(r in Round)(group[Will,r] != 3);

%~ Try to avoid the same pair being together in two consecutive rounds.
constraint forall(a, b in Student, r in 1..2 where a < b)(not (group[a,r] = group[b,r] /\ group[a,r+1] = group[b,r+1]));

solve satisfy;

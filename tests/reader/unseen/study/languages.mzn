% When each tutor at a language school teaches. Model-written.
enum Tutor = {Aiko, Bernd, Clara, Diego};
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Hour = 1..6;
set of int: Morning = 1..3;
set of int: Afternoon = 4..6;
set of Tutor: Freelance = {Clara, Diego};
array[Tutor, Day, Hour] of var bool: teaches;

%: We have only 3 classrooms, so max 3 tutors can teach simultaneously.
constraint forall(d in Day, h in Hour)(sum(t in Tutor)(teaches[t,d,h]) <= 3);

%: Each tutor teaches 15 hours per week.
constraint forall(t in Tutor)(sum(d in Day, h in Hour)(teaches[t,d,h]) = 15);

%: The hours of a tutor on a day must be continuous, without holes.
constraint forall(t in Tutor, d in Day)(forall(i, j, k in Hour where i < j /\ j < k)(((teaches[t,d,i]) /\ (teaches[t,d,k])) -> (teaches[t,d,j])));

%: A tutor works either in the morning or in the afternoon, never both in the same day.
constraint forall(t in Tutor, d in Day)(not (exists(h in Morning)(teaches[t,d,h]) /\ exists(h in Afternoon)(teaches[t,d,h])));
%or
constraint forall(t in Tutor, d in Day)(exists(h in Morning)(teaches[t,d,h]) xor exists(h in Afternoon)(teaches[t,d,h]));

%: If a tutor comes in, it must be for at least 2 hours.
constraint forall(t in Tutor, d in Day)(sum(h in Hour)(teaches[t,d,h]) != 1);

%: Every tutor needs hour 3 or hour 4 free for lunch.
constraint forall(t in Tutor, d in Day)(not teaches[t,d,3] \/ not teaches[t,d,4]);

%: A tutor who has the last hour should not have the first hour next day.
constraint forall(t in Tutor, d, e in Day where e = d + 1)(teaches[t,d,6] -> not teaches[t,e,1]);

%: Freelancers work on 3 days at most.
constraint forall(t in Freelance)(sum(d in Day)(exists(h in Hour)(teaches[t,d,h])) <= 3);

%: Nobody teaches Tuesday hour 4 (staff meeting).
constraint forall(t in Tutor)(not teaches[t,Tue,4]);

%: Bernd can't do mornings.
constraint forall(d in Day, h in Morning)(not teaches[Bernd,d,h]);

%~ Aiko would like her Friday afternoon free.
constraint forall(h in Afternoon)(not teaches[Aiko,Fri,h]);

%: Each tutor has first hour no more than 2 days a week.
constraint forall(t in Tutor)(sum(d in Day)(teaches[t,d,1]) <= 2);

%: Clara and Diego have a baby and cannot teach at the same time.
constraint forall(d in Day, h in Hour)(not (teaches[Clara,d,h] /\ teaches[Diego,d,h]));

%~ The last hour is unpopular and should be shared equally between tutors.
constraint forall(a, b in Tutor)(sum(d in Day)(teaches[a,d,6]) - sum(d in Day)(teaches[b,d,6]) <= 1);

%: All tutors must have at least two free afternoons.
constraint forall(t in Tutor)(sum(d in Day)(forall(h in Afternoon)(not teaches[t,d,h])) >= 2);

solve satisfy;

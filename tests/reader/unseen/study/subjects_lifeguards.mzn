% Whether each lifeguard works at the pool on each day of a week. Model-written.
enum Lifeguard = {Kai, Lena, Mateo, Noor, Ollie, Pia};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
set of Lifeguard: Trainee = {Ollie, Pia};
array[Lifeguard, Day] of var bool: works;

%: Kai works on Monday.
constraint works[Kai, Mon];

%: Noor isn't available on Friday.
constraint not works[Noor, Fri];

%: The pool needs at least three lifeguards every day.
constraint forall(d in Day)(sum(l in Lifeguard)(works[l, d]) >= 3);

%: No lifeguard works more than five days.
constraint forall(l in Lifeguard)(sum(d in Day)(works[l, d]) <= 5);

%: Lena and Mateo always work the same days.
constraint forall(d in Day)(works[Lena, d] <-> works[Mateo, d]);

%: Never schedule Kai and Ollie together.
constraint forall(d in Day)(not (works[Kai, d] /\ works[Ollie, d]));

%: Pia only works when Noor does.
constraint forall(d in Day)(works[Pia, d] -> works[Noor, d]);

%: Exactly five lifeguards are on duty on Saturday.
constraint sum(l in Lifeguard)(works[l, Sat]) = 5;

%: Nobody works more than three days in a row.
constraint forall(l in Lifeguard, d in Day where d <= Thu)(sum(e in Day where e >= d /\ e <= d + 3)(works[l, e]) <= 3);

%: Anyone working Saturday also works Sunday.
constraint forall(l in Lifeguard)(works[l, Sat] -> works[l, Sun]);

%: Ollie can only work at the weekend.
constraint forall(d in Mon..Fri)(not works[Ollie, d]);

%: At most one trainee works on any given day.
constraint forall(d in Day)(sum(l in Trainee)(works[l, d]) <= 1);

%: Mateo works between two and four days.
constraint sum(d in Day)(works[Mateo, d]) in 2..4;

%: Every day, at least one of Kai and Lena must be there.
constraint forall(d in Day)(works[Kai, d] \/ works[Lena, d]);

%: Noor works fewer days than Kai.
constraint sum(d in Day)(works[Noor, d]) < sum(d in Day)(works[Kai, d]);

%: Everyone has at least one day off.
constraint forall(l in Lifeguard)(exists(d in Day)(not works[l, d]));

%: Lena works Tuesday or Thursday, but not both.
constraint works[Lena, Tue] xor works[Lena, Thu];

%: Pia never works two consecutive days.
constraint forall(d, e in Day where e = d + 1)(not (works[Pia, d] /\ works[Pia, e]));

%: More lifeguards work on Sunday than on Wednesday.
constraint sum(l in Lifeguard)(works[l, Sun]) > sum(l in Lifeguard)(works[l, Wed]);

%: We can pay for at most 26 working days in total.
constraint sum(l in Lifeguard, d in Day)(works[l, d]) <= 26;

%: If Mateo is off on Wednesday, Kai has to work that day.
constraint not works[Mateo, Wed] -> works[Kai, Wed];

%: Kai works every weekday.
constraint forall(d in Mon..Fri)(works[Kai, d]);

%: No trainees on Monday.
constraint forall(l in Trainee)(not works[l, Mon]);

%: Nobody is off two days in a row.
constraint forall(l in Lifeguard, d, e in Day where e = d + 1)(works[l, d] \/ works[l, e]);

solve satisfy;

% One class's week of subjects at a sixth-form college. Model-written.
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Period = 1..6;
enum Subject = {maths, biology, psychology, French, drama, games, tutorial, free};
set of int: Morning = 1..4;
set of int: Afternoon = 5..6;
array[Day, Period] of var Subject: lesson;

%: Biology is 4 times a week and French 3 times.
constraint sum(d in Day, p in Period)(lesson[d,p] = biology) = 4 /\ sum(d in Day, p in Period)(lesson[d,p] = French) = 3;

%: The same subject should not be taught in two consecutive periods.
constraint forall(d in Day, p in 1..5)(lesson[d,p] != free -> lesson[d,p] != lesson[d,p+1]);

%: Free periods are allowed only at the end of the day.
constraint forall(d in Day, p in 1..5)(lesson[d,p] = free -> lesson[d,p+1] = free);
%or
constraint forall(d in Day, p in 1..5)(lesson[d,p] != free);

%: The week starts with tutorial, Monday 1st period.
constraint lesson[Mon,1] = tutorial;

%: Games must be in the afternoon.
constraint forall(d in Day, p in Morning)(lesson[d,p] != games);

%: Min 1 day without French between two French days.
constraint forall(d, e in Day where e = d + 1)(not (exists(p in Period)(lesson[d,p] = French) /\ exists(p in Period)(lesson[e,p] = French)));

%: Maths should always be at the same period on the days it is taught.
constraint forall(d, e in Day, p, q in Period where p != q)(not (lesson[d,p] = maths /\ lesson[e,q] = maths));
%or
constraint forall(d, e in Day, p in Period)((lesson[d,p] = maths /\ exists(q in Period)(lesson[e,q] = maths)) -> lesson[e,p] = maths);

%: Each day has at least 3 different subjects.
constraint forall(d in Day)(sum(s in Subject where s != free)(exists(p in Period)(lesson[d,p] = s)) >= 3);

%~ Preferably no maths or biology on Friday afternoon.
constraint forall(p in Afternoon)(not (lesson[Fri,p] in {maths,biology}));

%: If maths and psychology are on the same day, maths comes first.
constraint forall(d in Day, p, q in Period where p < q)(not (lesson[d,p] = psychology /\ lesson[d,q] = maths));

%: no more than 2 free periods on any day
constraint forall(d in Day)(sum(p in Period)(lesson[d,p] = free) <= 2);

%: Drama is either the first or the last period.
constraint forall(d in Day, p in 2..5)(lesson[d,p] != drama);

%~ The number of lessons per day should be balanced.
constraint forall(a, b in Day)(sum(p in Period)(lesson[a,p] != free) - sum(p in Period)(lesson[b,p] != free) <= 1);

%: Every subject appears at least once in the week.
constraint forall(s in Subject where s != free)(exists(d in Day, p in Period)(lesson[d,p] = s));
%or
constraint forall(s in Subject)(exists(d in Day, p in Period)(lesson[d,p] = s));

%: There can't be any other lesson after games on that day.
constraint forall(d in Day, p, q in Period where p < q)(lesson[d,p] = games -> lesson[d,q] in {games,free});
%or
constraint forall(d in Day, p, q in Period where p < q)(lesson[d,p] = games -> lesson[d,q] = free);

solve satisfy;

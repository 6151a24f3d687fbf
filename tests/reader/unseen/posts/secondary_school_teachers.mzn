% Which class each teacher takes in each period of a short school week. Model-written.
enum Teacher = {Abbott, Kowalczyk, Mensah, Duval};
enum Day = {Mon, Tue, Wed, Thu};
set of int: Period = 1..5;
enum Class = {'7A', '7B', '8A', free};
array[Teacher] of int: max_load = [16, 14, 16, 8];
array[Teacher, Day, Period] of var Class: teaches;

%: A class can't have two teachers at the same time.
constraint forall(c in Class, d in Day, p in Period where c != free)(sum(t in Teacher)(teaches[t,d,p] = c) <= 1);
%: A teacher should not teach more than 4 periods a day.
constraint forall(t in Teacher, d in Day)(sum(p in Period)(teaches[t,d,p] != free) <= 4);
%: Teacher's total lessons in the week must not be over his max load.
constraint forall(t in Teacher)(sum(d in Day, p in Period)(teaches[t,d,p] != free) <= max_load[t]);
%: No teacher has more than three lessons in a row without a free period.
constraint forall(t in Teacher, d in Day, p in 1..2)(exists(q in p..p+3)(teaches[t,d,q] = free));
%~ Teachers should have no gaps between their lessons if it can be helped.
constraint forall(t in Teacher, d in Day, p in 2..4)((exists(q in 1..p-1)(teaches[t,d,q] != free) /\ exists(q in p+1..5)(teaches[t,d,q] != free)) -> teaches[t,d,p] != free);
%: A teacher never comes to school for just one lesson.
constraint forall(t in Teacher, d in Day)(sum(p in Period)(teaches[t,d,p] != free) != 1);
%: Mme Duval is part time and teaches on two days at most.
constraint sum(d in Day)(exists(p in Period)(teaches[Duval,d,p] != free)) <= 2;
%: Mr Abbott does not teach 8A.
constraint forall(d in Day, p in Period)(teaches[Abbott,d,p] != '8A');
%: Mensah has 7B for 5 periods a week.
constraint sum(d in Day, p in Period)(teaches[Mensah,d,p] = '7B') = 5;
%: All teachers must be free Wednesday period 5 for the staff meeting.
constraint forall(t in Teacher)(teaches[t,Wed,5] = free);
%: Every class has a lesson in first period.
constraint forall(c in Class, d in Day where c != free)(exists(t in Teacher)(teaches[t,d,1] = c));
%: same teacher with same class maximum 2 times in a day
constraint forall(t in Teacher, d in Day, c in Class where c != free)(sum(p in Period)(teaches[t,d,p] = c) <= 2);
%: In every period at least one teacher has to be free for cover.
constraint forall(d in Day, p in Period)(exists(t in Teacher)(teaches[t,d,p] = free));
%~ Mrs Kowalczyk would prefer not to teach period 1.
constraint forall(d in Day)(teaches[Kowalczyk,d,1] = free);
%: Kowalczyk needs at least one double lesson with 8A during the week.
constraint exists(d in Day, p in 1..4)(teaches[Kowalczyk,d,p] = '8A' /\ teaches[Kowalczyk,d,p+1] = '8A');

solve satisfy;

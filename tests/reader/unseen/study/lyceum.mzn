% Which teacher each class has in each period. Model-written.
enum Class = {'9A', '9B', '9C'};
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Period = 1..5;
enum Teacher = {Popescu, Haddad, Lindgren, Mbeki, Rossi, none};
set of Teacher: PartTime = {Lindgren, Rossi};
array[Class, Day, Period] of var Teacher: teacher;

%: A teacher can't be in two classes at the same time.
constraint forall(d in Day, p in Period, t in Teacher where t != none)(sum(c in Class)(teacher[c,d,p] = t) <= 1);

%: Max 4 periods per day for all teachers.
constraint forall(d in Day, t in Teacher where t != none)(sum(c in Class, p in Period)(teacher[c,d,p] = t) <= 4);
%or
constraint forall(d in Day, t in Teacher where t != none)(sum(p in Period)(exists(c in Class)(teacher[c,d,p] = t)) <= 4);

%: Each teacher must have one free day in the week.
constraint forall(t in Teacher where t != none)(exists(d in Day)(forall(c in Class, p in Period)(teacher[c,d,p] != t)));
%or
constraint forall(t in Teacher where t != none)(sum(d in Day)(forall(c in Class, p in Period)(teacher[c,d,p] != t)) = 1);

%: Part time teachers come to school max 3 days per week.
constraint forall(t in PartTime)(sum(d in Day)(exists(c in Class, p in Period)(teacher[c,d,p] = t)) <= 3);

%: A teacher must not come to school for only one lesson.
constraint forall(d in Day, t in Teacher where t != none)(sum(c in Class, p in Period)(teacher[c,d,p] = t) != 1);
%or
constraint forall(d in Day, t in Teacher where t != none)(sum(p in Period)(exists(c in Class)(teacher[c,d,p] = t)) != 1);

%: No teacher teaches more than 3 periods in a row without a break.
constraint forall(d in Day, t in Teacher where t != none)(forall(i in Period where i + 3 <= card(Period))(exists(j in Period where j >= i /\ j <= i + 3)(not (exists(c in Class)(teacher[c,d,j] = t)))));

%: Mr Haddad is not available on Friday.
constraint forall(c in Class, p in Period)(teacher[c,Fri,p] != Haddad);

%~ Teachers would like to have no gaps in their day.
constraint forall(d in Day, t in Teacher where t != none)(forall(i, j, k in Period where i < j /\ j < k)(((exists(c in Class)(teacher[c,d,i] = t)) /\ (exists(c in Class)(teacher[c,d,k] = t))) -> (exists(c in Class)(teacher[c,d,j] = t))));

%: Popescu has 4 lessons a week with each class.
constraint forall(c in Class)(sum(d in Day, p in Period)(teacher[c,d,p] = Popescu) = 4);

%: Rossi does not teach 9C.
constraint forall(d in Day, p in Period)(teacher['9C',d,p] != Rossi);

%: A teacher should see the same class at most 2 times in one day.
constraint forall(c in Class, d in Day, t in Teacher where t != none)(sum(p in Period)(teacher[c,d,p] = t) <= 2);

%~ Mrs Lindgren prefers not to have the first period.
constraint forall(c in Class, d in Day)(teacher[c,d,1] != Lindgren);

%: Teachers can have maximum 1 gap per day.
constraint forall(d in Day, t in Teacher where t != none)(sum(p in 2..4)(forall(c in Class)(teacher[c,d,p] != t) /\ exists(c in Class, q in 1..p-1)(teacher[c,d,q] = t) /\ exists(c in Class, q in p+1..5)(teacher[c,d,q] = t)) <= 1);
%or
constraint forall(d in Day, t in Teacher where t != none)(sum(p in 2..4)(forall(c in Class)(teacher[c,d,p] != t) /\ exists(c in Class)(teacher[c,d,p-1] = t) /\ exists(c in Class, q in p+1..5)(teacher[c,d,q] = t)) <= 1);

%: Every class has minimum 4 lessons daily.
constraint forall(c in Class, d in Day)(sum(p in Period)(teacher[c,d,p] != none) >= 4);

%: Mbeki's weekly load is between 12 and 16 periods.
constraint sum(c in Class, d in Day, p in Period)(teacher[c,d,p] = Mbeki) in 12..16;
%or
constraint sum(d in Day, p in Period)(exists(c in Class)(teacher[c,d,p] = Mbeki)) in 12..16;

solve satisfy;

% Who is on a library's help desk in each hour of one day, as a 0/1 matrix; hour 9 is 9:00 to 10:00. Model-written.
enum Assistant = {Wendell, Noor, Chiara, Isaac};
set of int: Hour = 9..18;
array[Hour] of int: demand = array1d(Hour, [1, 1, 2, 2, 3, 2, 2, 1, 1, 1]);
array[Assistant] of int: wage = [17, 19, 14, 14];
set of Assistant: Librarian = {Wendell, Noor};
array[Assistant, Hour] of var 0..1: x;

%: For every hour the number of assistants working has to meet or exceed the demand.
constraint forall(h in Hour)(sum(a in Assistant)(x[a,h]) >= demand[h]);
%: There are only three chairs, so never more than 3 people at once.
constraint forall(h in Hour)(sum(a in Assistant)(x[a,h]) <= 3);
%: Nobody works over 6 hours.
constraint forall(a in Assistant)(sum(h in Hour)(x[a,h]) <= 6);
%: Each person's hours have to be one continuous block, no split shifts.
constraint forall(a in Assistant, h, i, j in Hour where h < i /\ i < j)((x[a,h] = 1 /\ x[a,j] = 1) -> x[a,i] = 1);
%: If someone comes in at all, they work at least 3 hours.
constraint forall(a in Assistant)(sum(h in Hour)(x[a,h]) > 0 -> sum(h in Hour)(x[a,h]) >= 3);
%: After 4 hours in a row you need an hour's break.
constraint forall(a in Assistant, h in 9..14)(sum(i in h..h+4)(x[a,i]) <= 4);
%: A librarian must be on the desk at all times.
constraint forall(h in Hour)(exists(a in Librarian)(x[a,h] = 1));
%: The person who does the first hour shouldn't also do the last hour.
constraint forall(a in Assistant)(x[a,9] + x[a,18] <= 1);
%: Chiara has lectures and can't start before 13:00.
constraint forall(h in 9..12)(x[Chiara,h] = 0);
%: Everyone needs either hour 12 or hour 13 free for lunch.
constraint forall(a in Assistant)(x[a,12] = 0 \/ x[a,13] = 0);
%: Isaac is never left on the desk alone.
constraint forall(h in Hour)(x[Isaac,h] = 1 -> sum(a in Assistant)(x[a,h]) >= 2);
%: The wage bill for the day must stay under 320.
constraint sum(a in Assistant, h in Hour)(wage[a] * x[a,h]) < 320;
%or
constraint sum(a in Assistant, h in Hour)(wage[a] * x[a,h]) <= 320;
%~ Try not to schedule more people than the demand.
constraint forall(h in Hour)(sum(a in Assistant)(x[a,h]) <= demand[h]);
%~ Noor prefers to be done by 4pm.
constraint forall(h in 16..18)(x[Noor,h] = 0);
%: The difference between who works the most and who works the least is 2 hours at most.
constraint max(a in Assistant)(sum(h in Hour)(x[a,h])) - min(a in Assistant)(sum(h in Hour)(x[a,h])) <= 2;

solve satisfy;

% The day and room of each university exam. Model-written.
enum Exam = {algebra, biology, chemistry, databases, economics, French, geology};
set of int: Day = 1..5;
enum Room = {Hall, Annex, Lab};
array[Exam] of int: students = [110, 60, 35, 28, 90, 20, 45];
array[Room] of int: capacity = [120, 60, 35];
set of Exam: FirstYear = {algebra, biology, economics};
array[Exam] of var Day: day;
array[Exam] of var Room: room;

%: Two exams cannot be in the same room on the same day.
constraint forall(a, b in Exam where a < b)(day[a] != day[b] \/ room[a] != room[b]);

%: The room capacity must be enough for the number of students of the exam.
constraint forall(e in Exam)(capacity[room[e]] >= students[e]);

%: First year exams must all be on different days.
constraint forall(a, b in FirstYear where a < b)(day[a] != day[b]);

%: At most 2 exams per day.
constraint forall(d in Day)(sum(e in Exam)(day[e] = d) <= 2);

%: Algebra must be scheduled before databases.
constraint day[algebra] < day[databases];

%: Biology and chemistry have common students so they can't be on the same day.
constraint day[biology] != day[chemistry];

%: There must be at least one free day between algebra and economics.
constraint abs(day[algebra] - day[economics]) >= 2;

%: The chemistry exam needs the Lab.
constraint room[chemistry] = Lab;

%~ Exams with more than 80 students should preferably be in the first 3 days.
constraint forall(e in Exam where students[e] > 80)(day[e] <= 3);

%: The Hall is not available on day 2.
constraint forall(e in Exam)(not (room[e] = Hall /\ day[e] = 2));

%: French and geology have to take place the same day.
constraint day[French] = day[geology];

%~ Try to avoid exams on the last day.
constraint forall(e in Exam)(day[e] != 5);

%: No more than 150 students can be sitting exams on any one day.
constraint forall(d in Day)(sum(e in Exam)(students[e] * (day[e] = d)) <= 150);

%: geology is the day right after biology
constraint day[geology] = day[biology] + 1;

%~ Exams should be spread evenly over the days.
constraint forall(a, b in Day)(sum(e in Exam)(day[e] = a) - sum(e in Exam)(day[e] = b) <= 1);

solve satisfy;

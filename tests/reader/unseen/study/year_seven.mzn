% The subject that a school class has in each period of each day. Model-written.
include "alldifferent.mzn";
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Period = 1..6;
enum Subject = {Maths, English, Science, French, History, Art, Music, PE};
array[Day, Period] of var Subject: lesson;

%: Monday starts with English.
constraint lesson[Mon, 1] = English;

%: There is a Maths lesson every day.
constraint forall(d in Day)(exists(p in Period)(lesson[d, p] = Maths));
%or
constraint forall(d in Day)(sum(p in Period)(lesson[d, p] = Maths) = 1);

%: Science is taught four times a week.
constraint sum(d in Day, p in Period)(lesson[d, p] = Science) = 4;

%: PE is never in the first period.
constraint forall(d in Day)(lesson[d, 1] != PE);

%: No subject appears more than twice in a day.
constraint forall(d in Day, s in Subject)(sum(p in Period)(lesson[d, p] = s) <= 2);

%: No French on Wednesdays.
constraint forall(p in Period)(lesson[Wed, p] != French);

%: Art and Music can't be on the same day.
constraint forall(d in Day)(not (exists(p in Period)(lesson[d, p] = Art) /\ exists(p in Period)(lesson[d, p] = Music)));

%: Maths must not come straight after PE.
constraint forall(d in Day, p in 1..5)(lesson[d, p] = PE -> lesson[d, p + 1] != Maths);

%: The last period on Friday is Art or Music.
constraint lesson[Fri, 6] in {Art, Music};

%: Maths is only taught in the first three periods.
constraint forall(d in Day, p in 4..6)(lesson[d, p] != Maths);

%: Every subject is taught at least twice a week.
constraint forall(s in Subject)(sum(d in Day, p in Period)(lesson[d, p] = s) >= 2);

%: Thursday's lessons are all different.
constraint alldifferent(lesson[Thu, ..]);

%: At most one History lesson per day.
constraint forall(d in Day)(sum(p in Period)(lesson[d, p] = History) <= 1);

%: Periods 3 and 4 on Tuesday are both Science.
constraint lesson[Tue, 3] = Science /\ lesson[Tue, 4] = Science;

%: The class has more English than French.
constraint sum(d in Day, p in Period)(lesson[d, p] = English) > sum(d in Day, p in Period)(lesson[d, p] = French);

%: Never put the same subject in two consecutive periods.
constraint forall(d in Day, p in 1..5)(lesson[d, p] != lesson[d, p + 1]);

%: PE shouldn't be on two days in a row.
constraint forall(d, e in Day where e = d + 1)(not (exists(p in Period)(lesson[d, p] = PE) /\ exists(p in Period)(lesson[e, p] = PE)));

%: Each day begins with a different subject.
constraint alldifferent(lesson[.., 1]);

%: Music can only be on Tuesday or Thursday.
constraint forall(d in {Mon, Wed, Fri}, p in Period)(lesson[d, p] != Music);

%: Period 2 is the same subject all week.
constraint forall(d in Day)(lesson[d, 2] = lesson[Mon, 2]);

%: English is taught on at least four days.
constraint sum(d in Day)(exists(p in Period)(lesson[d, p] = English)) >= 4;

%: Any day with Science also has Maths.
constraint forall(d in Day)(exists(p in Period)(lesson[d, p] = Science) -> exists(p in Period)(lesson[d, p] = Maths));

%: History isn't in period 5 on Monday.
constraint lesson[Mon, 5] != History;

%: There are between two and four French lessons in the week.
constraint sum(d in Day, p in Period)(lesson[d, p] = French) in 2..4;

solve satisfy;

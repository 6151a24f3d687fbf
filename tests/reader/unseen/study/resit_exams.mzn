% Days and sittings for a set of resit exams. Model-written.
include "alldifferent.mzn";
enum Exam={Biology,Chemistry,Economics,French,Geography,Latin,Maths,Physics};
set of int: Day=1..10;
enum Sitting={morning,afternoon};
array[Exam] of int: candidates=[60,48,35,22,30,8,90,44];
array[Exam] of int: minutes=[120,120,90,60,90,60,180,150];
set of Exam: Science={Biology,Chemistry,Physics};
set of Exam: Language={French,Latin};
array[Exam] of var Day: day;
array[Exam] of var Sitting: sitting;

%: No two science papers on the same day.
constraint alldifferent(e in Science)(day[e]);

%: The hall seats 100, so total candidates in any one sitting on a day can't be more than that.
constraint forall(d in Day,s in Sitting)(sum(e in Exam)(candidates[e]*(day[e]=d /\ sitting[e]=s))<=100);

%: Exams longer than two hours must be in the morning.
constraint forall(e in Exam where minutes[e]>120)(sitting[e]=morning);

%: Nothing on the weekend.
constraint forall(e in Exam)(not(day[e] in {6,7}));

%: Physics has to be at least 2 days after Maths.
constraint day[Physics]>=day[Maths]+2;

%~ Big exams (50+ candidates) should preferably be in the first three days to leave time for marking.
constraint forall(e in Exam where candidates[e]>=50)(day[e]<=3);

%: Maths gets a day to itself.
constraint forall(e in Exam where e!=Maths)(day[e]!=day[Maths]);

%: French and Latin are on one day but in different sittings.
constraint day[French]=day[Latin] /\ sitting[French]!=sitting[Latin];

%: max 2 exams/day
constraint forall(d in Day)(sum(e in Exam)(day[e]=d)<=2);

%: The board has fixed Economics for the afternoon of day 4.
constraint day[Economics]=4 /\ sitting[Economics]=afternoon;

%~ Students have asked that Biology and Chemistry not be on adjacent days.
constraint abs(day[Biology]-day[Chemistry])!=1;

%: There are no invigilators on Friday afternoon.
constraint forall(e in Exam)(not(day[e]=5 /\ sitting[e]=afternoon));

%: All the languages need to be over before any science starts.
constraint forall(a in Language,b in Science)(day[a]<day[b] \/ (day[a]=day[b] /\ sitting[a]<sitting[b]));
%or
constraint forall(a in Language,b in Science)(day[a]<day[b]);

%: Exams that share a sitting on the same day must be the same length, otherwise people leaving disturb the rest.
constraint forall(a,b in Exam where a<b /\ minutes[a]!=minutes[b])(day[a]!=day[b] \/ sitting[a]!=sitting[b]);

%~ If we can keep day 10 clear as a contingency day, great.
constraint forall(e in Exam)(day[e]!=10);

%: Geography can't be day 1 or day 2 because of the field trip.
constraint day[Geography]>2;

solve satisfy;

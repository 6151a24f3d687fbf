% Secondary classes' subjects, each with its teacher and weekly hours. Model-written.
enum Class = {'7a', '7b'};
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Period = 1..6;
enum Subject = {math, physics, chemistry, Spanish, literature, geography, sport, music};
enum Teacher = {Weber, Ionescu, Alvarez, Kaya, Dubois};
array[Subject] of Teacher: teacher = [Weber, Weber, Ionescu, Alvarez, Alvarez, Ionescu, Kaya, Dubois];
array[Subject] of int: weekly_hours = [6, 3, 3, 5, 5, 3, 3, 2];
set of Subject: Difficult = {math, physics, chemistry};
array[Class, Day, Period] of var Subject: lesson;

%: Every subject must get its weekly hours in each class.
constraint forall(c in Class, s in Subject)(sum(d in Day, p in Period)(lesson[c,d,p] = s) = weekly_hours[s]);
%or
constraint forall(c in Class, s in Subject)(sum(d in Day, p in Period)(lesson[c,d,p] = s) >= weekly_hours[s]);

%: No teacher clashes: one teacher, one class at a time.
constraint forall(d in Day, p in Period)(teacher[lesson['7a',d,p]] != teacher[lesson['7b',d,p]]);

%: If a subject is twice on the same day then the two lessons must be consecutive.
constraint forall(c in Class, d in Day, p, q in Period where q > p + 1)(lesson[c,d,p] != lesson[c,d,q]);
%or
constraint forall(c in Class, d in Day, s in Subject)(sum(p in Period)(lesson[c,d,p] = s) = 2 -> exists(p in 1..5)(lesson[c,d,p] = s /\ lesson[c,d,p+1] = s));
%or
constraint forall(c in Class, d in Day, s in Subject)(forall(i, j, k in Period where i < j /\ j < k)(((lesson[c,d,i] = s) /\ (lesson[c,d,k] = s)) -> (lesson[c,d,j] = s)));

%: Students can't have more than 2 difficult subjects one after another.
constraint forall(c in Class, d in Day)(forall(i in Period where i + 2 <= card(Period))(exists(j in Period where j >= i /\ j <= i + 2)(not (lesson[c,d,j] in Difficult))));

%: Kaya is at another school on Monday and Tuesday.
constraint forall(c in Class, d in {Mon,Tue}, p in Period)(teacher[lesson[c,d,p]] != Kaya);

%: Sport only in the last two periods of the day.
constraint forall(c in Class, d in Day, p in 1..4)(lesson[c,d,p] != sport);

%: Each class needs at least one double lesson of chemistry in the week.
constraint forall(c in Class)(exists(d in Day, p in 1..5)(lesson[c,d,p] = chemistry /\ lesson[c,d,p+1] = chemistry));

%: A double lesson cannot cross the break between period 3 and 4.
constraint forall(c in Class, d in Day)(lesson[c,d,3] != lesson[c,d,4]);

%: Geography maximum once a day.
constraint forall(c in Class, d in Day)(sum(p in Period)(lesson[c,d,p] = geography) <= 1);

%~ It is better if Spanish is not immediately before or after literature.
constraint forall(c in Class, d in Day, p, q in Period where abs(p-q) = 1)(not (lesson[c,d,p] = Spanish /\ lesson[c,d,q] = literature));

%: 7a and 7b have music together at the same time.
constraint forall(d in Day, p in Period)(lesson['7a',d,p] = music <-> lesson['7b',d,p] = music);

%: Weber must not have more than 5 lessons in a day.
constraint forall(d in Day)(sum(c in Class, p in Period)(teacher[lesson[c,d,p]] = Weber) <= 5);

%~ Math should not be in the 6th period more than once a week, ideally.
constraint forall(c in Class)(sum(d in Day)(lesson[c,d,6] = math) <= 1);

%: No triple lessons of any subject.
constraint forall(c in Class, d in Day, p in 1..4)(not (lesson[c,d,p] = lesson[c,d,p+1] /\ lesson[c,d,p] = lesson[c,d,p+2]));

%: The physics lessons of a class must be on different days.
constraint forall(c in Class, d in Day)(sum(p in Period)(lesson[c,d,p] = physics) <= 1);

solve satisfy;

% Volunteers' jobs at a weekly church service. Model-written.
enum Volunteer = {Alma, Barry, Cleo, Dan, Edith, Frank};
set of int: Week = 1..8;
enum Job = {welcome, sound, reading, coffee};
set of Volunteer: Teen = {Cleo, Dan};
array[Week, Job] of var Volunteer: rota;

%: A volunteer can only have one job in a given week.
constraint forall(w in Week, i, j in Job where i < j)(rota[w,i] != rota[w,j]);

%: Only Barry, Dan and Edith know how to run the sound.
constraint forall(w in Week)(rota[w,sound] in {Barry,Dan,Edith});

%: People shouldn't get the same job two weeks running.
constraint forall(w in 1..7, j in Job)(rota[w,j] != rota[w+1,j]);

%: Nobody serves more than 3 weeks in a row.
constraint forall(v in Volunteer)(forall(i in Week where i + 3 <= card(Week))(exists(j in Week where j >= i /\ j <= i + 3)(not (exists(b in Job)(rota[j,b] = v)))));

%~ Alma and Frank are a couple and prefer to serve on the same weeks.
constraint forall(w in Week)(exists(j in Job)(rota[w,j] = Alma) <-> exists(j in Job)(rota[w,j] = Frank));

%: Each volunteer is scheduled max 6 times in total.
constraint forall(v in Volunteer)(sum(w in Week, j in Job)(rota[w,j] = v) <= 6);

%: Edith can't make week 2 or week 7.
constraint forall(w in {2,7}, j in Job)(rota[w,j] != Edith);

%: teens can't do coffee
constraint forall(w in Week)(not (rota[w,coffee] in Teen));

%: Everyone gets a turn at reading.
constraint forall(v in Volunteer)(exists(w in Week)(rota[w,reading] = v));

%: Cleo is only available in even weeks.
constraint forall(w in {1,3,5,7}, j in Job)(rota[w,j] != Cleo);

%~ I'd like the coffee job spread as evenly as possible over the volunteers.
constraint forall(a, b in Volunteer)(sum(w in Week)(rota[w,coffee] = a) - sum(w in Week)(rota[w,coffee] = b) <= 1);

%: Dan needs a lift from Barry, so he can only be scheduled when Barry is.
constraint forall(w in Week)(exists(j in Job)(rota[w,j] = Dan) -> exists(j in Job)(rota[w,j] = Barry));

%: No one does the same job more than 3 times.
constraint forall(v in Volunteer, j in Job)(sum(w in Week)(rota[w,j] = v) <= 3);

%: Frank does welcome or coffee, nothing else.
constraint forall(w in Week, j in {sound,reading})(rota[w,j] != Frank);

%: After doing the reading, a person has at least 2 weeks before reading again.
constraint forall(w, x in Week where x > w /\ x <= w + 2)(rota[w,reading] != rota[x,reading]);
%or
constraint forall(w in 1..7)(rota[w,reading] != rota[w+1,reading]);

solve satisfy;

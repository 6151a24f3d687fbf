% Four graduates with their subjects, colleges and years. Model-written.
include "alldifferent.mzn";
enum Graduate = {Joanne, Karl, Leila, Mateo};
enum Subject = {history, physics, law, music};
array[Graduate] of var Subject: subject;
enum College = {Kingsley, Redmond, Stanhope, Thorne};
array[Graduate] of var College: college;
array[Graduate] of var {1994,1996,1998,2000}: year;
constraint alldifferent(subject);
constraint alldifferent(college);
constraint alldifferent(year);

%: Karl graduated 2 years before the person who read physics.
constraint exists(i in Graduate)(subject[i]=physics /\ (year[Karl]=year[i]-2));

%: The Stanhope graduate is either Leila or the one who studied law.
constraint exists(i,j in Graduate)(college[i]=Stanhope /\ subject[j]=law /\ (i=Leila xor i=j));
%or
constraint exists(i,j in Graduate)(college[i]=Stanhope /\ subject[j]=law /\ (i=Leila \/ i=j));

%: Neither Joanne nor Mateo finished in 1998.
constraint year[Joanne]!=1998 /\ year[Mateo]!=1998;

%: Of the history student and the music student, one went to Thorne and the other graduated in 2000.
constraint exists(i,j,k in Graduate)(subject[i]=history /\ college[j]=Thorne /\ subject[k]=music /\ ((i=j /\ year[k]=2000) \/ (k=j /\ year[i]=2000)));

%: Leila got her degree sometime after the Redmond graduate.
constraint exists(i in Graduate)(college[i]=Redmond /\ (year[Leila]>year[i]));

%: The 1994 graduate attended Kingsley.
constraint exists(i in Graduate)(college[i]=Kingsley /\ (year[i]=1994));

%: Mateo didn't study music.
constraint exists(i in Graduate)(subject[i]=music /\ (Mateo!=i));

%: The four graduates are Joanne, the law student, the one from Thorne and the one from Redmond.
constraint exists(i,j,k in Graduate)(subject[i]=law /\ college[j]=Thorne /\ college[k]=Redmond /\ (alldifferent([Joanne,i,j,k])));

%: The Thorne student left four years later than Joanne.
constraint exists(i in Graduate)(college[i]=Thorne /\ (year[i]=year[Joanne]+4));

%: Karl, who didn't go to Stanhope, studied history.
constraint exists(i,j in Graduate)(college[i]=Stanhope /\ subject[j]=history /\ (Karl!=i /\ Karl=j));

%: The physics degree wasn't awarded in 1996.
constraint exists(i in Graduate)(subject[i]=physics /\ (year[i]!=1996));

solve satisfy;

% Volunteer jobs over eight Sunday services. Model-written.
include "alldifferent.mzn";
enum Volunteer={Abigail,Ben,Clive,Dorcas,Esther,Frank,Gwen,Hugo};
set of int: Week=1..8;
enum Job={welcome,sound,reading,creche,coffee};
set of Volunteer: Vetted={Abigail,Dorcas,Esther,Hugo};
set of Volunteer: Teen={Ben,Gwen};
array[Week,Job] of var Volunteer: rota;

%: One job per person on any given week please.
constraint forall(w in Week)(alldifferent(j in Job)(rota[w,j]));

%: Creche must be someone who's been vetted.
constraint forall(w in Week)(rota[w,creche] in Vetted);

%: Only Ben, Clive and Hugo know how to work the sound desk.
constraint forall(w in Week)(rota[w,sound] in {Ben,Clive,Hugo});

%: Nobody does the same job two weeks running.
constraint forall(w in 1..7,j in Job)(rota[w,j]!=rota[w+1,j]);

%~ Frank and Esther are married and like to serve on the same weeks.
constraint forall(w in Week)(exists(j in Job)(rota[w,j]=Frank) <-> exists(j in Job)(rota[w,j]=Esther));

%: To prevent burnout no volunteer serves more than three weeks in a row.
constraint forall(v in Volunteer,w in 1..5)(exists(k in w..w+3)(forall(j in Job)(rota[k,j]!=v)));

%: Everybody gets one turn at the reading.
constraint forall(v in Volunteer)(sum(w in Week)(rota[w,reading]=v)=1);
%or
constraint forall(v in Volunteer)(sum(w in Week)(rota[w,reading]=v)>=1);

%: Dorcas is visiting her daughter weeks 3 and 4
constraint forall(w in 3..4,j in Job)(rota[w,j]!=Dorcas);

%: Teens aren't allowed on coffee (hot urn, insurance).
constraint forall(w in Week)(not(rota[w,coffee] in Teen));

%~ It'd be good for all of the volunteers to serve roughly the same number of times.
constraint forall(a,b in Volunteer)(sum(w in Week,j in Job)(rota[w,j]=a)-sum(w in Week,j in Job)(rota[w,j]=b)<=1);

%: Clive can only manage every other week at most.
constraint forall(w in 1..7)(not(exists(j in Job)(rota[w,j]=Clive) /\ exists(j in Job)(rota[w+1,j]=Clive)));

%: When Ben is on sound, Hugo needs to be serving somewhere too in case it goes wrong.
constraint forall(w in Week)(rota[w,sound]=Ben -> exists(j in Job)(rota[w,j]=Hugo));

%: If you were in creche one week you get the next week off entirely.
constraint forall(w in 1..7,j in Job)(rota[w+1,j]!=rota[w,creche]);

%~ Gwen's shy and would rather not be on welcome.
constraint forall(w in Week)(rota[w,welcome]!=Gwen);

%: Abigail is doing the reading on the last week.
constraint rota[8,reading]=Abigail;

%: No-one should be stuck with coffee more than twice.
constraint forall(v in Volunteer)(sum(w in Week)(rota[w,coffee]=v)<=2);

solve satisfy;

% Four houses with names, jobs and instruments. Model-written.
include "alldifferent.mzn";
enum Name = {Farid, Greta, Hugo, Imani};
array[Name] of var 1..4: name;
enum Job = {baker, pilot, nurse, lawyer};
array[Job] of var 1..4: job;
enum Instrument = {piano, violin, drums, flute};
array[Instrument] of var 1..4: instrument;
constraint alldifferent(name);
constraint alldifferent(job);
constraint alldifferent(instrument);

%: The person who works as a pilot is in the fourth house.
constraint job[pilot]=4;

%: Greta is directly left of the person who plays the flute.
constraint name[Greta]+1=instrument[flute];

%: The pianist is somewhere to the right of Hugo.
constraint instrument[piano]>name[Hugo];

%: The person who is a nurse is the drummer.
constraint job[nurse]=instrument[drums];

%: There is one house between Imani and the baker.
constraint abs(name[Imani]-job[baker])=2;

%: Farid is not in the second house.
constraint name[Farid]!=2;

%: The violinist and the person who practises law are next to each other.
constraint abs(instrument[violin]-job[lawyer])=1;

%: The person who plays the drums is somewhere to the left of Farid.
constraint instrument[drums]<name[Farid];

%: Hugo is not the person who is a baker.
constraint name[Hugo]!=job[baker];

%: There are two houses between the flute player and the lawyer.
constraint abs(instrument[flute]-job[lawyer])=3;

%: The nurse is directly right of Imani.
constraint job[nurse]=name[Imani]+1;

solve satisfy;

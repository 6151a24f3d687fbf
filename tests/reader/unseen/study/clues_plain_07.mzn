% Five houses with names, birth months and hobbies. Model-written.
include "alldifferent.mzn";
var 1..5: Amir;
var 1..5: Bella;
var 1..5: Cyrus;
var 1..5: Dora;
var 1..5: Emil;
var 1..5: jan;
var 1..5: mar;
var 1..5: jun;
var 1..5: sept;
var 1..5: nov;
var 1..5: painting;
var 1..5: gardening;
var 1..5: knitting;
var 1..5: photography;
var 1..5: cooking;
constraint alldifferent([Amir, Bella, Cyrus, Dora, Emil]);
constraint alldifferent([jan, mar, jun, sept, nov]);
constraint alldifferent([painting, gardening, knitting, photography, cooking]);

%: The person whose birthday is in September is directly left of Dora.
constraint sept+1=Dora;

%: The person who paints is in the fourth house.
constraint painting=4;

%: Cyrus is somewhere to the right of the person born in January.
constraint Cyrus>jan;

%: The photographer is the person whose birthday is in June.
constraint photography=jun;

%: There are two houses between the person who loves to cook and Amir.
constraint abs(cooking-Amir)=3;

%: The person born in November is not in the second house.
constraint nov!=2;

%: Bella and the keen gardener are next to each other.
constraint abs(Bella-gardening)=1;

%: The person who knits is somewhere to the left of the person with a March birthday.
constraint knitting<mar;

%: Emil lives in one of the two end houses.
constraint Emil=1 \/ Emil=5;

%: Dora is the person who enjoys gardening.
constraint Dora=gardening;

%: There is one house between the person born in June and Emil.
constraint abs(jun-Emil)=2;

solve satisfy;

% Five tents in a row at a campsite, numbered from the left. Model-written.
include "alldifferent.mzn";
enum Camper = {Gil, Hattie, Ian, Josie, Ken};
array[Camper] of var 1..5: camper;
enum Tent = {orange, khaki, blue, striped, silver};
array[Tent] of var 1..5: tent;
enum Forgot = {torch, matches, pillow, kettle, map};
array[Forgot] of var 1..5: forgot;
constraint alldifferent(camper);
constraint alldifferent(tent);
constraint alldifferent(forgot);

%: Hattie grabbed the pitch on the far left before anyone could argue.
constraint camper[Hattie]=1;

%: Poor Ian spent the whole night right next door to the striped tent.
constraint abs(camper[Ian]-tent[striped])=1;

%: It was the owner of the orange tent who forgot the matches, naturally.
constraint tent[orange]=forgot[matches];

%: After last year's snoring, Josie made sure she wasn't beside Ken.
constraint abs(camper[Josie]-camper[Ken])!=1;

%: The khaki tent stood slap in the middle of the row.
constraint tent[khaki]=3;

%: Gil swears he packed his torch, and for once he's telling the truth.
constraint camper[Gil]!=forgot[torch];

%: Somewhere off to the right of the blue tent, someone was moaning about a forgotten pillow.
constraint forgot[pillow]>tent[blue];

%: Ken wouldn't be seen dead in a silver tent, or an orange one for that matter.
constraint camper[Ken]!=tent[silver] /\ camper[Ken]!=tent[orange];

%: The camper with no kettle only had to go one tent to the left to borrow Gil's.
constraint camper[Gil]=forgot[kettle]-1;

%: As for the one who left the map at home, they ended up at one end or the other.
constraint forgot[map]=1 \/ forgot[map]=5;

%: Just one tent separated Josie from the silver one.
constraint abs(camper[Josie]-tent[silver])=2;

solve satisfy;

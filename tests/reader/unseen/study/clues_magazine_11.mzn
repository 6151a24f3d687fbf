% Five flats and their monthly rents in dollars. Model-written.
include "alldifferent.mzn";
enum Tenant = {Edith, Felix, Gwen, Harun, Isla};
array[Tenant] of var {750,900,1050,1200,1350}: tenant;
enum Street = {Elm, Birch, Cedar, Maple, Willow};
array[Street] of var {750,900,1050,1200,1350}: street;
enum Feature = {balcony, fireplace, garage, garden, skylight};
array[Feature] of var {750,900,1050,1200,1350}: feature;
constraint alldifferent(tenant);
constraint alldifferent(street);
constraint alldifferent(feature);

%: The flat on Cedar Street rents for $300 less than Gwen's.
constraint street[Cedar]=tenant[Gwen]-300;

%: Harun's flat has either the fireplace or the skylight.
constraint tenant[Harun]=feature[fireplace] \/ tenant[Harun]=feature[skylight];

%: The place with the garage costs more than the one on Willow Street.
constraint feature[garage]>street[Willow];

%: Neither the $900 flat nor the $1,200 flat has a balcony.
constraint feature[balcony]!=900 /\ feature[balcony]!=1200;

%: Of Edith and the tenant on Elm Street, one pays $1,350 and the other has a garden.
constraint tenant[Edith]!=street[Elm] /\ ((tenant[Edith]=1350 /\ street[Elm]=feature[garden]) \/ (street[Elm]=1350 /\ tenant[Edith]=feature[garden]));

%: Isla pays $150 a month more than Felix.
constraint tenant[Isla]=tenant[Felix]+150;

%: The cheapest flat is on Birch Street.
constraint street[Birch]=750;

%: Felix doesn't live on Maple Street.
constraint tenant[Felix]!=street[Maple];

%: The flat with the skylight, which isn't Gwen's, is on Willow Street.
constraint feature[skylight]!=tenant[Gwen] /\ feature[skylight]=street[Willow];

%: The five flats are Isla's, the one with the fireplace, the one on Maple, the one on Elm and the $1,050 one.
constraint alldifferent([tenant[Isla],feature[fireplace],street[Maple],street[Elm],1050]);

%: Edith's rent is over $1,000.
constraint tenant[Edith]>1000;

solve satisfy;

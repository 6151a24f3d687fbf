% A logic grid about comets: things that match share a diameter in kilometres.
include "alldifferent.mzn";
set of int: Diameter = {1500, 1750, 2000, 2250};
var Diameter: Bellamy;
var Diameter: 'Casputi II';
var Diameter: Drexel;
var Diameter: 'Mrs Hull';
var Diameter: 'Dr Vega';
var Diameter: Tillman;
var Diameter: Chile;
var Diameter: Hawaii;
var Diameter: Namibia;

%: Bellamy is 250 km wider than the comet seen from Chile.
constraint Bellamy = Chile + 250; % offset

%: The comet Tillman discovered is 500 kilometres smaller than the one spotted in Hawaii.
constraint Tillman = Hawaii - 500; % offset

%: Drexel measures 2,000 km across.
constraint Drexel = 2000; % value

%: The 1,750 km comet wasn't found in Namibia.
constraint Namibia != 1750; % value

%: Dr. Vega's comet is somewhat narrower than Drexel.
constraint 'Dr Vega' < Drexel; % compare

%: Casputi II was discovered by Mrs. Hull.
constraint 'Mrs Hull' = 'Casputi II'; % compare

%: The comet from Hawaii is at least as large as Bellamy.
constraint Hawaii >= Bellamy; % compare

%: The largest comet was seen from Chile.
constraint Chile = 2250; % names

%: Tillman didn't discover the smallest comet.
constraint Tillman != 1500; % names

%: Of the 2,250 km comet and Bellamy, one was discovered by Tillman and the other was seen from Namibia.
constraint (2250 = Tillman /\ Bellamy = Namibia) \/ (2250 = Namibia /\ Bellamy = Tillman); % either

%: Drexel was either seen from Chile or discovered by Dr Vega.
constraint Drexel = Chile \/ Drexel = 'Dr Vega'; % either

%: The Hawaii and Namibia comets aren't 250 km apart in size.
constraint abs(Hawaii - Namibia) != 250; % distance

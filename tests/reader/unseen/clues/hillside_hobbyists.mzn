% Four houses in a row, numbered from the left; each name is the number of its house. Model-written.
include "alldifferent.mzn";
set of int: House = 1..4;
var House: Marisol;
var House: Tariq;
var House: Edith;
var House: Jasper;
var House: pottery;
var House: archery;
var House: birdwatching;
var House: origami;
var House: ramen;
var House: paella;
var House: falafel;
var House: goulash;
var House: dentist;
var House: pilot;
var House: florist;
var House: plumber;

constraint alldifferent([Marisol, Tariq, Edith, Jasper]);
constraint alldifferent([pottery, archery, birdwatching, origami]);
constraint alldifferent([ramen, paella, falafel, goulash]);
constraint alldifferent([dentist, pilot, florist, plumber]);

%: The person who enjoys origami is Tariq.
constraint origami = Tariq;
%: The person who is a pilot is directly left of the person who loves eating paella.
constraint pilot + 1 = paella;
%: Edith is not in the second house.
constraint Edith != 2;
%: There is one house between the florist and the person who enjoys archery.
constraint abs(florist - archery) = 2;
%: The person who loves goulash is somewhere to the left of Jasper.
constraint goulash < Jasper;
%: Marisol and the person who is a dentist are next to each other.
constraint abs(Marisol - dentist) = 1;
%: The person whose hobby is pottery is in the fourth house.
constraint pottery = 4;
%: There are two houses between the ramen lover and the plumber.
constraint abs(ramen - plumber) = 3;
%: The person who eats falafel is the person who goes birdwatching.
constraint falafel = birdwatching;
%: The dentist is somewhere to the right of the person who loves paella.
constraint dentist > paella;

solve satisfy;

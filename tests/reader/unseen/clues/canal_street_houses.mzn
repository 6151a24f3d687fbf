% Five houses in a row, numbered from the left; each name is the number of its house. Model-written.
include "alldifferent.mzn";
set of int: House = 1..5;
var House: Dane;
var House: Peruvian;
var House: Kenyan;
var House: Korean;
var House: Scot;
var House: teal;
var House: cream;
var House: maroon;
var House: grey;
var House: orange;
var House: cider;
var House: cocoa;
var House: lemonade;
var House: espresso;
var House: kefir;
var House: ferret;
var House: tortoise;
var House: parrot;
var House: rabbit;
var House: gecko;

constraint alldifferent([Dane, Peruvian, Kenyan, Korean, Scot]);
constraint alldifferent([teal, cream, maroon, grey, orange]);
constraint alldifferent([cider, cocoa, lemonade, espresso, kefir]);
constraint alldifferent([ferret, tortoise, parrot, rabbit, gecko]);

%: The Kenyan lives in the maroon house.
constraint Kenyan = maroon;
%: The Scot keeps a tortoise.
constraint Scot = tortoise;
%: Cocoa is drunk in the teal house.
constraint cocoa = teal;
%: The grey house is immediately to the left of the orange house.
constraint grey + 1 = orange;
%: The person in the middle house drinks kefir.
constraint kefir = 3;
%: The Peruvian lives in the last house.
constraint Peruvian = 5;
%: The owner of the ferret lives next door to the cider drinker.
constraint abs(ferret - cider) = 1;
%: The Dane lives somewhere to the right of the cream house.
constraint Dane > cream;
%: The Korean does not drink espresso.
constraint Korean != espresso;
%: The parrot is kept in one of the two end houses.
constraint parrot in {1,5};

solve satisfy;

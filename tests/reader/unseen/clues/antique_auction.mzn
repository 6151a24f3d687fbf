% Four auction lots; each buyer, item and wood is the price of its lot in dollars. Model-written.
include "alldifferent.mzn";
set of int: Price = {150, 200, 250, 300};
var Price: Ainsley;
var Price: Burgess;
var Price: Crowther;
var Price: Delgado;
var Price: clock;
var Price: mirror;
var Price: stool;
var Price: cabinet;
var Price: oak;
var Price: walnut;
var Price: cherry;
var Price: teak;

constraint alldifferent([Ainsley, Burgess, Crowther, Delgado]);
constraint alldifferent([clock, mirror, stool, cabinet]);
constraint alldifferent([oak, walnut, cherry, teak]);

%: The mirror sold for 50 dollars more than the piece Burgess bought.
constraint mirror = Burgess + 50;
%: The walnut piece was either the stool or the lot that went for $300.
constraint walnut = stool \/ walnut = 300;
%or
constraint walnut = stool xor walnut = 300;
%: Neither Delgado's purchase nor the clock was made of teak.
constraint Delgado != teak /\ clock != teak;
%or
constraint Delgado != teak /\ clock != teak /\ Delgado != clock;
%: Of the cabinet and the oak piece, one cost $150 and the other was bought by Crowther.
constraint (cabinet = 150 /\ oak = Crowther) \/ (oak = 150 /\ cabinet = Crowther);
%or
constraint ((cabinet = 150 /\ oak = Crowther) \/ (oak = 150 /\ cabinet = Crowther)) /\ cabinet != oak;
%: Ainsley paid less than the buyer of the cherry piece.
constraint Ainsley < cherry;
%: The four lots were the clock, the one Ainsley won, the teak piece, and the one that fetched $250.
constraint alldifferent([clock, Ainsley, teak, 250]);
%: The $200 lot wasn't the stool.
constraint stool != 200;
%: The oak item was $100 cheaper than the clock.
constraint oak = clock - 100;
%: Crowther didn't take home the mirror.
constraint Crowther != mirror;
%: Delgado spent twice as much as the person who bought the cabinet.
constraint Delgado = 2 * cabinet;

solve satisfy;

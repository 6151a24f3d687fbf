% A logic grid about a dog show: things that match share a ribbon's place.
include "alldifferent.mzn";
var 1..5: Biscuit;
var 1..5: Domino;
var 1..5: Jasper;
var 1..5: Mabel;
var 1..5: beagle;
var 1..5: collie;
var 1..5: 'Great Dane';
var 1..5: whippet;
var 1..5: Okafor;
var 1..5: Lindqvist;
var 1..5: Varga;

%: Mrs. Okafor's dog placed immediately after the collie.
constraint Okafor = collie + 1; % offset

%: Domino, who isn't a beagle, belongs to Mr. Varga.
constraint Domino != beagle /\ Domino = Varga; % compound

%: The whippet (which isn't Jasper) came in second.
constraint whippet != Jasper /\ whippet = 2; % compound

%: The dog that took third place is either Mabel or the Great Dane.
constraint Mabel = 3 \/ 'Great Dane' = 3; % either

%: Biscuit finished somewhere behind Lindqvist's dog.
constraint Biscuit > Lindqvist; % compare

%: The beagle and the collie finished in consecutive places.
constraint abs(beagle - collie) = 1; % distance

%: Jasper is not owned by Okafor or Varga.
constraint Jasper != Okafor /\ Jasper != Varga; % either

%: Mabel came in either first or fourth.
constraint Mabel in {1, 4}; % set

%: The Great Dane's owner isn't Lindqvist.
constraint 'Great Dane' != Lindqvist; % compare

%: There were exactly two dogs between Biscuit and the whippet.
constraint abs(Biscuit - whippet) = 3; % distance

%: Neither the dog in 5th place nor Domino is the collie.
constraint collie != 5 /\ Domino != collie; % either

%: The first-place dog and the beagle are Jasper and Mabel, in some order.
constraint (Jasper = 1 /\ beagle = Mabel) \/ (Mabel = 1 /\ beagle = Jasper); % either

%: Varga's dog was two spots ahead of Jasper.
constraint Varga = Jasper - 2; % offset

%: Domino beat the whippet but lost to Biscuit.
constraint Domino < whippet /\ Domino > Biscuit; % compound

%: The collie finished at one of the two ends.
constraint collie in {1, 5}; % set

%: The three dogs are Biscuit, the beagle, and the one owned by Okafor.
constraint alldifferent([Biscuit, beagle, Okafor]); % alldifferent

%: Mabel is somewhere between Jasper and Domino, in that order.
constraint Jasper < Mabel /\ Mabel < Domino; % compare

%: The dog called Biscuit is a whippet.
constraint Biscuit = whippet; % compare

%: Lindqvist owns the dog directly to the left of the beagle.
constraint Lindqvist = beagle - 1; % offset

%: Jasper didn't place in the top two.
constraint Jasper > 2; % bound

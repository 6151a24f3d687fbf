% Six houses in a row, numbered from the left; each name is the number of its house. Model-written.
include "alldifferent.mzn";
set of int: House = 1..6;
var House: Anselm;
var House: Bianca;
var House: Cedric;
var House: Delphine;
var House: Ewan;
var House: Fumiko;
var House: oboe;
var House: cello;
var House: banjo;
var House: harp;
var House: trumpet;
var House: accordion;
var House: roses;
var House: tulips;
var House: ferns;
var House: lavender;
var House: dahlias;
var House: sunflowers;

constraint alldifferent([Anselm, Bianca, Cedric, Delphine, Ewan, Fumiko]);
constraint alldifferent([oboe, cello, banjo, harp, trumpet, accordion]);
constraint alldifferent([roses, tulips, ferns, lavender, dahlias, sunflowers]);

%: The cello player lives directly to the right of the one who grows ferns.
constraint cello = ferns + 1;
%: Bianca plays neither the banjo nor the trumpet.
constraint Bianca != banjo /\ Bianca != trumpet;
%: Exactly three houses separate Ewan from the harpist.
constraint abs(Ewan - harp) = 4;
%: Whoever grows lavender does not live in house 1 or house 6.
constraint lavender != 1 /\ lavender != 6;
%: Fumiko lives between the oboe player and the rose grower.
constraint (oboe < Fumiko /\ Fumiko < roses) \/ (roses < Fumiko /\ Fumiko < oboe);
%or
constraint (oboe + 1 = Fumiko /\ Fumiko + 1 = roses) \/ (roses + 1 = Fumiko /\ Fumiko + 1 = oboe);
%: Cedric lives to the left of the accordion player.
constraint Cedric < accordion;
%or
constraint Cedric + 1 = accordion;
%: The dahlias grow at the house on the far right.
constraint dahlias = 6;
%: Anselm and Delphine are not neighbours.
constraint abs(Anselm - Delphine) != 1;
%: The trumpet player has a neighbour who grows tulips.
constraint abs(trumpet - tulips) = 1;
%: The house with the sunflowers has a higher number than Delphine's.
constraint sunflowers > Delphine;

solve satisfy;

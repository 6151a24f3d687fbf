% Four chalets in a row, numbered from the left, with each resident's chalet, sport and cheese. Model-written.
include "alldifferent.mzn";
enum Resident = {Heidrun, Matteo, Quentin, Zofia};
enum Sport = {skiing, curling, climbing, skating};
enum Cheese = {brie, gouda, feta, cheddar};
array[Resident] of var 1..4: chalet;
array[Resident] of var Sport: sport;
array[Resident] of var Cheese: cheese;

constraint alldifferent(chalet);
constraint alldifferent(sport);
constraint alldifferent(cheese);

%: Zofia lives directly to the left of Matteo.
constraint chalet[Zofia] + 1 = chalet[Matteo];
%: The person who likes curling lives in the first chalet.
constraint forall(r in Resident)(sport[r] = curling -> chalet[r] = 1);
%: Quentin's favourite cheese is not feta.
constraint cheese[Quentin] != feta;
%: The one who goes climbing loves gouda.
constraint forall(r in Resident)(sport[r] = climbing -> cheese[r] = gouda);
%: Heidrun lives next to the person who likes brie.
constraint exists(r in Resident)(cheese[r] = brie /\ abs(chalet[r] - chalet[Heidrun]) = 1);
%: The skating fan is somewhere to the right of the cheddar lover.
constraint exists(r, s in Resident)(sport[r] = skating /\ cheese[s] = cheddar /\ chalet[r] > chalet[s]);
%: There is exactly one chalet between Quentin and Zofia.
constraint abs(chalet[Quentin] - chalet[Zofia]) = 2;
%: Matteo's sport is skiing.
constraint sport[Matteo] = skiing;
%: The resident of chalet 3 does not like cheddar.
constraint forall(r in Resident)(chalet[r] = 3 -> cheese[r] != cheddar);
%: Heidrun lives in an odd-numbered chalet.
constraint chalet[Heidrun] mod 2 = 1;

solve satisfy;

% How many animals of each kind a smallholding keeps. Model-written.
include "alldifferent.mzn";
var 0..60: hens;
var 0..60: ducks;
var 0..60: goats;
var 0..60: sheep;
var 0..60: pigs;

%: There are 75 animals altogether.
constraint hens + ducks + goats + sheep + pigs = 75;

%: We keep at least a dozen hens.
constraint hens >= 12;

%: There are three times as many hens as ducks.
constraint hens = 3 * ducks;

%: The number of goats is even.
constraint goats mod 2 = 0;

%: There are four more sheep than goats.
constraint sheep = goats + 4;

%: We have fewer pigs than ducks.
constraint pigs < ducks;

%: There's room for no more than six pigs.
constraint pigs <= 6;

%: Hens and ducks total at least 30.
constraint hens + ducks >= 30;

%: Two times the hens plus four times the sheep equals 96.
constraint 2 * hens + 4 * sheep = 96;

%: We keep an odd number of ducks.
constraint ducks mod 2 = 1;

%: The sheep outnumber the goats and pigs put together.
constraint sheep > goats + pigs;

%: There must be at least one goat.
constraint goats >= 1;

%: The number of sheep is divisible by 3.
constraint sheep mod 3 = 0;

%: Hens minus ducks is 14.
constraint hens - ducks = 14;

%: There are half as many pigs as goats.
constraint 2 * pigs = goats;

%: The numbers of ducks and sheep differ by exactly 2.
constraint abs(ducks - sheep) = 2;

%: We can't have exactly 13 hens.
constraint hens != 13;

%: If we keep any pigs, we keep no ducks.
constraint pigs > 0 -> ducks = 0;

%: Goats cost 80 each and sheep 50 each, and we can spend at most 1000 on them.
constraint 80 * goats + 50 * sheep <= 1000;

%: We need at least five hens for every goat.
constraint hens >= 5 * goats;

%: No two kinds of animal have the same count.
constraint alldifferent([hens, ducks, goats, sheep, pigs]);

%: There are more than 5 but fewer than 15 sheep.
constraint sheep > 5 /\ sheep < 15;

%: The sum of goats and sheep is odd.
constraint (goats + sheep) mod 2 = 1;

%: The number of hens is one more than twice the number of sheep.
constraint hens = 2 * sheep + 1;

solve satisfy;

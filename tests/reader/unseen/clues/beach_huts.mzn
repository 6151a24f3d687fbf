% Five beach huts in a row, numbered from the left; each name is the number of its hut. Model-written.
include "alldifferent.mzn";
set of int: Hut = 1..5;
var Hut: Nadia;
var Hut: Colm;
var Hut: Petra;
var Hut: Louis;
var Hut: Yara;
var Hut: pink;
var Hut: navy;
var Hut: yellow;
var Hut: white;
var Hut: turquoise;
var Hut: kayak;
var Hut: surfboard;
var Hut: snorkel;
var Hut: kite;
var Hut: hammock;

constraint alldifferent([Nadia, Colm, Petra, Louis, Yara]);
constraint alldifferent([pink, navy, yellow, white, turquoise]);
constraint alldifferent([kayak, surfboard, snorkel, kite, hammock]);

%: The yellow hut is somewhere between Colm's hut and the navy hut, in that order.
constraint Colm < yellow /\ yellow < navy;
%: Yara is at one of the ends.
constraint Yara in {1,5};
%: The owner of the kite is exactly to the right of Petra.
constraint kite = Petra + 1;
%: In the third hut is the one who has the snorkel.
constraint snorkel = 3;
%: Louis is next to the person with the turquoise hut.
constraint abs(Louis - turquoise) = 1;
%: The hammock belongs to the owner of the white hut.
constraint hammock = white;
%: Nadia's hut is not adjacent to the pink one.
constraint abs(Nadia - pink) != 1;
%: The kayak is in an even-numbered hut.
constraint kayak mod 2 = 0;
%: The surfboard is either in the first hut or in Colm's hut.
constraint surfboard = 1 \/ surfboard = Colm;
%or
constraint surfboard = 1 xor surfboard = Colm;
%: Petra's hut is two places to the left of the navy hut.
constraint Petra + 2 = navy;

solve satisfy;

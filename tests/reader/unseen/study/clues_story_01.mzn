% Five guests at a potluck, each variable the order of arrival. Model-written.
include "alldifferent.mzn";
var 1..5: Barb;
var 1..5: Colin;
var 1..5: Denise;
var 1..5: Earl;
var 1..5: Fran;
var 1..5: lasagne;
var 1..5: coleslaw;
var 1..5: chili;
var 1..5: cornbread;
var 1..5: pavlova;
var 1..5: wine;
var 1..5: candles;
var 1..5: flowers;
var 1..5: chocolates;
var 1..5: jam;
constraint alldifferent([Barb, Colin, Denise, Earl, Fran]);
constraint alldifferent([lasagne, coleslaw, chili, cornbread, pavlova]);
constraint alldifferent([wine, candles, flowers, chocolates, jam]);

%: Barb, punctual as ever, was the very first through the door.
constraint Barb=1;

%: No sooner had the chili arrived than Colin turned up, the very next guest.
constraint Colin=chili+1;

%: Denise can't bake to save her life, so the pavlova certainly wasn't hers.
constraint Denise!=pavlova;

%: Whoever made that glorious lasagne also handed me a jar of jam.
constraint lasagne=jam;

%: By the time Earl rang the bell, the coleslaw was already on the table.
constraint coleslaw<Earl;

%: I forget whether Fran brought the wine or the candles, but it was one of the two.
constraint Fran=wine \/ Fran=candles;

%: The flowers came with the last guest of the evening, and they looked it.
constraint flowers=5;

%: Exactly two people showed up between the cornbread and the chocolates.
constraint abs(cornbread-chocolates)=3;

%: Colin, bless him, brought neither flowers nor chocolates.
constraint Colin!=flowers /\ Colin!=chocolates;

%: Denise got here ahead of Fran, though she didn't manage to beat Earl.
constraint Denise<Fran /\ Earl<Denise;

%: The third to arrive was clutching a bottle of wine.
constraint wine=3;

solve satisfy;

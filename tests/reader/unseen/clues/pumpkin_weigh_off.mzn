% Five pumpkins at a show; each grower, village and fertiliser is the weight of its pumpkin in pounds. Model-written.
include "alldifferent.mzn";
set of int: Weight = {60, 75, 90, 105, 120};
var Weight: Hester;
var Weight: Lyle;
var Weight: Monique;
var Weight: Orrin;
var Weight: Tabitha;
var Weight: Ashby;
var Weight: Coldwell;
var Weight: Denholm;
var Weight: Fernlea;
var Weight: Kirkton;
var Weight: seaweed;
var Weight: compost;
var Weight: bonemeal;
var Weight: nettles;
var Weight: manure;

constraint alldifferent([Hester, Lyle, Monique, Orrin, Tabitha]);
constraint alldifferent([Ashby, Coldwell, Denholm, Fernlea, Kirkton]);
constraint alldifferent([seaweed, compost, bonemeal, nettles, manure]);

%: Lyle's pumpkin weighed 30 pounds more than the one fed on seaweed.
constraint Lyle = seaweed + 30;
%: The entry from Denholm was lighter than Monique's.
constraint Denholm < Monique;
%: Either Hester or the grower from Kirkton used bonemeal.
constraint Hester = bonemeal \/ Kirkton = bonemeal;
%or
constraint Hester = bonemeal xor Kirkton = bonemeal;
%: The heaviest pumpkin wasn't grown with compost.
constraint compost != 120;
%: Of Orrin's entry and Tabitha's, one came from Fernlea and the other weighed 75 pounds.
constraint (Orrin = Fernlea /\ Tabitha = 75) \/ (Tabitha = Fernlea /\ Orrin = 75);
%or
constraint ((Orrin = Fernlea /\ Tabitha = 75) \/ (Tabitha = Fernlea /\ Orrin = 75)) /\ Orrin != Tabitha;
%: Neither the 90-pound pumpkin nor the one from Ashby belonged to Hester.
constraint Hester != 90 /\ Hester != Ashby;
%or
constraint Hester != 90 /\ Hester != Ashby /\ Ashby != 90;
%: Monique, the grower from Coldwell and the one who swears by nettles are three different people.
constraint alldifferent([Monique, Coldwell, nettles]);
%: The pumpkin raised on manure was heavier than Orrin's but lighter than the Kirkton entry.
constraint Orrin < manure /\ manure < Kirkton;
%: Tabitha lives in Ashby.
constraint Tabitha = Ashby;
%: There was a difference of 15 pounds between the Coldwell pumpkin and the compost-fed one.
constraint abs(Coldwell - compost) = 15;

solve satisfy;

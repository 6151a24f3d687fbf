% Four wines, one from each year, with each year's label, grape and estate. Model-written.
include "alldifferent.mzn";
set of int: Year = 2011..2014;
enum Label = {Moonrise, Foxglove, Ember, Larkspur};
enum Grape = {merlot, riesling, syrah, malbec};
enum Estate = {Bellamy, Castell, Dunmore, Everly};
array[Year] of var Label: label;
array[Year] of var Grape: grape;
array[Year] of var Estate: estate;

constraint alldifferent(label);
constraint alldifferent(grape);
constraint alldifferent(estate);

%: The syrah was bottled one year after the Foxglove.
constraint exists(y in 2011..2013)(label[y] = Foxglove /\ grape[y+1] = syrah);
%: The 2013 wine comes from either Castell or Everly.
constraint estate[2013] = Castell \/ estate[2013] = Everly;
%or
constraint estate[2013] = Castell xor estate[2013] = Everly;
%: The Ember is not a riesling.
constraint forall(y in Year)(label[y] = Ember -> grape[y] != riesling);
%: Of the 2011 and the 2014 wines, one is the Larkspur and the other is the malbec.
constraint (label[2011] = Larkspur /\ grape[2014] = malbec) \/ (label[2014] = Larkspur /\ grape[2011] = malbec);
%or
constraint ((label[2011] = Larkspur /\ grape[2014] = malbec) \/ (label[2014] = Larkspur /\ grape[2011] = malbec)) /\ 2011 != 2014;
%: The Dunmore wine is of an earlier vintage than the merlot.
constraint exists(y, z in Year where y < z)(estate[y] = Dunmore /\ grape[z] = merlot);
%: Neither the Moonrise nor the 2012 bottle was produced by Bellamy.
constraint forall(y in Year)(label[y] = Moonrise -> estate[y] != Bellamy) /\ estate[2012] != Bellamy;
%or
constraint forall(y in Year)(label[y] = Moonrise -> estate[y] != Bellamy) /\ estate[2012] != Bellamy /\ label[2012] != Moonrise;
%: The four wines were the Ember, the malbec, the one from Everly and the one from 2012.
constraint exists(a, b, c in {2011,2013,2014} where a != b /\ a != c /\ b != c)(label[a] = Ember /\ grape[b] = malbec /\ estate[c] = Everly);
%: Castell's wine is two years older than the Moonrise.
constraint exists(y in 2011..2012)(estate[y] = Castell /\ label[y+2] = Moonrise);
%: The riesling is either the Larkspur or the wine made at Dunmore.
constraint exists(y in Year)(grape[y] = riesling /\ (label[y] = Larkspur \/ estate[y] = Dunmore));
%or
constraint exists(y in Year)(grape[y] = riesling /\ (label[y] = Larkspur xor estate[y] = Dunmore));
%: The Foxglove doesn't date from 2011.
constraint label[2011] != Foxglove;

solve satisfy;

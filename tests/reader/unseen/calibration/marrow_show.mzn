% A logic grid puzzle about five growers' places at a vegetable show. Model-written.
include "alldifferent.mzn";
enum Grower={Alma,Bert,Cleo,Dai,Enid};
enum Crop={leek,marrow,onion,parsnip,beet};
set of int: Place=1..5;
array[Grower] of var Crop: crop;
array[Grower] of var Place: place;

%: No two growers entered the same crop.
constraint alldifferent(crop);

%: There were no ties for any place.
constraint alldifferent(place);

%: Alma grew neither the leek nor the onion.
constraint not(crop[Alma] in {leek,onion});

%: The marrow took first place.
constraint forall(g in Grower)(crop[g]=marrow -> place[g]=1);

%: Bert finished somewhere ahead of Cleo.
constraint place[Bert]<place[Cleo];

%: Dai came immediately behind Enid.
constraint place[Dai]=place[Enid]+1;

%: Whoever grew the parsnip didn't come last.
constraint forall(g in Grower)(crop[g]=parsnip -> place[g]!=5);

%: Either Cleo or Enid showed the beet.
constraint crop[Cleo]=beet \/ crop[Enid]=beet;
%or
constraint (crop[Cleo]=beet) xor (crop[Enid]=beet);

%: Alma and Bert finished exactly two places apart.
constraint abs(place[Alma]-place[Bert])=2;

%: The leek placed better than the onion.
constraint forall(g,h in Grower)((crop[g]=leek /\ crop[h]=onion) -> place[g]<place[h]);

%: Enid was in the top three.
constraint place[Enid]<=3;

%: If Dai grew the onion, then Alma was fourth.
constraint crop[Dai]=onion -> place[Alma]=4;

%: Cleo's place was an odd number.
constraint place[Cleo] mod 2=1;

%: The runner-up was not Bert, who didn't grow the marrow.
constraint place[Bert]!=2 /\ crop[Bert]!=marrow;

%: Alma finished between Bert and Dai, in some order.
constraint (place[Bert]<place[Alma] /\ place[Alma]<place[Dai]) \/ (place[Dai]<place[Alma] /\ place[Alma]<place[Bert]);

solve satisfy;

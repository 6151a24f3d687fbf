% Five pirates and their shares, each variable a number of coins. Model-written.
include "alldifferent.mzn";
enum Pirate = {Bones, Cutlass, Dregs, Flint, Grog};
array[Pirate] of var {10,20,30,40,50}: pirate;
enum Role = {cook, lookout, gunner, navigator, bosun};
array[Role] of var {10,20,30,40,50}: role;
enum Hideout = {cave, lagoon, wreck, lighthouse, swamp};
array[Hideout] of var {10,20,30,40,50}: hideout;
constraint alldifferent(pirate);
constraint alldifferent(role);
constraint alldifferent(hideout);

%: Old Flint, greedy to the last, pocketed the biggest share.
constraint pirate[Flint]=50;

%: The cook grumbled for weeks about getting ten coins fewer than Grog.
constraint role[cook]=pirate[Grog]-10;

%: Dregs is terrified of heights, so he was obviously not the lookout.
constraint pirate[Dregs]!=role[lookout];

%: Rumour has it, and rumour is right, that the gunner hid out in the swamp.
constraint role[gunner]=hideout[swamp];

%: Bones came away richer than the rogue who holed up in the wreck.
constraint pirate[Bones]>hideout[wreck];

%: A measly twenty coins went to the navigator.
constraint role[navigator]=20;

%: Cutlass slunk off to either the cave or the lagoon.
constraint pirate[Cutlass]=hideout[cave] \/ pirate[Cutlass]=hideout[lagoon];

%: Somehow the bosun wangled twice as many coins as Dregs.
constraint role[bosun]=2*pirate[Dregs];

%: Neither Grog nor Bones ever set foot in the lighthouse.
constraint pirate[Grog]!=hideout[lighthouse] /\ pirate[Bones]!=hideout[lighthouse];

%: Put the shares of Cutlass and the lookout together and you'd have sixty coins.
constraint pirate[Cutlass]+role[lookout]=60;

%: The pirate in the cave didn't get thirty coins, however loudly he boasts.
constraint hideout[cave]!=30;

solve satisfy;

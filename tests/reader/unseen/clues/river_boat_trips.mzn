% Four boat trips; each boat, skipper and destination is its hour of departure on the 24-hour clock. Model-written.
include "alldifferent.mzn";
set of int: Hour = 9..12;
var Hour: Dragonfly;
var Hour: Halcyon;
var Hour: Minnow;
var Hour: Osprey;
var Hour: Barnaby;
var Hour: Celeste;
var Hour: Ruairi;
var Hour: Winifred;
var Hour: abbey;
var Hour: weir;
var Hour: island;
var Hour: vineyard;

constraint alldifferent([Dragonfly, Halcyon, Minnow, Osprey]);
constraint alldifferent([Barnaby, Celeste, Ruairi, Winifred]);
constraint alldifferent([abbey, weir, island, vineyard]);

%: The Halcyon leaves one hour after the boat bound for the weir.
constraint Halcyon = weir + 1;
%: Celeste casts off sometime before the Osprey does.
constraint Celeste < Osprey;
%: The 11 o'clock departure is either the Minnow or the trip to the abbey.
constraint Minnow = 11 \/ abbey = 11;
%or
constraint Minnow = 11 xor abbey = 11;
%: Of Barnaby's boat and the one going to the island, one is the Dragonfly and the other sails at 10 am.
constraint (Barnaby = Dragonfly /\ island = 10) \/ (island = Dragonfly /\ Barnaby = 10);
%or
constraint ((Barnaby = Dragonfly /\ island = 10) \/ (island = Dragonfly /\ Barnaby = 10)) /\ Barnaby != island;
%: Winifred isn't heading for the vineyard.
constraint Winifred != vineyard;
%: The four trips are the one at 9 am, Ruairi's, the one aboard the Minnow and the one to the vineyard.
constraint alldifferent([9, Ruairi, Minnow, vineyard]);
%: The boat that leaves at noon is skippered by neither Barnaby nor Celeste.
constraint Barnaby != 12 /\ Celeste != 12;
%: The abbey trip sets off 2 hours earlier than Ruairi's.
constraint abbey = Ruairi - 2;
%: The Dragonfly is not the first to leave.
constraint Dragonfly != 9;
%: The Osprey's skipper is Winifred.
constraint Osprey = Winifred;

solve satisfy;

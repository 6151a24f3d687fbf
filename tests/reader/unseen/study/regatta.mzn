% A logic grid with a list for each property.
include "alldifferent.mzn";
enum Skipper = {Armand, Bettina, Caspar, Delia, Evander};
enum Boat = {Albatross, 'Blue Moon', Corsair, Daydream, Eclipse};
enum Sail = {crimson, ivory, navy, ochre, silver};
array[Skipper] of var Boat: boat;
array[Skipper] of var Sail: sail;
array[Skipper] of var 1..5: place;

%: Armand doesn't sail the Corsair.
constraint boat[Armand] != Corsair; % value

%: The Blue Moon has a navy sail.
constraint forall(s in Skipper)(boat[s] = 'Blue Moon' -> sail[s] = navy); % conditional

%: Bettina finished two places behind Caspar.
constraint place[Bettina] = place[Caspar] + 2; % offset

%: The boat with the ochre sail came in third.
constraint forall(s in Skipper)(sail[s] = ochre -> place[s] = 3); % conditional

%: Delia finished ahead of the Eclipse.
constraint forall(s in Skipper)(boat[s] = Eclipse -> place[Delia] < place[s]); % compare

%: Evander's sail is either ivory or silver.
constraint sail[Evander] in {ivory, silver}; % set

%: The Daydream finished just after the boat with the crimson sail.
constraint forall(s, t in Skipper)(boat[s] = Daydream /\ sail[t] = crimson -> place[s] = place[t] + 1); % offset

%: No two skippers have the same boat.
constraint alldifferent(boat); % alldifferent

%: Each sail colour is used exactly once.
constraint alldifferent(sail); % alldifferent

%: There were no ties.
constraint alldifferent(place); % alldifferent

%: Caspar won the race.
constraint place[Caspar] = 1; % names

%: The Albatross didn't finish last.
constraint forall(s in Skipper)(boat[s] = Albatross -> place[s] != 5); % conditional

%: Of Armand and Delia, one sails the Eclipse and the other has the silver sail.
constraint (boat[Armand] = Eclipse /\ sail[Delia] = silver) \/ (boat[Delia] = Eclipse /\ sail[Armand] = silver); % either

%: Bettina, whose sail isn't navy, finished fourth.
constraint sail[Bettina] != navy /\ place[Bettina] = 4; % compound

%: Either Caspar or Evander skippers the Corsair.
constraint boat[Caspar] = Corsair \/ boat[Evander] = Corsair; % either

%: Armand finished somewhere between Bettina and Delia.
constraint (place[Bettina] < place[Armand] /\ place[Armand] < place[Delia]) \/ (place[Delia] < place[Armand] /\ place[Armand] < place[Bettina]); % compare

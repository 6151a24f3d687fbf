% Five houses in a row, numbered from the left, with what belongs to each house. Model-written.
include "alldifferent.mzn";
set of int: House = 1..5;
enum Name = {Priya, Magnus, Odile, Stefan, Wanda};
enum Vehicle = {scooter, van, bicycle, motorbike, jeep};
enum Breakfast = {porridge, waffles, toast, yogurt, omelette};
array[House] of var Name: name;
array[House] of var Vehicle: vehicle;
array[House] of var Breakfast: breakfast;

constraint alldifferent(name);
constraint alldifferent(vehicle);
constraint alldifferent(breakfast);

%: Magnus drives the van.
constraint forall(h in House)(name[h] = Magnus -> vehicle[h] = van);
%: The person in the second house has waffles for breakfast.
constraint breakfast[2] = waffles;
%: The person who rides a scooter is directly left of Wanda.
constraint exists(h in 1..4)(vehicle[h] = scooter /\ name[h+1] = Wanda);
%: The porridge eater lives somewhere to the right of the person who owns the jeep.
constraint exists(h, k in House where h > k)(breakfast[h] = porridge /\ vehicle[k] = jeep);
%: Odile does not live in the first house.
constraint name[1] != Odile;
%: Stefan and the person who eats toast live next to each other.
constraint exists(h, k in House where abs(h - k) = 1)(name[h] = Stefan /\ breakfast[k] = toast);
%: There are two houses between Priya and the person with the motorbike.
constraint exists(h, k in House where abs(h - k) = 3)(name[h] = Priya /\ vehicle[k] = motorbike);
%: The person who owns the bicycle does not eat yogurt.
constraint forall(h in House)(vehicle[h] = bicycle -> breakfast[h] != yogurt);
%: The omelette is eaten in the first house or the last.
constraint breakfast[1] = omelette \/ breakfast[5] = omelette;
%: The jeep is not parked at the middle house.
constraint vehicle[3] != jeep;

solve satisfy;

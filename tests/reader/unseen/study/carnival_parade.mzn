% The float that takes each of the seven places in a carnival parade, from front to back. Model-written.
include "alldifferent.mzn";
enum Float = {Dragon, Galleon, Jungle, Rocket, Castle, Volcano, Windmill};
set of int: Place = 1..7;
array[Place] of var Float: parade;

%: Each float appears exactly once.
constraint forall(f in Float)(sum(p in Place)(parade[p] = f) = 1);

%: The Dragon leads the parade.
constraint parade[1] = Dragon;

%: The fourth float is not the Rocket.
constraint parade[4] != Rocket;

%: The Castle comes somewhere ahead of the Volcano.
constraint forall(p, q in Place)(parade[p] = Castle /\ parade[q] = Volcano -> p < q);
%or
constraint exists(p, q in Place where p < q)(parade[p] = Castle /\ parade[q] = Volcano);

%: The Jungle is directly behind the Galleon.
constraint exists(p in 1..6)(parade[p] = Galleon /\ parade[p + 1] = Jungle);
%or
constraint forall(p in 1..6)(parade[p] = Galleon -> parade[p + 1] = Jungle) /\ parade[7] != Galleon;

%: The last float is either the Windmill or the Castle.
constraint parade[7] in {Windmill, Castle};

%: The Rocket and the Volcano are never next to each other.
constraint forall(p, q in Place where abs(p - q) = 1)(not (parade[p] = Rocket /\ parade[q] = Volcano));

%: The Galleon is among the first three floats.
constraint exists(p in 1..3)(parade[p] = Galleon);

%: If the Jungle is second, the Windmill is sixth.
constraint parade[2] = Jungle -> parade[6] = Windmill;

%: The Volcano is neither first nor last.
constraint parade[1] != Volcano /\ parade[7] != Volcano;

%: Place 5 goes to the Castle.
constraint parade[5] = Castle;

%: No two places have the same float.
constraint alldifferent(parade);

%: Exactly one float separates the Dragon from the Rocket.
constraint exists(p, q in Place where abs(p - q) = 2)(parade[p] = Dragon /\ parade[q] = Rocket);

%: The Windmill can't be in an odd-numbered place.
constraint forall(p in Place where p mod 2 = 1)(parade[p] != Windmill);

%: The Rocket is third or fifth.
constraint parade[3] = Rocket \/ parade[5] = Rocket;

%: The Dragon must not come right before the Castle.
constraint forall(p in 1..6)(not (parade[p] = Dragon /\ parade[p + 1] = Castle));

%: Neither the Galleon nor the Jungle can take place 6.
constraint not (parade[6] in {Galleon, Jungle});

%: The Castle and the Windmill are adjacent.
constraint exists(p, q in Place where abs(p - q) = 1)(parade[p] = Castle /\ parade[q] = Windmill);

%: The Jungle is not in any of the last two places.
constraint forall(p in 6..7)(parade[p] != Jungle);

%: The Galleon is first only if the Rocket is last.
constraint parade[1] = Galleon -> parade[7] = Rocket;

%: The Volcano has to be in the parade.
constraint exists(p in Place)(parade[p] = Volcano);

%: Either the Dragon is second or the Volcano is third.
constraint parade[2] = Dragon \/ parade[3] = Volcano;
%or
constraint (parade[2] = Dragon) xor (parade[3] = Volcano);

%: The middle float is the Galleon.
constraint parade[4] = Galleon;

%: The second float is the Rocket, the Jungle or the Windmill.
constraint parade[2] in {Rocket, Jungle, Windmill};

solve satisfy;

include "alldifferent.mzn";
enum Speaker = {Kim, Lars, Mona, Noor, Otto};
set of int: Slot = 1..6;
array[Speaker] of var Slot: talk;
var 0..20: rent;
var 0..20: food;
var 0..20: travel;
var bool: catering;
var bool: livestream;

%= Kim's slot must be between 2 and 4 inclusive.
constraint talk[Kim] in 2..4;

%= Kim's slot must be at least 3 more than Lars's slot.
constraint talk[Kim] - talk[Lars] > 2;

%= Kim's slot must not be more than 2 above Lars's slot.
constraint talk[Kim] <= talk[Lars] + 2;

%= Otto's slot and Lars's slot must not be exactly 1 apart.
constraint abs(talk[Otto] - talk[Lars]) != 1;

%= Kim, Mona and Noor must all have different slots.
constraint alldifferent([talk[Kim], talk[Mona], talk[Noor]]);

%= Neither Kim's slot nor Otto's slot may be 1.
constraint talk[Kim] != 1 /\ talk[Otto] != 1;

%= Of rent and food, one must be 5 and the other the same as travel.
constraint (rent = 5 /\ food = travel) \/ (rent = travel /\ food = 5);

%= rent, food and travel must add up to at most 30.
constraint rent + food + travel <= 30;

%= rent must be greater than or equal to 2 times food.
constraint rent >= 2 * food;

%= rent must be odd.
constraint not (rent mod 2 = 0);

%= The remainder of (rent minus 5) divided by 2 must be 1. (A remainder has the sign of the number that is divided.)
constraint (rent - 5) mod 2 = 1;

%= It must be false that rent divided by food (rounded down) is 2. (A comparison that divides by zero counts as false.)
constraint not (rent div food = 2);

%= catering and livestream must not both be true.
constraint not (catering /\ livestream);

%= If catering is true, then food must be at least 10, and the other way round.
constraint catering <-> food >= 10;

%= Exactly one of these must be true: catering is true; livestream is true.
constraint catering xor livestream;

%= If (if catering is true, then livestream is true), then food must be greater than 5.
constraint (catering -> livestream) -> food > 5;

%= At least one of these must be true: catering is true; (livestream is true, and food is 1); rent is 2.
constraint catering \/ (livestream /\ food = 1) \/ rent = 2;

%= Anything is allowed.
constraint true;

%= rent must be less than rent. (This can never hold.)
constraint rent < rent;

%= rent must be at most 2 away from 10.
constraint abs(rent - 10) <= 2;

%= Of rent and travel, one must be 5 and the other the same as food.
constraint (rent = 5 /\ food = travel) \/ (travel = 5 /\ food = rent);

%= rent, food and 3 must all be different.
constraint rent != food /\ rent != 3 /\ food != 3;

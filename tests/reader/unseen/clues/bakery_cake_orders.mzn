% Four cake orders, with each customer's price in pounds, flavour and occasion. Model-written.
include "alldifferent.mzn";
enum Customer = {Lorna, Nico, Philippa, Vikram};
enum Flavour = {lemon, ginger, coffee, coconut};
enum Occasion = {birthday, retirement, wedding, graduation};
set of int: Price = {20, 25, 30, 35};
array[Customer] of var Price: price;
array[Customer] of var Flavour: flavour;
array[Customer] of var Occasion: occasion;

constraint alldifferent(price);
constraint alldifferent(flavour);
constraint alldifferent(occasion);

%: Vikram's order cost £5 less than the ginger cake.
constraint exists(c in Customer)(flavour[c] = ginger /\ price[Vikram] = price[c] - 5);
%: The wedding cake was more expensive than the coconut one.
constraint exists(c, d in Customer)(occasion[c] = wedding /\ flavour[d] = coconut /\ price[c] > price[d]);
%: Of Lorna and Nico, one ordered the lemon cake and the other was celebrating a retirement.
constraint (flavour[Lorna] = lemon /\ occasion[Nico] = retirement) \/ (flavour[Nico] = lemon /\ occasion[Lorna] = retirement);
%or
constraint ((flavour[Lorna] = lemon /\ occasion[Nico] = retirement) \/ (flavour[Nico] = lemon /\ occasion[Lorna] = retirement)) /\ Lorna != Nico;
%: The £30 cake was either Philippa's or the one for the graduation.
constraint exists(c in Customer)(price[c] = 30 /\ (c = Philippa \/ occasion[c] = graduation));
%or
constraint exists(c in Customer)(price[c] = 30 /\ (c = Philippa xor occasion[c] = graduation));
%: Nico chose neither coffee nor coconut.
constraint flavour[Nico] != coffee /\ flavour[Nico] != coconut;
%: The four customers were Lorna, the one who paid £35, the one who wanted coffee cake, and the one with a birthday coming up.
constraint exists(a, b, c in {Nico,Philippa,Vikram} where a != b /\ a != c /\ b != c)(price[a] = 35 /\ flavour[b] = coffee /\ occasion[c] = birthday);
%: The cheapest cake wasn't for the retirement party.
constraint forall(c in Customer)(price[c] = 20 -> occasion[c] != retirement);
%: Philippa paid 10 pounds more than Lorna.
constraint price[Philippa] = price[Lorna] + 10;
%: The birthday cake was flavoured with lemon.
constraint forall(c in Customer)(occasion[c] = birthday -> flavour[c] = lemon);
%: If Vikram ordered the coffee cake, then he paid £25.
constraint flavour[Vikram] = coffee -> price[Vikram] = 25;

solve satisfy;

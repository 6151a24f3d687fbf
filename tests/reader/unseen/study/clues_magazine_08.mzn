% Four cafe orders, with equal values for things that go together. Model-written.
include "alldifferent.mzn";
enum Customer = {Maeve, Nico, Opal, Percy};
array[Customer] of var 1..4: customer;
enum Drink = {latte, mocha, espresso, chai};
array[Drink] of var 1..4: drink;
enum Pastry = {scone, muffin, croissant, eclair};
array[Pastry] of var 1..4: pastry;
enum Price = {usd5, usd6, usd7, usd8};
array[Price] of var 1..4: price;
constraint alldifferent(customer);
constraint alldifferent(drink);
constraint alldifferent(pastry);
constraint alldifferent(price);

%: Opal paid $1 more than the customer who had the scone.
constraint (5*bool2int(customer[Opal]=price[usd5])+6*bool2int(customer[Opal]=price[usd6])+7*bool2int(customer[Opal]=price[usd7])+8*bool2int(customer[Opal]=price[usd8]))=(5*bool2int(pastry[scone]=price[usd5])+6*bool2int(pastry[scone]=price[usd6])+7*bool2int(pastry[scone]=price[usd7])+8*bool2int(pastry[scone]=price[usd8]))+1;

%: The $8 order included the mocha.
constraint price[usd8]=drink[mocha];

%: Nico had either the chai or the espresso.
constraint customer[Nico]=drink[chai] \/ customer[Nico]=drink[espresso];

%: Neither Maeve nor the latte drinker ordered the muffin.
constraint customer[Maeve]!=pastry[muffin] /\ drink[latte]!=pastry[muffin];
%or
constraint alldifferent([customer[Maeve],drink[latte],pastry[muffin]]);

%: Of Percy and the person with the eclair, one paid $5 and the other drank chai.
constraint customer[Percy]!=pastry[eclair] /\ ((customer[Percy]=price[usd5] /\ pastry[eclair]=drink[chai]) \/ (pastry[eclair]=price[usd5] /\ customer[Percy]=drink[chai]));

%: The order with the croissant was cheaper than the one with the espresso.
constraint (5*bool2int(pastry[croissant]=price[usd5])+6*bool2int(pastry[croissant]=price[usd6])+7*bool2int(pastry[croissant]=price[usd7])+8*bool2int(pastry[croissant]=price[usd8]))<(5*bool2int(drink[espresso]=price[usd5])+6*bool2int(drink[espresso]=price[usd6])+7*bool2int(drink[espresso]=price[usd7])+8*bool2int(drink[espresso]=price[usd8]));

%: Maeve's bill wasn't $7.
constraint customer[Maeve]!=price[usd7];

%: The four customers were Opal, the one who paid $6, the mocha drinker and the one who ate the scone.
constraint alldifferent([customer[Opal],price[usd6],drink[mocha],pastry[scone]]);

%: Whoever ordered the latte also had the croissant.
constraint drink[latte]=pastry[croissant];

%: The muffin order came to 2 dollars less than Percy's.
constraint (5*bool2int(pastry[muffin]=price[usd5])+6*bool2int(pastry[muffin]=price[usd6])+7*bool2int(pastry[muffin]=price[usd7])+8*bool2int(pastry[muffin]=price[usd8]))=(5*bool2int(customer[Percy]=price[usd5])+6*bool2int(customer[Percy]=price[usd6])+7*bool2int(customer[Percy]=price[usd7])+8*bool2int(customer[Percy]=price[usd8]))-2;

%: The eclair wasn't served with the espresso.
constraint pastry[eclair]!=drink[espresso];

solve satisfy;

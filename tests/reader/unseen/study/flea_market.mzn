% A logic-grid puzzle: five shoppers each bought one item from one town's market, and each name stands for its price in dollars. Model-written.
include "alldifferent.mzn";
set of int: Price = {10, 15, 20, 25, 30};
var Price: Nadia; var Price: Oscar; var Price: Priya; var Price: Quentin; var Price: Rosa;
var Price: clock; var Price: lamp; var Price: mirror; var Price: teapot; var Price: globe;
var Price: Ashby; var Price: Bexley; var Price: Cromer; var Price: Denton; var Price: Epsom;

%: Nadia paid $20.
constraint Nadia = 20;

%: Oscar bought the lamp.
constraint Oscar = lamp;

%: The clock cost more than the mirror.
constraint clock > mirror;

%: Priya spent 5 dollars less than Rosa.
constraint Priya = Rosa - 5;

%: The teapot didn't come from Cromer.
constraint teapot != Cromer;

%: The globe was the most expensive item.
constraint globe = 30;
%or
constraint forall(v in [clock, lamp, mirror, teapot])(globe > v);

%: Quentin bought either the mirror or the teapot.
constraint Quentin = mirror \/ Quentin = teapot;

%: The item from Ashby cost $10 more than the lamp.
constraint Ashby = lamp + 10;

%: The five shoppers all paid different prices.
constraint alldifferent([Nadia, Oscar, Priya, Quentin, Rosa]);

%: Rosa shopped in neither Bexley nor Denton.
constraint Rosa != Bexley /\ Rosa != Denton;

%: The $15 item came from Epsom.
constraint Epsom = 15;

%: The mirror cost twice as much as the item from Denton.
constraint mirror = 2 * Denton;

%: Of Nadia and Oscar, one bought the clock and the other paid $25.
constraint (Nadia = clock /\ Oscar = 25 /\ Nadia != Oscar) \/ (Oscar = clock /\ Nadia = 25 /\ Nadia != Oscar);
%or
constraint (Nadia = clock /\ Oscar = 25) \/ (Oscar = clock /\ Nadia = 25);

%: The lamp wasn't $30.
constraint lamp != 30;

%: Whoever shopped in Bexley paid less than Quentin.
constraint Bexley < Quentin;

%: Priya and Oscar spent $45 between them.
constraint Priya + Oscar = 45;

%: The teapot cost at most 20 dollars.
constraint teapot <= 20;

%: The prices of the clock and the globe differ by $10.
constraint abs(clock - globe) = 10;

%: Nadia did not buy the globe.
constraint Nadia != globe;

%: The Cromer purchase was either the clock or the one that cost $10.
constraint Cromer = clock \/ Cromer = 10;
%or
constraint (Cromer = clock) xor (Cromer = 10);

%: Rosa, the person who bought the mirror and the Ashby shopper are three different people.
constraint alldifferent([Rosa, mirror, Ashby]);

%: The lamp was cheaper than the teapot but dearer than the clock.
constraint lamp < teapot /\ lamp > clock;

%: Quentin went to Denton.
constraint Quentin = Denton;

%: The item from Epsom cost at least $10 less than Priya's.
constraint Epsom <= Priya - 10;

solve satisfy;

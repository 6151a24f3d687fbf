% A logic grid about an auction: things that match share a price.
include "alldifferent.mzn";
set of int: Price = {750, 1000, 1250, 1500, 1750};
var Price: Irwin;
var Price: Marguerite;
var Price: Nolan;
var Price: Tessa;
var Price: sextant;
var Price: 'music box';
var Price: globe;
var Price: harpoon;
var Price: Lisbon;
var Price: 'San Remo';
var Price: Tallinn;

%: The sextant sold for 250 dollars more than the item Nolan won.
constraint sextant = Nolan + 250; % offset

%: Tessa's purchase cost $500 less than the globe.
constraint Tessa = globe - 500; % offset

%: The lot from Lisbon fetched somewhat less than the harpoon.
constraint Lisbon < harpoon; % compare

%: The piece that sold for $1,250 didn't come from San Remo.
constraint 'San Remo' != 1250; % value

%: The music box was either the lot that went for $750 or the one Irwin bought.
constraint 'music box' = 750 \/ 'music box' = Irwin; % either

%: Of the globe and the $1,500 item, one was won by Marguerite and the other came from Tallinn.
constraint (globe = Marguerite /\ 1500 = Tallinn) \/ (globe = Tallinn /\ Marguerite = 1500); % either

%: Neither the harpoon nor the lot from Tallinn was bought by Tessa.
constraint harpoon != Tessa /\ Tallinn != Tessa; % either

%: Nolan paid $1,000.
constraint Nolan = 1000; % value

%: Whoever took home the globe outspent Irwin.
constraint globe > Irwin; % compare

%: The winning bid for the harpoon was 750 dollars higher than Marguerite's.
constraint harpoon = Marguerite + 750; % offset

%: The most expensive lot was the sextant.
constraint sextant = 1750; % names

%: The five lots were the globe, the one from Lisbon, the one Nolan won, the $1,750 item and the harpoon.
constraint alldifferent([globe, Lisbon, Nolan, 1750, harpoon]); % alldifferent

%: Irwin's item wasn't the cheapest.
constraint Irwin != 750; % names

%: The antique from San Remo is the one that Marguerite won.
constraint 'San Remo' = Marguerite; % compare

%: The item Tessa won and the music box are two different lots.
constraint Tessa != 'music box'; % compare

%: Marguerite spent twice as much as Irwin.
constraint Marguerite = 2 * Irwin; % multiple

%: The $1,000 lot was either the globe or the sextant.
constraint globe = 1000 \/ sextant = 1000; % either

%: Nolan didn't win the globe, and he didn't pay $750.
constraint Nolan != globe /\ Nolan != 750; % compound

%: The Tallinn lot cost less than the music box but more than the sextant.
constraint Tallinn < 'music box' /\ Tallinn > sextant; % compound

%: Tessa's bid and Nolan's bid were $250 apart.
constraint abs(Tessa - Nolan) = 250; % distance

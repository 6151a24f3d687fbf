% A logic grid about a dog show: things that match share a prize in dollars.
include "alldifferent.mzn";
set of int: Prize = {50, 75, 100, 125, 150};
var Prize: Biscuit;
var Prize: Duke;
var Prize: 'Lady Grey';
var Prize: Pepper;
var Prize: beagle;
var Prize: collie;
var Prize: 'Great Dane';
var Prize: whippet;
var Prize: Okafor;
var Prize: Lindqvist;
var Prize: 'Márquez';

%: Biscuit is the beagle.
constraint Biscuit = beagle; % compare

%: Duke doesn't belong to Okafor.
%: Okafor's dog isn't Duke.
constraint Duke != Okafor; % compare

%: The whippet won less than Pepper.
constraint whippet < Pepper; % compare

%: Lindqvist's dog took home a bigger prize than the collie.
constraint Lindqvist > collie; % compare

%: The collie won $100.
%: The $100 prize went to the collie.
constraint collie = 100; % value

%: Pepper didn't win the $150 prize.
constraint Pepper != 150; % value

%: Duke won $25 more than the whippet.
constraint Duke = whippet + 25; % offset

%: Okafor's dog won 50 dollars less than the Great Dane.
constraint Okafor = 'Great Dane' - 50; % offset

%: The beagle's prize was $75 higher than Lindqvist's.
constraint beagle = Lindqvist + 75; % offset

%: marquez owns lady grey
constraint 'Márquez' = 'Lady Grey'; % names

%: The great dane got one hundred and twenty-five dollars.
constraint 'Great Dane' = 125; % names

%: Pepper is either the collie or the dog that won $50.
constraint Pepper = collie \/ Pepper = 50; % either

%: Okafor's dog is either Biscuit or the whippet.
constraint Okafor = Biscuit \/ Okafor = whippet; % either

%: Neither Duke nor Lindqvist's dog is the beagle.
constraint Duke != beagle /\ Lindqvist != beagle; % either

%: Biscuit is neither the $75 winner nor Márquez's dog.
constraint Biscuit != 75 /\ Biscuit != 'Márquez'; % either

%: Of Duke and the collie, one won $150 and the other belongs to Okafor.
constraint (Duke = 150 /\ collie = Okafor) \/ (Duke = Okafor /\ collie = 150); % either

%: Of the whippet and Lindqvist's dog, one is Pepper and the other is Biscuit.
constraint (whippet = Pepper /\ Lindqvist = Biscuit) \/ (whippet = Biscuit /\ Lindqvist = Pepper); % either

%: Duke, the beagle, Okafor's dog and Lady Grey are four different dogs.
constraint alldifferent([Duke, beagle, Okafor, 'Lady Grey']); % alldifferent

%: The whippet won at least $100.
constraint whippet >= 100; % bound

%: Pepper won twice as much as Biscuit.
constraint Pepper = 2 * Biscuit; % multiple

%: The collie's and the beagle's prizes differ by $25.
constraint abs(collie - beagle) = 25; % distance

%: Duke won more than Biscuit but less than Pepper.
constraint Duke > Biscuit /\ Duke < Pepper; % compound

%: What a lovely dog!
constraint true; % none

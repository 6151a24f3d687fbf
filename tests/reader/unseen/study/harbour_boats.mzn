% A logic-grid puzzle: four boats each have one captain and one colour, and each name stands for the year of the launch. Model-written.
include "alldifferent.mzn";
set of int: Year = {1962, 1966, 1970, 1974};
var Year: Kestrel; var Year: Puffin; var Year: Osprey; var Year: Tern;
var Year: Lindqvist; var Year: Moreau; var Year: Nakamura; var Year: Pryce;
var Year: red; var Year: green; var Year: white; var Year: yellow;

%: The Puffin was launched in 1966.
constraint Puffin = 1966;

%: Moreau is the captain of the Tern.
constraint Moreau = Tern;

%: The Kestrel was launched before the red boat.
constraint Kestrel < red;

%: Pryce's boat was launched four years after the Osprey.
constraint Pryce = Osprey + 4;

%: The Osprey isn't green.
constraint Osprey != green;

%: The white boat is the oldest.
constraint white = 1962;
%or
constraint forall(v in [red, green, yellow])(white < v);

%: Nakamura's boat is either yellow or red.
constraint Nakamura = yellow \/ Nakamura = red;

%: The 1974 boat does not belong to Lindqvist.
constraint Lindqvist != 1974;

%: The Tern is newer than the Puffin.
constraint Tern > Puffin;

%: The green boat is 8 years older than Moreau's.
constraint green = Moreau - 8;

%: No two boats were launched in the same year.
constraint alldifferent([Kestrel, Puffin, Osprey, Tern]);

%: Neither the Kestrel nor the yellow boat dates from 1970.
constraint Kestrel != 1970 /\ yellow != 1970;

%: Lindqvist's boat was launched sometime after 1965.
constraint Lindqvist > 1965;

%: The Kestrel is painted white.
constraint Kestrel = white;

%: The red boat and the Tern were launched eight years apart.
constraint abs(red - Tern) = 8;

%: The Osprey was launched in either 1962 or 1974.
constraint Osprey in {1962, 1974};

%: The boat from 1970 is either the Puffin or Pryce's boat.
constraint Puffin = 1970 \/ Pryce = 1970;
%or
constraint (Puffin = 1970) xor (Pryce = 1970);

%: Of the Tern and the Kestrel, one is green and the other is Nakamura's.
constraint (Tern = green /\ Kestrel = Nakamura /\ Tern != Kestrel) \/ (Kestrel = green /\ Tern = Nakamura /\ Tern != Kestrel);
%or
constraint (Tern = green /\ Kestrel = Nakamura) \/ (Kestrel = green /\ Tern = Nakamura);

%: Pryce doesn't sail the white boat.
constraint Pryce != white;

%: The yellow boat was launched no later than 1970.
constraint yellow <= 1970;

%: If the Puffin is red, Lindqvist captains the Osprey.
constraint Puffin = red -> Lindqvist = Osprey;

%: Nakamura's boat was launched at least 8 years earlier than the Kestrel.
constraint Nakamura <= Kestrel - 8;

%: Moreau's boat was launched in the 1960s.
constraint Moreau in 1960..1969;

%: The Osprey, the red boat and Moreau's boat are three different boats.
constraint alldifferent([Osprey, red, Moreau]);

solve satisfy;

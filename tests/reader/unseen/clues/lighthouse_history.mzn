% Five lighthouses; each lighthouse, engineer and paint colour is the year in which it was built. Model-written.
include "alldifferent.mzn";
set of int: Year = {1840, 1850, 1860, 1870, 1880};
var Year: Gullhead;
var Year: Skerrow;
var Year: Tarnpoint;
var Year: Blackness;
var Year: Farlight;
var Year: Pryce;
var Year: Halloran;
var Year: Voss;
var Year: Ingleby;
var Year: Mottram;
var Year: red;
var Year: white;
var Year: striped;
var Year: yellow;
var Year: grey;

constraint alldifferent([Gullhead, Skerrow, Tarnpoint, Blackness, Farlight]);
constraint alldifferent([Pryce, Halloran, Voss, Ingleby, Mottram]);
constraint alldifferent([red, white, striped, yellow, grey]);

%: Skerrow was built 20 years before the lighthouse designed by Voss.
constraint Skerrow = Voss - 20;
%: The striped tower is older than Farlight.
constraint striped < Farlight;
%: Of Gullhead and the 1870 lighthouse, one is painted red and the other was Ingleby's work.
constraint (Gullhead = red /\ Ingleby = 1870) \/ (Gullhead = Ingleby /\ red = 1870);
%or
constraint ((Gullhead = red /\ Ingleby = 1870) \/ (Gullhead = Ingleby /\ red = 1870)) /\ Gullhead != 1870;
%: Halloran's lighthouse is either Tarnpoint or the yellow one.
constraint Halloran = Tarnpoint \/ Halloran = yellow;
%or
constraint Halloran = Tarnpoint xor Halloran = yellow;
%: Blackness is neither white nor grey.
constraint Blackness != white /\ Blackness != grey;
%: The five lighthouses are Farlight, the one built in 1850, the red one, the one by Pryce and the one by Mottram.
constraint alldifferent([Farlight, 1850, red, Pryce, Mottram]);
%: The grey tower went up a decade after Mottram's.
constraint grey = Mottram + 10;
%: Pryce did not design the earliest of the lighthouses.
constraint Pryce != 1840;
%: Tarnpoint was completed sometime after 1855.
constraint Tarnpoint > 1855;
%: The white lighthouse, which isn't Skerrow, is more recent than Ingleby's.
constraint white != Skerrow /\ white > Ingleby;

solve satisfy;

% A logic grid about boats: things that match share a length in feet.
include "alldifferent.mzn";
set of int: Length = {24, 28, 32, 36, 40};
var Length: Alvarez;
var Length: Brandt;
var Length: 'O Connell';
var Length: Dubois;
var Length: 'Sea Breeze';
var Length: Osprey;
var Length: 'Blue Moon';
var Length: Wanderer;
var Length: ketch;
var Length: sloop;
var Length: yawl;

%: Alvarez is the skipper of the Osprey.
%: The Osprey belongs to Alvarez.
constraint Alvarez = Osprey; % compare

%: Brandt's boat isn't the sloop.
constraint Brandt != sloop; % compare

%: The Wanderer is 36 feet long.
%: The 36 ft boat is the Wanderer.
constraint Wanderer = 36; % value

%: Dubois doesn't own the 24-foot boat.
constraint Dubois != 24; % value

%: The ketch is 8 feet longer than the Sea Breeze.
constraint ketch = 'Sea Breeze' + 8; % offset

%: Brandt's vessel is 4 feet shorter than the Blue Moon.
constraint Brandt = 'Blue Moon' - 4; % offset

%: The yawl is somewhat shorter than the boat owned by Dubois.
constraint yawl < Dubois; % compare

%: The Osprey is either the sloop or the 40 foot boat.
constraint Osprey = sloop \/ Osprey = 40; % either

%: Neither Alvarez's boat nor the Wanderer is the ketch.
constraint Alvarez != ketch /\ Wanderer != ketch; % either

%: Of the yawl and the Blue Moon, one is Brandt's and the other is 28 feet long.
constraint (yawl = Brandt /\ 'Blue Moon' = 28) \/ (yawl = 28 /\ 'Blue Moon' = Brandt); % either

%: Of the 32-foot boat and the sloop, one belongs to Dubois and the other is the Osprey.
constraint (32 = Dubois /\ sloop = Osprey) \/ (32 = Osprey /\ sloop = Dubois); % either

%: Brandt's boat, the Osprey, the ketch and the Sea Breeze are four different boats.
constraint alldifferent([Brandt, Osprey, ketch, 'Sea Breeze']); % alldifferent

%: O'Connell sails a longer boat than the Wanderer.
constraint 'O Connell' > Wanderer; % names

%: The sloop measures at least 32 feet.
constraint sloop >= 32; % bound

%: The sea breeze is the 40-footer.
constraint 'Sea Breeze' = 40; % names

%: Alvarez's and Dubois's boats differ in length by 12 feet.
constraint abs(Alvarez - Dubois) = 12; % distance

%: The Wanderer is not the yawl, and it is longer than Brandt's boat.
constraint Wanderer != yawl /\ Wanderer > Brandt; % compound

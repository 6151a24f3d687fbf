% Five neighbours on the floors of a building, floor 1 at the bottom. Model-written.
include "alldifferent.mzn";
var 1..5: Oona;
var 1..5: Pavel;
var 1..5: Rita;
var 1..5: Sid;
var 1..5: Thea;
var 1..5: trumpet;
var 1..5: hoover;
var 1..5: parrot;
var 1..5: television;
var 1..5: treadmill;
var 1..5: fern;
var 1..5: cactus;
var 1..5: basil;
var 1..5: ivy;
var 1..5: bonsai;
constraint alldifferent([Oona, Pavel, Rita, Sid, Thea]);
constraint alldifferent([trumpet, hoover, parrot, television, treadmill]);
constraint alldifferent([fern, cactus, basil, ivy, bonsai]);

%: Rita hates stairs, which is why she took the bottom floor.
constraint Rita=1;

%: Pavel has the bad luck to live directly underneath the trumpet player.
constraint Pavel+1=trumpet;

%: That parrot has nearly eaten its owner's fern.
constraint parrot=fern;

%: Sid lives higher up than Thea and never lets her forget it.
constraint Sid>Thea;

%: Right at the top of the building, someone is lovingly tending a bonsai.
constraint bonsai=5;

%: Don't blame Oona for the treadmill; it isn't hers.
constraint Oona!=treadmill;

%: Go up two floors from the cactus and you'll find the blaring television.
constraint television=cactus+2;

%: Thea grows basil, and you can smell it all down the landing.
constraint Thea=basil;

%: The midnight hoovering doesn't come from the second floor, nor from the fourth.
constraint hoover!=2 /\ hoover!=4;

%: Oona and the ivy grower are only a floor apart, so they gossip constantly.
constraint abs(Oona-ivy)=1;

%: The treadmill thumps away somewhere below Sid.
constraint treadmill<Sid;

solve satisfy;

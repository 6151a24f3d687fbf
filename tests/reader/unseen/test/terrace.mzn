% The house of each neighbour and each thing in a street, numbered from the left.
include "alldifferent.mzn";
var 1..6: baker;
var 1..6: dentist;
var 1..6: pilot;
var 1..6: teacher;
var 1..6: parrot;
var 1..6: tortoise;
var 1..6: hamster;
var 1..6: Volvo;
var 1..6: Fiat;
var 1..6: cello;
var 1..6: banjo;

%: The dentist keeps a parrot.
constraint dentist = parrot; % compare

%: Whoever drives the Volvo plays the cello.
constraint Volvo = cello; % compare

%: The pilot does not play the banjo.
constraint pilot != banjo; % compare

%: The baker lives somewhere to the left of the tortoise.
constraint baker < tortoise; % compare

%: The Fiat is parked directly to the right of the teacher.
constraint Fiat = teacher + 1; % offset

%: The hamster lives two houses to the left of the pilot.
constraint hamster = pilot - 2; % offset

%: The banjo player lives next door to the dentist.
%: The dentist and the banjo player are neighbours.
constraint abs(banjo - dentist) = 1; % distance

%: The parrot isn't next to the hamster.
constraint abs(parrot - hamster) != 1; % distance

%: There are two houses between the baker and the Volvo.
constraint abs(baker - Volvo) = 3; % distance

%: The teacher lives in the first house.
constraint teacher = 1; % names

%: The tortoise is in the last house.
constraint tortoise = 6; % names

%: The pilot lives at number 1 or number 6.
constraint pilot in {1, 6}; % set

%: The cello is in an odd-numbered house.
constraint cello mod 2 = 1; % parity

%: The baker's house number is even.
constraint baker mod 2 = 0; % parity

%: The baker, the dentist, the pilot and the teacher each live in a different house.
constraint alldifferent([baker, dentist, pilot, teacher]); % alldifferent

%: The hamster belongs to the baker or to the teacher.
constraint hamster = baker \/ hamster = teacher; % either

%: The pilot drives a Fiat and owns the tortoise.
constraint pilot = Fiat /\ pilot = tortoise; % compound

%: If the dentist is in house 2, the parrot isn't in house 3.
constraint dentist = 2 -> parrot != 3; % conditional

%: Einstein supposedly invented this one.
constraint true; % none

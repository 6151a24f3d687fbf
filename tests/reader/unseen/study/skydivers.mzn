% A logic grid about first parachute jumps: things that match share a month.
include "alldifferent.mzn";
enum Month = {March, April, May, June, July};
var Month: Alton;
var Month: Bernice;
var Month: Courtney;
var Month: Dwight;
var Month: orange;
var Month: teal;
var Month: lime;
var Month: 'Fox Lake';
var Month: Unity;
var Month: 'Mt Olive';

%: Alton will jump 1 month after the skydiver with the teal parachute.
constraint Alton = teal + 1; % offset

%: The person from Unity will leave two months before Bernice.
constraint Unity = Bernice - 2; % offset

%: The jumper who'll use the lime parachute will go sometime after the one from Fox Lake.
constraint lime > 'Fox Lake'; % compare

%: The skydiver jumping in May will use the orange parachute.
constraint orange = May; % value

%: The person who will jump in June isn't Courtney.
constraint Courtney != June; % value

%: Dwight isn't from Mt. Olive.
constraint Dwight != 'Mt Olive'; % compare

%: The person jumping in April is either Dwight or the one from Unity.
constraint April = Dwight \/ April = Unity; % either

%: The owner of the lime parachute is either Bernice or the person who'll jump in July.
constraint lime = Bernice \/ lime = July; % either

%: Neither the March jumper nor Alton will use the teal parachute.
constraint March != teal /\ Alton != teal; % either

%: Of the person jumping in July and the one with the orange parachute, one is Courtney and the other is from Unity.
constraint (July = Courtney /\ orange = Unity) \/ (July = Unity /\ orange = Courtney); % either

%: Between Alton and Dwight, one will jump in April and the other will use the lime parachute.
constraint (Alton = April /\ Dwight = lime) \/ (Alton = lime /\ Dwight = April); % either

%: The four people are Bernice, the one with the teal parachute, the one jumping in May and the one from Fox Lake.
constraint alldifferent([Bernice, teal, May, 'Fox Lake']); % alldifferent

%: The skydiver from Unity, the one using the orange parachute, Courtney, and the March jumper are all different people.
constraint alldifferent([Unity, orange, Courtney, March]); % alldifferent

%: Bernice, who won't use the lime parachute, will jump before Dwight.
constraint Bernice != lime /\ Bernice < Dwight; % compound

%: Courtney (who has the teal parachute) comes from Unity.
constraint Courtney = teal /\ Courtney = Unity; % compound

%: Alton won't be the first or the last to jump.
constraint Alton != March /\ Alton != July; % set

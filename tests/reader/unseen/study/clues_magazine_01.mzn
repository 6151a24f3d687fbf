% Five auction lots, each variable the price in dollars. Model-written.
include "alldifferent.mzn";
var {40,50,60,70,80}: Abbott;
var {40,50,60,70,80}: Baird;
var {40,50,60,70,80}: Cruz;
var {40,50,60,70,80}: Dunn;
var {40,50,60,70,80}: Ellis;
var {40,50,60,70,80}: clock;
var {40,50,60,70,80}: mirror;
var {40,50,60,70,80}: teapot;
var {40,50,60,70,80}: globe;
var {40,50,60,70,80}: lamp;
var {40,50,60,70,80}: brass;
var {40,50,60,70,80}: silver;
var {40,50,60,70,80}: oak;
var {40,50,60,70,80}: pewter;
var {40,50,60,70,80}: copper;
constraint alldifferent([Abbott, Baird, Cruz, Dunn, Ellis]);
constraint alldifferent([clock, mirror, teapot, globe, lamp]);
constraint alldifferent([brass, silver, oak, pewter, copper]);

%: The clock cost $20 more than the item Baird bought.
constraint clock=Baird+20;

%: Neither the mirror nor the pewter piece went to Cruz.
constraint mirror!=Cruz /\ pewter!=Cruz;
%or
constraint alldifferent([mirror,pewter,Cruz]);

%: The $60 lot was either the globe or the lamp.
constraint globe=60 \/ lamp=60;

%: Of the teapot and the brass item, one sold for $80 and the other was bought by Dunn.
constraint teapot!=brass /\ ((teapot=80 /\ brass=Dunn) \/ (brass=80 /\ teapot=Dunn));

%: Ellis paid less than whoever bought the oak piece.
constraint Ellis<oak;

%: The silver item didn't sell for $40.
constraint silver!=40;

%: Abbott spent 10 dollars less than the buyer of the globe.
constraint Abbott=globe-10;

%: The five lots were the lamp, the copper piece, Cruz's purchase, the $50 item and the one Ellis won.
constraint alldifferent([lamp,copper,Cruz,50,Ellis]);

%: The mirror was more expensive than the teapot.
constraint mirror>teapot;

%: Dunn's purchase was made of either copper or oak.
constraint Dunn=copper \/ Dunn=oak;

%: The pewter piece cost twice as much as the lamp.
constraint pewter=2*lamp;

solve satisfy;

% Six houses with names, cars and flowers. Model-written.
include "alldifferent.mzn";
var 1..6: Olga;
var 1..6: Pedro;
var 1..6: Quinn;
var 1..6: Rosa;
var 1..6: Samir;
var 1..6: Tess;
var 1..6: volvo;
var 1..6: fiat;
var 1..6: toyota;
var 1..6: jeep;
var 1..6: audi;
var 1..6: skoda;
var 1..6: tulips;
var 1..6: lilies;
var 1..6: daisies;
var 1..6: orchids;
var 1..6: irises;
var 1..6: peonies;
constraint alldifferent([Olga, Pedro, Quinn, Rosa, Samir, Tess]);
constraint alldifferent([volvo, fiat, toyota, jeep, audi, skoda]);
constraint alldifferent([tulips, lilies, daisies, orchids, irises, peonies]);

%: The person who drives a Volvo is not in the sixth house.
constraint volvo!=6;

%: There are three houses between Quinn and the person who grows orchids.
constraint abs(Quinn-orchids)=4;

%: The Jeep owner is directly left of the person who loves a bouquet of daisies.
constraint jeep+1=daisies;

%: Samir is the person who owns a Fiat.
constraint Samir=fiat;

%: The person with a vase of tulips is somewhere to the right of the Audi driver.
constraint tulips>audi;

%: Tess is in the third house.
constraint Tess=3;

%: The person who likes irises and the person who has a Skoda are next to each other.
constraint abs(irises-skoda)=1;

%: Olga is somewhere to the left of Pedro.
constraint Olga<Pedro;

%: The peony grower is Rosa.
constraint peonies=Rosa;

%: There is one house between the person whose car is a Toyota and the lily lover.
constraint abs(toyota-lilies)=2;

%: Pedro is directly right of the person who drives an Audi.
constraint Pedro=audi+1;

solve satisfy;

% Four tortoises at a sanctuary, each variable an age in years. Model-written.
include "alldifferent.mzn";
var {30,45,60,75}: Biscuit;
var {30,45,60,75}: Major;
var {30,45,60,75}: Pebble;
var {30,45,60,75}: Winston;
var {30,45,60,75}: Alvarez;
var {30,45,60,75}: Brandt;
var {30,45,60,75}: Choi;
var {30,45,60,75}: Dlamini;
var {30,45,60,75}: clover;
var {30,45,60,75}: melon;
var {30,45,60,75}: kale;
var {30,45,60,75}: dandelions;
constraint alldifferent([Biscuit, Major, Pebble, Winston]);
constraint alldifferent([Alvarez, Brandt, Choi, Dlamini]);
constraint alldifferent([clover, melon, kale, dandelions]);

%: Major is 15 years older than the tortoise that eats kale.
constraint Major=kale+15;

%: The 45-year-old is looked after by either Choi or Brandt.
constraint Choi=45 \/ Brandt=45;

%: Alvarez's tortoise is younger than Pebble.
constraint Alvarez<Pebble;

%: Neither Biscuit nor Winston is 75 years old.
constraint Biscuit!=75 /\ Winston!=75;

%: Of the melon eater and the clover eater, one is Winston and the other is in Dlamini's care.
constraint (melon=Winston /\ clover=Dlamini) \/ (clover=Winston /\ melon=Dlamini);

%: The youngest tortoise loves dandelions.
constraint dandelions=30;

%: The four tortoises are Biscuit, the 60-year-old, the one Brandt keeps and the one fed on melon.
constraint alldifferent([Biscuit,60,Brandt,melon]);

%: Choi's charge is 30 years younger than the one that likes clover.
constraint Choi=clover-30;

%: Pebble won't touch kale.
constraint Pebble!=kale;

%: Dlamini looks after Major.
constraint Dlamini=Major;

%: Winston is half as old as the tortoise kept by Brandt.
constraint 2*Winston=Brandt;

solve satisfy;

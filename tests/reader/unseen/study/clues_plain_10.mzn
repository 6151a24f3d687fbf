% Four houses with names, heights and degrees. Model-written.
include "alldifferent.mzn";
var 1..4: Rafael;
var 1..4: Sonja;
var 1..4: Theo;
var 1..4: Uma;
var 1..4: very_short;
var 1..4: short;
var 1..4: tall;
var 1..4: very_tall;
var 1..4: diploma;
var 1..4: bachelor;
var 1..4: master;
var 1..4: doctorate;
constraint alldifferent([Rafael, Sonja, Theo, Uma]);
constraint alldifferent([very_short, short, tall, very_tall]);
constraint alldifferent([diploma, bachelor, master, doctorate]);

%: The person who is very tall is in the third house.
constraint very_tall=3;

%: The person with a master's degree is directly left of the person who is short.
constraint master+1=short;

%: Theo is the person who holds a doctorate.
constraint Theo=doctorate;

%: The person who is very short is somewhere to the right of Sonja.
constraint very_short>Sonja;

%: There is one house between the tall person and the person with a diploma.
constraint abs(tall-diploma)=2;

%: Uma is not in the first house.
constraint Uma!=1;

%: The person with a bachelor's degree and Rafael are next to each other.
constraint abs(bachelor-Rafael)=1;

%: The person who is tall is somewhere to the left of the person who is very tall.
constraint tall<very_tall;

%: Sonja is not the person who is short.
constraint Sonja!=short;

%: There are two houses between Uma and the person who has a doctorate.
constraint abs(Uma-doctorate)=3;

%: The diploma holder is in the leftmost house.
constraint diploma=1;

solve satisfy;

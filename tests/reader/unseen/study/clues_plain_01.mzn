% Five houses with names, drinks, pets and colours. Model-written.
include "alldifferent.mzn";
var 1..5: Alice;
var 1..5: Boris;
var 1..5: Clara;
var 1..5: Dmitri;
var 1..5: Elena;
var 1..5: tea;
var 1..5: cocoa;
var 1..5: lemonade;
var 1..5: milk;
var 1..5: cider;
var 1..5: cat;
var 1..5: dog;
var 1..5: rabbit;
var 1..5: parrot;
var 1..5: turtle;
var 1..5: red;
var 1..5: white;
var 1..5: green;
var 1..5: purple;
var 1..5: brown;
constraint alldifferent([Alice, Boris, Clara, Dmitri, Elena]);
constraint alldifferent([tea, cocoa, lemonade, milk, cider]);
constraint alldifferent([cat, dog, rabbit, parrot, turtle]);
constraint alldifferent([red, white, green, purple, brown]);

%: The person who keeps a rabbit is directly left of the cocoa drinker.
constraint rabbit+1=cocoa;

%: Boris is not in the third house.
constraint Boris!=3;

%: There are two houses between Clara and the person whose house is painted purple.
constraint abs(Clara-purple)=3;

%: The cat lover is somewhere to the right of the person who drinks cider.
constraint cat>cider;

%: Elena is the person who has a turtle.
constraint Elena=turtle;

%: The one who prefers lemonade is in the second house.
constraint lemonade=2;

%: The dog owner and Dmitri are next to each other.
constraint abs(dog-Dmitri)=1;

%: The person in the green house is somewhere to the left of Alice.
constraint green<Alice;

%: The tea drinker is the person who lives in the brown house.
constraint tea=brown;

%: There is one house between the parrot keeper and the person who likes milk.
constraint abs(parrot-milk)=2;

%: The person whose house is white is not in the first house.
constraint white!=1;

solve satisfy;

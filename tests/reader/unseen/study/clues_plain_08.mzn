% Six houses with names, building styles and juices. Model-written.
include "alldifferent.mzn";
enum Name = {Fiona, Gus, Hana, Ivo, Jade, Kofi};
array[Name] of var 1..6: name;
enum Style = {cottage, bungalow, victorian, modern, cabin, villa};
array[Style] of var 1..6: style;
enum Juice = {apple, mango, cherry, grape, pear, tomato};
array[Juice] of var 1..6: juice;
constraint alldifferent(name);
constraint alldifferent(style);
constraint alldifferent(juice);

%: The person living in a Victorian house is somewhere to the left of Kofi.
constraint style[victorian]<name[Kofi];

%: The person who drinks mango juice is in the sixth house.
constraint juice[mango]=6;

%: Hana is directly left of the person in the modern-style house.
constraint name[Hana]+1=style[modern];

%: There are three houses between the bungalow owner and the person who likes pear juice.
constraint abs(style[bungalow]-juice[pear])=4;

%: Gus is the person who lives in a cabin.
constraint name[Gus]=style[cabin];

%: The cherry juice drinker is not in the third house.
constraint juice[cherry]!=3;

%: The person whose home is a villa and Jade are next to each other.
constraint abs(style[villa]-name[Jade])=1;

%: Ivo is somewhere to the right of the person who prefers tomato juice.
constraint name[Ivo]>juice[tomato];

%: The person in the cottage is the person who drinks apple juice.
constraint style[cottage]=juice[apple];

%: There are two houses between Fiona and the grape juice lover.
constraint abs(name[Fiona]-juice[grape])=3;

%: Jade is somewhere between Gus and Ivo, in that order.
constraint name[Gus]<name[Jade] /\ name[Jade]<name[Ivo];

solve satisfy;

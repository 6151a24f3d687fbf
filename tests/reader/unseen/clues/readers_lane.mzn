% Five houses in a row, numbered from the left; each array gives the house of a value. Model-written.
include "alldifferent.mzn";
set of int: House = 1..5;
enum Person = {Gideon, Lotte, Samir, Rosalind, Teo};
enum Genre = {poetry, horror, biography, westerns, romance};
enum Door = {black, lilac, green, scarlet, blue};
enum Tea = {chamomile, oolong, mint, rooibos, chai};
array[Person] of var House: person;
array[Genre] of var House: genre;
array[Door] of var House: door;
array[Tea] of var House: tea;

constraint alldifferent(person);
constraint alldifferent(genre);
constraint alldifferent(door);
constraint alldifferent(tea);

%: The person who reads horror lives behind the lilac door.
constraint genre[horror] = door[lilac];
%: Samir lives in house number 4.
constraint person[Samir] = 4;
%: The oolong drinker lives immediately to the right of the poetry reader.
constraint tea[oolong] = genre[poetry] + 1;
%: The house with the black door is somewhere to the left of Lotte's house.
constraint door[black] < person[Lotte];
%: Gideon lives beside the one who drinks rooibos.
constraint abs(person[Gideon] - tea[rooibos]) = 1;
%: The person who likes westerns is not the person who drinks mint tea.
constraint genre[westerns] != tea[mint];
%: One house stands between the green door and the scarlet door.
constraint abs(door[green] - door[scarlet]) = 2;
%: Rosalind reads either biography or romance.
constraint person[Rosalind] = genre[biography] \/ person[Rosalind] = genre[romance];
%or
constraint person[Rosalind] = genre[biography] xor person[Rosalind] = genre[romance];
%: The chai drinker does not live at either end of the lane.
constraint tea[chai] != 1 /\ tea[chai] != 5;
%: Teo lives further right than both the chamomile drinker and the owner of the blue door.
constraint person[Teo] > tea[chamomile] /\ person[Teo] > door[blue];

solve satisfy;

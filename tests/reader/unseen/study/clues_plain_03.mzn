% Five houses with names, lunches and sports. Model-written.
include "alldifferent.mzn";
set of int: House = 1..5;
enum Name = {Jonas, Keiko, Liam, Mara, Nadia};
array[House] of var Name: name;
enum Lunch = {soup, pizza, curry, salad, tacos};
array[House] of var Lunch: lunch;
enum Sport = {tennis, swimming, cycling, golf, soccer};
array[House] of var Sport: sport;
constraint alldifferent(name);
constraint alldifferent(lunch);
constraint alldifferent(sport);

%: The person who has soup for lunch is Keiko.
constraint exists(i,j in House)(lunch[i]=soup /\ name[j]=Keiko /\ (i=j));

%: The swimmer is in the fifth house.
constraint sport[5]=swimming;

%: Liam is somewhere to the left of the person who loves tacos.
constraint exists(i,j in House)(name[i]=Liam /\ lunch[j]=tacos /\ (i<j));

%: There are two houses between the golfer and the pizza lover.
constraint exists(i,j in House)(sport[i]=golf /\ lunch[j]=pizza /\ (abs(i-j)=3));

%: The person who eats salad is not in the fourth house.
constraint lunch[4]!=salad;

%: The cyclist is directly left of Nadia.
constraint exists(i,j in House)(sport[i]=cycling /\ name[j]=Nadia /\ (i+1=j));

%: Mara and the person who plays soccer are next to each other.
constraint exists(i,j in House)(name[i]=Mara /\ sport[j]=soccer /\ (abs(i-j)=1));

%: The person who enjoys curry is somewhere to the right of the tennis player.
constraint exists(i,j in House)(lunch[i]=curry /\ sport[j]=tennis /\ (i>j));

%: Jonas is in the first house.
constraint name[1]=Jonas;

%: There is one house between Keiko and Mara.
constraint exists(i,j in House)(name[i]=Keiko /\ name[j]=Mara /\ (abs(i-j)=2));

%: The person whose sport is golf is the person who eats tacos.
constraint exists(i,j in House)(sport[i]=golf /\ lunch[j]=tacos /\ (i=j));

solve satisfy;

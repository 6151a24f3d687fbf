% Four houses with names, hair colours, music and children. Model-written.
include "alldifferent.mzn";
set of int: House = 1..4;
enum Name = {Ugo, Vera, Walt, Yara};
array[House] of var Name: name;
enum Hair = {black, blond, grey, auburn};
array[House] of var Hair: hair;
enum Music = {jazz, rock, opera, folk};
array[House] of var Music: music;
enum Child = {Milo, Nina, Otto, Pia};
array[House] of var Child: child;
constraint alldifferent(name);
constraint alldifferent(hair);
constraint alldifferent(music);
constraint alldifferent(child);

%: The person who has grey hair is in the first house.
constraint hair[1]=grey;

%: The parent of Nina is directly left of the person who listens to jazz.
constraint exists(i,j in House)(child[i]=Nina /\ music[j]=jazz /\ (i+1=j));

%: Walt is the person whose child is named Otto.
constraint exists(i,j in House)(name[i]=Walt /\ child[j]=Otto /\ (i=j));

%: The opera lover is somewhere to the right of the person with auburn hair.
constraint exists(i,j in House)(music[i]=opera /\ hair[j]=auburn /\ (i>j));

%: There are two houses between Yara and the person who likes folk music.
constraint exists(i,j in House)(name[i]=Yara /\ music[j]=folk /\ (abs(i-j)=3));

%: The person whose child is Pia is not in the second house.
constraint child[2]!=Pia;

%: The black-haired person and Ugo are next to each other.
constraint exists(i,j in House)(hair[i]=black /\ name[j]=Ugo /\ (abs(i-j)=1));

%: Vera is somewhere to the left of Milo's parent.
constraint exists(i,j in House)(name[i]=Vera /\ child[j]=Milo /\ (i<j));

%: The rock fan is the person who has blond hair.
constraint exists(i,j in House)(music[i]=rock /\ hair[j]=blond /\ (i=j));

%: There is one house between the person who listens to opera and Vera.
constraint exists(i,j in House)(music[i]=opera /\ name[j]=Vera /\ (abs(i-j)=2));

%: Ugo is not in the fourth house.
constraint name[4]!=Ugo;

solve satisfy;

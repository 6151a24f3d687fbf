% Five houses with names, animals and ways to work. Model-written.
include "alldifferent.mzn";
set of int: House = 1..5;
enum Name = {Lena, Marco, Noor, Oscar, Priya};
array[House] of var Name: name;
enum Animal = {horse, goat, fish, hamster, bird};
array[House] of var Animal: animal;
enum Transport = {bus, train, bicycle, scooter, ferry};
array[House] of var Transport: transport;
constraint alldifferent(name);
constraint alldifferent(animal);
constraint alldifferent(transport);

%: The person who keeps horses is directly left of the person who takes the train.
constraint exists(i,j in House)(animal[i]=horse /\ transport[j]=train /\ (i+1=j));

%: Noor is in the second house.
constraint name[2]=Noor;

%: The person who rides a bicycle is somewhere to the right of the bird keeper.
constraint exists(i,j in House)(transport[i]=bicycle /\ animal[j]=bird /\ (i>j));

%: Oscar does not travel by bus.
constraint exists(i,j in House)(name[i]=Oscar /\ transport[j]=bus /\ (i!=j));

%: There is one house between the person with an aquarium of fish and Priya.
constraint exists(i,j in House)(animal[i]=fish /\ name[j]=Priya /\ (abs(i-j)=2));

%: The goat owner is the person who commutes by ferry.
constraint exists(i,j in House)(animal[i]=goat /\ transport[j]=ferry /\ (i=j));

%: The scooter rider is not in the last house.
constraint transport[5]!=scooter;

%: Lena and the person with a pet hamster are next to each other.
constraint exists(i,j in House)(name[i]=Lena /\ animal[j]=hamster /\ (abs(i-j)=1));

%: Marco is somewhere to the left of the person who owns a goat.
constraint exists(i,j in House)(name[i]=Marco /\ animal[j]=goat /\ (i<j));

%: There are three houses between the bus passenger and Lena.
constraint exists(i,j in House)(transport[i]=bus /\ name[j]=Lena /\ (abs(i-j)=4));

%: The person who keeps fish lives in an odd-numbered house.
constraint exists(i in House)(animal[i]=fish /\ (i mod 2=1));

solve satisfy;

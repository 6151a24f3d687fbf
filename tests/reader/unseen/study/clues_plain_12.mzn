% Six houses with names, professions and films. Model-written.
include "alldifferent.mzn";
set of int: House = 1..6;
enum Name = {Anton, Bea, Chen, Dalia, Ezra, Freya};
array[House] of var Name: name;
enum Profession = {teacher, doctor, artist, engineer, chef, farmer};
array[House] of var Profession: profession;
enum Film = {comedy, horror, western, musical, thriller, documentary};
array[House] of var Film: film;
constraint alldifferent(name);
constraint alldifferent(profession);
constraint alldifferent(film);

%: The person who is an engineer is somewhere to the right of the person who watches westerns.
constraint exists(i,j in House)(profession[i]=engineer /\ film[j]=western /\ (i>j));

%: Chen is the person who likes horror films.
constraint exists(i,j in House)(name[i]=Chen /\ film[j]=horror /\ (i=j));

%: The person who teaches is directly left of Freya.
constraint exists(i,j in House)(profession[i]=teacher /\ name[j]=Freya /\ (i+1=j));

%: There are four houses between the chef and the fan of musicals.
constraint exists(i,j in House)(profession[i]=chef /\ film[j]=musical /\ (abs(i-j)=5));

%: The person who enjoys documentaries is not in the fifth house.
constraint film[5]!=documentary;

%: The farmer is in the second house.
constraint profession[2]=farmer;

%: Dalia and the person who loves comedies are next to each other.
constraint exists(i,j in House)(name[i]=Dalia /\ film[j]=comedy /\ (abs(i-j)=1));

%: Anton is somewhere to the left of the person who is a doctor.
constraint exists(i,j in House)(name[i]=Anton /\ profession[j]=doctor /\ (i<j));

%: The artist is the person who prefers thrillers.
constraint exists(i,j in House)(profession[i]=artist /\ film[j]=thriller /\ (i=j));

%: There are two houses between Bea and Ezra.
constraint exists(i,j in House)(name[i]=Bea /\ name[j]=Ezra /\ (abs(i-j)=3));

%: The horror fan is immediately to the right of the farmer.
constraint exists(i,j in House)(film[i]=horror /\ profession[j]=farmer /\ (i=j+1));

solve satisfy;

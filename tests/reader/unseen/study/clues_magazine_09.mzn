% Five runners with their clubs, shirts and times in minutes. Model-written.
include "alldifferent.mzn";
enum Runner = {Rhea, Stefan, Tomas, Una, Vik};
enum Club = {Harriers, Striders, Pacers, Rovers, Comets};
array[Runner] of var Club: club;
enum Shirt = {orange, teal, yellow, maroon, navy};
array[Runner] of var Shirt: shirt;
array[Runner] of var {42,44,46,48,50}: minutes;
constraint alldifferent(club);
constraint alldifferent(shirt);
constraint alldifferent(minutes);

%: Una finished 4 minutes after the runner in teal.
constraint exists(i in Runner)(shirt[i]=teal /\ (minutes[Una]=minutes[i]+4));

%: The Striders' runner was faster than Stefan.
constraint exists(i in Runner)(club[i]=Striders /\ (minutes[i]<minutes[Stefan]));

%: The runner in maroon is either Vik or the member of the Comets.
constraint exists(i,j in Runner)(shirt[i]=maroon /\ club[j]=Comets /\ (i=Vik xor i=j));
%or
constraint exists(i,j in Runner)(shirt[i]=maroon /\ club[j]=Comets /\ (i=Vik \/ i=j));

%: Rhea wore neither orange nor navy.
constraint exists(i,j in Runner)(shirt[i]=orange /\ shirt[j]=navy /\ (Rhea!=i /\ Rhea!=j));

%: Of Tomas and Rhea, one runs for the Pacers and the other took 46 minutes.
constraint exists(i in Runner)(club[i]=Pacers /\ ((Tomas=i /\ minutes[Rhea]=46) \/ (Rhea=i /\ minutes[Tomas]=46)));

%: The person who clocked 50 minutes wore yellow.
constraint exists(i in Runner)(shirt[i]=yellow /\ (minutes[i]=50));

%: The Harriers' entrant took 2 minutes less than the Rovers' entrant.
constraint exists(i,j in Runner)(club[i]=Harriers /\ club[j]=Rovers /\ (minutes[i]=minutes[j]-2));

%: Vik doesn't belong to the Rovers.
constraint exists(i in Runner)(club[i]=Rovers /\ (Vik!=i));

%: The five runners were Stefan, Una, the one in navy, the one from the Comets and the one in teal.
constraint exists(i,j,k in Runner)(shirt[i]=navy /\ club[j]=Comets /\ shirt[k]=teal /\ (alldifferent([Stefan,Una,i,j,k])));

%: The runner in orange didn't finish in 42 minutes.
constraint exists(i in Runner)(shirt[i]=orange /\ (minutes[i]!=42));

%: Tomas needed more than 44 minutes.
constraint minutes[Tomas]>44;

solve satisfy;

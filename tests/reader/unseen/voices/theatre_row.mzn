% Eight friends in one row of theatre seats. Model-written.
include "alldifferent.mzn";
enum Friend={Cass,Dom,Effie,Finn,Greta,Hugo,Isla,Joel};
set of int: Seat=1..8;
set of Friend: Teen={Effie,Finn,Isla};
array[Seat] of var Friend: sitting;

%: Everyone gets exactly one seat.
constraint alldifferent(sitting);

%: Hugo needs an end seat for his bad knee.
constraint sitting[1]=Hugo \/ sitting[8]=Hugo;

%: Cass next to Dom please
constraint exists(s in 1..7)((sitting[s]=Cass /\ sitting[s+1]=Dom) \/ (sitting[s]=Dom /\ sitting[s+1]=Cass));

%: Do NOT sit Effie beside Finn, they'll talk all the way through.
constraint forall(s in 1..7)(not((sitting[s]=Effie /\ sitting[s+1]=Finn) \/ (sitting[s]=Finn /\ sitting[s+1]=Effie)));

%: Seat 4 is Greta's, she paid.
constraint sitting[4]=Greta;

%: No teens on either end.
constraint not(sitting[1] in Teen) /\ not(sitting[8] in Teen);

%: Joel has to be in a lower-numbered seat than Isla.
constraint forall(s,t in Seat)((sitting[s]=Joel /\ sitting[t]=Isla) -> s<t);

%~ Isla would like to be somewhere in the middle, seats 3 to 6.
constraint exists(s in 3..6)(sitting[s]=Isla);

%: At least two people between Dom and Joel, long story
constraint forall(s,t in Seat)((sitting[s]=Dom /\ sitting[t]=Joel) -> abs(s-t)>=3);

%: We can't have three teens in a row.
constraint forall(s in 1..6)(sum(t in s..s+2)(sitting[t] in Teen)<=2);

%: Seat 7 is behind a pillar so it can't be Cass or Greta.
constraint not(sitting[7] in {Cass,Greta});

%~ It'd be good if Finn was within two seats of Greta.
constraint forall(s,t in Seat)((sitting[s]=Finn /\ sitting[t]=Greta) -> abs(s-t)<=2);

%: If Hugo takes seat 1, Joel goes in 2.
constraint sitting[1]=Hugo -> sitting[2]=Joel;

%: Effie's ticket is only valid for even numbered seats
constraint forall(s in Seat where s mod 2=1)(sitting[s]!=Effie);

%~ Dom would rather not be in 8.
constraint sitting[8]!=Dom;

solve satisfy;

% Four appointments at a vet, with equal values for things that go together. Model-written.
include "alldifferent.mzn";
var 1..4: Foster;
var 1..4: Gill;
var 1..4: Hayes;
var 1..4: Ito;
var 1..4: ferret;
var 1..4: poodle;
var 1..4: iguana;
var 1..4: canary;
var 1..4: at_9am;
var 1..4: at_10am;
var 1..4: at_11am;
var 1..4: at_12pm;
constraint alldifferent([Foster, Gill, Hayes, Ito]);
constraint alldifferent([ferret, poodle, iguana, canary]);
constraint alldifferent([at_9am, at_10am, at_11am, at_12pm]);

%: The ferret was seen 1 hour before Gill's pet.
constraint (9*bool2int(ferret=at_9am)+10*bool2int(ferret=at_10am)+11*bool2int(ferret=at_11am)+12*bool2int(ferret=at_12pm))=(9*bool2int(Gill=at_9am)+10*bool2int(Gill=at_10am)+11*bool2int(Gill=at_11am)+12*bool2int(Gill=at_12pm))-1;

%: Hayes had the 10 am appointment.
constraint Hayes=at_10am;

%: The iguana belongs to either Foster or Ito.
constraint iguana=Foster \/ iguana=Ito;

%: Neither the poodle nor the canary was seen at noon.
constraint poodle!=at_12pm /\ canary!=at_12pm;

%: Of Ito and Gill, one came at 9 am and the other brought the canary.
constraint (Ito=at_9am /\ Gill=canary) \/ (Gill=at_9am /\ Ito=canary);

%: Foster's appointment was later than the poodle's.
constraint (9*bool2int(Foster=at_9am)+10*bool2int(Foster=at_10am)+11*bool2int(Foster=at_11am)+12*bool2int(Foster=at_12pm))>(9*bool2int(poodle=at_9am)+10*bool2int(poodle=at_10am)+11*bool2int(poodle=at_11am)+12*bool2int(poodle=at_12pm));

%: The four patients were the iguana, Hayes's pet, the 11 am patient and the ferret.
constraint alldifferent([iguana,Hayes,at_11am,ferret]);

%: Gill doesn't own the poodle.
constraint Gill!=poodle;

%: The 9 am slot wasn't Foster's.
constraint at_9am!=Foster;

%: The canary came in two hours after Ito's animal.
constraint (9*bool2int(canary=at_9am)+10*bool2int(canary=at_10am)+11*bool2int(canary=at_11am)+12*bool2int(canary=at_12pm))=(9*bool2int(Ito=at_9am)+10*bool2int(Ito=at_10am)+11*bool2int(Ito=at_11am)+12*bool2int(Ito=at_12pm))+2;

%: The 11 o'clock patient was either the ferret or the iguana.
constraint at_11am=ferret \/ at_11am=iguana;

solve satisfy;

% Five rescue dogs, with each dog's age in years, breed and adopting family. Model-written.
include "alldifferent.mzn";
enum Dog = {Biscuit, Juno, Pickle, Rufus, Tansy};
enum Breed = {beagle, collie, whippet, boxer, poodle};
enum Family = {Nguyen, Oakes, Petrov, Quinlan, Rahman};
array[Dog] of var 2..6: age;
array[Dog] of var Breed: breed;
array[Dog] of var Family: family;

constraint alldifferent(age);
constraint alldifferent(breed);
constraint alldifferent(family);

%: Juno is 2 years older than the whippet.
constraint exists(d in Dog)(breed[d] = whippet /\ age[Juno] = age[d] + 2);
%: The dog adopted by the Oakes family is younger than the collie.
constraint exists(d, e in Dog)(family[d] = Oakes /\ breed[e] = collie /\ age[d] < age[e]);
%: Pickle is either the boxer or the 4-year-old.
constraint breed[Pickle] = boxer \/ age[Pickle] = 4;
%or
constraint breed[Pickle] = boxer xor age[Pickle] = 4;
%: Neither Rufus nor Tansy went home with the Petrov family.
constraint family[Rufus] != Petrov /\ family[Tansy] != Petrov;
%: Of Biscuit and the poodle, one is 6 years old and the other was adopted by the Rahman family.
constraint exists(d in Dog)(breed[d] = poodle /\ ((age[Biscuit] = 6 /\ family[d] = Rahman) \/ (age[d] = 6 /\ family[Biscuit] = Rahman)));
%or
constraint exists(d in Dog where d != Biscuit)(breed[d] = poodle /\ ((age[Biscuit] = 6 /\ family[d] = Rahman) \/ (age[d] = 6 /\ family[Biscuit] = Rahman)));
%: The beagle isn't 3 years old.
constraint forall(d in Dog)(breed[d] = beagle -> age[d] != 3);
%: The five dogs were Rufus, Juno, the boxer, the 2-year-old and the one the Nguyen family chose.
constraint exists(a, b, c in Dog where a != b /\ a != c /\ b != c /\ not (a in {Rufus,Juno}) /\ not (b in {Rufus,Juno}) /\ not (c in {Rufus,Juno}))(breed[a] = boxer /\ age[b] = 2 /\ family[c] = Nguyen);
%: The Quinlan family adopted the oldest dog.
constraint forall(d in Dog)(family[d] = Quinlan -> age[d] = 6);
%: Tansy is a year younger than Biscuit.
constraint age[Tansy] = age[Biscuit] - 1;
%: Rufus, who is not the collie, is at least 4.
constraint breed[Rufus] != collie /\ age[Rufus] >= 4;

solve satisfy;

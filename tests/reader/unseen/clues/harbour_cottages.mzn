% Five cottages in a row, numbered from the left; one array gives the cottage of every name. Model-written.
include "alldifferent.mzn";
enum Item = {Alasdair, Brenna, Idris, Morwenna, Pascal, baker, vet, tailor, judge, sailor, cat, goat, owl, spaniel, hamster};
set of Item: Owner = {Alasdair, Brenna, Idris, Morwenna, Pascal};
set of Item: Job = {baker, vet, tailor, judge, sailor};
set of Item: Pet = {cat, goat, owl, spaniel, hamster};
array[Item] of var 1..5: cottage;

constraint alldifferent([cottage[i] | i in Owner]);
constraint alldifferent([cottage[i] | i in Job]);
constraint alldifferent([cottage[i] | i in Pet]);

%: The judge owns the owl.
constraint cottage[judge] = cottage[owl];
%: Brenna lives in the leftmost cottage.
constraint cottage[Brenna] = 1;
%: The tailor lives right after the person who keeps a goat.
constraint cottage[tailor] = cottage[goat] + 1;
%: Idris is not the baker, and he doesn't own the cat.
constraint cottage[Idris] != cottage[baker] /\ cottage[Idris] != cottage[cat];
%: The spaniel's owner and the vet live side by side.
constraint abs(cottage[spaniel] - cottage[vet]) = 1;
%: At least two cottages stand between Pascal and the sailor.
constraint abs(cottage[Pascal] - cottage[sailor]) >= 3;
%: Morwenna lives in the second cottage from the right.
constraint cottage[Morwenna] = 4;
%: The hamster lives somewhere to the left of the baker, but not next door.
constraint cottage[hamster] + 1 < cottage[baker];
%: Alasdair's two neighbours are the vet and the cat owner.
constraint (cottage[vet] = cottage[Alasdair] - 1 /\ cottage[cat] = cottage[Alasdair] + 1) \/ (cottage[vet] = cottage[Alasdair] + 1 /\ cottage[cat] = cottage[Alasdair] - 1);
%: The person in the centre cottage is not the sailor.
constraint cottage[sailor] != 3;

solve satisfy;

% Five children with their ages, costumes and treats. Model-written.
include "alldifferent.mzn";
enum Child = {Ada, Ben, Cleo, Dev, Eve};
enum Costume = {pirate, witch, robot, ghost, dragon};
array[Child] of var Costume: costume;
enum Treat = {toffee, fudge, popcorn, licorice, marzipan};
array[Child] of var Treat: treat;
array[Child] of var 6..10: age;
constraint alldifferent(costume);
constraint alldifferent(treat);
constraint alldifferent(age);

%: The pirate is 2 years older than Cleo.
constraint exists(i in Child)(costume[i]=pirate /\ (age[i]=age[Cleo]+2));

%: Ben dressed as either the robot or the ghost.
constraint exists(i,j in Child)(costume[i]=robot /\ costume[j]=ghost /\ (Ben=i \/ Ben=j));

%: The child who chose fudge is younger than the witch.
constraint exists(i,j in Child)(treat[i]=fudge /\ costume[j]=witch /\ (age[i]<age[j]));

%: Neither Ada nor Dev picked licorice.
constraint exists(i in Child)(treat[i]=licorice /\ (Ada!=i /\ Dev!=i));

%: Of Eve and the dragon, one is 7 and the other chose popcorn.
constraint exists(i,j in Child)(costume[i]=dragon /\ treat[j]=popcorn /\ (Eve!=i /\ ((age[Eve]=7 /\ i=j) \/ (age[i]=7 /\ Eve=j))));

%: The 9-year-old didn't go as a ghost.
constraint exists(i in Child)(costume[i]=ghost /\ (age[i]!=9));

%: Dev is one year younger than the child with the toffee.
constraint exists(i in Child)(treat[i]=toffee /\ (age[Dev]=age[i]-1));

%: The robot asked for marzipan.
constraint exists(i,j in Child)(costume[i]=robot /\ treat[j]=marzipan /\ (i=j));

%: The oldest child is either Ada or Eve.
constraint age[Ada]=10 \/ age[Eve]=10;

%: Cleo, the witch and the child who had popcorn are three different children.
constraint exists(i,j in Child)(costume[i]=witch /\ treat[j]=popcorn /\ (alldifferent([Cleo,i,j])));

%: Ben is older than Ada but younger than the dragon.
constraint exists(i in Child)(costume[i]=dragon /\ (age[Ben]>age[Ada] /\ age[Ben]<age[i]));

solve satisfy;

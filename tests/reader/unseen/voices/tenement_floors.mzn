% A logic grid puzzle about tenants' floors and instruments. Model-written.
include "alldifferent.mzn";
enum Tenant={Klaus,Leila,Moss,Nadia,Otto};
enum Instrument={cello,drums,flute,harp,tuba};
set of int: Floor=1..5;
array[Tenant] of var Floor: lives_on;
array[Tenant] of var Instrument: plays;

%: Each tenant lives on a different floor.
constraint alldifferent(lives_on);

%: Every instrument is played by just one of them.
constraint alldifferent(plays);

%: Klaus lives on neither the top floor nor the bottom one.
constraint not(lives_on[Klaus] in {1,5});

%: Leila lives directly above Otto.
constraint lives_on[Leila]=lives_on[Otto]+1;

%: The person who plays the drums is on floor 1.
constraint forall(t in Tenant)(plays[t]=drums -> lives_on[t]=1);

%: Moss lives higher up than the harp player.
constraint forall(t in Tenant)(plays[t]=harp -> lives_on[Moss]>lives_on[t]);

%: Nadia does not play the tuba.
constraint plays[Nadia]!=tuba;

%: Moss and Klaus aren't on adjacent floors.
constraint abs(lives_on[Moss]-lives_on[Klaus])!=1;

%: Of Otto and Nadia, one plays the flute and the other the cello.
constraint (plays[Otto]=flute /\ plays[Nadia]=cello) \/ (plays[Otto]=cello /\ plays[Nadia]=flute);

%: The tuba is played two floors below the cello.
constraint forall(a,b in Tenant)((plays[a]=tuba /\ plays[b]=cello) -> lives_on[a]+2=lives_on[b]);

%: The third-floor tenant plays either the harp or the flute.
constraint forall(t in Tenant)(lives_on[t]=3 -> plays[t] in {harp,flute});

%: Leila's and Nadia's floor numbers add up to 7.
constraint lives_on[Leila]+lives_on[Nadia]=7;

%: Klaus plays the harp only if he lives on the fourth floor.
constraint plays[Klaus]=harp -> lives_on[Klaus]=4;

%: Otto lives below both Moss and Nadia.
constraint lives_on[Otto]<lives_on[Moss] /\ lives_on[Otto]<lives_on[Nadia];

%: Either Moss is on floor 5 or Leila plays the drums, but not both.
constraint (lives_on[Moss]=5) xor (plays[Leila]=drums);

solve satisfy;

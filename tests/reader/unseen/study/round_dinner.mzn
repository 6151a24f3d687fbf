% Eight diners at one round table, where seat 8 is next to seat 1. Model-written.
include "alldifferent.mzn";
enum Diner={Magnus,Nora,Oscar,Pia,Rafael,Sunita,Theo,Ulla};
set of int: Seat=1..8;
set of Diner: Man={Magnus,Oscar,Rafael,Theo};
set of Diner: Woman={Nora,Pia,Sunita,Ulla};
set of Diner: Quiet={Oscar,Sunita,Ulla};
array[Diner] of int: couple=[1,1,2,2,3,3,4,4];
array[Diner] of var Seat: seat;

%: One person per chair.
constraint alldifferent(seat);

%: Men and women alternate all the way round.
constraint forall(a,b in Diner where a<b /\ (a in Man <-> b in Man))(not(abs(seat[a]-seat[b]) in {1,7}));

%: Etiquette says you never sit beside your own spouse.
constraint forall(a,b in Diner where a<b /\ couple[a]=couple[b])(not(abs(seat[a]-seat[b]) in {1,7}));

%: Magnus is hosting and takes seat 1.
constraint seat[Magnus]=1;

%: Nora sits directly opposite Magnus.
constraint abs(seat[Nora]-seat[Magnus])=4;

%: Put Pia next to Theo, they've got work stuff to talk about.
constraint abs(seat[Pia]-seat[Theo]) in {1,7};

%~ Try not to have two quiet ones side by side.
constraint forall(a,b in Quiet where a<b)(not(abs(seat[a]-seat[b]) in {1,7}));

%: I want at least two people between Rafael and Oscar whichever way you go round (politics).
constraint abs(seat[Rafael]-seat[Oscar]) in 3..5;

%: Ulla needs seat 4 or 5, those are the ones the wheelchair can reach.
constraint seat[Ulla] in {4,5};

%: Sunita goes between Theo and Oscar.
constraint abs(seat[Sunita]-seat[Theo]) in {1,7} /\ abs(seat[Sunita]-seat[Oscar]) in {1,7};

%~ Theo would prefer not to have seat 7, it's in the draught.
constraint seat[Theo]!=7;

%: Couples shouldn't be straight across from each other either.
constraint forall(a,b in Diner where a<b /\ couple[a]=couple[b])(abs(seat[a]-seat[b])!=4);

%: every woman has at least one man next to her
constraint forall(w in Woman)(exists(m in Man)(abs(seat[w]-seat[m]) in {1,7}));

%~ It would help if Ulla was within two seats of Nora.
constraint abs(seat[Ulla]-seat[Nora])<=2 \/ abs(seat[Ulla]-seat[Nora])>=6;

%: The men take the odd numbered seats.
constraint forall(m in Man)(seat[m] mod 2=1);

%: Rafael has to have Pia or Nora as a neighbour, he doesn't know anybody else.
constraint exists(p in {Pia,Nora})(abs(seat[Rafael]-seat[p]) in {1,7});

solve satisfy;

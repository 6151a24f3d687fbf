% One vet on call each night for four weeks. Model-written.
enum Vet={Barnes,Chopra,Doyle,Eriksen,Fox};
enum Day = {'2027-02-01', '2027-02-02', '2027-02-03', '2027-02-04', '2027-02-05', '2027-02-06', '2027-02-07', '2027-02-08', '2027-02-09', '2027-02-10', '2027-02-11', '2027-02-12', '2027-02-13', '2027-02-14', '2027-02-15', '2027-02-16', '2027-02-17', '2027-02-18', '2027-02-19', '2027-02-20', '2027-02-21', '2027-02-22', '2027-02-23', '2027-02-24', '2027-02-25', '2027-02-26', '2027-02-27', '2027-02-28'};
set of Vet: Partner={Barnes,Chopra};
array[Day] of var Vet: oncall;

%: Leave at least two free nights between anyone's on-calls.
constraint forall(d,e in Day where e>d /\ e<=d+2)(oncall[d]!=oncall[e]);

%: The partners don't do Sundays.
constraint forall(d in Day where (d-1) mod 7=6)(not(oncall[d] in Partner));

%: Nobody is on more than twice in one week.
constraint forall(v in Vet,w in 0..3)(sum(d in Day where (d-1) div 7=w)(oncall[d]=v)<=2);

%: Fox is part time: 3 nights this month, tops.
constraint sum(d in Day)(oncall[d]=Fox)<=3;

%: Doyle is lambing at her dad's farm from Feb 18 to Feb 25 inclusive and cannot cover.
constraint forall(d in Day where d>='2027-02-18' /\ d<='2027-02-25')(oncall[d]!=Doyle);

%~ Weekend nights ought to be divided equally between us.
constraint forall(p,q in Vet)(sum(d in Day where (d-1) mod 7>=5)(oncall[d]=p)-sum(d in Day where (d-1) mod 7>=5)(oncall[d]=q)<=1);

%: Tuesdays are always Eriksen or Chopra
constraint forall(d in Day where (d-1) mod 7=1)(oncall[d] in {Eriksen,Chopra});

%: If you do the Friday you don't do the Sunday of that weekend.
constraint forall(d in Day where (d-1) mod 7=4)(forall(e in Day where e=d+2)(oncall[d]!=oncall[e]));

%: no vet gets two Saturdays running
constraint forall(d in Day where (d-1) mod 7=5)(forall(e in Day where e=d+7)(oncall[d]!=oncall[e]));

%: Between them the partners have to cover at least 10 nights.
constraint sum(d in Day)(oncall[d] in Partner)>=10;

%~ Barnes would like the first of the month if that's going spare.
constraint oncall['2027-02-01']=Barnes;

%: Eriksen should never be on the night right after Doyle.
constraint forall(d,e in Day where e=d+1)(oncall[d]=Doyle -> oncall[e]!=Eriksen);

%: Chopra can't be given more nights than Barnes.
constraint sum(d in Day)(oncall[d]=Chopra)<=sum(d in Day)(oncall[d]=Barnes);

%: Each vet except Fox does at least one night every week.
constraint forall(v in Vet where v!=Fox)(forall(w in 0..3)(exists(d in Day where (d-1) div 7=w)(oncall[d]=v)));

%~ Doyle is not keen on Mondays, avoid if you can
constraint forall(d in Day where (d-1) mod 7=0)(oncall[d]!=Doyle);

solve satisfy;

% Daily duties at a veterinary practice over two weeks. Model-written.
enum Vet={Orla,Piers,Ruth,Sanjay,Thea,Viktor};
set of int: Day=1..14;
enum Duty={surgery,consults,oncall};
set of Vet: Partner={Orla,Piers};
set of Vet: NewGrad={Thea,Viktor};
array[Vet] of int: max_oncall=[2,2,3,4,3,3];
array[Day,Duty] of var Vet: who;

%: The vet doing surgery can't also be on consults that day.
constraint forall(d in Day)(who[d,surgery]!=who[d,consults]);

%: You never operate the day after being on call.
constraint forall(d in 1..13)(who[d,oncall]!=who[d+1,surgery]);

%: Weekend on call is Friday, Saturday and Sunday, all done by one vet.
constraint forall(d in {5,12})(who[d,oncall]=who[d+1,oncall] /\ who[d,oncall]=who[d+2,oncall]);

%: Each vet has their own max oncall figure and we mustn't go over it.
constraint forall(v in Vet)(sum(d in Day)(who[d,oncall]=v)<=max_oncall[v]);

%: If a new grad is in surgery then a partner has to be on consults.
constraint forall(d in Day)(who[d,surgery] in NewGrad -> who[d,consults] in Partner);

%~ Surgery days should be split fairly, everyone wants them.
constraint forall(a,b in Vet)(sum(d in Day)(who[d,surgery]=a)-sum(d in Day)(who[d,surgery]=b)<=1);

%: Ruth does the orthopaedic list every Tuesday so surgery is hers then.
constraint forall(d in {2,9})(who[d,surgery]=Ruth);

%: Sanjay's away for the whole second week.
constraint forall(d in 8..14,j in Duty)(who[d,j]!=Sanjay);

%: Not more than 3 days of consults in succession for the same vet.
constraint forall(v in Vet,d in 1..11)(exists(e in d..d+3)(who[e,consults]!=v));

%~ The partners would sooner not be on call at weekends.
constraint forall(d in {6,7,13,14})(not(who[d,oncall] in Partner));

%: The two Saturdays' consults go to different vets.
constraint who[6,consults]!=who[13,consults];

%: New grads need at least one surgery day each week for their logbook.
constraint forall(v in NewGrad,w in 0..1)(exists(d in 7*w+1..7*w+7)(who[d,surgery]=v));

%: Whoever's on call on Sunday has no duties on the Monday.
constraint forall(j in Duty)(who[8,j]!=who[7,oncall]);

%: Viktor can't go on call before day 8, his licence hasn't come through.
constraint forall(d in 1..7)(who[d,oncall]!=Viktor);

%~ It works best when the on call vet is the one who did consults that day.
constraint forall(d in Day)(who[d,oncall]=who[d,consults]);

%: Between them Orla and Piers do at least 6 consult days.
constraint sum(d in Day)(who[d,consults] in {Orla,Piers})>=6;

solve satisfy;

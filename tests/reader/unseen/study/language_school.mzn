% When each language tutor teaches, and in which room. Model-written.
enum Tutor={Amelie,Bastian,Consuelo,Daisuke,Ewa};
enum Day={Mon,Tue,Wed,Thu,Fri};
set of int: Period=1..6;
enum Room={Front,Back,Attic,none};
array[Tutor] of int: lessons=[14,12,16,8,10];
set of Tutor: Freelance={Daisuke,Ewa};
array[Tutor,Day,Period] of var Room: room;

%: rooms can't be double booked
constraint forall(d in Day,p in Period,r in Room where r!=none)(sum(t in Tutor)(room[t,d,p]=r)<=1);

%: Each tutor teaches precisely their number of lessons over the week.
constraint forall(t in Tutor)(sum(d in Day,p in Period)(room[t,d,p]!=none)=lessons[t]);

%: A tutor with back-to-back lessons stays in the same room.
constraint forall(t in Tutor,d in Day,p in 1..5)((room[t,d,p]!=none /\ room[t,d,p+1]!=none) -> room[t,d,p]=room[t,d,p+1]);

%: Bastian has a bad knee and can't get up to the Attic.
constraint forall(d in Day,p in Period)(room[Bastian,d,p]!=Attic);

%: Tutors must have either period 3 or period 4 free for lunch.
constraint forall(t in Tutor,d in Day)(room[t,d,3]=none \/ room[t,d,4]=none);

%: Four lessons a day is the maximum for anybody.
constraint forall(t in Tutor,d in Day)(sum(p in Period)(room[t,d,p]!=none)<=4);

%~ Freelancers would like their lessons packed into no more than three days.
constraint forall(t in Freelance)(sum(d in Day)(exists(p in Period)(room[t,d,p]!=none))<=3);

%: The Attic is only used when Front and Back are both taken.
constraint forall(d in Day,p in Period)(exists(t in Tutor)(room[t,d,p]=Attic) -> forall(r in {Front,Back})(exists(t in Tutor)(room[t,d,p]=r)));

%: Wednesday period 6 is the team meeting, no teaching.
constraint forall(t in Tutor)(room[t,Wed,6]=none);

%: At any time at least one tutor must be free to cover.
constraint forall(d in Day,p in Period)(exists(t in Tutor)(room[t,d,p]=none));

%~ Consuelo likes to have all her lessons in Front.
constraint forall(d in Day,p in Period)(room[Consuelo,d,p] in {Front,none});

%: If tutor has the last period, he must not have the first period in next day.
constraint forall(t in Tutor,d,e in Day where e=d+1)(room[t,d,6]!=none -> room[t,e,1]=none);

%: Ewa can't get here before period 3.
constraint forall(d in Day,p in 1..2)(room[Ewa,d,p]=none);

%: The Back room is being painted on Monday and Tuesday.
constraint forall(t in Tutor,d in {Mon,Tue},p in Period)(room[t,d,p]!=Back);

%: A tutor may have one gap in a day at most.
constraint forall(t in Tutor,d in Day)(sum(q in 2..5)(room[t,d,q]=none /\ exists(p in 1..q-1)(room[t,d,p]!=none) /\ exists(p in q+1..6)(room[t,d,p]!=none))<=1);
%or
constraint forall(t in Tutor,d in Day)(sum(q in 2..5)(room[t,d,q]=none /\ room[t,d,q-1]!=none /\ exists(p in q+1..6)(room[t,d,p]!=none))<=1);

%~ Amelie is hoping for one completely free day.
constraint exists(d in Day)(forall(p in Period)(room[Amelie,d,p]=none));

solve satisfy;

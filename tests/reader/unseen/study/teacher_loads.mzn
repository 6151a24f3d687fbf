% Which teacher takes each class in each period. Model-written.
include "alldifferent.mzn";
enum Teacher={Novak,Osei,Petit,Rahman,Silva,Tanaka};
enum Class={Red,Green,Blue};
enum Day={Monday,Tuesday,Wednesday,Thursday,Friday};
set of int: Period=1..5;
array[Teacher] of int: max_load=[18,18,10,16,16,8];
set of Teacher: PartTime={Petit,Tanaka};
array[Class,Day,Period] of var Teacher: taught_by;

%: Obviously a teacher can't be in two classes at once.
constraint forall(d in Day,p in Period)(alldifferent(c in Class)(taught_by[c,d,p]));

%: Weekly periods of a teacher must not exceed his max load.
constraint forall(t in Teacher)(sum(c in Class,d in Day,p in Period)(taught_by[c,d,p]=t)<=max_load[t]);

%: Every teacher is entitled to at least one non-contact period per day.
constraint forall(t in Teacher,d in Day)(exists(p in Period)(forall(c in Class)(taught_by[c,d,p]!=t)));

%: Part-timers come in on three days at most.
constraint forall(t in PartTime)(sum(d in Day)(exists(c in Class,p in Period)(taught_by[c,d,p]=t))<=3);

%~ Teachers should have as few gaps between lessons as possible, ideally none.
constraint forall(t in Teacher,d in Day,q in 2..4)((exists(c in Class,p in 1..q-1)(taught_by[c,d,p]=t) /\ exists(c in Class,p in q+1..5)(taught_by[c,d,p]=t)) -> exists(c in Class)(taught_by[c,d,q]=t));

%: Mrs Osei is Green's form teacher and takes them first period each day.
constraint forall(d in Day)(taught_by[Green,d,1]=Osei);

%: no teacher should have 4 periods continuous
constraint forall(t in Teacher,d in Day,p in 1..2)(exists(q in p..p+3)(forall(c in Class)(taught_by[c,d,q]!=t)));

%: Mr Rahman is unavailable on Friday from period 4 onward.
constraint forall(c in Class,p in 4..5)(taught_by[c,Friday,p]!=Rahman);

%: Silva's son is in Blue so she must not teach that class.
constraint forall(d in Day,p in Period)(taught_by[Blue,d,p]!=Silva);

%: A teacher shouldn't have to travel in for just one lesson, it's either zero or 2+ in a day.
constraint forall(t in Teacher,d in Day)(sum(c in Class,p in Period)(taught_by[c,d,p]=t)!=1);

%: A class sees the same teacher at most two periods a day.
constraint forall(c in Class,d in Day,t in Teacher)(sum(p in Period)(taught_by[c,d,p]=t)<=2);

%~ Last periods should be evenly distributed between the teachers.
constraint forall(a,b in Teacher)(sum(c in Class,d in Day)(taught_by[c,d,5]=a)-sum(c in Class,d in Day)(taught_by[c,d,5]=b)<=1);

%: Novak and Osei need one common free period in the week for planning.
constraint exists(d in Day,p in Period)(forall(c in Class)(not(taught_by[c,d,p] in {Novak,Osei})));

%~ Petit would appreciate not having period 1.
constraint forall(c in Class,d in Day)(taught_by[c,d,1]!=Petit);

%: Tanaka has exactly 2 lessons a week with each class.
constraint forall(c in Class)(sum(d in Day,p in Period)(taught_by[c,d,p]=Tanaka)=2);

%: Nobody teaches both the first and the last period of the same day.
constraint forall(d in Day,a,b in Class)(taught_by[a,d,1]!=taught_by[b,d,5]);

solve satisfy;

% Hours worked each day by a hardware store's staff. Model-written.
enum Employee={Irene,Jamal,Kirsty,Luis,Marta,Noel};
enum Day={Mon,Tue,Wed,Thu,Fri,Sat,Sun};
array[Employee] of int: wage=[24,18,15,15,17,13];
array[Day] of int: needed=[24,22,22,24,30,38,18];
set of Employee: FullTime={Irene,Jamal,Marta};
set of Employee: Student={Kirsty,Noel};
array[Employee,Day] of var 0..10: hours;

%: If someone comes in at all it has to be for at least 4 hours.
constraint forall(e in Employee,d in Day)(hours[e,d]>0 -> hours[e,d]>=4);

%: The hours scheduled on a day have to add up to at least what's needed that day.
constraint forall(d in Day)(sum(e in Employee)(hours[e,d])>=needed[d]);

%: Full timers get 35-40 hrs/wk.
constraint forall(e in FullTime)(sum(d in Day)(hours[e,d]) in 35..40);

%: Students are capped at 20 hours for the week because of their visas.
constraint forall(e in Student)(sum(d in Day)(hours[e,d])<=20);

%: My weekly wage bill must stay under 3400.
constraint sum(e in Employee,d in Day)(wage[e]*hours[e,d])<3400;
%or
constraint sum(e in Employee,d in Day)(wage[e]*hours[e,d])<=3400;

%: No one works all seven days.
constraint forall(e in Employee)(exists(d in Day)(hours[e,d]=0));

%~ Anything over 8 hours in a day is overtime which I'd prefer not to pay.
constraint forall(e in Employee,d in Day)(hours[e,d]<=8);

%: We're only open 6 hours on Sunday so nobody can work longer than that.
constraint forall(e in Employee)(hours[e,Sun]<=6);

%: Luis is off Thursday
constraint hours[Luis,Thu]=0;

%: Can't do two 10 hour days back to back.
constraint forall(p in Employee,d,e in Day where e=d+1)(not(hours[p,d]=10 /\ hours[p,e]=10));

%: At least three people in the store each day.
constraint forall(d in Day)(sum(e in Employee)(hours[e,d]>0)>=3);

%~ Kirsty and Noel should ideally get the same number of hours or they complain.
constraint sum(d in Day)(hours[Kirsty,d])=sum(d in Day)(hours[Noel,d]);

%: On Irene's days off Jamal must do 8 hours or more.
constraint forall(d in Day)(hours[Irene,d]=0 -> hours[Jamal,d]>=8);

%: Saturday plus Sunday can't total more than 12 hours for any employee.
constraint forall(e in Employee)(hours[e,Sat]+hours[e,Sun]<=12);

%: on weekdays students can do 4 hours a day max
constraint forall(e in Student,d in Mon..Fri)(hours[e,d]<=4);

%~ Marta would like to fit her hours into four days or fewer.
constraint sum(d in Day)(hours[Marta,d]>0)<=4;

solve satisfy;

% A week of shifts in a coffee shop. Model-written.
enum Barista={Olly,Paige,Quinn,Rosa,Sami,Tess,Uri};
enum Day={Mon,Tue,Wed,Thu,Fri,Sat,Sun};
enum Shift={opening,mid,closing};
array[Shift] of int: hours=[5,4,6];
array[Barista] of int: max_hours=[40,32,16,40,20,12,24];
set of Barista: Keyholder={Olly,Paige,Rosa};
set of Barista: Minor={Quinn,Tess};
array[Barista,Day,Shift] of var bool: works;

%: Someone with keys has to be there for opening and for closing.
constraint forall(d in Day,s in {opening,closing})(exists(b in Keyholder)(works[b,d,s]));

%: NO clopens. If you close you don't open the next morning.
constraint forall(b in Barista,d,e in Day where e=d+1)(works[b,d,closing] -> not works[b,e,opening]);

%: minors cant close
constraint forall(b in Minor,d in Day)(not works[b,d,closing]);

%: People can pull a double but never all three shifts in a day.
constraint forall(b in Barista,d in Day)(sum(s in Shift)(works[b,d,s])<=2);

%: Nobody gets scheduled past their max hours.
constraint forall(b in Barista)(sum(d in Day,s in Shift)(hours[s]*works[b,d,s])<=max_hours[b]);

%: Saturday mid is our rush and takes at least 4 people.
constraint sum(b in Barista)(works[b,Sat,mid])>=4;

%: For safety reasons we never have fewer than two closers.
constraint forall(d in Day)(sum(b in Barista)(works[b,d,closing])>=2);

%~ I'd like everybody to get two days off together at some point in the week.
constraint forall(b in Barista)(exists(d,e in Day where e=d+1)(forall(s in Shift)(not works[b,d,s] /\ not works[b,e,s])));

%: Sami's availability is Tue, Thu and weekends only
constraint forall(d in {Mon,Wed,Fri},s in Shift)(not works[Sami,d,s]);

%: Paige and Uri just broke up so they can NOT be on a shift together lol
constraint forall(d in Day,s in Shift)(not(works[Paige,d,s] /\ works[Uri,d,s]));

%: If somebody has two shifts in one day they have to be adjacent, so no open + close with a hole in the middle.
constraint forall(b in Barista,d in Day)((works[b,d,opening] /\ works[b,d,closing]) -> works[b,d,mid]);

%: I promised Rosa at least 30 hours.
constraint sum(d in Day,s in Shift)(hours[s]*works[Rosa,d,s])>=30;

%~ Olly hates opening.
constraint forall(d in Day)(not works[Olly,d,opening]);

%: Each barista has to pick up at least one weekend shift.
constraint forall(b in Barista)(exists(d in {Sat,Sun},s in Shift)(works[b,d,s]));

%: Total labor for the week can't go above 190 hours, per the owner.
constraint sum(b in Barista,d in Day,s in Shift)(hours[s]*works[b,d,s])<=190;

%: A minor is never on shift without at least one adult.
constraint forall(d in Day,s in Shift)(exists(b in Minor)(works[b,d,s]) -> exists(b in Barista where not(b in Minor))(works[b,d,s]));

solve satisfy;

% The shift that each baker works on each day of one week. Model-written.
enum Baker = {Odile, Marek, Tunde, Greta, Yusuf};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {dawn, midday, closing, off};
array[Shift] of int: hours = [8, 6, 4, 0];
set of Baker: Apprentice = {Greta, Yusuf};
array[Baker, Day] of var Shift: roster;

%: Marek has Wednesday off.
constraint roster[Marek, Wed] = off;

%: Odile never does the closing shift.
constraint forall(d in Day)(roster[Odile, d] != closing);

%: We need at least two bakers on the dawn shift every day.
constraint forall(d in Day)(sum(b in Baker)(roster[b, d] = dawn) >= 2);

%: Exactly one person closes each day.
constraint forall(d in Day)(sum(b in Baker)(roster[b, d] = closing) = 1);

%: Everyone gets two days off.
constraint forall(b in Baker)(sum(d in Day)(roster[b, d] = off) = 2);
%or
constraint forall(b in Baker)(sum(d in Day)(roster[b, d] = off) >= 2);

%: No dawn shift the day after a closing shift.
constraint forall(b in Baker, d, e in Day where e = d + 1)(roster[b, d] = closing -> roster[b, e] != dawn);

%: Nobody works more than 36 hours in the week.
constraint forall(b in Baker)(sum(d in Day)(hours[roster[b, d]]) <= 36);

%: Tunde doesn't work weekends.
constraint forall(d in {Sat, Sun})(roster[Tunde, d] = off);

%: Greta and Yusuf can't be off on the same day.
constraint forall(d in Day)(not (roster[Greta, d] = off /\ roster[Yusuf, d] = off));

%: Apprentices may not do the dawn shift on Sunday.
constraint forall(b in Apprentice)(roster[b, Sun] != dawn);

%: Yusuf does at most three midday shifts.
constraint sum(d in Day)(roster[Yusuf, d] = midday) <= 3;

%: No baker should do three dawn shifts in a row.
constraint forall(b in Baker, d, e, f in Day where e = d + 1 /\ f = d + 2)(not (roster[b, d] = dawn /\ roster[b, e] = dawn /\ roster[b, f] = dawn));

%: Anyone who works Saturday gets Monday off.
constraint forall(b in Baker)(roster[b, Sat] != off -> roster[b, Mon] = off);

%: Whenever Greta is on dawn, Odile is on dawn too.
constraint forall(d in Day)(roster[Greta, d] = dawn -> roster[Odile, d] = dawn);

%: At least four bakers have to be working on Saturday.
constraint sum(b in Baker)(roster[b, Sat] != off) >= 4;

%: Marek needs at least 30 hours.
constraint sum(d in Day)(hours[roster[Marek, d]]) >= 30;

%: There is no closing shift on Sunday.
constraint forall(b in Baker)(roster[b, Sun] != closing);

%: On Friday Tunde is on either midday or closing.
constraint roster[Tunde, Fri] in {midday, closing};

%: Odile works the same shift on Monday and Tuesday.
constraint roster[Odile, Mon] = roster[Odile, Tue];
%or
constraint roster[Odile, Mon] = roster[Odile, Tue] /\ roster[Odile, Mon] != off;

%: Each baker takes at least one closing shift.
constraint forall(b in Baker)(exists(d in Day)(roster[b, d] = closing));

%: Marek does more dawn shifts than Tunde.
constraint sum(d in Day)(roster[Marek, d] = dawn) > sum(d in Day)(roster[Tunde, d] = dawn);

%: No more than two people are off on any day.
constraint forall(d in Day)(sum(b in Baker)(roster[b, d] = off) <= 2);

%: Greta can only work middays.
constraint forall(d in Day)(roster[Greta, d] in {midday, off});

%: Everybody has Saturday or Sunday off.
constraint forall(b in Baker)(roster[b, Sat] = off \/ roster[b, Sun] = off);

solve satisfy;

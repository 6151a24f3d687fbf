% Who guards each pool on each day.
include "alldifferent.mzn";
enum Guard = {Marek, Sunita, Tom, 'Zoë', Idris, 'Mary Beth'};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Pool = {indoor, outdoor, diving};
array[Day, Pool] of var Guard: cover;

%: A guard can't be at two pools on the same day.
%: one pool per guard per day, max
constraint forall(d in Day)(alldifferent(cover[d, ..])); % alldifferent

%: Tom isn't qualified for the diving pool.
%: Please keep Tom off diving.
constraint forall(d in Day)(cover[d, diving] != Tom); % slice

%: Zoe is at college on Thursdays so she can't work then.
%: zoe's not available thurs
constraint forall(p in Pool)(cover[Thu, p] != 'Zoë'); % names

%: Idris doesn't do weekends.
constraint forall(d in {Sat, Sun}, p in Pool)(cover[d, p] != Idris); % slice

%: Put Marek on the outdoor pool on Wednesday.
%: Wednesday's outdoor guard has to be Marek.
constraint cover[Wed, outdoor] = Marek; % value

%: Sunnita can't take the indoor pool on Tuesday.
constraint cover[Tue, indoor] != Sunita; % names

%: Nobody should be rostered more than four times in the week.
constraint forall(g in Guard)(count(d in Day, p in Pool)(cover[d, p] = g) <= 4); % count

%: Every guard should get the outdoor pool at least once.
constraint forall(g in Guard)(count(d in Day)(cover[d, outdoor] = g) >= 1); % count

%: Mary Beth does indoor exactly twice.
constraint count(d in Day)(cover[d, indoor] = 'Mary Beth') = 2; % count

%: No one should be on the outdoor pool two days running.
%: Whoever has outdoor one day can't have outdoor the day after.
constraint forall(d, e in Day where e = d + 1)(cover[d, outdoor] != cover[e, outdoor]); % sequence

%: I want the same person on diving on Saturday and Sunday.
constraint cover[Sat, diving] = cover[Sun, diving]; % compare

%: Monday indoor and Friday indoor need to be two different people.
constraint cover[Mon, indoor] != cover[Fri, indoor]; % compare

%: Friday's diving pool must go to Marek or Idris.
constraint cover[Fri, diving] in {Marek, Idris}; % set

%: Only Marek, Sunita and Idris are allowed to guard the diving pool.
constraint forall(d in Day)(cover[d, diving] in {Marek, Sunita, Idris}); % set

%: If Tom has the outdoor pool on Monday, Sunita can't have the outdoor pool on Tuesday.
constraint cover[Mon, outdoor] = Tom -> cover[Tue, outdoor] != Sunita; % conditional

%: Mary Beth can't work any day except Friday.
constraint forall(d in Day where d != Fri, p in Pool)(cover[d, p] != 'Mary Beth'); % slice

%: Sunita has to be working on Sunday.
constraint count(p in Pool)(cover[Sun, p] = Sunita) >= 1; % count

%: Tom is on outdoor four times, that's too many.
constraint count(d in Day)(cover[d, outdoor] = Tom) <= 3; % complaint

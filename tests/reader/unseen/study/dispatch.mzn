% Who staffs each desk of a control room on each day.
enum Operator = {Hana, Ivo, Jules, Kemi, Lars, Mira};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {morning, afternoon, overnight};
array[Day, Shift] of var Operator: desk;

%: One person can't do two shifts in one day.
%: Nobody should be doubled up on a day.
%: Ivo is down for two shifts on the same day, nobody should be.
constraint forall(d in Day)(alldifferent(desk[d, ..])); % alldifferent

%: Hana has her kids at the weekend so she can't work then.
%: Hana's weekends are off limits.
%: Hana only works during the week.
constraint forall(d in {Sat, Sun}, s in Shift)(desk[d, s] != Hana); % slice

%: Mornings don't work for Jules.
%: Jules isn't a morning person.
%: Please stop giving Jules mornings.
%: Why is Jules on a morning? He doesn't do those.
constraint forall(d in Day)(desk[d, morning] != Jules); % slice

%: Whoever does the overnight can't do the next morning.
%: The person on overnight shouldn't be back in the following morning.
%: An overnight followed by a morning is not on.
constraint forall(d, e in Day where e = d + 1)(desk[d, overnight] != desk[e, morning]); % sequence

%: Kemi is part-time: three shifts at the most.
%: Kemi can't take on more than three shifts.
constraint count(d in Day, s in Shift)(desk[d, s] = Kemi) <= 3; % count

%: Four shifts a week is the limit for anyone.
constraint forall(o in Operator)(count(d in Day, s in Shift)(desk[d, s] = o) <= 4); % count

%: Nobody gets left with fewer than 2 shifts.
%: Everyone should be on the rota at least twice.
constraint forall(o in Operator)(count(d in Day, s in Shift)(desk[d, s] = o) >= 2); % count

%: Share out the overnights, max two per person.
constraint forall(o in Operator)(count(d in Day)(desk[d, overnight] = o) <= 2); % count

%: Lars always opens on Monday morning.
constraint desk[Mon, morning] = Lars; % value

%: Friday afternoon is Mira's.
constraint desk[Fri, afternoon] = Mira; % value

%: Friday afternoon has to be covered by Mira or Lars.
constraint desk[Fri, afternoon] in {Mira, Lars}; % set

%: Saturday and Sunday overnight should be the same person.
constraint desk[Sat, overnight] = desk[Sun, overnight]; % compare

%: If you work Saturday you get Sunday off.
%: No one works both days of the weekend.
constraint forall(s in Shift, t in Shift)(desk[Sat, s] != desk[Sun, t]); % conditional

%: Ivo and Mira can't work on the same day.
constraint forall(d in Day)(not (exists(s in Shift)(desk[d, s] = Ivo) /\ exists(s in Shift)(desk[d, s] = Mira))); % either

%: Overnights need someone experienced: Hana, Lars or Mira.
constraint forall(d in Day)(desk[d, overnight] in {Hana, Lars, Mira}); % set

%: Ivo is away until Thursday.
constraint forall(d in Mon..Thu, s in Shift)(desk[d, s] != Ivo); % slice

%: Kemi is out Tuesday and Wednesday.
constraint forall(d in {Tue, Wed}, s in Shift)(desk[d, s] != Kemi); % slice

%: Don't give anyone two overnights on the trot.
constraint forall(d, e in Day where e = d + 1)(desk[d, overnight] != desk[e, overnight]); % sequence

%: Lars needs at least one afternoon.
constraint exists(d in Day)(desk[d, afternoon] = Lars); % count

%: Mira wants Wednesday free.
constraint forall(s in Shift)(desk[Wed, s] != Mira); % slice

% A cafe's week, as its owner would type it.
include "alldifferent.mzn";
enum Barista = {Aoife, Bruno, Carmen, Dmitri, Esi, 'Mary Jo'};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {breakfast, lunch, dinner};
array[Day, Shift] of var Barista: rota;

%: same person cant do two shifts in one day
constraint forall(d in Day)(alldifferent(rota[d, ..])); % alldifferent

%: Bruno has uni on tues and thurs
constraint forall(d in {Tue, Thu}, s in Shift)(rota[d, s] != Bruno); % slice

%: Carmen won't get up for breakfast shifts
constraint forall(d in Day)(rota[d, breakfast] != Carmen); % slice

%: I want Aoife doing Saturday dinner
constraint rota[Sat, dinner] = Aoife; % value

%: everyone should get at least 3 shifts
constraint forall(b in Barista)(count(d in Day, s in Shift)(rota[d, s] = b) >= 3); % count

%: don't give anybody more than 2 dinners
constraint forall(b in Barista)(count(d in Day)(rota[d, dinner] = b) <= 2); % count

%: If you did dinner you shouldn't have to do breakfast the next day
constraint forall(d, e in Day where e = d + 1)(rota[d, dinner] != rota[e, breakfast]); % sequence

%: Mary Jo is weekends only
constraint forall(d in Mon..Fri, s in Shift)(rota[d, s] != 'Mary Jo'); % slice

%: Dmitri can manage four shifts, tops
constraint count(d in Day, s in Shift)(rota[d, s] = Dmitri) <= 4; % count

%: Sunday lunch has to be Esi or Bruno
constraint rota[Sun, lunch] in {Esi, Bruno}; % set

%: whoever does Saturday breakfast does Sunday breakfast too
constraint rota[Sat, breakfast] = rota[Sun, breakfast]; % compare

%: Esi is under 18 so she can't do dinners
constraint forall(d in Day)(rota[d, dinner] != Esi); % slice

%: no-one works both Saturday and Sunday
constraint forall(b in Barista)(not (exists(s in Shift)(rota[Sat, s] = b) /\ exists(s in Shift)(rota[Sun, s] = b))); % either

%: Aoife needs Wednesday free
constraint forall(s in Shift)(rota[Wed, s] != Aoife); % slice

%: Carmen and Dmitri shouldn't be in on the same day
constraint forall(d in Day)(not (exists(s in Shift)(rota[d, s] = Carmen) /\ exists(s in Shift)(rota[d, s] = Dmitri))); % either

%: Bruno wants at least one lunch
constraint count(d in Day)(rota[d, lunch] = Bruno) >= 1; % count

%: Friday dinner and Saturday dinner need different people
constraint rota[Fri, dinner] != rota[Sat, dinner]; % compare

%: three breakfasts in a row is too much for anyone
constraint forall(b in Barista, d in Mon..Fri)(count(e in Day where e >= d /\ e <= d + 2)(rota[e, breakfast] = b) <= 2); % sequence

%: Anyone except Dmitri for Monday breakfast
constraint rota[Mon, breakfast] != Dmitri; % value

%: Take Carmen off Friday
constraint forall(s in Shift)(rota[Fri, s] != Carmen); % slice

%: Weekday lunches can't go to Aoife
constraint forall(d in Mon..Fri)(rota[d, lunch] != Aoife); % slice

%: Each barista gets two days off at least
constraint forall(b in Barista)(count(d in Day)(not exists(s in Shift)(rota[d, s] = b)) >= 2); % count

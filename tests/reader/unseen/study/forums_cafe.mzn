% Who takes each shift in a cafe for a week. Model-written.
enum Barista = {Gus, Hana, Ivo, Jade, Kofi, Lena};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Shift = {opening, midday, closing};
set of Barista: Keyholder = {Gus, Hana, Kofi};
set of Barista: Student = {Ivo, Jade};
array[Shift] of int: hours = [5, 4, 6];
array[Day, Shift] of var Barista: rota;

%: The same person can't be assigned twice on the same day.
constraint forall(d in Day, s, t in Shift where s < t)(rota[d,s] != rota[d,t]);

%: Whoever closes must not open the next morning.
constraint forall(d, e in Day where e = d + 1)(rota[d,closing] != rota[e,opening]);

%: Only keyholders can do opening or closing.
constraint forall(d in Day, s in {opening,closing})(rota[d,s] in Keyholder);

%: Students may not work more than 12 hours a week.
constraint forall(b in Student)(sum(d in Day, s in Shift)(hours[s] * (rota[d,s] = b)) <= 12);

%: everyone gets at least 2 shifts
constraint forall(b in Barista)(sum(d in Day, s in Shift)(rota[d,s] = b) >= 2);

%: Jade can only work weekends.
constraint forall(d in Mon..Fri, s in Shift)(rota[d,s] != Jade);

%: No barista closes more than 3 times in the week.
constraint forall(b in Barista)(sum(d in Day)(rota[d,closing] = b) <= 3);

%: Gus and Lena can't work on the same day.
constraint forall(d in Day)(not (exists(s in Shift)(rota[d,s] = Gus) /\ exists(s in Shift)(rota[d,s] = Lena)));

%~ Hana likes to have Sundays off.
constraint forall(s in Shift)(rota[Sun,s] != Hana);

%: An employee should not work more than 4 consecutive days.
constraint forall(b in Barista)(forall(i in Day where i + 4 <= card(Day))(exists(j in Day where j >= i /\ j <= i + 4)(not (exists(s in Shift)(rota[j,s] = b)))));

%: Kofi always opens on Monday and Thursday.
constraint rota[Mon,opening] = Kofi /\ rota[Thu,opening] = Kofi;

%~ Closing shifts should be split equally between the keyholders.
constraint forall(a, b in Keyholder)(sum(d in Day)(rota[d,closing] = a) - sum(d in Day)(rota[d,closing] = b) <= 1);

%: Ivo is not available for the midday shift on Tuesday and Friday.
constraint rota[Tue,midday] != Ivo /\ rota[Fri,midday] != Ivo;

%: max one student per day
constraint forall(d in Day)(sum(s in Shift)(rota[d,s] in Student) <= 1);
%or
constraint forall(d in Day)(sum(b in Student)(exists(s in Shift)(rota[d,s] = b)) <= 1);

%: Lena's contract is for minimum 15 hours.
constraint sum(d in Day, s in Shift)(hours[s] * (rota[d,s] = Lena)) >= 15;

solve satisfy;

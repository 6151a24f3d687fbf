% Which assistant opens a branch library on which day.
enum Assistant = {Imogen, Lucho, Nkechi, Rhys, Wanda};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
array[Assistant, Day] of var bool: working;

%: Rhys is working on Saturday.
constraint working[Rhys, Sat]; % boolean

%: Wanda can't come in on Tuesdays.
constraint not working[Wanda, Tue]; % boolean

%: There must be two or more assistants working each day.
constraint forall(d in Day)(count(a in Assistant)(working[a, d]) >= 2); % count

%: Nobody should be working more than 5 days.
constraint forall(a in Assistant)(count(d in Day)(working[a, d]) <= 5); % count

%: Lucho works exactly three days a week.
constraint count(d in Day)(working[Lucho, d]) = 3; % count

%: No more than three people working on Monday.
constraint count(a in Assistant)(working[a, Mon]) <= 3; % count

%: Nobody works Sundays.
constraint forall(a in Assistant)(not working[a, Sun]); % slice

%: Imogen works Monday to Friday.
constraint forall(d in Mon..Fri)(working[Imogen, d]); % slice

%: Nkechi can't work on weekdays.
constraint forall(d in Mon..Fri)(not working[Nkechi, d]); % slice

%: No assistant works more than four days in a row.
constraint forall(a in Assistant, d in Mon..Wed)(count(e in Day where e >= d /\ e <= d + 4)(working[a, e]) <= 4); % sequence

%: Wanda can't work two consecutive days.
constraint forall(d, e in Day where e = d + 1)(working[Wanda, d] -> not working[Wanda, e]); % sequence

%: Rhys and Lucho should never both be working on the same day.
constraint forall(d in Day)(not (working[Rhys, d] /\ working[Lucho, d])); % either

%: Imogen or Wanda must be working on Thursday.
constraint working[Imogen, Thu] \/ working[Wanda, Thu]; % either

%: Anyone who works Saturday doesn't work Monday.
constraint forall(a in Assistant)(working[a, Sat] -> not working[a, Mon]); % conditional

%: If Nkechi works on Friday, Rhys has to work on Friday as well.
constraint working[Nkechi, Fri] -> working[Rhys, Fri]; % conditional

%: Lucho works Wednesday but not Thursday.
constraint working[Lucho, Wed] /\ not working[Lucho, Thu]; % compound

%: That's fine I suppose.
constraint true; % none

% One class's lessons in a week.
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Period = 1..6;
enum Subject = {algebra, biology, drama, Spanish, sport, study};
array[Day, Period] of var Subject: lesson;

%: There has to be some algebra every day.
constraint forall(d in Day)(exists(p in Period)(lesson[d, p] = algebra)); % count

%: Sport is twice a week.
constraint count(d in Day, p in Period)(lesson[d, p] = sport) = 2; % count

%: Don't start the day with sport.
constraint forall(d in Day)(lesson[d, 1] != sport); % slice

%: The week should end with drama on Friday period 6.
constraint lesson[Fri, 6] = drama; % value

%: The Spanish teacher doesn't work Wednesdays.
constraint forall(p in Period)(lesson[Wed, p] != Spanish); % slice

%: No double biology.
constraint forall(d in Day, p in 1..5)(not (lesson[d, p] = biology /\ lesson[d, p + 1] = biology)); % sequence

%: Algebra should never come straight after sport.
constraint forall(d in Day, p in 1..5)(lesson[d, p] = sport -> lesson[d, p + 1] != algebra); % sequence

%: A subject can be taught no more than twice on any day.
constraint forall(d in Day, s in Subject)(count(p in Period)(lesson[d, p] = s) <= 2); % count

%: Drama has to be in period 5 or 6.
constraint forall(d in Day, p in 1..4)(lesson[d, p] != drama); % slice

%: The last period is always study.
constraint forall(d in Day)(lesson[d, 6] = study); % slice

%: Biology needs 4 periods a week.
constraint count(d in Day, p in Period)(lesson[d, p] = biology) = 4; % count

%: Sport and drama shouldn't fall on the same day.
constraint forall(d in Day)(not (exists(p in Period)(lesson[d, p] = sport) /\ exists(p in Period)(lesson[d, p] = drama))); % either

%: Keep algebra out of the last two periods.
constraint forall(d in Day, p in 5..6)(lesson[d, p] != algebra); % slice

%: Mondays begin with Spanish.
constraint lesson[Mon, 1] = Spanish; % value

%: The gym is only free on Tuesday and Thursday, so sport has to be on those days.
constraint forall(d in {Mon, Wed, Fri}, p in Period)(lesson[d, p] != sport); % slice

%: One Spanish lesson a day is the maximum.
constraint forall(d in Day)(count(p in Period)(lesson[d, p] = Spanish) <= 1); % count

%: Each subject must be taught at least three times during the week.
constraint forall(s in Subject)(count(d in Day, p in Period)(lesson[d, p] = s) >= 3); % count

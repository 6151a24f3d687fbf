% The weekday on which each restaurant is inspected. Model-written.
enum Restaurant = {Basil, Cinnamon, Ember, Lotus, Marlin, Olive, Saffron};
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday};
array[Restaurant] of var Day: inspection;

%: Lotus is inspected on Thursday.
constraint inspection[Lotus] = Thursday;

%: Basil is inspected earlier in the week than Marlin.
constraint inspection[Basil] < inspection[Marlin];

%: No more than two restaurants are inspected per day.
constraint forall(d in Day)(sum(r in Restaurant)(inspection[r] = d) <= 2);

%: Ember and Olive are inspected on the same day.
constraint inspection[Ember] = inspection[Olive];

%: Saffron's inspection is the day after Cinnamon's.
constraint inspection[Saffron] = inspection[Cinnamon] + 1;

%: Marlin can't be inspected on Monday or Friday.
constraint not (inspection[Marlin] in {Monday, Friday});

%: There is at least one inspection every day.
constraint forall(d in Day)(exists(r in Restaurant)(inspection[r] = d));

%: Olive must be inspected by Wednesday.
constraint inspection[Olive] <= Wednesday;

%: Exactly one restaurant is inspected on Tuesday.
constraint sum(r in Restaurant)(inspection[r] = Tuesday) = 1;

%: Basil and Lotus are inspected on consecutive days.
constraint abs(inspection[Basil] - inspection[Lotus]) = 1;

%: If Ember is inspected on Monday, Saffron is inspected on Friday.
constraint inspection[Ember] = Monday -> inspection[Saffron] = Friday;

%: Cinnamon is inspected after Tuesday.
constraint inspection[Cinnamon] > Tuesday;

%: Inspect Marlin and Saffron on different days.
constraint inspection[Marlin] != inspection[Saffron];

%: Lotus is inspected at least two days after Ember.
constraint inspection[Lotus] >= inspection[Ember] + 2;

%: There are no inspections on Wednesday.
constraint forall(r in Restaurant)(inspection[r] != Wednesday);

%: No other restaurant is inspected on the same day as Basil.
constraint forall(r in Restaurant where r != Basil)(inspection[r] != inspection[Basil]);

%: Olive is inspected no later than Cinnamon.
constraint inspection[Olive] <= inspection[Cinnamon];

%: Friday has fewer inspections than Monday.
constraint sum(r in Restaurant)(inspection[r] = Friday) < sum(r in Restaurant)(inspection[r] = Monday);

%: Saffron's day is Tuesday or Thursday.
constraint inspection[Saffron] in {Tuesday, Thursday};

%: The inspections of Ember and Marlin are exactly three days apart.
constraint abs(inspection[Ember] - inspection[Marlin]) = 3;

%: Cinnamon is inspected before both Lotus and Olive.
constraint inspection[Cinnamon] < inspection[Lotus] /\ inspection[Cinnamon] < inspection[Olive];

%: At least one of Basil and Ember is inspected on Friday.
constraint inspection[Basil] = Friday \/ inspection[Ember] = Friday;

%: Nothing is inspected later than Marlin.
constraint forall(r in Restaurant)(inspection[r] <= inspection[Marlin]);

%: Lotus isn't inspected the day before Saffron.
constraint inspection[Lotus] + 1 != inspection[Saffron];

solve satisfy;

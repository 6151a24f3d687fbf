% Trays of each plant that a garden nursery sows in each month.
enum Plant = {basil, lavender, marigold, 'sweet pea', tomato};
enum Month = {February, March, April, May, June};
array[Plant, Month] of var 0..25: trays;

%: The total for each month can't exceed 60 trays.
%: In any month, the trays must add up to 60 or less.
constraint forall(m in Month)(sum(trays[.., m]) <= 60); % sum

%: Each plant needs at least 20 trays in total.
constraint forall(p in Plant)(sum(trays[p, ..]) >= 20); % sum

%: Tomatoes should come to exactly 50 trays overall.
constraint sum(trays[tomato, ..]) = 50; % sum

%: April's total has to be between 30 and 45.
constraint sum(trays[.., April]) in 30..45; % sum

%: Everything added together must be at most 250.
constraint sum(array1d(trays)) <= 250; % sum

%: Basil in May and basil in June should add up to at least 18.
constraint trays[basil, May] + trays[basil, June] >= 18; % sum

%: Sow 12 trays of lavender in March.
constraint trays[lavender, March] = 12; % value

%: Basil is zero in Feb.
constraint trays[basil, February] = 0; % names

%: At least six trays of sweet peas in Apr.
constraint trays['sweet pea', April] >= 6; % names

%: Marigolds never go above 10 trays in a month.
constraint forall(m in Month)(trays[marigold, m] <= 10); % bound

%: In May every plant gets at least 2 trays.
constraint forall(p in Plant)(trays[p, May] >= 2); % bound

%: Fewer than five trays of tomatoes in June.
constraint trays[tomato, June] < 5; % bound

%: Every month there should be more tomato than basil.
constraint forall(m in Month)(trays[tomato, m] > trays[basil, m]); % compare

%: Lavender in April must be at least as high as lavender in March.
constraint trays[lavender, April] >= trays[lavender, March]; % compare

%: Marigold in May is 4 more than marigold in April.
constraint trays[marigold, May] = trays[marigold, April] + 4; % offset

%: Lavender is always an even number of trays.
constraint forall(m in Month)(trays[lavender, m] mod 2 = 0); % parity

%: Tomato in March must be a multiple of three.
constraint trays[tomato, March] mod 3 = 0; % multiple

%: Sweet pea is 0 from April to June.
constraint forall(m in April..June)(trays['sweet pea', m] = 0); % slice

%: It has been a very wet spring.
constraint true; % none

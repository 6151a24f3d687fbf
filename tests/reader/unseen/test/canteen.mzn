% The dish at each meal of a research station's week.
include "alldifferent.mzn";
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday};
enum Meal = {lunch, dinner};
enum Dish = {curry, pasta, soup, fish, 'stir fry', roast, 'crêpes'};
array[Day, Meal] of var Dish: menu;

%: Lunch and dinner should never be the same dish on the same day.
%: Don't serve the same thing twice in one day.
constraint forall(d in Day)(menu[d, lunch] != menu[d, dinner]); % compare

%: Sunday lunch is a roast, obviously.
constraint menu[Sunday, lunch] = roast; % value

%: I wouldn't trust fish for dinner on a Monday.
constraint menu[Monday, dinner] != fish; % value

%: Crepes for dinner on Tue.
constraint menu[Tuesday, dinner] = 'crêpes'; % names

%: Saturday's lunch = stir-fry
constraint menu[Saturday, lunch] = 'stir fry'; % names

%: Soup isn't enough for dinner, never serve it then.
%: No soup at dinner.
constraint forall(d in Day)(menu[d, dinner] != soup); % slice

%: No roasts from Monday to Friday.
constraint forall(d in Monday..Friday, m in Meal)(menu[d, m] != roast); % slice

%: We're out of pasta on Thursday.
constraint forall(m in Meal)(menu[Thursday, m] != pasta); % slice

%: Friday dinner should be fish or curry.
constraint menu[Friday, dinner] in {fish, curry}; % set

%: Lunch is always one of soup, pasta or stir fry.
constraint forall(d in Day)(menu[d, lunch] in {soup, pasta, 'stir fry'}); % set

%: Every dinner should be a different dish.
constraint alldifferent(menu[.., dinner]); % alldifferent

%: Serve fish at least twice a week.
constraint count(d in Day, m in Meal)(menu[d, m] = fish) >= 2; % count

%: Curry three times a week at the most.
constraint count(d in Day, m in Meal)(menu[d, m] = curry) <= 3; % count

%: Every dish has to appear at least once.
constraint forall(x in Dish)(count(d in Day, m in Meal)(menu[d, m] = x) >= 1); % count

%: We should have soup for lunch two or three times.
constraint count(d in Day)(menu[d, lunch] = soup) in 2..3; % count

%: Whatever we have for dinner shouldn't come back at lunch the next day.
constraint forall(d, e in Day where e = d + 1)(menu[d, dinner] != menu[e, lunch]); % sequence

%: A roast dinner is followed by soup for lunch the next day.
constraint forall(d, e in Day where e = d + 1)(menu[d, dinner] = roast -> menu[e, lunch] = soup); % sequence

%: Not pasta for lunch two days in a row, please.
constraint forall(d, e in Day where e = d + 1)(not (menu[d, lunch] = pasta /\ menu[e, lunch] = pasta)); % sequence

%: On days when lunch is soup, dinner can't be fish.
constraint forall(d in Day)(menu[d, lunch] = soup -> menu[d, dinner] != fish); % conditional

%: On Wednesday either lunch or dinner must be curry.
constraint menu[Wednesday, lunch] = curry \/ menu[Wednesday, dinner] = curry; % either

%: Pasta five times? That's too many.
constraint count(d in Day, m in Meal)(menu[d, m] = pasta) <= 4; % complaint

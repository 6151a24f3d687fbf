% A flat's renovation budget in hundreds of euros, and the optional extras.
var 0..80: kitchen;
var 0..80: plumbing;
var 0..80: flooring;
var 0..80: paint;
var 0..80: light_fittings;
var bool: skylight;
var bool: sauna;
var bool: balcony;
var bool: underfloor_heating;

%: Kitchen, plumbing and flooring can't come to more than 150 altogether.
%: kitchen plus plumbing plus flooring is 150 tops
constraint kitchen + plumbing + flooring <= 150; % sum

%: Spend at least 30 on paint and flooring combined.
constraint paint + flooring >= 30; % sum

%: Plumbing and paint should total exactly €45.
constraint plumbing + paint = 45; % sum

%: Paint and plumbing together must not exceed the kitchen.
constraint paint + plumbing <= kitchen; % sum

%: The sum of kitchen and flooring should be between 60 and 90.
constraint kitchen + flooring in 60..90; % sum

%: The kitchen is capped at €70.
%: We can't go above 70 for the kitchen.
constraint kitchen <= 70; % bound

%: Plumbing will be 15 at the very least.
constraint plumbing >= 15; % bound

%: Keep paint under twelve.
constraint paint < 12; % bound

%: Flooring has to be over 20.
constraint flooring > 20; % bound

%: No more than eight euros on light fittings.
constraint light_fittings <= 8; % names

%: Flooring should be somewhere from 25 to 40.
constraint flooring in 25..40; % set

%: Paint is 5, 10 or 15.
constraint paint in {5, 10, 15}; % set

%: We should spend more on the kitchen than on plumbing.
constraint kitchen > plumbing; % compare

%: Paint mustn't cost more than flooring.
constraint paint <= flooring; % compare

%: The kitchen gets at least three times as much as paint.
constraint kitchen >= 3 * paint; % multiple

%: Plumbing is half of the kitchen.
constraint 2 * plumbing = kitchen; % multiple

%: Flooring needs to be divisible by 4.
constraint flooring mod 4 = 0; % multiple

%: Flooring is double the paint.
constraint flooring = 2 * paint; % multiple

%: Plumbing comes in multiples of five.
constraint plumbing mod 5 = 0; % multiple

%: The kitchen should exceed flooring by at least 20.
constraint kitchen >= flooring + 20; % offset

%: Paint costs €6 less than plumbing.
constraint paint = plumbing - 6; % offset

%: Plumbing and flooring should be within 10 of each other.
constraint abs(plumbing - flooring) <= 10; % distance

%: Make the kitchen an even number.
constraint kitchen mod 2 = 0; % parity

%: We definitely want the skylight.
constraint skylight; % boolean

%: No sauna.
%: The sauna is out of the question.
constraint not sauna; % boolean

%: We can't afford both the sauna and the balcony.
constraint not (sauna /\ balcony); % boolean

%: We need a skylight or a balcony, or both.
constraint skylight \/ balcony; % boolean

%: A sauna requires underfloor heating.
%: We can only have the sauna if we have underfloor heating.
constraint sauna -> underfloor_heating; % boolean

%: If we go for underfloor heating, flooring is at least 50.
constraint underfloor_heating -> flooring >= 50; % boolean

%: Pick the skylight or the sauna, but not both.
constraint skylight xor sauna; % boolean

%: Neither the balcony nor the sauna.
constraint not balcony /\ not sauna; % boolean

%: When the kitchen is more than 60, paint can be 10 at most.
constraint kitchen > 60 -> paint <= 10; % conditional

%: Plumbing at least 20; paint no more than 15.
constraint plumbing >= 20 /\ paint <= 15; % compound

%: The kitchen is 75, that's too high.
constraint kitchen < 75; % complaint

%: My brother-in-law says he could do it cheaper.
constraint true; % none

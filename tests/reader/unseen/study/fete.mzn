% A village fete's budget in pounds, and its optional attractions.
var 0..60: marquee;
var 0..60: music;
var 0..60: prizes;
var 0..60: posters;
var 0..60: first_aid;
var bool: fireworks;
var bool: raffle;
var bool: pony_rides;
var bool: barbecue;

%: The marquee, music and prizes mustn't come to more than £100 between them.
%: We have at most 100 pounds for marquee, music and prizes combined.
constraint marquee + music + prizes <= 100; % sum

%: Posters and first aid together should get £25 or more.
constraint posters + first_aid >= 25; % sum

%: Music plus prizes has to be less than the marquee.
constraint music + prizes < marquee; % sum

%: Cap posters at £15.
%: Don't spend over fifteen pounds on posters.
constraint posters <= 15; % bound

%: First aid needs a minimum of £10.
constraint first_aid >= 10; % bound

%: Music should cost somewhere between £20 and £35.
constraint music in 20..35; % set

%: The marquee costs three times as much as the posters.
constraint marquee = 3 * posters; % multiple

%: Prizes can be at most half of music.
constraint 2 * prizes <= music; % multiple

%: Prizes must be a multiple of 5.
constraint prizes mod 5 = 0; % multiple

%: Spend at least £10 more on the marquee than on music.
constraint marquee >= music + 10; % offset

%: Prizes and posters should be within £5 of each other.
constraint abs(prizes - posters) <= 5; % distance

%: We're definitely having the raffle.
constraint raffle; % boolean

%: No pony rides this year.
constraint not pony_rides; % boolean

%: Fireworks and pony rides can't both happen.
constraint not (fireworks /\ pony_rides); % boolean

%: We need at least one of the barbecue and the fireworks.
constraint barbecue \/ fireworks; % boolean

%: No fireworks without a barbecue.
%: If there are fireworks there has to be a barbecue too.
constraint fireworks -> barbecue; % boolean

%: If we run the raffle, prizes must be at least £30.
constraint raffle -> prizes >= 30; % boolean

%: We can't have fireworks unless first aid gets more than £20.
constraint fireworks -> first_aid > 20; % boolean

%: It's either the raffle or the barbecue, but not both.
constraint raffle xor barbecue; % boolean

% How a fund is split, in thousands.
var 0..50: library;
var 0..50: playground;
var 0..50: 'road repairs';
var 0..50: festival;
var bool: sponsor;
var bool: fireworks;

%: Between them the library and the playground get 40.
constraint library + playground = 40; % sum

%: We can't spend more than 90 altogether.
constraint library + playground + 'road repairs' + festival <= 90; % sum

%: Road repairs must get at least double what the festival gets.
constraint 'road repairs' >= 2 * festival; % multiple

%: The playground needs somewhere between 10 and 20.
constraint playground in 10..20; % bound

%: No fireworks without a sponsor.
constraint fireworks -> sponsor; % conditional

%: If there are fireworks the festival needs 15 or more.
constraint fireworks -> festival >= 15; % conditional

%: The library shouldn't get less than the playground.
constraint library >= playground; % compare

%: The festival and the library should be within 5 of each other.
constraint abs(festival - library) <= 5; % distance

%: Give road repairs 8 more than the library.
constraint 'road repairs' = library + 8; % offset

%: The library's grant has to be a round multiple of ten.
constraint library mod 10 = 0; % parity

%: Nothing for the festival.
constraint festival = 0; % value

%: The festival is capped at 12 unless we find a sponsor.
constraint not sponsor -> festival <= 12; % conditional

%: Library plus festival must come in under road repairs.
constraint library + festival < 'road repairs'; % sum

%: Every project gets at least 5.
constraint library >= 5 /\ playground >= 5 /\ 'road repairs' >= 5 /\ festival >= 5; % bound

%: The playground must get something.
constraint playground > 0; % bound

%: The library and the festival get equal amounts.
constraint library = festival; % compare

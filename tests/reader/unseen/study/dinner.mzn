% The seat of each guest along one side of a long table.
include "alldifferent.mzn";
enum Guest = {Gran, 'Uncle Pete', Maya, Otis, Roz, Sanjay, Thea};
set of int: Seat = 1..7;
array[Guest] of var Seat: place;

%: One person per seat.
%: Two people can't have the same seat, obviously.
constraint alldifferent(place); % alldifferent

%: Maya would like to sit beside Otis.
%: Seat Maya and Otis side by side.
constraint abs(place[Maya] - place[Otis]) = 1; % distance

%: For heaven's sake don't sit Roz next to Uncle Pete.
constraint abs(place[Roz] - place['Uncle Pete']) != 1; % distance

%: Keep Sanjay and Thea four or more seats away from each other.
constraint abs(place[Sanjay] - place[Thea]) >= 4; % distance

%: Gran should be next to Maya or Thea.
constraint abs(place[Gran] - place[Maya]) = 1 \/ abs(place[Gran] - place[Thea]) = 1; % distance

%: Otis can't sit next to Roz or Gran.
constraint abs(place[Otis] - place[Roz]) != 1 /\ abs(place[Otis] - place[Gran]) != 1; % distance

%: Uncle Pete needs to be at one of the ends.
constraint place['Uncle Pete'] in {1, 7}; % set

%: Thea doesn't want to be on the end.
constraint not (place[Thea] in {1, 7}); % set

%: Gran goes in the middle.
constraint place[Gran] = 4; % names

%: Sanjay sits immediately to Roz's left.
constraint place[Sanjay] = place[Roz] - 1; % offset

%: Gran sits somewhere between Maya and Roz.
constraint (place[Maya] < place[Gran] /\ place[Gran] < place[Roz]) \/ (place[Roz] < place[Gran] /\ place[Gran] < place[Maya]); % compare

%: Thea has a higher seat number than Otis.
constraint place[Thea] > place[Otis]; % compare

%: Otis is in seat 1 again and he hates it there.
constraint place[Otis] != 1; % complaint

%: We should order more wine.
constraint true; % none

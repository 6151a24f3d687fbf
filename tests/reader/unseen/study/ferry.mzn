% The departure hour of each sailing, and the berth that it leaves from.
include "alldifferent.mzn";
enum Route = {Arran, Bute, Islay, Mull, Skye};
array[Route] of var 6..20: departure;
array[Route] of var 1..3: berth;

%: The Skye departure has to be before 12.
%: Skye's departure must be earlier than hour 12.
constraint departure[Skye] < 12; % bound

%: No departure for Mull before 9.
constraint departure[Mull] >= 9; % bound

%: The departure for Bute should be two hours or more after the departure for Arran.
constraint departure[Bute] >= departure[Arran] + 2; % offset

%: Islay's departure is 3 hours ahead of Mull's.
constraint departure[Islay] = departure[Mull] - 3; % offset

%: Leave more than four hours between the Arran and Skye departures, whichever goes first.
constraint abs(departure[Arran] - departure[Skye]) > 4; % distance

%: Every route needs its own departure time.
constraint alldifferent(departure); % alldifferent

%: The Islay boat only fits berth 3.
constraint berth[Islay] = 3; % value

%: Arran and Bute can't share a berth.
constraint berth[Arran] != berth[Bute]; % compare

%: Berth 1 can handle two routes at the most.
constraint count(r in Route)(berth[r] = 1) <= 2; % count

%: Skye uses berth 1 if Mull uses berth 2.
%: Should Mull get berth 2, give Skye berth 1.
constraint berth[Mull] = 2 -> berth[Skye] = 1; % conditional

%: Bute is at berth 1 if and only if Skye is at berth 2.
constraint berth[Bute] = 1 <-> berth[Skye] = 2; % conditional

%: All departures are on even hours.
constraint forall(r in Route)(departure[r] mod 2 = 0); % parity

%: There are no departures at 13.
constraint forall(r in Route)(departure[r] != 13); % slice

%: Arran's departure comes before all the others.
constraint forall(r in Route where r != Arran)(departure[Arran] < departure[r]); % compare

%: Arran goes from berth 1; its departure is 8 at the latest.
constraint berth[Arran] = 1 /\ departure[Arran] <= 8; % compound

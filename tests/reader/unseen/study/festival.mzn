% Start times of a festival's acts, and their stages.
enum Act = {jugglers, choir, 'brass band', poets, magician, DJ};
enum Stage = {Meadow, Barn, Tent};
array[Act] of var 10..22: start;
array[Act] of var Stage: stage;

%: The DJ shouldn't go on before 8pm.
constraint start[DJ] >= 20; % bound

%: The choir has to be done by the time the brass band starts.
constraint start[choir] < start['brass band']; % compare

%: Leave at least two hours between the poets and the magician.
constraint abs(start[poets] - start[magician]) >= 2; % distance

%: The jugglers need the Meadow.
constraint stage[jugglers] = Meadow; % value

%: The Barn is too small for the brass band.
constraint stage['brass band'] != Barn; % value

%: The magician starts three hours after the jugglers do.
constraint start[magician] = start[jugglers] + 3; % offset

%: Poets some time between noon and 3pm please.
constraint start[poets] in 12..15; % bound

%: The choir and the DJ must not be on at the same time.
constraint start[choir] != start[DJ]; % compare

%: Two acts can't have the same stage at the same time.
constraint forall(a, b in Act where a < b)(start[a] != start[b] \/ stage[a] != stage[b]); % either

%: At most two acts in the Tent.
constraint count(a in Act)(stage[a] = Tent) <= 2; % count

%: Nothing starts at 13.
constraint forall(a in Act)(start[a] != 13); % slice

%: If the poets are in the Barn, they have to start before 5pm.
constraint stage[poets] = Barn -> start[poets] < 17; % conditional

%: The DJ closes the festival, after everybody else.
constraint forall(a in Act where a != DJ)(start[DJ] > start[a]); % compare

%: The magician and the poets can share a stage, but the choir needs a different one from the DJ.
constraint stage[choir] != stage[DJ]; % compare

%: The brass band must start within an hour of the choir.
constraint abs(start['brass band'] - start[choir]) <= 1; % distance

%: The jugglers can only start at 11, 14 or 16.
constraint start[jugglers] in {11, 14, 16}; % set

%: 11 at the earliest for the choir.
constraint start[choir] >= 11; % bound

%: Anything in the Meadow has to start by 18.
constraint forall(a in Act)(stage[a] = Meadow -> start[a] <= 18); % conditional

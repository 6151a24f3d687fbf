% The hour at which each job of a house move starts.
enum Job = {packing, loading, driving, unloading, cleaning, inspection};
array[Job] of var 7..19: start;

%: Packing has to be done before loading can begin.
constraint start[packing] < start[loading]; % compare

%: You can't start unloading until at least 3 hours after driving starts.
constraint start[unloading] >= start[driving] + 3; % offset

%: Cleaning has to wait for loading.
constraint start[cleaning] > start[loading]; % compare

%: Inspection comes last, after everything else.
constraint forall(j in Job where j != inspection)(start[j] < start[inspection]); % compare

%: Nothing starts before 8am.
constraint forall(j in Job)(start[j] >= 8); % bound

%: Everything has to be under way by 5pm.
constraint forall(j in Job)(start[j] <= 17); % bound

%: Keep noon free for lunch.
constraint forall(j in Job)(start[j] != 12); % slice

%: Loading starts within 2 hours of packing.
constraint abs(start[loading] - start[packing]) <= 2; % distance

%: Driving should start an hour after loading.
constraint start[driving] = start[loading] + 1; % offset

%: Cleaning and unloading can't clash.
constraint start[cleaning] != start[unloading]; % compare

%: The inspection is booked for 4 o'clock in the afternoon.
constraint start[inspection] = 16; % value

%: Allow a minimum of two hours from packing to loading.
constraint start[loading] >= start[packing] + 2; % offset

%: The deadline for driving is 2pm.
constraint start[driving] <= 14; % bound

%: Cleaning happens in parallel with driving.
constraint start[cleaning] = start[driving]; % compare

%: Packing, loading, driving and unloading go in that order.
constraint start[packing] < start[loading] /\ start[loading] < start[driving] /\ start[driving] < start[unloading]; % compare

%: Loading depends on packing being finished first.
constraint start[packing] < start[loading]; % compare

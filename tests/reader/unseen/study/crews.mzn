% Which boat each rower is in.
enum Rower = {Nadia, Osei, Petra, Quinn, Rafe, Sunil, Tove, Uri};
enum Boat = {Heron, Otter, Pike};
array[Rower] of var Boat: boat;

%: Nadia is assigned to the same boat as either Osei or Petra.
constraint boat[Nadia] = boat[Osei] \/ boat[Nadia] = boat[Petra]; % either

%: Quinn cannot be in any boat that Rafe is in.
constraint boat[Quinn] != boat[Rafe]; % compare

%: If Sunil is in Heron, then Tove and Uri are both in Pike.
constraint boat[Sunil] = Heron -> boat[Tove] = Pike /\ boat[Uri] = Pike; % conditional

%: Each boat has at least two but no more than three rowers.
constraint forall(b in Boat)(count(r in Rower)(boat[r] = b) in 2..3); % count

%: More rowers are assigned to Otter than to Pike.
constraint count(r in Rower)(boat[r] = Otter) > count(r in Rower)(boat[r] = Pike); % count

%: Osei and Uri come as a pair.
constraint boat[Osei] = boat[Uri]; % compare

%: Split up Petra and Tove.
constraint boat[Petra] != boat[Tove]; % compare

%: No boat can be left empty.
constraint forall(b in Boat)(exists(r in Rower)(boat[r] = b)); % count

%: Heron takes two people, tops.
constraint count(r in Rower)(boat[r] = Heron) <= 2; % count

%: Rafe won't row with Nadia or Sunil.
constraint boat[Rafe] != boat[Nadia] /\ boat[Rafe] != boat[Sunil]; % compare

%: Otter must include Quinn.
constraint boat[Quinn] = Otter; % value

%: Pike includes neither Tove nor Osei.
constraint boat[Tove] != Pike /\ boat[Osei] != Pike; % value

%: No two of Nadia, Petra and Uri can share a boat.
constraint boat[Nadia] != boat[Petra] /\ boat[Nadia] != boat[Uri] /\ boat[Petra] != boat[Uri]; % alldifferent

%: Sunil is in Otter if Rafe is.
constraint boat[Rafe] = Otter -> boat[Sunil] = Otter; % conditional

%: Exactly one of Quinn and Tove is in Heron.
constraint boat[Quinn] = Heron xor boat[Tove] = Heron; % either

%: Put Uri in whichever boat Nadia isn't in.
constraint boat[Uri] != boat[Nadia]; % compare

%: Petra gets seasick in the Pike.
constraint boat[Petra] != Pike; % value

%: The boat with Osei in it must also have Rafe.
constraint boat[Osei] = boat[Rafe]; % compare

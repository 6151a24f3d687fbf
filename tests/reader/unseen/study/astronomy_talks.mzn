% The time slot and the room of each talk at an astronomy meeting. Model-written.
enum Talk = {Comets, Eclipses, Galaxies, Meteors, Nebulae, Pulsars, Quasars};
enum Room = {Dome, Library, Annex};
array[Talk] of var 1..5: slot;
array[Talk] of var Room: room;

%: Galaxies is in the Dome.
constraint room[Galaxies] = Dome;

%: Comets takes the first slot.
constraint slot[Comets] = 1;

%: Two talks can't be in the same room at the same time.
constraint forall(a, b in Talk where a < b)(slot[a] != slot[b] \/ room[a] != room[b]);

%: Pulsars comes before Quasars.
constraint slot[Pulsars] < slot[Quasars];

%: Eclipses and Meteors use the same room.
constraint room[Eclipses] = room[Meteors];

%: Nebulae must not clash with Galaxies.
constraint slot[Nebulae] != slot[Galaxies];

%: The Annex hosts at most two talks.
constraint sum(t in Talk)(room[t] = Annex) <= 2;

%: The Library isn't available in slot 3.
constraint forall(t in Talk)(not (room[t] = Library /\ slot[t] = 3));

%: Meteors is in the slot right after Comets.
constraint slot[Meteors] = slot[Comets] + 1;

%: No more than two talks run at once.
constraint forall(s in 1..5)(sum(t in Talk)(slot[t] = s) <= 2);

%: Quasars can't be held in the Annex.
constraint room[Quasars] != Annex;

%: Eclipses is in slot 4 in the Library.
constraint slot[Eclipses] = 4 /\ room[Eclipses] = Library;

%: Every room is used at least once.
constraint forall(r in Room)(exists(t in Talk)(room[t] = r));

%: Pulsars and Nebulae run in parallel.
constraint slot[Pulsars] = slot[Nebulae];

%: Put Comets and Quasars in different rooms.
constraint room[Comets] != room[Quasars];

%: Talks in the Dome must be in slot 3 or later.
constraint forall(t in Talk)(room[t] = Dome -> slot[t] >= 3);

%: If Meteors is in the Annex, it is in the last slot.
constraint room[Meteors] = Annex -> slot[Meteors] = 5;

%: Galaxies and Eclipses are at least two slots apart.
constraint abs(slot[Galaxies] - slot[Eclipses]) >= 2;

%: Only one talk is in slot 5.
constraint sum(t in Talk)(slot[t] = 5) = 1;
%or
constraint sum(t in Talk)(slot[t] = 5) <= 1;

%: Nebulae goes in the Dome or the Library.
constraint room[Nebulae] in {Dome, Library};

%: Nothing else is on at the same time as Galaxies.
constraint forall(t in Talk where t != Galaxies)(slot[t] != slot[Galaxies]);

%: The Dome has more talks than the Library.
constraint sum(t in Talk)(room[t] = Dome) > sum(t in Talk)(room[t] = Library);

%: Pulsars and Quasars are back to back in the same room.
constraint abs(slot[Pulsars] - slot[Quasars]) = 1 /\ room[Pulsars] = room[Quasars];
%or
constraint slot[Quasars] = slot[Pulsars] + 1 /\ room[Pulsars] = room[Quasars];

%: Eclipses is neither in slot 1 nor in slot 2.
constraint not (slot[Eclipses] in {1, 2});

solve satisfy;

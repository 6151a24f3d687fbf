% Which room each student group uses in each period. Model-written.
enum Group = {Welders, Joiners, Plumbers};
enum Day = {Mon, Tue, Wed, Thu};
set of int: Period = 1..5;
enum Room = {workshop, classroom, computer_lab, library, none};
array[Group] of int: size = [14, 22, 18];
array[Room] of int: seats = [24, 30, 18, 20, 0];
array[Group, Day, Period] of var Room: room;

%: A room can be used by only one group at a time.
constraint forall(d in Day, p in Period, r in Room where r != none)(sum(g in Group)(room[g,d,p] = r) <= 1);

%: A group can't be put in a room with less seats than its size.
constraint forall(g in Group, d in Day, p in Period)(room[g,d,p] != none -> seats[room[g,d,p]] >= size[g]);

%: Every group needs 6 periods in the workshop per week.
constraint forall(g in Group)(sum(d in Day, p in Period)(room[g,d,p] = workshop) = 6);
%or
constraint forall(g in Group)(sum(d in Day, p in Period)(room[g,d,p] = workshop) >= 6);

%: Workshop periods of a group on the same day must form one block.
constraint forall(g in Group, d in Day)(forall(i, j, k in Period where i < j /\ j < k)(((room[g,d,i] = workshop) /\ (room[g,d,k] = workshop)) -> (room[g,d,j] = workshop)));

%: The library is closed on Thursday.
constraint forall(g in Group, p in Period)(room[g,Thu,p] != library);

%: A group should use no more than 2 different rooms per day.
constraint forall(g in Group, d in Day)(sum(r in Room where r != none)(exists(p in Period)(room[g,d,p] = r)) <= 2);

%: Students can't go to the computer lab straight after workshop (dirty hands).
constraint forall(g in Group, d in Day, p in 1..4)(room[g,d,p] = workshop -> room[g,d,p+1] != computer_lab);

%: Plumbers are on work placement on Monday, so no rooms for them that day.
constraint forall(p in Period)(room[Plumbers,Mon,p] = none);

%~ Idle periods between two lessons of a group should be minimised.
constraint forall(g in Group, d in Day, p in 2..4)((exists(q in 1..p-1)(room[g,d,q] != none) /\ exists(q in p+1..5)(room[g,d,q] != none)) -> room[g,d,p] != none);

%: Each group is in the classroom at least once every day.
constraint forall(g in Group, d in Day)(exists(p in Period)(room[g,d,p] = classroom));

%~ Computer lab time should be fairly divided among the groups.
constraint forall(a, b in Group)(sum(d in Day, p in Period)(room[a,d,p] = computer_lab) - sum(d in Day, p in Period)(room[b,d,p] = computer_lab) <= 1);

%: The workshop can be booked for max 4 periods a day in total.
constraint forall(d in Day)(sum(g in Group, p in Period)(room[g,d,p] = workshop) <= 4);
%or
constraint forall(d in Day)(sum(p in Period)(exists(g in Group)(room[g,d,p] = workshop)) <= 4);

%: Joiners must finish by period 4 each day.
constraint forall(d in Day)(room[Joiners,d,5] = none);
%or
constraint forall(d in Day, p in 4..5)(room[Joiners,d,p] = none);

%~ Welders prefer not to have the workshop in period 1.
constraint forall(d in Day)(room[Welders,d,1] != workshop);

%: No group has 5 periods in one day.
constraint forall(g in Group, d in Day)(sum(p in Period)(room[g,d,p] != none) <= 4);

solve satisfy;

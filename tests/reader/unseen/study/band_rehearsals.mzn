% The starting hour and the studio of each group's one-hour rehearsal. Model-written.
include "alldifferent.mzn";
enum Group = {Choir, Brass, Strings, Jazz, Samba, Folk};
set of int: Studio = 1..3;
array[Group] of var 9..18: start;
array[Group] of var Studio: studio;

%: The Choir starts at 10.
constraint start[Choir] = 10;

%: Samba rehearses in studio 3.
constraint studio[Samba] = 3;

%: Groups that share a studio must start at different times.
constraint forall(a, b in Group where a < b)(studio[a] = studio[b] -> start[a] != start[b]);

%: Jazz can't start before 2 pm.
constraint start[Jazz] >= 14;

%: No rehearsal starts at 13:00.
constraint forall(g in Group)(start[g] != 13);

%: Brass starts two hours after Strings.
constraint start[Brass] = start[Strings] + 2;

%: Folk and Jazz need separate studios.
constraint studio[Folk] != studio[Jazz];

%: Strings must start before noon.
constraint start[Strings] < 12;

%: Each studio gets exactly two groups.
constraint forall(s in Studio)(sum(g in Group)(studio[g] = s) = 2);

%: Brass and Samba may not rehearse at the same time.
constraint start[Brass] != start[Samba];

%: Folk uses the same studio as the Choir.
constraint studio[Folk] = studio[Choir];

%: Nobody starts in studio 2 after 15.
constraint forall(g in Group)(studio[g] = 2 -> start[g] <= 15);

%: Samba starts later than all the other groups.
constraint forall(g in Group where g != Samba)(start[Samba] > start[g]);

%: Folk starts between 11 and 14.
constraint start[Folk] in 11..14;

%: Don't give studio 1 to Brass.
constraint studio[Brass] != 1;

%: The Choir and Strings start within an hour of each other.
constraint abs(start[Choir] - start[Strings]) <= 1;

%: At least two groups start at 9.
constraint sum(g in Group)(start[g] = 9) >= 2;

%: If Jazz is in studio 1, Strings is in studio 2.
constraint studio[Jazz] = 1 -> studio[Strings] = 2;

%: All the start times are different.
constraint alldifferent(start);

%: Jazz starts at least three hours before Samba.
constraint start[Jazz] + 3 <= start[Samba];

%: The Choir has its studio to itself.
constraint forall(g in Group where g != Choir)(studio[g] != studio[Choir]);

%: Every group starts by 5 pm.
constraint forall(g in Group)(start[g] <= 17);

%: Brass and Folk start together but in different studios.
constraint start[Brass] = start[Folk] /\ studio[Brass] != studio[Folk];

%: Only Samba may use studio 3.
constraint forall(g in Group where g != Samba)(studio[g] != 3);

solve satisfy;

% The cabin of each child at a summer camp.
include "alldifferent.mzn";
enum Child = {Amara, Bodhi, Caleb, Daisy, Esme, Felix, 'Li Na', Oscar};
enum Cabin = {Birch, Cedar, Maple, Willow};
array[Child] of var Cabin: bunk;

%: Each cabin sleeps three at most.
%: Never put more than 3 children in one cabin.
constraint forall(c in Cabin)(count(k in Child)(bunk[k] = c) <= 3); % count

%: No cabin should be left empty.
constraint forall(c in Cabin)(count(k in Child)(bunk[k] = c) >= 1); % count

%: Cedar takes exactly two kids.
constraint count(k in Child)(bunk[k] = Cedar) = 2; % count

%: Amara and Daisy asked to share a cabin.
%: Amara goes wherever Daisy goes.
constraint bunk[Amara] = bunk[Daisy]; % compare

%: Caleb and Felix fight, so split them up.
%: Don't put Caleb in with Felix.
constraint bunk[Caleb] != bunk[Felix]; % compare

%: Oscar needs to be in Willow.
constraint bunk[Oscar] = Willow; % value

%: li na shouldnt be in maple
constraint bunk['Li Na'] != Maple; % names

%: Esme can go in either Birch or Cedar.
constraint bunk[Esme] in {Birch, Cedar}; % set

%: Bodhi can be anywhere except Birch and Willow.
constraint bunk[Bodhi] != Birch /\ bunk[Bodhi] != Willow; % set

%: Bodhi, Caleb and Oscar each need a separate cabin.
constraint alldifferent([bunk[Bodhi], bunk[Caleb], bunk[Oscar]]); % alldifferent

%: Daisy, Esme and Li Na must all be in the same cabin.
constraint bunk[Daisy] = bunk[Esme] /\ bunk[Esme] = bunk['Li Na']; % compare

%: If Felix is in Maple then Amara isn't in Maple.
constraint bunk[Felix] = Maple -> bunk[Amara] != Maple; % conditional

%: Neither Esme nor Caleb may sleep in Willow.
constraint bunk[Esme] != Willow /\ bunk[Caleb] != Willow; % either

%: Oscar has to be with Bodhi or with Felix.
constraint bunk[Oscar] = bunk[Bodhi] \/ bunk[Oscar] = bunk[Felix]; % either

%: Birch is closed for repairs, nobody can stay there.
constraint forall(k in Child)(bunk[k] != Birch); % slice

%: You've put Amara and Bodhi together, which won't work.
constraint bunk[Amara] != bunk[Bodhi]; % complaint

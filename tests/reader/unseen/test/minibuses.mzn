% The minibus of each pupil on a school trip.
include "alldifferent.mzn";
enum Pupil = {Aisha, Barney, Cormac, Delphine, Eli, Freya, 'Jean-Luc', 'Noémie', Tariq};
enum Bus = {red, blue, silver, white};
array[Pupil] of var Bus: ride;

%: Each bus only has room for three pupils.
%: No more than 3 kids to a bus.
constraint forall(b in Bus)(count(p in Pupil)(ride[p] = b) <= 3); % count

%: Every bus should carry two or more pupils.
constraint forall(b in Bus)(count(p in Pupil)(ride[p] = b) >= 2); % count

%: The silver bus takes exactly two pupils.
constraint count(p in Pupil)(ride[p] = silver) = 2; % count

%: Someone has to go in the red bus.
constraint count(p in Pupil)(ride[p] = red) >= 1; % count

%: Aisha and Freya want to travel together.
%: Put Freya on the same bus as Aisha.
constraint ride[Aisha] = ride[Freya]; % compare

%: Barney and Cormac fight, so split them up.
%: Do not put Cormac with Barney.
constraint ride[Barney] != ride[Cormac]; % compare

%: Eli, Tariq and Delphine all go on the same bus.
constraint ride[Eli] = ride[Tariq] /\ ride[Tariq] = ride[Delphine]; % compare

%: Freya can't be on a bus with Eli or Barney.
constraint ride[Freya] != ride[Eli] /\ ride[Freya] != ride[Barney]; % compare

%: Cormac, Eli and Aisha need to be on separate buses.
constraint alldifferent([ride[Cormac], ride[Eli], ride[Aisha]]); % alldifferent

%: Delphine needs the white bus because of her wheelchair.
constraint ride[Delphine] = white; % value

%: Anything but the blue bus for Tariq.
constraint ride[Tariq] != blue; % value

%: noemie goes in the Red one
constraint ride['Noémie'] = red; % names

%: Jean Luc shouldn't be on silver.
constraint ride['Jean-Luc'] != silver; % names

%: Barney can go on red or blue.
constraint ride[Barney] in {red, blue}; % set

%: Aisha can't take the silver or the white bus.
constraint not (ride[Aisha] in {silver, white}); % set

%: The white bus has broken down, nobody can use it.
constraint forall(p in Pupil)(ride[p] != white); % slice

%: Eli and Freya are both on the blue bus.
constraint forall(p in {Eli, Freya})(ride[p] = blue); % slice

%: Neither Cormac nor Tariq is to go on the red bus.
constraint ride[Cormac] != red /\ ride[Tariq] != red; % either

%: If Barney's on blue then Eli goes on silver.
constraint ride[Barney] = blue -> ride[Eli] = silver; % conditional

%: Freya can't go on the white bus unless Delphine is on the white bus.
constraint ride[Delphine] != white -> ride[Freya] != white; % conditional

%: Aisha is on red, but Barney mustn't be on red.
constraint ride[Aisha] = red /\ ride[Barney] != red; % compound

%: There are five pupils on the blue bus - too many.
constraint count(p in Pupil)(ride[p] = blue) <= 4; % complaint

%: You've put Eli and Cormac together again, that won't work.
constraint ride[Eli] != ride[Cormac]; % complaint

%: Packed lunches will be provided.
%: thanks!
constraint true; % none

% Which attendant watches each gallery on each day.
include "alldifferent.mzn";
enum Attendant = {Beatriz, Colm, Dagny, Ewan, Farida, 'Søren'};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
enum Gallery = {sculpture, textiles, fossils};
array[Day, Gallery] of var Attendant: watch;

%: An attendant can't be in two galleries on the same day.
%: One gallery per attendant per day, max.
%: Each day needs three different attendants.
constraint forall(d in Day)(alldifferent(watch[d, ..])); % alldifferent

%: Please keep Colm out of fossils.
%: Colm hasn't been trained for the fossils gallery.
constraint forall(d in Day)(watch[d, fossils] != Colm); % slice

%: Dagny's at college on Wednesdays so she can't work then.
%: Dagny is unavailable Wednesday.
constraint forall(g in Gallery)(watch[Wed, g] != Dagny); % slice

%: Farida doesn't work at the weekend.
constraint forall(d in {Sat, Sun}, g in Gallery)(watch[d, g] != Farida); % slice

%: Beatriz looks after textiles from Monday to Wednesday.
constraint forall(d in Mon..Wed)(watch[d, textiles] = Beatriz); % slice

%: Put Ewan in sculpture on Thursday.
%: Thursday's sculpture attendant has to be Ewan.
constraint watch[Thu, sculpture] = Ewan; % value

%: BEATRIZ CANT DO FOSSILS ON SUNDAY
constraint watch[Sun, fossils] != Beatriz; % names

%: tues textiles is søren
constraint watch[Tue, textiles] = 'Søren'; % names

%: No attendant should be scheduled more than four times.
constraint forall(a in Attendant)(count(d in Day, g in Gallery)(watch[d, g] = a) <= 4); % count

%: Every attendant gets at least 2 turns.
constraint forall(a in Attendant)(count(d in Day, g in Gallery)(watch[d, g] = a) >= 2); % count

%: Dagny should have sculpture exactly twice.
constraint count(d in Day)(watch[d, sculpture] = Dagny) = 2; % count

%: Nobody gets stuck with fossils on more than two days.
constraint forall(a in Attendant)(count(d in Day)(watch[d, fossils] = a) <= 2); % count

%: Ewan wants to work between two and three times.
constraint count(d in Day, g in Gallery)(watch[d, g] = Ewan) in 2..3; % count

%: The same person shouldn't have textiles two days running.
constraint forall(d, e in Day where e = d + 1)(watch[d, textiles] != watch[e, textiles]); % sequence

%: Whoever does fossils can't do sculpture the following day.
constraint forall(d, e in Day where e = d + 1)(watch[d, fossils] != watch[e, sculpture]); % sequence

%: Sculpture needs the same attendant on Saturday and Sunday.
constraint watch[Sat, sculpture] = watch[Sun, sculpture]; % compare

%: Monday's fossils and Friday's fossils should go to different people.
constraint watch[Mon, fossils] != watch[Fri, fossils]; % compare

%: Only Beatriz, Farida and Ewan are allowed to do textiles.
constraint forall(d in Day)(watch[d, textiles] in {Beatriz, Farida, Ewan}); % set

%: Sculpture on Friday goes to either Colm or Dagny.
constraint watch[Fri, sculpture] in {Colm, Dagny}; % set

%: If Ewan has fossils on Saturday, he shouldn't have fossils on Sunday.
constraint watch[Sat, fossils] = Ewan -> watch[Sun, fossils] != Ewan; % conditional

%: Colm has sculpture three times, that's too much.
constraint count(d in Day)(watch[d, sculpture] = Colm) <= 2; % complaint

%: The café closes at four, by the way.
%: hmm let me think
constraint true; % none

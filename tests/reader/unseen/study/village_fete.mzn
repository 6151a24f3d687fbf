% Whether each volunteer helps at each stall of a village fete. Model-written.
enum Volunteer = {Hattie, Imran, Joyce, Callum, Bea, Winston};
enum Stall = {cakes, tombola, plants, books, barbecue};
array[Volunteer, Stall] of var bool: helps;

%: Joyce helps with the cakes.
constraint helps[Joyce, cakes];

%: Keep Callum off the barbecue.
constraint not helps[Callum, barbecue];

%: Every stall needs at least one volunteer.
constraint forall(s in Stall)(exists(v in Volunteer)(helps[v, s]));

%: No volunteer takes on more than two stalls.
constraint forall(v in Volunteer)(sum(s in Stall)(helps[v, s]) <= 2);

%: The tombola has exactly two helpers.
constraint sum(v in Volunteer)(helps[v, tombola]) = 2;

%: Nobody helps at both the barbecue and the cakes.
constraint forall(v in Volunteer)(not (helps[v, barbecue] /\ helps[v, cakes]));

%: Anyone who helps with plants also helps with books.
constraint forall(v in Volunteer)(helps[v, plants] -> helps[v, books]);

%: Hattie and Winston don't share any stall.
constraint forall(s in Stall)(not (helps[Hattie, s] /\ helps[Winston, s]));

%: Bea helps at just one stall.
constraint sum(s in Stall)(helps[Bea, s]) = 1;

%: Imran helps at every stall that Bea helps at.
constraint forall(s in Stall)(helps[Bea, s] -> helps[Imran, s]);

%: Each volunteer must help somewhere.
constraint forall(v in Volunteer)(exists(s in Stall)(helps[v, s]));

%: Only Imran and Winston are allowed on the barbecue.
constraint forall(v in Volunteer where not (v in {Imran, Winston}))(not helps[v, barbecue]);

%: The cakes stall has more volunteers than the books stall.
constraint sum(v in Volunteer)(helps[v, cakes]) > sum(v in Volunteer)(helps[v, books]);

%: No stall can have more than three people.
constraint forall(s in Stall)(sum(v in Volunteer)(helps[v, s]) <= 3);

%: Winston does neither plants nor books.
constraint not helps[Winston, plants] /\ not helps[Winston, books];

%: Hattie or Joyce has to help at the tombola.
constraint helps[Hattie, tombola] \/ helps[Joyce, tombola];

%: Callum and Bea have at least one stall in common.
constraint exists(s in Stall)(helps[Callum, s] /\ helps[Bea, s]);

%: If Imran helps with books, Hattie helps with plants.
constraint helps[Imran, books] -> helps[Hattie, plants];

%: Joyce helps at as many stalls as Callum.
constraint sum(s in Stall)(helps[Joyce, s]) = sum(s in Stall)(helps[Callum, s]);
%or
constraint sum(s in Stall)(helps[Joyce, s]) >= sum(s in Stall)(helps[Callum, s]);

%: Hattie helps at every stall except the barbecue.
constraint forall(s in Stall)(helps[Hattie, s] <-> s != barbecue);
%or
constraint forall(s in Stall where s != barbecue)(helps[Hattie, s]);

%: Fewer than three volunteers help with plants.
constraint sum(v in Volunteer)(helps[v, plants]) < 3;

%: Everyone helps with either cakes or tombola.
constraint forall(v in Volunteer)(helps[v, cakes] \/ helps[v, tombola]);
%or
constraint forall(v in Volunteer)(helps[v, cakes] xor helps[v, tombola]);

%: Bea and Winston both help at the books stall.
constraint helps[Bea, books] /\ helps[Winston, books];

%: Callum helps with the tombola only if Joyce does.
constraint helps[Callum, tombola] -> helps[Joyce, tombola];

solve satisfy;

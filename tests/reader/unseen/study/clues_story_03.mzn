% Four relatives at a bake-off, with their finishing places. Model-written.
include "alldifferent.mzn";
enum Baker = {Grandma, Louis, Mabel, Ned};
enum Cake = {lemon, carrot, ginger, coffee};
array[Baker] of var Cake: cake;
enum Apron = {spotted, checked, floral, plain};
array[Baker] of var Apron: apron;
array[Baker] of var 1..4: place;
constraint alldifferent(cake);
constraint alldifferent(apron);
constraint alldifferent(place);

%: To nobody's surprise, Grandma walked off with first place.
constraint place[Grandma]=1;

%: Louis loathes carrots, so you can be sure he didn't make the carrot cake.
constraint exists(i in Baker)(cake[i]=carrot /\ (Louis!=i));

%: The ginger cake was the work of someone in a floral apron.
constraint exists(i,j in Baker)(cake[i]=ginger /\ apron[j]=floral /\ (i=j));

%: Mabel is still crowing about finishing ahead of Ned.
constraint place[Mabel]<place[Ned];

%: The lemon cake, sad to say, came dead last.
constraint exists(i in Baker)(cake[i]=lemon /\ (place[i]=4));

%: Ned had on either the spotted apron or the checked one; it was hard to tell under all that flour.
constraint exists(i,j in Baker)(apron[i]=spotted /\ apron[j]=checked /\ (Ned=i \/ Ned=j));

%: The coffee cake finished just one place behind the baker in the plain apron.
constraint exists(i,j in Baker)(cake[i]=coffee /\ apron[j]=plain /\ (place[i]=place[j]+1));

%: Mabel didn't come second, whatever she tells you.
constraint place[Mabel]!=2;

%: Between them, Louis and Mabel made the lemon cake and the coffee cake, though I couldn't say who made which.
constraint exists(i,j in Baker)(cake[i]=lemon /\ cake[j]=coffee /\ ((Louis=i /\ Mabel=j) \/ (Louis=j /\ Mabel=i)));

%: You'd never catch Grandma in a spotted apron.
constraint exists(i in Baker)(apron[i]=spotted /\ (Grandma!=i));

%: The cook in the checked apron made it into the top two.
constraint exists(i in Baker)(apron[i]=checked /\ (place[i]<=2));

solve satisfy;

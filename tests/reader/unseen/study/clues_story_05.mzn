% Four friends in a row of cinema seats, numbered from the left. Model-written.
include "alldifferent.mzn";
set of int: Seat = 1..4;
enum Friend = {Wendy, Yann, Zara, Abe};
array[Seat] of var Friend: friend;
enum Snack = {nachos, popcorn, pretzel, mints};
array[Seat] of var Snack: snack;
enum Coat = {parka, denim, trench, fleece};
array[Seat] of var Coat: coat;
constraint alldifferent(friend);
constraint alldifferent(snack);
constraint alldifferent(coat);

%: Abe dived for seat 4 the moment the doors opened.
constraint friend[4]=Abe;

%: Wendy made a point of sitting beside whoever had the popcorn.
constraint exists(i,j in Seat)(friend[i]=Wendy /\ snack[j]=popcorn /\ (abs(i-j)=1));

%: The one in the trench coat munched nachos all the way through.
constraint exists(i,j in Seat)(coat[i]=trench /\ snack[j]=nachos /\ (i=j));

%: Yann has never owned a fleece and wasn't wearing one that night.
constraint exists(i,j in Seat)(friend[i]=Yann /\ coat[j]=fleece /\ (i!=j));

%: Zara sat somewhere to the left of the parka, as far as I recall.
constraint exists(i,j in Seat)(friend[i]=Zara /\ coat[j]=parka /\ (i<j));

%: The mints, I'm quite sure, weren't in the first seat.
constraint snack[1]!=mints;

%: Immediately to Yann's right, someone was wrestling with a giant pretzel.
constraint exists(i,j in Seat)(snack[i]=pretzel /\ friend[j]=Yann /\ (i=j+1));

%: Having squabbled on the bus, Zara and Abe refused to sit next to each other.
constraint exists(i,j in Seat)(friend[i]=Zara /\ friend[j]=Abe /\ (abs(i-j)!=1));

%: The denim jacket belonged to Wendy or else to Zara.
constraint exists(i,j,k in Seat)(coat[i]=denim /\ friend[j]=Wendy /\ friend[k]=Zara /\ (i=j \/ i=k));

%: There was one seat between the fleece and the nachos, which was just as well.
constraint exists(i,j in Seat)(coat[i]=fleece /\ snack[j]=nachos /\ (abs(i-j)=2));

%: Oh, and Wendy didn't sit at either end.
constraint exists(i in Seat)(friend[i]=Wendy /\ (i!=1 /\ i!=4));

solve satisfy;

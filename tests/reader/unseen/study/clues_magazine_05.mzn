% Five ferries, each variable the hour of departure in the afternoon. Model-written.
include "alldifferent.mzn";
enum Boat = {Osprey, Petrel, Heron, Curlew, Tern};
array[Boat] of var 1..5: boat;
enum Captain = {Mendez, Larsen, Okafor, Quill, Sato};
array[Captain] of var 1..5: captain;
enum Island = {Skerry, Longholm, Farra, Brindle, Moss};
array[Island] of var 1..5: island;
constraint alldifferent(boat);
constraint alldifferent(captain);
constraint alldifferent(island);

%: The Osprey leaves 2 hours after the boat to Farra.
constraint boat[Osprey]=island[Farra]+2;

%: Captain Larsen sails at 3:00 pm.
constraint captain[Larsen]=3;

%: The ferry to Brindle is either the Heron or the one captained by Sato.
constraint island[Brindle]=boat[Heron] xor island[Brindle]=captain[Sato];
%or
constraint island[Brindle]=boat[Heron] \/ island[Brindle]=captain[Sato];

%: Okafor departs sometime before the Tern.
constraint captain[Okafor]<boat[Tern];

%: Neither the Petrel nor the Curlew goes to Moss.
constraint boat[Petrel]!=island[Moss] /\ boat[Curlew]!=island[Moss];

%: Of the 1:00 pm sailing and the 5:00 pm sailing, one is Quill's and the other is bound for Skerry.
constraint (captain[Quill]=1 /\ island[Skerry]=5) \/ (captain[Quill]=5 /\ island[Skerry]=1);

%: Mendez isn't the captain of the Heron.
constraint captain[Mendez]!=boat[Heron];

%: The Longholm ferry casts off an hour earlier than Sato's.
constraint island[Longholm]=captain[Sato]-1;

%: The five ferries are the Tern, the one to Skerry, Mendez's boat, the 2:00 pm departure and the Curlew.
constraint alldifferent([boat[Tern],island[Skerry],captain[Mendez],2,boat[Curlew]]);

%: The Petrel doesn't leave at 4:00 pm.
constraint boat[Petrel]!=4;

%: Quill sets out at least two hours later than Okafor.
constraint captain[Quill]>=captain[Okafor]+2;

solve satisfy;

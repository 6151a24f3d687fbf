% Who is picked for an expedition.
enum Climber = {Anouk, Bashir, Ciara, Diego, Edda, Fumiko, Gareth};
array[Climber] of var bool: picked;

%: Ciara must be picked.
%: Ciara is definitely going.
constraint picked[Ciara]; % boolean

%: Gareth can't be picked.
constraint not picked[Gareth]; % boolean

%: If Anouk is picked, Diego must be picked too.
%: Anouk is picked only if Diego is.
constraint picked[Anouk] -> picked[Diego]; % boolean

%: If Bashir is picked, Edda is not.
constraint picked[Bashir] -> not picked[Edda]; % boolean

%: Gareth must be picked unless Fumiko is picked.
constraint not picked[Fumiko] -> picked[Gareth]; % boolean

%: Diego and Fumiko cannot both be picked.
constraint not (picked[Diego] /\ picked[Fumiko]); % boolean

%: At least one of Edda and Anouk has to be picked.
constraint picked[Edda] \/ picked[Anouk]; % boolean

%: Either Bashir or Ciara is picked, but not both.
constraint picked[Bashir] xor picked[Ciara]; % boolean

%: Gareth is picked if and only if Edda is picked.
constraint picked[Gareth] <-> picked[Edda]; % boolean

%: Neither Anouk nor Bashir gets picked.
constraint not picked[Anouk] /\ not picked[Bashir]; % boolean

%: Exactly four climbers are picked.
constraint count(c in Climber)(picked[c]) = 4; % count

%: We can pick five climbers at most.
constraint count(c in Climber)(picked[c]) <= 5; % count

%: At least two of Anouk, Ciara and Edda are picked.
constraint count(c in {Anouk, Ciara, Edda})(picked[c]) >= 2; % count

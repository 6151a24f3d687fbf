% Which films a festival shows.
enum Film = {Drift, Ember, Fjord, Glint, Husk, Ivory};
array[Film] of var bool: shown;

%: If Drift is shown, Ember cannot be.
constraint shown[Drift] -> not shown[Ember]; % boolean

%: Fjord is not shown unless Glint is also shown.
constraint shown[Fjord] -> shown[Glint]; % boolean

%: Either Husk or Ivory, but not both, must be shown.
constraint shown[Husk] xor shown[Ivory]; % boolean

%: Exactly four of the six films are shown.
constraint count(f in Film)(shown[f]) = 4; % count

%: If neither Drift nor Husk is shown, then Ivory is.
constraint not shown[Drift] /\ not shown[Husk] -> shown[Ivory]; % boolean

%: Any programme that includes Ember also includes Glint.
constraint shown[Ember] -> shown[Glint]; % boolean

%: Drift and Fjord are either both shown or both left out.
constraint shown[Drift] <-> shown[Fjord]; % boolean

%: You can't show Glint without Husk.
constraint shown[Glint] -> shown[Husk]; % boolean

%: At most one of Ember, Fjord and Ivory is shown.
constraint count(f in {Ember, Fjord, Ivory})(shown[f]) <= 1; % count

%: If Ivory is not shown, both Drift and Glint must be.
constraint not shown[Ivory] -> shown[Drift] /\ shown[Glint]; % boolean

%: If Ember and Husk are both shown, Fjord is not.
constraint shown[Ember] /\ shown[Husk] -> not shown[Fjord]; % boolean

%: Husk is a must.
constraint shown[Husk]; % boolean

%: Glint is shown whenever Drift is not.
constraint not shown[Drift] -> shown[Glint]; % boolean

%: Showing Fjord means that we also have to show Ivory.
constraint shown[Fjord] -> shown[Ivory]; % boolean

%: We have room for three films at most.
constraint count(f in Film)(shown[f]) <= 3; % count

%: If Drift is shown, then either Ember or Husk must also be shown.
constraint shown[Drift] -> shown[Ember] \/ shown[Husk]; % boolean

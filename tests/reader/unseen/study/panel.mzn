% Who sits on a review panel, in the manner of a reasoning test.
enum Scientist = {Fisher, Gupta, Hale, Kimura, Laurent, Moss, Novak, Pratt};
array[Scientist] of var bool: selected;

%: If Fisher is selected, neither Kimura nor Moss can be selected.
constraint selected[Fisher] -> not selected[Kimura] /\ not selected[Moss]; % boolean

%: If both Gupta and Hale are selected, Pratt is also selected.
constraint selected[Gupta] /\ selected[Hale] -> selected[Pratt]; % boolean

%: Novak cannot be selected unless Laurent is also selected.
%: Novak's selection requires that Laurent be selected.
%: Any panel that includes Novak also includes Laurent.
constraint selected[Novak] -> selected[Laurent]; % boolean

%: If Hale is not on the panel, Moss is.
constraint not selected[Hale] -> selected[Moss]; % boolean

%: Pratt won't serve with Fisher.
%: The panel cannot include both Pratt and Fisher.
constraint not (selected[Pratt] /\ selected[Fisher]); % boolean

%: Kimura and Gupta are either both selected or both left out.
constraint selected[Kimura] <-> selected[Gupta]; % boolean

%: The panel must include Laurent or Moss or both.
constraint selected[Laurent] \/ selected[Moss]; % boolean

%: Exactly one of Fisher, Gupta, and Hale is selected.
constraint count(s in {Fisher, Gupta, Hale})(selected[s]) = 1; % count

%: Of Kimura, Moss, Novak and Pratt, no more than two may be selected.
constraint count(s in {Kimura, Moss, Novak, Pratt})(selected[s]) <= 2; % count

%: The panel has exactly five scientists.
constraint count(s in Scientist)(selected[s]) = 5; % count

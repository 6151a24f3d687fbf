% Who is picked for a panel, in the manner of a reasoning test.
enum Scientist = {Farah, Gil, Hana, Kwame, Lorna, Marek, Petra, Quinn};
array[Scientist] of var bool: selected;

%: Exactly five of the eight scientists are selected.
constraint count(s in Scientist)(selected[s]) = 5; % count

%: The panel must include at least one of Farah and Gil.
constraint selected[Farah] \/ selected[Gil]; % either

%: Farah and Kwame cannot both be selected.
constraint not (selected[Farah] /\ selected[Kwame]); % either

%: If Marek is selected, both Petra and Quinn must be selected.
constraint selected[Marek] -> selected[Petra] /\ selected[Quinn]; % conditional

%: If Hana is selected, then neither Gil nor Lorna is.
constraint selected[Hana] -> not selected[Gil] /\ not selected[Lorna]; % conditional

%: Lorna is not selected unless Petra is also selected.
constraint selected[Lorna] -> selected[Petra]; % conditional

%: Gil serves if, but only if, Quinn does not.
constraint selected[Gil] <-> not selected[Quinn]; % conditional

%: Either Kwame or Lorna, but not both, must be on the panel.
constraint selected[Kwame] xor selected[Lorna]; % either

%: Any panel that includes Petra also includes Hana.
constraint selected[Petra] -> selected[Hana]; % conditional

%: If Quinn is not chosen, Marek cannot be either.
constraint not selected[Quinn] -> not selected[Marek]; % conditional

%: Of Hana, Kwame and Marek, exactly two are selected.
constraint count([selected[Hana], selected[Kwame], selected[Marek]]) = 2; % count

%: If both Farah and Gil are selected, Lorna is not.
constraint selected[Farah] /\ selected[Gil] -> not selected[Lorna]; % conditional

%: If either Petra or Quinn is selected, Farah must be as well.
constraint selected[Petra] \/ selected[Quinn] -> selected[Farah]; % conditional

%: Kwame won't serve with Marek.
constraint not (selected[Kwame] /\ selected[Marek]); % either

%: No more than six people can sit on the panel.
constraint count(s in Scientist)(selected[s]) <= 6; % count

%: Selecting Gil rules out Hana.
constraint selected[Gil] -> not selected[Hana]; % conditional

%: Petra will only take part if Lorna does.
constraint selected[Petra] -> selected[Lorna]; % conditional

%: Hana can't be selected without Farah.
constraint selected[Hana] -> selected[Farah]; % conditional

%: Marek is selected whenever Gil isn't.
constraint not selected[Gil] -> selected[Marek]; % conditional

%: Quinn must be left off the panel.
constraint not selected[Quinn]; % value

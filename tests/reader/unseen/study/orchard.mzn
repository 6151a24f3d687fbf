% Which kinds of tree are selected for a new orchard. Model-written.
enum Tree = {apple, cherry, damson, fig, hazel, medlar, pear, quince, walnut};
set of Tree: Nut = {hazel, walnut};
array[Tree] of int: cost = [20, 35, 25, 40, 15, 45, 20, 30, 60];
array[Tree] of var bool: selected;

%: Exactly five trees are selected.
constraint sum(t in Tree)(selected[t]) = 5;

%: The apple must be selected.
constraint selected[apple];

%: Leave out the medlar.
constraint not selected[medlar];

%: If the pear is selected, so is the quince.
constraint selected[pear] -> selected[quince];

%: We can't have both the fig and the walnut.
constraint not (selected[fig] /\ selected[walnut]);

%: Either the cherry or the damson is selected, but not both.
constraint selected[cherry] xor selected[damson];

%: At least one nut tree has to be chosen.
constraint exists(t in Nut)(selected[t]);

%: The hazel is selected only if the apple is not.
constraint selected[hazel] -> not selected[apple];

%: The total cost of the selected trees can't exceed 150.
constraint sum(t in Tree)(cost[t] * selected[t]) <= 150;

%: Pick at most two of the fig, the medlar and the quince.
constraint sum(t in {fig, medlar, quince})(selected[t]) <= 2;

%: The damson is selected if and only if the pear is.
constraint selected[damson] <-> selected[pear];

%: Unless the cherry is selected, the fig must be.
constraint not selected[cherry] -> selected[fig];

%: Neither the walnut nor the quince is selected.
constraint not selected[walnut] /\ not selected[quince];

%: If the apple isn't chosen, both the pear and the cherry are.
constraint not selected[apple] -> (selected[pear] /\ selected[cherry]);

%: At least three trees are left out.
constraint sum(t in Tree)(not selected[t]) >= 3;

%: Choosing the walnut rules out the damson.
constraint selected[walnut] -> not selected[damson];

%: The orchard must include the pear or the medlar.
constraint selected[pear] \/ selected[medlar];

%: Take both the hazel and the fig, or neither.
constraint selected[hazel] <-> selected[fig];

%: If the quince and the medlar are both selected, the cherry is not.
constraint (selected[quince] /\ selected[medlar]) -> not selected[cherry];

%: Don't select any tree that costs more than 40.
constraint forall(t in Tree where cost[t] > 40)(not selected[t]);

%: The fig can't be selected without the apple.
constraint selected[fig] -> selected[apple];

%: Select no fewer than four trees.
constraint sum(t in Tree)(selected[t]) >= 4;

%: Exactly one of the apple, pear and quince is selected.
constraint sum(t in {apple, pear, quince})(selected[t]) = 1;

%: The hazel is selected whenever the cherry or the walnut is.
constraint (selected[cherry] \/ selected[walnut]) -> selected[hazel];

solve satisfy;

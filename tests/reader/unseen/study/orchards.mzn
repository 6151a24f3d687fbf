% Clues of a logic puzzle: things that match have the same number of trees.
set of int: Trees = {40, 50, 60, 70, 80};
var Trees: Abbott;
var Trees: Brandt;
var Trees: Cortez;
var Trees: 'Mill Farm';
var Trees: 'High Acre';
var Trees: Stonefield;
var Trees: plums;
var Trees: pears;
var Trees: quinces;

%: The orchard that grows pears has 20 fewer trees than Mill Farm.
constraint pears = 'Mill Farm' - 20; % offset

%: Brandt's orchard has 10 more trees than the one growing plums.
constraint Brandt = plums + 10; % offset

%: Stonefield is either the orchard with 60 trees or the one owned by Cortez.
constraint Stonefield = 60 \/ Stonefield = Cortez; % either

%: Of High Acre and the orchard with 40 trees, one belongs to Abbott and the other grows quinces.
constraint ('High Acre' = Abbott /\ quinces = 40) \/ ('High Acre' = quinces /\ Abbott = 40); % either

%: Neither Brandt's orchard nor Mill Farm is the one that grows plums.
constraint Brandt != plums /\ 'Mill Farm' != plums; % compare

%: The three orchards are Stonefield, the one with pears, and Abbott's.
constraint Stonefield != pears /\ Stonefield != Abbott /\ pears != Abbott; % alldifferent

%: Cortez has somewhat fewer trees than the quince grower.
constraint Cortez < quinces; % compare

%: Mill Farm doesn't have exactly 70 trees.
constraint 'Mill Farm' != 70; % value

%: The owner of High Acre (who isn't Brandt) grows plums.
constraint 'High Acre' != Brandt /\ 'High Acre' = plums; % compound

%: Abbott, who doesn't grow pears, has more trees than Cortez.
constraint Abbott != pears /\ Abbott > Cortez; % compound

%: The largest orchard belongs to Brandt.
constraint Brandt = 80; % value

%: Abbott has the fewest trees.
constraint Abbott = 40; % value

%: The plums are grown at Stonefield.
constraint plums = Stonefield; % compare

%: High Acre has twice as many trees as Abbott's orchard.
constraint 'High Acre' = 2 * Abbott; % multiple

%: Whoever owns Mill Farm has 30 trees more than Cortez does.
constraint 'Mill Farm' = Cortez + 30; % offset

%: The orchard with 50 trees isn't Stonefield or High Acre.
constraint Stonefield != 50 /\ 'High Acre' != 50; % value

%: Brandt and the pear grower are two different people.
constraint Brandt != pears; % compare

%: Cortez's orchard is smaller than Mill Farm but larger than the one with quinces.
constraint Cortez < 'Mill Farm' /\ Cortez > quinces; % compound

%: Between Abbott and Brandt, one has 70 trees and the other owns Stonefield.
constraint (Abbott = 70 /\ Brandt = Stonefield) \/ (Brandt = 70 /\ Abbott = Stonefield); % either

%: The pear orchard has either 40 or 80 trees.
constraint pears in {40, 80}; % set

%: Stonefield's tree count exceeds Brandt's by 20.
constraint Stonefield = Brandt + 20; % offset

%: Abbott is 10 trees short of High Acre.
constraint Abbott = 'High Acre' - 10; % offset

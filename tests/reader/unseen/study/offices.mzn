% Which branch each employee is sent to.
include "alldifferent.mzn";
enum Employee = {Abbott, Baptiste, Cheng, Duarte, Eriksen, Fofana, Grady};
enum Branch = {Manila, Sydney, Tokyo};
array[Employee] of var Branch: posting;

%: Each branch receives at least two employees.
constraint forall(b in Branch)(count(e in Employee)(posting[e] = b) >= 2); % count

%: Exactly three employees go to Manila.
constraint count(e in Employee)(posting[e] = Manila) = 3; % count

%: Abbott is sent to either Manila or Tokyo.
constraint posting[Abbott] in {Manila, Tokyo}; % set

%: Cheng does not go to Sydney.
constraint posting[Cheng] != Sydney; % value

%: Duarte and Eriksen must be posted to the same branch as each other.
constraint posting[Duarte] = posting[Eriksen]; % compare

%: Fofana cannot be assigned to the same branch as Grady.
constraint posting[Fofana] != posting[Grady]; % compare

%: If Baptiste goes to Tokyo, Grady must also go to Tokyo.
constraint posting[Baptiste] = Tokyo -> posting[Grady] = Tokyo; % conditional

%: If Cheng is sent to Manila, Abbott is not.
constraint posting[Cheng] = Manila -> posting[Abbott] != Manila; % conditional

%: More employees are sent to Sydney than to Tokyo.
constraint count(e in Employee)(posting[e] = Sydney) > count(e in Employee)(posting[e] = Tokyo); % count

%: Tokyo must get either Duarte or Fofana.
constraint posting[Duarte] = Tokyo \/ posting[Fofana] = Tokyo; % either

%: Whichever branch gets Abbott also gets Cheng.
constraint posting[Abbott] = posting[Cheng]; % compare

%: Neither Eriksen nor Grady is posted with Baptiste.
constraint posting[Eriksen] != posting[Baptiste] /\ posting[Grady] != posting[Baptiste]; % either

%: No branch may take more than three of them.
constraint forall(b in Branch)(count(e in Employee)(posting[e] = b) <= 3); % count

%: Abbott, Baptiste and Cheng all go to different cities.
constraint alldifferent([posting[Abbott], posting[Baptiste], posting[Cheng]]); % alldifferent

%: Unless Grady is in Sydney, Duarte is in Manila.
constraint posting[Grady] != Sydney -> posting[Duarte] = Manila; % conditional

%: The Sydney branch cannot have both Fofana and Cheng.
constraint not (posting[Fofana] = Sydney /\ posting[Cheng] = Sydney); % either

%: Eriksen is the only one going to Tokyo.
constraint forall(e in Employee where e != Eriksen)(posting[e] != Tokyo); % slice

%: If Abbott and Duarte are at the same branch, then Grady is in Manila.
constraint posting[Abbott] = posting[Duarte] -> posting[Grady] = Manila; % conditional

%: At least one of Baptiste and Fofana has to be in Sydney.
constraint posting[Baptiste] = Sydney \/ posting[Fofana] = Sydney; % either

%: Manila and Tokyo get the same number of employees.
constraint count(e in Employee)(posting[e] = Manila) = count(e in Employee)(posting[e] = Tokyo); % count

% The day on which each scene of a film is shot, and the unit that shoots it.
include "alldifferent.mzn";
enum Scene = {wedding, chase, funeral, 'bank robbery', duel, finale};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat};
array[Scene] of var Day: shoot;
array[Scene] of var 1..3: unit;

%: We only have the church on Saturday, so the wedding is on Saturday.
constraint shoot[wedding] = Sat; % value

%: The chase can't be shot on a Monday.
constraint shoot[chase] != Mon; % value

%: Unit 2 handles the duel.
constraint unit[duel] = 2; % value

%: Bank robbery: thursday.
constraint shoot['bank robbery'] = Thu; % names

%: Don't shoot the funeral on Wendesday.
constraint shoot[funeral] != Wed; % names

%: The duel has to be shot by Wednesday.
constraint shoot[duel] <= Wed; % bound

%: The finale is shot after Thursday.
constraint shoot[finale] > Thu; % bound

%: The funeral can't be earlier than Tuesday.
constraint shoot[funeral] >= Tue; % bound

%: The road is only closed for the chase on Tuesday, Thursday or Friday.
constraint shoot[chase] in {Tue, Thu, Fri}; % set

%: Shoot the duel any day from Tuesday to Thursday.
constraint shoot[duel] in Tue..Thu; % set

%: The finale needs unit 1 or unit 3.
constraint unit[finale] in {1, 3}; % set

%: Shoot the wedding before the funeral.
constraint shoot[wedding] < shoot[funeral]; % compare

%: The chase and the bank robbery are shot on the same day.
constraint shoot[chase] = shoot['bank robbery']; % compare

%: The chase and the duel need different units.
constraint unit[chase] != unit[duel]; % compare

%: The finale is shot the day after the duel.
constraint shoot[finale] = shoot[duel] + 1; % offset

%: The funeral must be shot at least two days after the chase.
constraint shoot[funeral] >= shoot[chase] + 2; % offset

%: The wedding is two days before the duel.
constraint shoot[wedding] = shoot[duel] - 2; % offset

%: The stunt team needs the chase and the duel at least 2 days apart.
constraint abs(shoot[chase] - shoot[duel]) >= 2; % distance

%: We can't shoot more than two scenes a day.
constraint forall(d in Day)(count(s in Scene)(shoot[s] = d) <= 2); % count

%: Unit 3 can take one scene at most.
constraint count(s in Scene)(unit[s] = 3) <= 1; % count

%: Nothing gets shot on Friday.
constraint forall(s in Scene)(shoot[s] != Fri); % slice

%: The wedding, the funeral and the finale must be on three different days.
constraint alldifferent([shoot[wedding], shoot[funeral], shoot[finale]]); % alldifferent

%: If the duel is on Monday, the duel goes to unit 1.
constraint shoot[duel] = Mon -> unit[duel] = 1; % conditional

%: The finale can't be on Saturday if the chase is on Saturday.
constraint shoot[chase] = Sat -> shoot[finale] != Sat; % conditional

%: The chase is on Tuesday and the duel on Friday.
constraint shoot[chase] = Tue /\ shoot[duel] = Fri; % compound

%: The funeral is shot before the finale. Also, the wedding can't have unit 2.
constraint shoot[funeral] < shoot[finale] /\ unit[wedding] != 2; % compound

%: Who wrote this script?
constraint true; % none

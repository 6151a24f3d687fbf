% Which resident is on call on each date. Model-written.
enum Resident = {Adler, Banerjee, Costa, Diallo, Eriksen, Fujita};
enum Day = {'2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04', '2027-03-05', '2027-03-06', '2027-03-07', '2027-03-08', '2027-03-09', '2027-03-10', '2027-03-11', '2027-03-12', '2027-03-13', '2027-03-14'};
set of Resident: Junior = {Diallo, Eriksen, Fujita};
set of Resident: Senior = {Adler, Banerjee, Costa};
set of Day: Holiday = {'2027-03-02', '2027-03-08'};
array[Day] of var Resident: on_call;

%: No back-to-back calls.
constraint forall(d, e in Day where e = d + 1)(on_call[d] != on_call[e]);

%: A resident cannot be on call more often than every third night.
constraint forall(d, e in Day where e > d /\ e <= d + 2)(on_call[d] != on_call[e]);

%: Each resident takes at least 2 and at most 3 calls.
constraint forall(r in Resident)(sum(d in Day)(on_call[d] = r) in 2..3);

%: Holidays must be covered by a senior resident.
constraint forall(d in Holiday)(on_call[d] in Senior);

%: Costa is away at a conference March 3-5.
constraint forall(d in {'2027-03-03','2027-03-04','2027-03-05'})(on_call[d] != Costa);

%: Whoever has Friday call also takes the Sunday.
constraint on_call['2027-03-05'] = on_call['2027-03-07'] /\ on_call['2027-03-12'] = on_call['2027-03-14'];

%: No more than 2 calls per week for anybody
constraint forall(r in Resident, k in 0..1)(sum(d in Day where d > 7*k /\ d <= 7*k+7)(on_call[d] = r) <= 2);

%~ Weekend calls should be shared fairly.
constraint forall(a, b in Resident)(sum(d in Day where d mod 7 in {6,0})(on_call[d] = a) - sum(d in Day where d mod 7 in {6,0})(on_call[d] = b) <= 1);

%: Banerjee has clinic so cannot take call on Tuesdays.
constraint forall(d in {'2027-03-02','2027-03-09'})(on_call[d] != Banerjee);

%: The same person should not get both holidays.
constraint on_call['2027-03-02'] != on_call['2027-03-08'];

%: Juniors don't take weekend call.
constraint forall(d in Day where d mod 7 in {6,0})(not (on_call[d] in Junior));

%~ Fujita would prefer not to be on call on 12 March.
constraint on_call['2027-03-12'] != Fujita;

%: We can't have juniors on call two days running, even if it's two different juniors.
constraint forall(d, e in Day where e = d + 1)(not (on_call[d] in Junior /\ on_call[e] in Junior));

%: Adler is fixed on March 1st.
constraint on_call['2027-03-01'] = Adler;

%~ It would be nice to have at least 3 free days between two calls of the same resident.
constraint forall(d, e in Day where e > d /\ e <= d + 3)(on_call[d] != on_call[e]);

solve satisfy;

% Technicians' benches in a hospital lab, Monday to Friday. Model-written.
enum Technician = {Mara, Nils, Odile, Pavel, Rosa, Sami};
enum Day = {Mon, Tue, Wed, Thu, Fri};
enum Bench = {chemistry, haematology, microbiology, reception, off};
set of Technician: Certified = {Mara, Pavel, Rosa};
array[Technician] of int: experience = [9, 1, 3, 12, 6, 2];
array[Technician, Day] of var Bench: bench;

%: All benches must be staffed every day.
constraint forall(d in Day, b in Bench where b != off)(exists(t in Technician)(bench[t,d] = b));

%: Microbiology can only be assigned to certified technicians.
constraint forall(t in Technician, d in Day)(bench[t,d] = microbiology -> t in Certified);

%: A technician shouldn't be at the same bench two days in a row.
constraint forall(t in Technician, d, e in Day where e = d + 1)(bench[t,d] != off -> bench[t,e] != bench[t,d]);

%: Everybody has to do reception at least once a week.
constraint forall(t in Technician)(exists(d in Day)(bench[t,d] = reception));

%: only 1 person can be off per day
constraint forall(d in Day)(sum(t in Technician)(bench[t,d] = off) <= 1);

%: Technicians with less than 3 years of experience cannot be assigned to haematology.
constraint forall(t in Technician, d in Day where experience[t] < 3)(bench[t,d] != haematology);

%: Nils is shadowing Pavel so he is always at the same bench as Pavel.
constraint forall(d in Day)(bench[Nils,d] = bench[Pavel,d]);
%or
constraint forall(d in Day)(bench[Nils,d] != off -> bench[Nils,d] = bench[Pavel,d]);

%: On Mondays chemistry needs two people.
constraint sum(t in Technician)(bench[t,Mon] = chemistry) >= 2;
%or
constraint sum(t in Technician)(bench[t,Mon] = chemistry) = 2;

%: Odile works 4 days only.
constraint sum(d in Day)(bench[Odile,d] != off) = 4;
%or
constraint sum(d in Day)(bench[Odile,d] != off) <= 4;

%: Mara and Rosa can't both be off on the same day.
constraint forall(d in Day)(not (bench[Mara,d] = off /\ bench[Rosa,d] = off));

%~ Sami doesn't like reception, avoid if possible.
constraint forall(d in Day)(bench[Sami,d] != reception);

%: Each technician should work at 3 different benches or more during the week.
constraint forall(t in Technician)(sum(b in Bench where b != off)(exists(d in Day)(bench[t,d] = b)) >= 3);

%~ Reception duty should be shared out evenly.
constraint forall(a, b in Technician)(sum(d in Day)(bench[a,d] = reception) - sum(d in Day)(bench[b,d] = reception) <= 1);

%: No bench has room for more than two technicians.
constraint forall(d in Day, b in Bench where b != off)(sum(t in Technician)(bench[t,d] = b) <= 2);

%: Rosa takes either Monday or Friday off.
constraint bench[Rosa,Mon] = off \/ bench[Rosa,Fri] = off;
%or
constraint bench[Rosa,Mon] = off xor bench[Rosa,Fri] = off;

solve satisfy;

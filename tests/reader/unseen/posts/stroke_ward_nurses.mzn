% A fortnight's roster for the nurses of a stroke ward; day 1 is a Monday. Model-written.
enum Nurse = {Oksana, Bernard, Thandi, Mei, Callum};
set of int: Day = 1..14;
enum Shift = {Early, Late, Night, Off};
array[Shift] of int: hours = [8, 8, 10, 0];
set of Nurse: Senior = {Oksana, Thandi};
array[Nurse, Day] of var Shift: roster;

%: Every day needs at least one nurse on early and at least one on late.
constraint forall(d in Day)(sum(n in Nurse)(roster[n,d] = Early) >= 1 /\ sum(n in Nurse)(roster[n,d] = Late) >= 1);
%: The night shift is covered by exactly 1 nurse.
constraint forall(d in Day)(sum(n in Nurse)(roster[n,d] = Night) = 1);
%: A nurse can't be rostered for more than 44 hours in a week.
constraint forall(n in Nurse, w in 0..1)(sum(d in 7*w+1..7*w+7)(hours[roster[n,d]]) <= 44);
%: No early shift on the day after a late shift
constraint forall(n in Nurse, d in 1..13)(roster[n,d] = Late -> roster[n,d+1] != Early);
%: max 3 nights in a row
constraint forall(n in Nurse, d in 1..11)(sum(e in d..d+3)(roster[n,e] = Night) <= 3);
%: When a block of nights ends, the nurse must get two days off.
constraint forall(n in Nurse, d in 1..12)((roster[n,d] = Night /\ roster[n,d+1] != Night) -> (roster[n,d+1] = Off /\ roster[n,d+2] = Off));
%or
constraint forall(n in Nurse, d in 1..13)((roster[n,d] = Night /\ roster[n,d+1] != Night) -> forall(e in d+1..min(d+2,14))(roster[n,e] = Off));
%: Nobody should have to work more than five days straight.
constraint forall(n in Nurse, d in 1..9)(exists(e in d..d+5)(roster[n,e] = Off));
%: Each nurse gets at least one of the two weekends completely off.
constraint forall(n in Nurse)(exists(d in {6,13})(roster[n,d] = Off /\ roster[n,d+1] = Off));
%: There has to be a senior nurse on every early shift.
constraint forall(d in Day)(exists(n in Senior)(roster[n,d] = Early));
%: Mei doesn't do nights.
constraint forall(d in Day)(roster[Mei,d] != Night);
%: Bernard is on annual leave from day 8 to day 11.
constraint forall(d in 8..11)(roster[Bernard,d] = Off);
%~ Night shifts should be spread as evenly as possible over the nurses.
constraint forall(a, b in Nurse where a < b)(abs(sum(d in Day)(roster[a,d] = Night) - sum(d in Day)(roster[b,d] = Night)) <= 1);
%~ If possible avoid a single working day between two days off.
constraint forall(n in Nurse, d in 2..13)(not (roster[n,d-1] = Off /\ roster[n,d] != Off /\ roster[n,d+1] = Off));
%: The two seniors cannot both be off on the same day.
constraint forall(d in Day)(not (roster[Oksana,d] = Off /\ roster[Thandi,d] = Off));
%~ Callum would rather not work lates on Fridays.
constraint forall(d in {5,12})(roster[Callum,d] != Late);

solve satisfy;

% Daily assignments of anaesthesia residents, by week and weekday. Model-written.
enum Resident = {Okafor, Lindgren, Haddad, Suzuki};
set of int: Week = 1..2;
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday};
enum Assignment = {Theatre, Clinic, ICU, Call, Off};
array[Resident] of int: year = [1, 2, 3, 4];
array[Resident, Week, Day] of var Assignment: schedule;

%: One and only one resident is on call each day.
constraint forall(w in Week, d in Day)(sum(r in Resident)(schedule[r,w,d] = Call) = 1);
%: Clinic is closed at the weekend.
constraint forall(r in Resident, w in Week, d in {Saturday,Sunday})(schedule[r,w,d] != Clinic);
%: Residents get the day after call off.
constraint forall(r in Resident, w, v in Week, d, e in Day where 7*v + e = 7*w + d + 1)(schedule[r,w,d] = Call -> schedule[r,v,e] = Off);
%: No more than 2 calls per resident per week
constraint forall(r in Resident, w in Week)(sum(d in Day)(schedule[r,w,d] = Call) <= 2);
%: First years can't be assigned to ICU.
constraint forall(r in Resident, w in Week, d in Day where year[r] = 1)(schedule[r,w,d] != ICU);
%: Every resident does clinic once a week.
constraint forall(r in Resident, w in Week)(sum(d in Day)(schedule[r,w,d] = Clinic) = 1);
%or
constraint forall(r in Resident, w in Week)(sum(d in Day)(schedule[r,w,d] = Clinic) >= 1);
%: Theatre needs somebody every weekday.
constraint forall(w in Week, d in Monday..Friday)(exists(r in Resident)(schedule[r,w,d] = Theatre));
%: If you have Friday call you also take the Sunday call of that weekend.
constraint forall(r in Resident, w in Week)(schedule[r,w,Friday] = Call -> schedule[r,w,Sunday] = Call);
%: Dr. Haddad is away at a conference on Thursday and Friday of week 2.
constraint forall(d in {Thursday,Friday})(schedule[Haddad,2,d] = Off);
%: Nobody gets Saturday call in both weeks.
constraint forall(r in Resident)(sum(w in Week)(schedule[r,w,Saturday] = Call) <= 1);
%~ Calls should be balanced between the residents as far as we can.
constraint forall(a, b in Resident where a < b)(abs(sum(w in Week, d in Day)(schedule[a,w,d] = Call) - sum(w in Week, d in Day)(schedule[b,w,d] = Call)) <= 1);
%: Each resident must have at least 1 day off every week.
constraint forall(r in Resident, w in Week)(exists(d in Day)(schedule[r,w,d] = Off));
%: Suzuki shouldn't have more calls than Okafor.
constraint sum(w in Week, d in Day)(schedule[Suzuki,w,d] = Call) <= sum(w in Week, d in Day)(schedule[Okafor,w,d] = Call);
%~ Lindgren would like to be in theatre at least 5 times overall.
constraint sum(w in Week, d in Day)(schedule[Lindgren,w,d] = Theatre) >= 5;
%: On days when Okafor is in theatre, a resident in year 3 or above has to be there as well.
constraint forall(w in Week, d in Day)(schedule[Okafor,w,d] = Theatre -> exists(r in Resident where year[r] >= 3)(schedule[r,w,d] = Theatre));

solve satisfy;

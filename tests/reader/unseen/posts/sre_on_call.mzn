% Two weeks of primary and secondary on-call duty for an infrastructure team, by date. Model-written.
enum Engineer = {Yusuf, Greta, Nikhil, Paloma, Tobias};
enum Date = {'2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04', '2027-03-05', '2027-03-06', '2027-03-07', '2027-03-08', '2027-03-09', '2027-03-10', '2027-03-11', '2027-03-12', '2027-03-13', '2027-03-14'};
enum Role = {primary, secondary};
set of Engineer: Junior = {Nikhil, Tobias};
array[Date, Role] of var Engineer: oncall;

%: Primary and secondary obviously can't be the same person.
constraint forall(d in Date)(oncall[d,primary] != oncall[d,secondary]);
%: No one is primary on back-to-back days.
constraint forall(d, e in Date where e = d + 1)(oncall[d,primary] != oncall[e,primary]);
%: An engineer should not be on call more than 3 days per week, in either role.
constraint forall(p in Engineer, w in 0..1)(sum(d in Date where (d - 1) div 7 = w)(exists(r in Role)(oncall[d,r] = p)) <= 3);
%: Everybody takes primary at least twice.
constraint forall(p in Engineer)(sum(d in Date)(oncall[d,primary] = p) >= 2);
%: If the primary is a junior then the secondary must not be a junior.
constraint forall(d in Date)(oncall[d,primary] in Junior -> not (oncall[d,secondary] in Junior));
%: Greta is out March 3-5.
constraint forall(d in {'2027-03-03','2027-03-04','2027-03-05'}, r in Role)(oncall[d,r] != Greta);
%: Whoever is secondary on Saturday is also secondary on Sunday.
constraint oncall['2027-03-06',secondary] = oncall['2027-03-07',secondary] /\ oncall['2027-03-13',secondary] = oncall['2027-03-14',secondary];
%: The same person can't be on call two weekends in a row.
constraint forall(p in Engineer)(not (exists(d in {'2027-03-06','2027-03-07'}, r in Role)(oncall[d,r] = p) /\ exists(d in {'2027-03-13','2027-03-14'}, r in Role)(oncall[d,r] = p)));
%~ I'd like everyone to end up with roughly the same number of primary shifts.
constraint forall(a, b in Engineer where a < b)(abs(sum(d in Date)(oncall[d,primary] = a) - sum(d in Date)(oncall[d,primary] = b)) <= 1);
%: Yusuf can't take any on-call on Fridays.
constraint forall(d in {'2027-03-05','2027-03-12'}, r in Role)(oncall[d,r] != Yusuf);
%: The day after being primary you are not on call at all.
constraint forall(d, e in Date, r in Role where e = d + 1)(oncall[e,r] != oncall[d,primary]);
%~ Nice to have: at least 2 clear days between a person's primary shifts.
constraint forall(d, e in Date where d < e /\ e - d <= 2)(oncall[d,primary] != oncall[e,primary]);
%: Tobias just joined, so no primary for him in the first week.
constraint forall(d in Date where d <= '2027-03-07')(oncall[d,primary] != Tobias);
%: Paloma must be primary on 2027-03-10 (release day).
constraint oncall['2027-03-10',primary] = Paloma;
%: No juniors as primary on weekends.
constraint forall(d in {'2027-03-06','2027-03-07','2027-03-13','2027-03-14'})(not (oncall[d,primary] in Junior));

solve satisfy;

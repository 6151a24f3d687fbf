% Engineers' primary and secondary on-call weeks. Model-written.
enum Engineer = {Mateo, Nadia, Olu, Petra, Quentin, Ravi};
set of int: Week = 1..10;
enum Role = {primary, secondary};
enum Team = {backend, frontend, infra};
array[Engineer] of Team: team = [backend, backend, frontend, frontend, infra, infra];
set of Engineer: NewHire = {Olu, Ravi};
array[Week, Role] of var Engineer: oncall;

%: Primary and secondary must be different people.
constraint forall(w in Week)(oncall[w,primary] != oncall[w,secondary]);

%: Nobody should be primary two weeks in a row.
constraint forall(w in 1..9)(oncall[w,primary] != oncall[w+1,primary]);

%: This week's secondary becomes next week's primary.
constraint forall(w in 1..9)(oncall[w+1,primary] = oncall[w,secondary]);

%: primary and secondary can't be from the same team
constraint forall(w in Week)(team[oncall[w,primary]] != team[oncall[w,secondary]]);

%: New hires are not put on primary during the first 4 weeks.
constraint forall(w in 1..4)(not (oncall[w,primary] in NewHire));

%: Every engineer has to be primary at least once.
constraint forall(e in Engineer)(exists(w in Week)(oncall[w,primary] = e));

%: Never pair two new hires.
constraint forall(w in Week)(not (oncall[w,primary] in NewHire /\ oncall[w,secondary] in NewHire));
%or
constraint forall(w in Week)(not (oncall[w,primary] in NewHire /\ oncall[w,secondary] in NewHire /\ oncall[w,primary] != oncall[w,secondary]));

%: Petra is on PTO in weeks 5 and 6.
constraint forall(w in {5,6}, r in Role)(oncall[w,r] != Petra);

%~ On-call load should be balanced across all engineers.
constraint forall(a, b in Engineer)(sum(w in Week, r in Role)(oncall[w,r] = a) - sum(w in Week, r in Role)(oncall[w,r] = b) <= 1);

%: An engineer is on call at most 2 weeks out of any 4.
constraint forall(e in Engineer, s in 1..7)(sum(w in s..s+3)(exists(r in Role)(oncall[w,r] = e)) <= 2);
%or
constraint forall(e in Engineer, s in 1..7)(sum(w in s..s+3, r in Role)(oncall[w,r] = e) <= 2);

%: After a week as primary you get the following week completely off call.
constraint forall(w in 1..9, r in Role)(oncall[w+1,r] != oncall[w,primary]);

%~ Quentin would rather not be primary in the last week.
constraint oncall[10,primary] != Quentin;

%: Week 7 is the release, so someone from infra must be on call.
constraint exists(r in Role)(team[oncall[7,r]] = infra);

%: When Ravi is primary, Nadia has to be the secondary.
constraint forall(w in Week)(oncall[w,primary] = Ravi -> oncall[w,secondary] = Nadia);

%: No one is secondary more than twice.
constraint forall(e in Engineer)(sum(w in Week)(oncall[w,secondary] = e) <= 2);

solve satisfy;

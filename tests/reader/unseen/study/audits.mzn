% The month of each branch's audit, and the hours that each auditor gives each week.
include "alldifferent.mzn";
enum Branch = {Leeds, York, Bath, 'Milton Keynes', Derby};
enum Month = {Jan, Feb, Mar, Apr, May, Jun, Jul, Aug};
enum Auditor = {Nadia, Piotr, Ruth};
set of int: Week = 1..4;
array[Branch] of var Month: audit;
array[Auditor, Week] of var 0..12: hours;

%: Leeds is audited in March.
constraint audit[Leeds] = Mar; % names

%: Milton Keynes can't be done in August.
constraint audit['Milton Keynes'] != Aug; % names

%: York has to be done by April.
constraint audit[York] <= Apr; % bound

%: Bath must be after February.
constraint audit[Bath] > Feb; % bound

%: Derby should fall between April and June.
constraint audit[Derby] in {Apr, May, Jun}; % set

%: York can't be audited earlier than Bath.
constraint audit[York] >= audit[Bath]; % compare

%: Derby's audit is two months after Leeds's.
constraint audit[Derby] = audit[Leeds] + 2; % offset

%: The Bath and Leeds audits need to be two or more months apart.
constraint abs(audit[Bath] - audit[Leeds]) >= 2; % distance

%: No two branches are audited in the same month.
constraint alldifferent(audit); % alldifferent

%: No auditor may log more than 30 hours in total.
constraint forall(a in Auditor)(sum(hours[a, ..]) <= 30); % sum

%: Each week the hours must add up to at least 15.
constraint forall(w in Week)(sum(hours[.., w]) >= 15); % sum

%: Ruth's hours should total between 20 and 28.
constraint sum(hours[Ruth, ..]) in 20..28; % sum

%: Piotr can't do more than 8 hours in any week.
constraint forall(w in Week)(hours[Piotr, w] <= 8); % bound

%: Nadia has zero hours in week 3.
constraint hours[Nadia, 3] = 0; % value

%: Every week Nadia works at least as many hours as Ruth.
constraint forall(w in Week)(hours[Nadia, w] >= hours[Ruth, w]); % compare

% The order in which a panel sees seven applicants, in the manner of a reasoning test.
include "alldifferent.mzn";
enum Applicant = {Garcia, Huang, Iyer, Jensen, Kowalski, Lopez, Mbeki};
set of int: Position = 1..7;
array[Applicant] of var Position: interview;

%: No two applicants are interviewed at the same time.
%: Each applicant has a different position.
constraint alldifferent(interview); % alldifferent

%: Garcia must be interviewed at some time before Jensen.
%: Garcia's interview precedes Jensen's.
constraint interview[Garcia] < interview[Jensen]; % compare

%: Mbeki cannot be seen until after Huang.
constraint interview[Mbeki] > interview[Huang]; % compare

%: Iyer is interviewed earlier than both Lopez and Mbeki.
constraint interview[Iyer] < interview[Lopez] /\ interview[Iyer] < interview[Mbeki]; % compare

%: Kowalski comes after everyone else.
constraint forall(a in Applicant where a != Kowalski)(interview[Kowalski] > interview[a]); % compare

%: Lopez is interviewed immediately after Huang.
constraint interview[Lopez] = interview[Huang] + 1; % offset

%: Jensen goes right before Iyer.
constraint interview[Jensen] = interview[Iyer] - 1; % offset

%: Mbeki is seen exactly three places after Garcia.
constraint interview[Mbeki] = interview[Garcia] + 3; % offset

%: Garcia and Kowalski cannot be interviewed consecutively.
constraint abs(interview[Garcia] - interview[Kowalski]) != 1; % distance

%: Huang is interviewed either immediately before or immediately after Iyer.
constraint abs(interview[Huang] - interview[Iyer]) = 1; % distance

%: Exactly one interview separates Jensen and Lopez.
constraint abs(interview[Jensen] - interview[Lopez]) = 2; % distance

%: Mbeki and Iyer must be at least three positions apart.
constraint abs(interview[Mbeki] - interview[Iyer]) >= 3; % distance

%: Huang is interviewed third.
constraint interview[Huang] = 3; % names

%: Lopez can't go last.
constraint interview[Lopez] != 7; % names

%: Jensen is interviewed either first or last.
constraint interview[Jensen] in {1, 7}; % set

%: Garcia is interviewed neither second nor fifth.
constraint not (interview[Garcia] in {2, 5}); % set

%: Iyer must be interviewed no later than fourth.
constraint interview[Iyer] <= 4; % bound

%: Kowalski is one of the first three.
constraint interview[Kowalski] <= 3; % bound

%: Mbeki has an even-numbered position.
constraint interview[Mbeki] mod 2 = 0; % parity

%: If Garcia is interviewed first, Lopez is interviewed sixth.
%: Garcia is first only if Lopez is sixth.
constraint interview[Garcia] = 1 -> interview[Lopez] = 6; % conditional

%: If Huang is seen before Jensen, then Mbeki is seen before Iyer.
constraint interview[Huang] < interview[Jensen] -> interview[Mbeki] < interview[Iyer]; % conditional

%: Kowalski is fifth unless Iyer is second.
constraint interview[Iyer] != 2 -> interview[Kowalski] = 5; % conditional

%: Jensen is fourth if, and only if, Huang is sixth.
constraint interview[Jensen] = 4 <-> interview[Huang] = 6; % conditional

%: Either Lopez or Mbeki must be interviewed first.
constraint interview[Lopez] = 1 \/ interview[Mbeki] = 1; % either

%: It can't be that Garcia is third and Huang is fourth.
constraint not (interview[Garcia] = 3 /\ interview[Huang] = 4); % either

%: Jensen is interviewed after Garcia but before Kowalski.
constraint interview[Jensen] > interview[Garcia] /\ interview[Jensen] < interview[Kowalski]; % compound

%: Which one of the following could be true?
constraint true; % none
